"""Evaluate traced values with numpy, by memoised recursion."""

from __future__ import annotations

import functools
import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeAlias, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from rooflab.formula.symbol import ITEM, Frame, Sym

Array: TypeAlias = NDArray[np.float64]
Key = TypeVar("Key")

NO_ITEM = -1
POINTS_AT_A_TIME = 4096
"""Every intermediate array is kept until a slice is done, so this bounds the memory."""

_ZERO, _ONE = np.float64(0), np.float64(1)
_PLAIN: dict[str, Callable[..., Any]] = {
    "sub": lambda a, b: a - b,
    "mul": lambda a, b: a * b,
    "div": lambda a, b: a / b,
    "pow": np.power,  # `**` on scalars calls another routine, whose last digit can differ
    "mod": np.fmod,
    "lt": lambda a, b: (a < b) * _ONE,
    "le": lambda a, b: (a <= b) * _ONE,
    "eq": lambda a, b: (a == b) * _ONE,
    "sum": lambda first, *rest: sum(rest, first),
    "min": lambda *values: functools.reduce(np.minimum, values),
    "max": lambda *values: functools.reduce(np.maximum, values),
    "ceil": np.ceil,
    "floor": np.floor,
    "sqrt": np.sqrt,
    "log": np.log,
    "exp": np.exp,
    "named": lambda value: value,
}


@dataclass(frozen=True)
class Item:
    """One of the things that `over` visits."""

    kind: str
    indices: Sequence[int] = ()
    fields: Mapping[str, float] = field(default_factory=dict)


@dataclass(frozen=True)
class Bindings:
    """What a traced value needs to become a number. Array variables broadcast together."""

    variables: Mapping[str, ArrayLike]
    items: Sequence[Item] = ()
    tables: Mapping[str, Array] = field(default_factory=dict)

    def but(self, **variables: ArrayLike) -> Bindings:
        return Bindings({**self.variables, **variables}, self.items, self.tables)


class Scope:
    """The values known inside a frame. The outermost scope has no frame."""

    __slots__ = ("children", "frame", "mask", "memos", "parent")

    def __init__(self, parent: Scope | None, frame: Frame | None, items: int) -> None:
        self.parent, self.frame = parent, frame
        self.mask = frame.mask if frame else 0
        self.memos: list[dict[Sym, Any]] = [{} for _ in range(items + 1)]
        self.children: dict[Frame, Scope] = {}

    def enter(self, frame: Frame) -> Scope:
        if frame not in self.children:
            self.children[frame] = Scope(self, frame, len(self.memos) - 1)
        return self.children[frame]


