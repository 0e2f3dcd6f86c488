"""Evaluates traced values by memoised recursion.

A term is a plain float unless it depends on an array, so a single point never imports numpy.
"""

from __future__ import annotations

import contextlib
import functools
import math
from collections.abc import Callable, Mapping
from types import ModuleType
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar

from rooflab.formula import floats
from rooflab.formula.bindings import Array, Bindings, Item, StackedItem, Value, as_value
from rooflab.formula.symbol import ITEM, Frame, Sym, variable

if TYPE_CHECKING:
    from numpy.typing import ArrayLike

Key = TypeVar("Key")
Output: TypeAlias = Sym | tuple[Sym, int]
"""A value that reads an item's fields comes with the index of that item."""

NO_ITEM = -1
POINTS_AT_A_TIME = 4096
"""Every intermediate array is kept until a slice is done, so this bounds the memory."""


@functools.cache
def _arrays() -> ModuleType:
    from rooflab.formula import arrays

    return arrays


class Scope:
    """The values known inside a chain of frames. The outermost scope has no frame.

    `mask` has a bit for each variable that this scope rebinds, and `rebound` for the whole chain.
    """

    __slots__ = ("children", "frame", "homes", "mask", "memos", "parent", "rebound")

    def __init__(
        self, parent: Scope | None, frame: Frame | None, items: int, mask: int = 0
    ) -> None:
        self.parent, self.frame, self.mask = parent, frame, mask
        self.rebound: int = mask | (parent.rebound if parent else 0)
        self.memos: list[dict[Sym, Value]] = [{} for _ in range(items + 1)]
        self.children: dict[Frame, Scope] = {}
        self.homes: dict[int, Scope] = {}

    def enter(self, frame: Frame) -> Scope:
        if frame not in self.children:
            self.children[frame] = Scope(self, frame, len(self.memos) - 1, frame.mask)
        return self.children[frame]

    def home(self, needs: int) -> Scope:
        """Gives the scope that keeps a term, which has only the frames that affect it.

        So a term that depends on the pipeline stage alone is computed once for all batch sizes.
        """
        needs &= self.rebound
        home = self.homes.get(needs)
        if home is None:
            if self.parent and not needs & self.mask:
                home = self.parent.home(needs)
            elif self.parent and self.frame:
                home = self.parent.home(self.frame.needs(needs)).enter(self.frame)
            else:
                home = self
            self.homes[needs] = home
        return home


class Evaluator:
    """Evaluates any number of values under one set of bindings, sharing their terms."""

    def __init__(self, bindings: Bindings) -> None:
        self.bindings = bindings
        self.has_arrays = bool(bindings.arrays)
        self.root = Scope(None, None, len(bindings.items))
        self.of_kind: dict[str, list[int]] = {}
        for index, item in enumerate(bindings.items):
            self.of_kind.setdefault(item.kind, []).append(index)

    def __call__(self, node: Sym, item: int = NO_ITEM, scope: Scope | None = None) -> Array:
        """Gives the value as an array, which has no dimensions for a single point."""
        import numpy as np

        return np.asarray(self.value(node, item, scope))

    def value(self, node: Sym, item: int = NO_ITEM, scope: Scope | None = None) -> Value:
        with _arrays().without_warnings() if self.has_arrays else contextlib.nullcontext():
            value: Value = self._value(node, scope or self.root, item)
        return value

    def scope_with(self, numbers: Mapping[str, float]) -> Scope:
        """Gives some variables other numbers. Terms that read none of them stay shared."""
        known: dict[Sym, Value] = {variable(name): number for name, number in numbers.items()}
        scope = Scope(self.root, None, len(self.bindings.items), sum(x.needs for x in known))
        scope.memos[NO_ITEM] = known
        return scope

    def _value(self, node: Sym, scope: Scope, item: int) -> Any:
        """This runs for every term, so it does the commonest operations without another call."""
        while (op := node.op) == "named":
            node = node.args[0]
        if op == "const":
            return node.data
        needs = node.needs
        scope = scope.homes.get(needs & scope.rebound) or scope.home(needs)
        memo = scope.memos[item if needs & ITEM else NO_ITEM]
        value: Any = memo.get(node)
        if value is not None:
            return value
        if op == "where":
            test, then, otherwise = node.args
            flag = self._value(test, scope, item)
            if type(flag) is float:
                value = self._value(then if flag else otherwise, scope, item)
            else:
                branches = self._later(then, scope, item), self._later(otherwise, scope, item)
                value = _arrays().where(flag, *branches)
        elif on_floats := floats.BINARY.get(op):
            for arg in node.args:
                term = self._value(arg, scope, item)
                if value is None:
                    value = term
                elif type(value) is type(term) is float and op not in floats.CAN_RAISE:
                    value = on_floats(value, term)
                else:
                    value = _combine(op, value, term)
        else:
            value = _METHODS[op](self, node, scope, item)
        memo[node] = value
        return value

    def _variable(self, node: Sym, scope: Scope, item: int) -> Any:
        if scope.frame and scope.parent:
            return self._value(scope.frame.bindings[node.data], scope.parent, NO_ITEM)
        return as_value(self.bindings.variables[node.data])

    def _unary(self, node: Sym, scope: Scope, item: int) -> Any:
        value = self._value(node.args[0], scope, item)
        if type(value) is not float:
            return _arrays().OPERATIONS[node.op](value)
        try:
            return floats.UNARY[node.op](value)
        except (ArithmeticError, ValueError):
            return _arrays().non_finite(node.op, value)

    def _item(self, item: int) -> Item:
        if item == NO_ITEM:
            raise ValueError("this value reads an item: give one, or wrap the value in over()")
        return self.bindings.items[item]

    def _field(self, node: Sym, scope: Scope, item: int) -> Value:
        return as_value(self._item(item).fields.get(node.data, 0))

    def _members(self, node: Sym, scope: Scope, item: int) -> Any:
        visited = self._item(item)
        start, stop = (
            visited.count_below(x)
            if isinstance(visited, StackedItem)
            else floats.count_below(visited.indices, x)
            if type(x) is float
            else _arrays().count_below(visited.indices, x)
            for x in [self._value(arg, scope, item) for arg in node.args]
        )
        return _combine("max", stop - start, 0.0)

    def _lookup(self, node: Sym, scope: Scope, item: int) -> Any:
        table = self.bindings.tables[node.data]
        keys = [self._value(key, scope, item) for key in node.args]
        if self.has_arrays and any(type(key) is not float for key in keys):
            return _arrays().lookup(table, keys)
        return float(table.item(tuple(map(floats.table_index, keys, table.shape))))

    def _over(self, node: Sym, scope: Scope, item: int) -> Value:
        kind, reduce = node.data
        total: Value | None = None
        for index in self.of_kind.get(kind, ()):
            value = self._value(node.args[0], scope, index)
            if isinstance(visited := self.bindings.items[index], StackedItem):
                value = visited.where_present(value)
            total = value if total is None else _combine(reduce, total, value)
        return 0.0 if total is None else total

    def _at(self, node: Sym, scope: Scope, item: int) -> Value:
        passes, reduce = node.data
        total: Value = 0.0
        for weight_node, frame in passes:
            weight = self._value(weight_node, scope, item)
            if type(weight) is not float:
                body = self._later(node.args[0], scope.enter(frame), item)
                total = _combine(reduce, total, _arrays().weighted(weight, body))
            elif weight:
                value = self._value(node.args[0], scope.enter(frame), item)
                total = _combine(reduce, total, weight * value)
        return total

    def _later(self, node: Sym, scope: Scope, item: int) -> Callable[[], Value]:
        return functools.partial(self._value, node, scope, item)


