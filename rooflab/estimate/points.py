"""Evaluate traced values at a list of points: the twin of templates/js/estimate/points.js."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping, Sequence
from itertools import compress
from typing import TypeVar

import numpy as np

from rooflab.formula import Array, Bindings, Sym, evaluate

Point = dict[str, float]
"""Values of the tape's variables. All the points of a list name the same ones."""
TIE = 1e-9
"""Values are ranked in steps of this share, so that rounding does not order equal ones."""

T = TypeVar("T")


def bound_to(bindings: Bindings, points: Sequence[Point]) -> Bindings:
    """With each variable of the points bound to an array over them, unless it is constant."""
    columns: dict[str, Array] = {name: np.array([p[name] for p in points]) for name in points[0]}
    return bindings.but(**{name: x[0] if (x == x[0]).all() else x for name, x in columns.items()})


def columns_at(
    outputs: Mapping[str, Sym], bindings: Bindings, points: Sequence[Point]
) -> dict[str, list[float]]:
    if not points:
        return {name: [] for name in outputs}
    found = evaluate(outputs, bound_to(bindings, points))
    return {name: np.broadcast_to(x, len(points)).tolist() for name, x in found.items()}


def values_at(
    outputs: Mapping[str, Sym], bindings: Bindings, points: Sequence[Point]
) -> list[Point]:
    found = columns_at(outputs, bindings, points)
    return [dict(zip(found, row, strict=True)) for row in zip(*found.values(), strict=True)]


def value_at(value: Sym, bindings: Bindings, points: Sequence[Point]) -> list[float]:
    return columns_at({"": value}, bindings, points)[""]


def where_holds(holds: Sym, bindings: Bindings, points: Sequence[Point]) -> list[Point]:
    return list(compress(points, value_at(holds, bindings, points)))


def rising(things: Sequence[T], values: Sequence[float]) -> list[T]:
    """In the order of their positive values. Equals keep their order."""
    order = sorted(range(len(things)), key=lambda i: math.floor(math.log(values[i]) / TIE))
    return [things[i] for i in order]


def firsts(points: Iterable[Point], most: int = 1) -> list[Point]:
    """The first few of each case. A point's `case` numbers the question that it answers."""
    found: dict[float, list[Point]] = {}
    for point in points:
        found.setdefault(point["case"], []).append(point)
    return [point for case in sorted(found) for point in found[case][:most]]


def best_graded(points: Sequence[Point]) -> list[Point]:
    """Those with the highest `grade` of their case."""
    best: dict[float, float] = {}
    for point in points:
        best[point["case"]] = max(point["grade"], best.get(point["case"], 0))
    return [point for point in points if point["grade"] == best[point["case"]]]


def highest(grade: Sym, bindings: Bindings, points: Sequence[Point]) -> list[Point]:
    """The best graded, once each has its `grade`."""
    graded = zip(points, value_at(grade, bindings, points), strict=True)
    return best_graded([{**point, "grade": value} for point, value in graded])
