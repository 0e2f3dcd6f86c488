"""Find a rank's steps, and the typical one of each kind."""

from __future__ import annotations

import re
from bisect import bisect_right
from dataclasses import dataclass, field
from itertools import pairwise
from statistics import median_low
from typing import Any, NamedTuple

import numpy as np

from rooflab.profiles.pytorch.kernels import NS, Column, Kernels, KernelTotal, Times
from rooflab.profiles.pytorch.rules import pattern, rules

_WHOLE_GRAPH = 100
"""A graph of fewer kernels is taken for a piece of a step."""
_MOST_GROUPS = 24


class Mark(NamedTuple):
    start: float
    end: float
    name: str


class Found(NamedTuple):
    name: str
    chosen: Column
    """Its kernels, by index."""
    cpu_s: float | None
    facts: dict[str, int]


@dataclass(frozen=True)
class Step(Times):
    name: str
    start_s: float
    cpu_s: float | None
    """The length of its annotation, which is on the host and is not the step's time."""


@dataclass(frozen=True)
class Group:
    """Steps of one shape. The figures are those of the step whose span is the median."""

    name: str
    count: int
    phase: str | None
    batch: int | None
    context: int | None
    mixed: bool
    typical: Step
    between_s: float | None
    stall_s: float
    """One gap of more than half the span, which is no part of the step's work."""
    graphed: bool
    classes: dict[str, float]
    calls: dict[str, int]
    top_kernels: list[KernelTotal]
    _timeline: dict[str, list[int]] = field(repr=False)


def may_mark_a_step(name: str, wanted: str | None) -> bool:
    known = any(pattern(kind["match"]).search(name) for kind in rules()["steps"])
    return known or bool(wanted and wanted.lower() in name.lower())


def _outermost(marks: list[Mark]) -> list[Mark]:
    kept: list[Mark] = []
    for mark in sorted(marks, key=lambda mark: (mark.start, -mark.end)):
        if not kept or mark.start >= kept[-1].end:
            kept.append(mark)
    return kept


def _facts(name: str) -> dict[str, int]:
    kinds = [kind for kind in rules()["steps"] if pattern(kind["match"]).search(name)]
    found = {k: pattern(v).search(name) for kind in kinds for k, v in kind["facts"].items()}
    return {fact: int(match[1]) for fact, match in found.items() if match and len(match[1]) < 13}


def _marked(marks: list[Mark], others: list[list[Mark]], launched: Column) -> list[Found]:
    """A step holds the kernels that were launched inside its annotation."""
    order = np.argsort(launched, kind="stable")
    bounds = np.searchsorted(launched[order], [(mark.start, mark.end) for mark in marks])
    steps = []
    for mark, (first, last) in zip(marks, bounds, strict=True):
        if first < last:
            middle, facts = (mark.start + mark.end) / 2, dict[str, int]()
            for family in others:
                around = bisect_right(family, middle, key=lambda other: other.start)
                if around and middle < family[around - 1].end:
                    facts |= _facts(family[around - 1].name)
            chosen = np.sort(order[first:last])
            seconds = (mark.end - mark.start) / NS
            steps.append(Found(mark.name, chosen, seconds, facts | _facts(mark.name)))
    return steps


def _graphs(kernels: Kernels) -> list[Column]:
    order = np.argsort(kernels.correlation, kind="stable")
    ids, firsts, counts = np.unique(
        kernels.correlation[order], return_index=True, return_counts=True
    )
    whole = (counts >= _WHOLE_GRAPH) & (ids != 0)
    graphs = [order[i : i + n] for i, n in zip(firsts[whole], counts[whole], strict=True)]
    return sorted(graphs, key=lambda g: g[0]) if 2 * counts[whole].sum() >= len(order) else []


def _sampled(kernels: Kernels) -> list[Column]:
    """Cut after each call of the rarest sampling kernel that repeats."""
    ends = pattern(rules()["step_end"])
    counts = np.bincount(kernels.name).tolist()
    named = [(n, i) for i, n in enumerate(counts) if n > 1 and ends.search(kernels.names[i])]
    if not named:
        return []
    cuts = np.flatnonzero(kernels.name == min(named)[1]) + 1
    return [np.arange(first, last) for first, last in pairwise([0, *cuts])]


