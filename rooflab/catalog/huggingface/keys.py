"""Account for every key of a config: it is read, known to be harmless, or refused."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any

from rooflab.catalog.huggingface.document import Config
from rooflab.catalog.huggingface.refusal import ImportRefusalError
from rooflab.catalog.huggingface.rules import Rules

MAX_KEYS = 2000
MAX_LIST = 4096


def _list_of(kind: type, limit: int) -> Callable[[Any], bool]:
    return lambda v: type(v) is list and len(v) <= limit and all(type(x) is kind for x in v)


_TYPES: dict[str, Callable[[Any], bool]] = {
    "int": lambda value: type(value) is int and value >= 0,
    "flag": lambda value: type(value) is bool,
    "text": lambda value: type(value) is str,
    "ints": _list_of(int, MAX_LIST),
    "texts": _list_of(str, MAX_LIST),
    "names": _list_of(str, 100 * MAX_LIST),
    "table": lambda value: type(value) is dict,
    "group": lambda value: type(value) is dict,
    "any": lambda _: True,
}


_UNQUOTED = ("int", "flag", "ints")


def _holds_text(value: Any) -> bool:
    return any(type(each) is str for each in (value if type(value) is list else [value]))


def like(text: str, pattern: str) -> bool:
    """Whether `text` is `pattern`, which may start or end with a `*`."""
    core = pattern.strip("*")
    if pattern[0] == "*":
        return core in text if pattern[-1] == "*" else text.endswith(core)
    return text.startswith(core) if pattern[-1] == "*" else text == core


def _among(key: str, patterns: Iterable[str]) -> bool:
    return any(like(key, pattern) for pattern in patterns)


def read_keys(config: Config, rules: Rules, notes: set[str]) -> dict[str, Any]:
    """The values of the keys that `rules` declare. A group's keys are named `group.key`."""
    values: dict[str, Any] = {}

    def visit(group: Config, prefix: str) -> None:
        if len(group) > MAX_KEYS:
            raise ImportRefusalError("not_config")
        for name in sorted(group):
            key, value = prefix + name, group[name]
            if key not in rules["keys"]:
                _check_unread(key, value, rules, notes)
                continue
            kind = rules["keys"][key][0]
            if value is not None and not _TYPES[kind](value):
                is_quoted = kind in _UNQUOTED and _holds_text(value)
                raise ImportRefusalError(
                    "quoted" if is_quoted else "bad_value", key=key, value=value
                )
            values[key] = value
            if kind in ("group", "any") and type(value) is dict:
                visit(value, f"{key}.")

    visit(config, "")
    return values


def _check_unread(key: str, value: Any, rules: Rules, notes: set[str]) -> None:
    if key in rules["absent"]:
        if value:
            raise ImportRefusalError("unsupported", key=key, value=value)
    elif value not in (None, [], {}) and not _among(key, rules["harmless"]):
        could_be_label = type(value) in (str, float) or _among(key, rules["labels"])
        if not could_be_label or _among(key, rules["structural"]):
            raise ImportRefusalError("unknown_key", key=key, value=value)
        notes.add("unread_keys")
