"""Evaluates many questions at once, although each has items of its own."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

import numpy as np

from rooflab.formula.bindings import Array, Bindings, Item, StackedItem
from rooflab.formula.evaluate import Evaluator, release
from rooflab.formula.symbol import Sym

Key = TypeVar("Key")


def _columns(rows: Sequence[Mapping[str, Any]]) -> dict[str, Any]:
    """A name's values as an array, or as one float where they are all equal."""
    found = {}
    for name in {name for row in rows for name in row}:
        column = [row.get(name, 0) for row in rows]
        same = column.count(column[0]) == len(column)
        found[name] = float(column[0]) if same else np.array(column, np.float64)
    return found


def _stacked_item(kind: str, items: Mapping[int, Item], points: int) -> StackedItem:
    """A point without the item takes another's fields, so that no formula divides by 0 for it."""
    counts = np.zeros((points, max(max(item.indices) for item in items.values()) + 2))
    for point, item in items.items():
        counts[point, 1:][list(item.indices)] = 1
    source = np.zeros(points, np.intp)
    source[list(items)] = range(len(items))
    fields = {
        name: column if isinstance(column, float) else column[source]
        for name, column in _columns([item.fields for item in items.values()]).items()
    }
    return StackedItem(kind, fields=fields, counts=counts.cumsum(axis=1))


def stack(points: Sequence[Bindings]) -> Bindings:
    """One set of bindings whose last axis runs over the points. They must share their tables."""
    slots: dict[tuple[str, int], dict[int, Item]] = {}
    for point, bindings in enumerate(points):
        seen: dict[str, int] = {}
        for item in bindings.items:
            seen[item.kind] = seen.get(item.kind, 0) + 1
            slots.setdefault((item.kind, seen[item.kind]), {})[point] = item
    items = [_stacked_item(kind, of_slot, len(points)) for (kind, _), of_slot in slots.items()]
    variables = {**_columns([each.variables for each in points]), "point": np.arange(len(points))}
    return Bindings(variables, items, points[0].tables)


def evaluate_stacked(outputs: Mapping[Key, Sym], bindings: Bindings) -> dict[Key, Array]:
    """Gives each output in the shape that the variables broadcast to."""
    shape = np.broadcast_shapes(*(array.shape for array in bindings.arrays.values()))
    evaluator = Evaluator(bindings)
    found = {key: np.broadcast_to(evaluator(output), shape) for key, output in outputs.items()}
    release(evaluator.root)
    return found
