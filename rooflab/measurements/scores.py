"""How close estimates are to measurements."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from rooflab.formula import Array


@dataclass(frozen=True)
class Score:
    """Errors are |estimate / measured - 1|, as fractions. Each is None without rows for it."""

    scored: int
    mape: float | None
    median_error: float | None
    within_25: float | None
    bias: float | None
    """The median of estimate / measured - 1."""
    pearson: float | None
    """Of the logarithms."""


def score(measured: ArrayLike, estimated: ArrayLike) -> Score:
    """Pairs with a missing side are left out."""
    pairs = np.array([measured, estimated], dtype=np.float64)
    truth, guess = pairs[:, (pairs > 0).all(axis=0)]
    if not truth.size:
        return Score(0, None, None, None, None, None)
    signed = guess / truth - 1
    errors = np.abs(signed)
    varies = np.ptp(truth) > 0 and np.ptp(guess) > 0
    return Score(
        scored=truth.size,
        mape=float(errors.mean()),
        median_error=float(np.median(errors)),
        within_25=float((errors <= 0.25).mean()),
        bias=float(np.median(signed)),
        pearson=float(np.corrcoef(np.log(truth), np.log(guess))[0, 1]) if varies else None,
    )


def _in_gib(measured: ArrayLike, estimated: ArrayLike) -> dict[str, Any]:
    """Percentages explode as a cache nears zero, and a size can be negative."""
    signed = np.array(estimated, dtype=np.float64) - np.array(measured, dtype=np.float64)
    signed = signed[np.isfinite(signed)]
    errors = np.abs(signed)
    names = ("median_gib", "p90_gib", "within_1_gib", "bias_gib")
    if not signed.size:
        return {"scored": 0, **dict.fromkeys(names)}
    found = (np.median(errors), np.quantile(errors, 0.9), (errors <= 1).mean(), np.median(signed))
    return {"scored": signed.size, **dict(zip(names, map(float, found), strict=True))}


def logged_cache(measured: Mapping[str, Any]) -> Array:
    """`kv_gib`, with NaN for the 0 of a launch that failed before it logged a size."""
    cache, started = (np.array(measured[name], np.float64) for name in ("kv_gib", "started"))
    return np.where((cache == 0) & (started == 0), np.nan, cache)


def score_capacity(
    measured: Mapping[str, Any], estimated: Mapping[str, Any]
) -> dict[str, dict[str, Any]]:
    """The scores of each column of a capacity table, from arrays with None or NaN for blanks."""
    started, starts = (np.array(side["started"], np.float64) for side in (measured, estimated))
    return {
        "kv_gib": _in_gib(logged_cache(measured), estimated["kv_gib"]),
        "weights_gib": _in_gib(measured["weights_gib"], estimated["weights_gib"]),
        "kv_tokens": asdict(score(measured["kv_tokens"], estimated["kv_tokens"])),
        "started": {
            "launches": int((started == 1).sum()),
            "refused": int(((started == 1) & (starts == 0)).sum()),
            "failures": int((started == 0).sum()),
            "foreseen": int(((started == 0) & (starts == 0)).sum()),
        },
    }