_METHODS: dict[str, Callable[[Evaluator, Sym, Scope, int], Value]] = {
    **dict.fromkeys(floats.UNARY, Evaluator._unary),
    "variable": Evaluator._variable,
    "field": Evaluator._field,
    "members": Evaluator._members,
    "lookup": Evaluator._lookup,
    "over": Evaluator._over,
    "at": Evaluator._at,
}


def _combine(op: str, a: Value, b: Value) -> Any:
    if type(a) is not float or type(b) is not float:
        return _arrays().OPERATIONS[op](a, b)
    try:
        return floats.BINARY[op](a, b)
    except (ArithmeticError, ValueError):
        return _arrays().non_finite(op, a, b)


_last_evaluator = functools.lru_cache(maxsize=1)(Evaluator)


def evaluator_for(bindings: Bindings) -> Evaluator:
    """Reuses the last evaluator of a single point, so that an answer's figures share their terms.

    One for arrays is never kept, because its terms take much memory.
    """
    return Evaluator(bindings) if bindings.arrays else _last_evaluator(bindings)


def values(
    outputs: Mapping[Key, Output], bindings: Bindings, /, **changed: ArrayLike
) -> Mapping[Key, Value]:
    """Gives each output as a float for a single point, and otherwise as `evaluate` does.

    `changed` gives some variables other values, as a search does many times over.
    """
    numbers = {name: x for name in changed if isinstance(x := as_value(changed[name]), float)}
    if len(numbers) < len(changed) or bindings.arrays:
        return evaluate(outputs, bindings.but(**changed))
    evaluator = _last_evaluator(bindings)
    scope = evaluator.scope_with(numbers)
    return {key: evaluator.value(*_with_item(output), scope) for key, output in outputs.items()}


def evaluate(outputs: Mapping[Key, Output], bindings: Bindings) -> dict[Key, Array]:
    """Gives each output as an array, in the shape that the variables broadcast to."""
    import numpy as np

    arrays = bindings.arrays
    shape = np.broadcast_shapes(*(array.shape for array in arrays.values()))
    flat = {name: np.broadcast_to(array, shape).ravel() for name, array in arrays.items()}
    results = {key: np.empty(math.prod(shape)) for key in outputs}
    anchor: list[Array] = []
    for start in range(0, math.prod(shape), POINTS_AT_A_TIME):
        part = slice(start, start + POINTS_AT_A_TIME)
        evaluator = Evaluator(bindings.but(**{name: array[part] for name, array in flat.items()}))
        for key, output in outputs.items():
            results[key][part] = evaluator.value(*_with_item(output))
        # A live block at the top of the heap stops the allocator from returning the slice's
        # memory to the system, only to fault it in again for the next.
        anchor = anchor or [np.empty(POINTS_AT_A_TIME)]
        release(evaluator.root)
    return {key: result.reshape(shape) for key, result in results.items()}


def _with_item(output: Output) -> tuple[Sym, int]:
    return output if isinstance(output, tuple) else (output, NO_ITEM)


def release(scope: Scope) -> None:
    """Frees a scope's arrays now. Scopes form cycles, so they would wait for the collector."""
    for child in scope.children.values():
        release(child)
    scope.children.clear()
    scope.homes.clear()
    for memo in scope.memos:
        memo.clear()
