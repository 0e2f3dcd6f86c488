"""Find figures and settings in the lines of a log."""

from __future__ import annotations

import re
from itertools import islice
from typing import Any

from rooflab.catalog.launch_flags import FlagTable, normal
from rooflab.errors import RooflabError
from rooflab.launch.pasted.arguments import Argument
from rooflab.launch.pasted.values import value_of
from rooflab.launch.pasted.words import Word

MAX_MATCHES = 2000
_NUMBER = r"(-?\d{1,15}(?:,\d{3}){0,4}(?:\.\d{1,10})?)"
_TOKEN = re.compile(
    r"""(?<![\w.])['"]?(?P<key>[A-Za-z_]\w{0,80})['"]?(?:=|: ?)"""
    r"""(?P<value>'[^']{0,400}'|"[^"]{0,400}"|<[^<>]{0,80}>|\[[^\[\]{}()]{0,4000}\]"""
    r"""|[\w.+/-]{0,400}[({]?)|[({]|[)}]"""
)


class Log:
    """In a pattern, `#` stands for a number."""

    def __init__(self, text: str) -> None:
        self.text = text

    def rows(self, pattern: str) -> list[list[float]]:
        found = islice(
            re.finditer(re.sub(r"(?<!\\)#", lambda _: _NUMBER, pattern), self.text), MAX_MATCHES
        )
        return [[float(x.replace(",", "")) for x in match.groups() if x] for match in found]

    def numbers(self, *patterns: str) -> list[float]:
        """For the first pattern that matches, the sum of the numbers in each match."""
        rows = next(filter(None, map(self.rows, patterns)), [])
        return [round(sum(row), 6) for row in rows]

    def first(self, *patterns: str) -> float | None:
        return next(iter(self.numbers(*patterns)), None)

    def count(self, *patterns: str) -> int | None:
        return None if (number := self.first(*patterns)) is None else int(number)

    def word(self, *patterns: str) -> str | None:
        matches = (re.search(pattern, self.text) for pattern in patterns)
        return next((match[1].strip() for match in matches if match), None)

    def fields(self, *openings: str) -> dict[str, str]:
        """The fields of the Python objects that are printed after these words, by dotted name."""
        found: dict[str, str] = {}
        for opening in openings:
            path: list[str] = []
            for token in _TOKEN.finditer(self.word(f"{opening}(.*)") or ""):
                value = token["value"] or ""
                if token["key"] and not value.endswith(("(", "{")):
                    value = re.sub(r"^<\w+\.(\w+):.*|^torch\.", r"\1", value.strip("'\""))
                    found[".".join([*filter(None, path[:9]), token["key"]])] = value
                elif token[0] in ")}":
                    path = path[:-1]
                else:
                    path = [*path[:9], token["key"] or ""]
        return found


def own_settings(table: FlagTable, fields: dict[str, str]) -> dict[str, Any]:
    """A log names each setting as its flag does. A value that no flag would take is left out."""
    own = {}
    for name, text in fields.items():
        flag = table.by_name.get(normal(name)) or table.by_name.get(normal(f"--{name}"))
        if not flag or flag.type in ("ignored", "ignored_switch", "file", "override"):
            continue
        if text in ("None", "") and flag.type != "empty":
            continue
        try:
            value = value_of(Argument(name, name, flag, (Word(text, (), 0, 0),)), flag, table)
        except RooflabError:
            continue
        if value is not None:
            own[flag.setting] = value
    return own