def find_steps(
    kernels: Kernels, marks: list[Mark], launched: Column, wanted: str | None
) -> tuple[str, str | None, list[Found]]:
    """How they were found, the engine that this shows, and the steps."""
    kinds: list[dict[str, Any]] = rules()["steps"]
    families = [
        _outermost([mark for mark in marks if pattern(kind["match"]).search(mark.name)])
        for kind in kinds
    ]
    tried = [(kind["engine"], family) for kind, family in zip(kinds, families, strict=True)]
    if wanted and not any(wanted.lower() in m.name.lower() for f in families for m in f):
        tried.insert(0, (None, _outermost([m for m in marks if wanted.lower() in m.name.lower()])))
    for engine, family in tried:
        if family and (steps := _marked(family, families, launched)):
            return "annotations", engine, steps
    for method, finder in (("graphs", _graphs), ("sampling", _sampled)):
        if found := finder(kernels):
            return method, None, [Found(f"{len(x)} kernels", x, None, {}) for x in found]
    return "whole", None, [Found("trace", np.arange(len(launched)), None, {})]


def _shape(facts: dict[str, int]) -> tuple[str | None, int | None, int | None]:
    """Phase, batch and context."""
    for phase, tokens in (("prefill", "prefill_tokens"), ("decode", "cached_tokens")):
        if seqs := facts.get(f"{phase}_seqs"):
            return phase, seqs, (facts.get(tokens, 0) + seqs // 2) // seqs or None
    return None, None, None


def _label(step: Found) -> str:
    phase, batch, context = _shape(step.facts)
    if phase is None:
        return re.sub(r"[ _#:]*[0-9]+$", "", step.name) or step.name
    return f"{phase} {batch}" + (f" × {context}" if phase == "prefill" and context else "")


def measure(kernels: Kernels, found: list[Found]) -> tuple[list[Step], list[Group]]:
    """Every step, and their groups: decode first, then the most frequent."""
    steps, members = [], dict[str, list[int]]()
    for index, step in enumerate(found):
        own = kernels[step.chosen]
        start_s = float(own.start[0] - kernels.start[0]) / NS
        steps.append(Step(**vars(own.times()), name=step.name, start_s=start_s, cpu_s=step.cpu_s))
        members.setdefault(_label(step), []).append(index)

    def group(name: str, indices: list[int]) -> Group:
        typical = sorted(indices, key=lambda i: steps[i].span_s)[(len(indices) - 1) // 2]
        own, facts = kernels[found[typical].chosen], found[typical].facts
        gaps = [
            max(0.0, steps[b].start_s - steps[a].start_s - steps[a].span_s)
            for a, b in pairwise(indices)
            if b == a + 1
        ]
        gap = own.longest_gap()
        stall = gap if 2 * gap / NS > steps[typical].span_s else 0.0
        launches = np.unique(own.correlation)
        return Group(
            name,
            len(indices),
            *_shape(facts),
            mixed=bool(facts.get("prefill_seqs") and facts.get("decode_seqs")),
            typical=steps[typical],
            between_s=median_low(gaps) if gaps else None,
            stall_s=stall / NS,
            graphed=bool(launches.any() and 10 * len(launches) <= len(own.start)),
            classes=own.wall_by_class(),
            calls=own.by_class(),
            top_kernels=own.by_name(),
            _timeline=own.timeline(stall),
        )

    ranked = sorted(members.items(), key=lambda x: (not x[0].startswith("decode"), -len(x[1])))
    # Every phase keeps a place, however many shapes the other has.
    prefill = [x for x in ranked[_MOST_GROUPS:] if x[0].startswith("prefill")][:_MOST_GROUPS]
    return steps, [group(*each) for each in ranked[:_MOST_GROUPS] + prefill]
