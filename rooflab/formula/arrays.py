"""The tape's operations on numpy arrays. This module is imported only when they are needed."""

from __future__ import annotations

import operator
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

from rooflab.formula import floats

if TYPE_CHECKING:
    from rooflab.formula.bindings import Array, Table, Value

OPERATIONS: dict[str, Callable[..., Any]] = {
    "ceil": np.ceil,
    "floor": np.floor,
    "sqrt": np.sqrt,
    "log": np.log,
    "exp": np.exp,
    "sum": operator.add,
    "sub": operator.sub,
    "mul": operator.mul,
    "div": np.divide,
    "pow": np.float_power,  # With AVX-512, np.power differs from math.pow in the last digit.
    "mod": np.fmod,
    "lt": lambda a, b: (a < b).astype(np.float64),
    "le": lambda a, b: (a <= b).astype(np.float64),
    "eq": lambda a, b: (a == b).astype(np.float64),
    "min": np.minimum,
    "max": np.maximum,
}


def without_warnings() -> np.errstate:
    """A branch that only some points take is computed for all of them, and may divide by 0."""
    return np.errstate(all="ignore")


def non_finite(op: str, *numbers: float) -> float:
    """Gives the NaN or infinity of an operation that Python's floats refuse."""
    with without_warnings():
        return float(OPERATIONS[op](*numbers))


def where(flags: Array, then: Callable[[], Value], otherwise: Callable[[], Value]) -> Value:
    """Chooses point by point, and skips a branch that no point takes."""
    taken = np.count_nonzero(flags)
    if taken == flags.size:
        return then()
    return np.where(flags, then(), otherwise()) if taken else otherwise()


def weighted(weights: Array, value: Callable[[], Value]) -> Value:
    """Gives weight × value, which is 0 wherever the weight is 0, even if the value is NaN."""
    return np.where(weights, weights * value(), 0.0) if weights.any() else 0.0


def lookup(table: Table, keys: Sequence[Value]) -> Array:
    entries: Array = np.asarray(table, np.float64)
    indices = (
        floats.table_index(key, size)
        if isinstance(key, float)
        else np.fmin(np.fmax(key, 0), size - 1).astype(np.intp)
        for key, size in zip(keys, entries.shape, strict=False)
    )
    found: Array = entries[tuple(indices)]
    return found


def count_below(indices: Sequence[int], limits: Array) -> Array:
    return np.searchsorted(np.sort(indices), limits).astype(np.float64)
