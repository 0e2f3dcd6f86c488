"""Evaluate rules' expressions over a config's keys, for one layer at a time."""

from __future__ import annotations

import operator
import re
from collections.abc import Callable
from typing import Any, Literal, NoReturn

from rooflab.catalog.huggingface.document import MAX_WHOLE, Config
from rooflab.catalog.huggingface.expressions import Expression
from rooflab.catalog.huggingface.keys import like, read_keys
from rooflab.catalog.huggingface.refusal import ImportRefusalError
from rooflab.catalog.huggingface.rules import Rules
from rooflab.physics.system.inputs import Input

_MAX_FACTOR = 1000
_ON_WHOLE_NUMBERS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "//": operator.floordiv,
    "%": operator.mod,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "min": min,
    "max": max,
}


def _same(a: Any, b: Any) -> bool:
    return type(a) is type(b) and bool(a == b)


def _without_padding(name: str) -> str:
    """Tables by layer pad their keys with zeros."""
    return name.lstrip("0") or "0"


class Scope:
    """A config's values under one family's rules."""

    def __init__(self, config: Config, rules: Rules, notes: set[str]) -> None:
        self.rules = rules
        self.notes = notes
        self.values = read_keys(config, rules, notes)
        self.layer = 0
        self.last_key = ""
        """The key read last, which a refusal blames."""

    def get(self, name: str) -> Any:
        """The layer `i`, a `let`, or a key."""
        if name == "i":
            return self.layer
        if name in self.rules["let"]:
            return self.evaluate(self.rules["let"][name])
        self.last_key = name
        if name in self.values:
            return self.values[name]
        _, *default = self.rules["keys"][name]
        if not default:
            raise ImportRefusalError("missing_key", key=name)
        if type(default[0]) is int and default[0] > 1:
            self.notes.add("defaults")
        return default[0]

    def refuse(self, reason: str, key: str = "") -> NoReturn:
        key = key or self.last_key
        raise ImportRefusalError(reason, key=key, value=self.get(key))

    def size(self, tree: Expression, name: str, limits: Input) -> int:
        """A size or flag of the spec, within its limits. Null turns an optional one off."""
        value = self.evaluate(tree)
        if limits.unit == "flag":
            return bool(value)
        if value is None and limits.low == 0:
            return 0
        if type(value) is not int:
            self.refuse("bad_value")
        low, high = int(limits.low), int(limits.high)
        if not low <= value <= high:
            raise ImportRefusalError(
                "out_of_range", key=self.last_key, size=name, value=value, low=low, high=high
            )
        return value

    def check(self) -> None:
        """Refuse the first key whose requirement fails."""
        for key, tree in self.rules["require"].items():
            if not self.evaluate(tree):
                self.refuse("unsupported", key)

    def true_conditions(self, section: Literal["notes", "unconfirmed"]) -> list[str]:
        """The names of a section's conditions that hold."""
        return [name for name, tree in self.rules[section].items() if self.evaluate(tree)]

    def evaluate(self, tree: Expression) -> Any:
        if not isinstance(tree, list):
            return tree
        operation, *operands = tree
        if operation == "name":
            return self.get(operands[0])
        if operation == "if":
            return self.evaluate(operands[1 if self.evaluate(operands[0]) else 2])
        if operation in ("and", "or"):
            for operand in operands:
                value = self.evaluate(operand)
                if bool(value) == (operation == "or"):
                    break
            return value
        values = []
        for operand in operands:
            values.append(self.evaluate(operand))
            if operation in _ON_WHOLE_NUMBERS and type(values[-1]) is not int:
                self.refuse("bad_value")
        return self._apply(operation, values)

    def _apply(self, operation: str, values: list[Any]) -> Any:
        match operation, values:
            case "list", _:
                return values
            case "not", [value]:
                return not value
            case "==", [a, b]:
                return _same(a, b)
            case "in", [value, list(items)]:
                return any(_same(value, item) for item in items)
            case "position", [value, list(items)] if value in items:
                return items.index(value)
            case "len", [list(items) | str(items)]:
                return len(items)
            case "at", [list(items) | str(items), int(index)] if 0 <= index < len(items):
                return items[index]
            case "entry", [None, _]:
                return None
            case "entry", [dict(table), key]:
                return next(
                    (x for name, x in table.items() if _without_padding(name) == str(key)), None
                )
            case "only", [None | dict() as table, names]:
                return all(name in names for name in table or ())
            case "like", [str(text), pattern]:
                return like(text, pattern)
            case "under", [parent, parts]:
                return [[f"{parent}.{name}" for name in part.split("|")] for part in parts.split()]
            case "scaled", [int(size), int(factor) | float(factor)] if 0 < factor <= _MAX_FACTOR:
                return int(size * factor)
            case "numbers", [str(text)] if re.fullmatch(r"\d{1,6}(, ?\d{1,6}){0,4096}", text):
                return [int(each) for each in text.split(",")]
            case "refuse", [key]:
                self.refuse("unsupported", key)
            case _, [a, b] if operation in _ON_WHOLE_NUMBERS and (b or operation not in "//%"):
                result = _ON_WHOLE_NUMBERS[operation](a, b)
                if abs(result) <= MAX_WHOLE:
                    return result
        return self.refuse("bad_value")
