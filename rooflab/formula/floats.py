"""The tape's operations on plain floats. `arrays.py` has the same ones for numpy.

Where Python raises an error and numpy gives NaN or infinity, the evaluator asks numpy.
"""

from __future__ import annotations

import math
import operator
from bisect import bisect_left
from collections.abc import Callable, Sequence

UNARY: dict[str, Callable[[float], float]] = {
    "ceil": lambda a: math.copysign(math.ceil(a), a),
    "floor": lambda a: math.copysign(math.floor(a), a),
    "sqrt": math.sqrt,
    "log": math.log,
    "exp": math.exp,
}
BINARY: dict[str, Callable[[float, float], float]] = {
    "sum": operator.add,
    "sub": operator.sub,
    "mul": operator.mul,
    "div": operator.truediv,
    "pow": math.pow,
    "mod": math.fmod,
    "lt": lambda a, b: 1.0 if a < b else 0.0,
    "le": lambda a, b: 1.0 if a <= b else 0.0,
    "eq": lambda a, b: 1.0 if a == b else 0.0,
    # Python's own min and max would drop a NaN that comes second.
    "min": lambda a, b: a if a < b or a != a else b,
    "max": lambda a, b: a if a > b or a != a else b,
}
"""An operation with more than two arguments applies these from left to right."""
CAN_RAISE = {"div", "pow", "mod"}


def table_index(key: float, size: int) -> int:
    """Clamps a key to an axis of a table. NaN, which only an untaken branch gives, reads 0."""
    return int(min(key, size - 1)) if key > 0 else 0


def count_below(indices: Sequence[int], limit: float) -> float:
    """Counts the indices below a limit. As in numpy's sorting, NaN is above them all."""
    return float(len(indices) if math.isnan(limit) else bisect_left(sorted(indices), limit))