class Evaluator:
    """Evaluates any number of values under one set of bindings, sharing their terms."""

    def __init__(self, bindings: Bindings) -> None:
        self.bindings = bindings
        self.root = Scope(None, None, len(bindings.items))
        self.of_kind: dict[str, list[int]] = {}
        for index, item in enumerate(bindings.items):
            self.of_kind.setdefault(item.kind, []).append(index)

    def __call__(self, node: Sym, item: int = NO_ITEM, scope: Scope | None = None) -> Array:
        # A branch that only some points take is computed for all of them, and may divide by 0.
        with np.errstate(all="ignore"):
            return np.asarray(self._value(node, scope or self.root, item))

    def _value(self, node: Sym, scope: Scope, item: int) -> Any:
        needs = node.needs
        # A term that a frame does not touch is shared with the scopes outside it.
        while not needs & scope.mask and scope.parent:
            scope = scope.parent
        memo = scope.memos[item if needs & ITEM else NO_ITEM]
        value = memo.get(node)
        if value is None:
            plain = _PLAIN.get(node.op)
            if plain:
                value = plain(*[self._value(arg, scope, item) for arg in node.args])
            else:
                value = getattr(self, f"_{node.op}")(node, scope, item)
            memo[node] = value
        return value

    def _const(self, node: Sym, scope: Scope, item: int) -> Any:
        return np.float64(node.data)

    def _variable(self, node: Sym, scope: Scope, item: int) -> Any:
        if scope.frame and scope.parent:
            return self._value(scope.frame.bindings[node.data], scope.parent, NO_ITEM)
        return np.asarray(self.bindings.variables[node.data], dtype=np.float64)[()]

    def _item(self, item: int) -> Item:
        if item == NO_ITEM:
            raise ValueError("this value reads an item: give one, or wrap the value in over()")
        return self.bindings.items[item]

    def _field(self, node: Sym, scope: Scope, item: int) -> Any:
        return np.float64(self._item(item).fields.get(node.data, 0))

    def _members(self, node: Sym, scope: Scope, item: int) -> Any:
        indices = np.sort(self._item(item).indices)
        start, stop = (np.searchsorted(indices, self._value(a, scope, item)) for a in node.args)
        return np.maximum(stop - start, _ZERO)

    def _lookup(self, node: Sym, scope: Scope, item: int) -> Any:
        table = self.bindings.tables[node.data]
        keys = [self._value(key, scope, item) for key in node.args]
        return table[tuple(map(_clamped, keys, table.shape))]

    def _where(self, node: Sym, scope: Scope, item: int) -> Any:
        test, then, otherwise = node.args
        flag = self._value(test, scope, item)
        taken = np.count_nonzero(flag) if flag.ndim else bool(flag)
        if taken == flag.size:
            return self._value(then, scope, item)
        if not taken:
            return self._value(otherwise, scope, item)
        return np.where(flag, self._value(then, scope, item), self._value(otherwise, scope, item))

    def _over(self, node: Sym, scope: Scope, item: int) -> Any:
        kind, reduce = node.data
        values = [self._value(node.args[0], scope, index) for index in self.of_kind.get(kind, ())]
        return _PLAIN[reduce](*values) if values else _ZERO

    def _at(self, node: Sym, scope: Scope, item: int) -> Any:
        passes, reduce = node.data
        values: list[Any] = [_ZERO]
        for weight_node, frame in passes:
            weight = self._value(weight_node, scope, item)
            if weight.any() if weight.ndim else weight:
                value = weight * self._value(node.args[0], scope.enter(frame), item)
                values.append(np.where(weight, value, 0.0) if weight.ndim else value)
        return _PLAIN[reduce](*values)


def _clamped(key: Any, size: int) -> Any:
    """An index into an axis. NaN, which only an untaken branch produces, reads entry 0."""
    if key.ndim:
        return np.fmin(np.fmax(key, 0), size - 1).astype(np.intp)
    return int(min(key, size - 1)) if key > 0 else 0


def evaluate(outputs: Mapping[Key, Sym | tuple[Sym, int]], bindings: Bindings) -> dict[Key, Array]:
    """Each output, in the shape that the variables broadcast to, a slice of points at a time.

    An output that reads an item's fields is given as (value, index of the item).
    """
    arrays = {
        name: np.asarray(value) for name, value in bindings.variables.items() if np.ndim(value)
    }
    shape = np.broadcast_shapes(*(array.shape for array in arrays.values()))
    flat = {name: np.broadcast_to(array, shape).ravel() for name, array in arrays.items()}
    results = {key: np.empty(math.prod(shape)) for key in outputs}
    anchor: list[Array] = []
    for start in range(0, math.prod(shape), POINTS_AT_A_TIME):
        part = slice(start, start + POINTS_AT_A_TIME)
        value = Evaluator(bindings.but(**{name: array[part] for name, array in flat.items()}))
        for key, output in outputs.items():
            results[key][part] = value(*output) if isinstance(output, tuple) else value(output)
        # A live block at the top of the heap stops the allocator from returning the slice's
        # memory to the system, only to fault it in again for the next.
        anchor = anchor or [np.empty(POINTS_AT_A_TIME)]
        release(value.root)
    return {key: result.reshape(shape) for key, result in results.items()}


def release(scope: Scope) -> None:
    """Free a scope's arrays now. Scopes form cycles, so they would wait for the collector."""
    for child in scope.children.values():
        release(child)
    scope.children.clear()
    for memo in scope.memos:
        memo.clear()
