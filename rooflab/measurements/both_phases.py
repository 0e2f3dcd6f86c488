"""Estimates a test such as `pp512+tg128`, which has one rate over a prompt and its answer."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import islice
from typing import Any, TypeAlias

from rooflab.measurements.rows import Row

Estimate: TypeAlias = dict[str, Any] | str
"""A row's rates, or the reason to refuse it."""


def _phases(row: Row) -> list[Row]:
    given = row.values
    if not (prompt := given["timed_prompt"]) or given["phase"] == "prefill":
        return [row]
    prefill, decode = {"phase": "prefill", "tokens": prompt}, {"depth": given["depth"] + prompt}
    return [replace(row, values=given | changed) for changed in (prefill, decode)]


def _joined(phases: Sequence[Row], found: Sequence[Estimate]) -> Estimate:
    rates = [each for each in found if not isinstance(each, str)]
    if len(rates) < 2:
        return next((each for each in found if isinstance(each, str)), found[0])
    tokens = [row.values["tokens"] for row in phases]
    return {
        name: sum(tokens) / sum(n / rate[name] for n, rate in zip(tokens, rates, strict=True))
        for name in ("modeled", "ideal")
    } | {"extrapolated": max(rate["extrapolated"] for rate in rates)}


def estimate_by_phase(
    estimate: Callable[[Sequence[Row]], list[Estimate]], rows: Sequence[Row]
) -> list[Estimate]:
    """`estimate` takes rows of one phase each."""
    split = [_phases(row) for row in rows]
    found = iter(estimate([phase for phases in split for phase in phases]))
    return [_joined(phases, list(islice(found, len(phases)))) for phases in split]
