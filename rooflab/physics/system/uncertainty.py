"""How far to trust a modeled figure: its 80% range, and whether measurements stand behind it."""

from __future__ import annotations

from rooflab.formula import Num, Sym, lookup, maximum, named, variable, where

RANGES = ("tpot", "ttft", "time_per_token", "train_dense", "train_moe")
"""The figures whose errors were measured. `time_per_token` is GPU time per output token."""

UNMEASURED_SHARE_LIMIT = 0.1
"""A figure is extrapolated once this share of its time has no measurements of its own."""


def time_range(measured_on: Num, modeled_s: Sym, ideal_s: Sym) -> tuple[Sym, Sym]:
    """Four in five runs left out of the fit lay between these multiples of the modeled time."""
    low, high = (
        named(f"{end}_factor", lookup(f"range.{end}", measured_on)) for end in ("low", "high")
    )
    return maximum(ideal_s, low * modeled_s), high * modeled_s


def rate_range(amount: Num, times: tuple[Sym, Sym]) -> tuple[Sym, Sym]:
    return amount / times[1], amount / times[0]


def extrapolated(unmeasured_share: Sym) -> Sym:
    return where(variable("gpu_measured"), unmeasured_share >= UNMEASURED_SHARE_LIMIT, 1)
