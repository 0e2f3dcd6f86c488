"""Prints a value's formula, in names and with its numbers filled in.

A formula stops at named terms, each of which can be explained in turn. Branches that were
not taken, and sums over no items, are left out. `templates/js/formula/explain.js` prints the
same text in the browser.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from rooflab.formula.evaluate import NO_ITEM, Evaluator, Scope
from rooflab.formula.symbol import ITEM, Sym

_COMPARE, _SUM, _PRODUCT, _POWER, _ATOM = range(5)
_INFIX = {
    "lt": (" < ", _COMPARE),
    "le": (" ≤ ", _COMPARE),
    "eq": (" = ", _COMPARE),
    "sub": (" − ", _SUM),
    "mul": (" × ", _PRODUCT),
    "div": (" / ", _PRODUCT),
    "mod": (" mod ", _PRODUCT),
    "pow": ("^", _POWER),
}


class Term(NamedTuple):
    """A name in a formula, and where to evaluate it. An input has no `body`."""

    name: str
    unit: str
    value: float
    body: Sym | None
    scope: Scope
    item: int


class Explanation(NamedTuple):
    """A formula as text and terms in reading order."""

    value: float
    parts: tuple[str | Term, ...]

    @property
    def terms(self) -> list[Term]:
        return list(dict.fromkeys(part for part in self.parts if isinstance(part, Term)))

    @property
    def symbols(self) -> str:
        return "".join(part if isinstance(part, str) else part.name for part in self.parts)

    @property
    def numbers(self) -> str:
        return "".join(p if isinstance(p, str) else f"{p.value:.6g}" for p in self.parts)


_Text: TypeAlias = tuple[list[str | Term], int]
_ZERO: _Text = (["0"], _ATOM)
_ONE: _Text = (["1"], _ATOM)


def explain(
    evaluator: Evaluator, node: Sym, item: int = NO_ITEM, scope: Scope | None = None
) -> Explanation:
    """Gives the formula of `node` at a single point. A term's `body` can be explained in turn."""
    scope = scope or evaluator.root
    parts, _ = _Printer(evaluator).text(node, scope, item)
    return Explanation(float(evaluator.value(node, item, scope)), tuple(parts))


class _Printer:
    def __init__(self, evaluator: Evaluator) -> None:
        self.value, self.of_kind = evaluator.value, evaluator.of_kind

    def text(self, node: Sym, scope: Scope, item: int) -> _Text:
        while not node.needs & scope.mask and scope.parent:
            scope = scope.parent
        item = item if node.needs & ITEM else NO_ITEM
        op = node.op
        if op == "const":
            return [f"{node.data:.12g}"], _ATOM if node.data >= 0 else _SUM
        if op in ("named", "variable", "field", "members", "lookup"):
            return [self._term(node, scope, item)], _ATOM
        if op == "where":
            taken = node.args[1 if self.value(node.args[0], item, scope) else 2]
            return self.text(taken, scope, item)
        if op == "over":
            kind, reduce = node.data
            visited = self.of_kind.get(kind, ())
            return _reduced(reduce, [self.text(node.args[0], scope, i) for i in visited])
        if op == "at":
            return self._passes(node, scope, item)
        args = [self.text(arg, scope, item) for arg in node.args]
        if op in _INFIX:
            return _infix(op, *args)
        return _reduced(op, args) if op in ("sum", "min", "max") else _call(op, args)

    def _passes(self, node: Sym, scope: Scope, item: int) -> _Text:
        passes, reduce = node.data
        weighted = [
            _infix("mul", self.text(w, scope, item), self.text(node.args[0], inner, item))
            for w, frame in passes
            if self.value(w, item, scope) and (inner := scope.enter(frame))
        ]
        if reduce == "max" and not self.value(node, item, scope):
            weighted.insert(0, _ZERO)  # `largest` is at least 0: show that where it decides
        return _reduced(reduce, weighted)

    def _term(self, node: Sym, scope: Scope, item: int) -> Term:
        number = float(self.value(node, item, scope))
        if node.op == "named":
            return Term(node.data[0], node.data[1], number, node.args[0], scope, item)
        if node.op == "variable" and scope.frame and scope.parent:
            bound = scope.frame.bindings[node.data]
            return Term(node.data, "", number, bound, scope.parent, NO_ITEM)
        return Term(node.data or "layers", "", number, None, scope, item)


def _wrapped(text: _Text, least: int) -> list[str | Term]:
    parts, rank = text
    return parts if rank >= least else ["(", *parts, ")"]


def _joined(separator: str, groups: Sequence[list[str | Term]]) -> list[str | Term]:
    return [part for group in groups for part in (separator, *group)][1:]


def _call(name: str, args: Sequence[_Text]) -> _Text:
    return [f"{name}(", *_joined(", ", [parts for parts, _ in args]), ")"], _ATOM


def _infix(op: str, left: _Text, right: _Text) -> _Text:
    if (op in ("mul", "div") and left == _ZERO) or (op == "mul" and right == _ZERO):
        return _ZERO
    if (op in ("mul", "div") and right == _ONE) or (op == "sub" and right == _ZERO):
        return left
    if op == "mul" and left == _ONE:
        return right
    symbol, rank = _INFIX[op]
    before = _wrapped(left, rank + (rank in (_COMPARE, _POWER)))
    after = _wrapped(right, rank + (op != "mul"))
    # A remainder keeps its parentheses in a product: a × (b mod c) is not a × b mod c.
    return [*before, symbol, *after], _SUM if op == "mod" else rank


def _reduced(op: str, args: Sequence[_Text]) -> _Text:
    if op == "sum" or all(arg == _ZERO for arg in args):
        args = [arg for arg in args if arg != _ZERO]
    if len(args) <= 1:
        return args[0] if args else _ZERO
    if op == "sum":
        return _joined(" + ", [_wrapped(arg, _SUM) for arg in args]), _SUM
    return _call(op, args)
