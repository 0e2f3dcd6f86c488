"""A file's rows, each with its line, whether it is a table, JSON Lines or one JSON document."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, TypeAlias

from rooflab.errors import RooflabError
from rooflab.files.decimals import decimal_mark, marks_implied, marks_required, values_by_mark
from rooflab.files.json_rows import JsonObject, parse_json, parse_json_lines
from rooflab.files.lines import read_lines
from rooflab.files.table import column_key, is_json, split_sections, unused_columns_note
from rooflab.text import say

_SUMMARY = re.compile(r"((grand |sub)?totals?|sum|average|mean|合计|总计)[:：]?", re.IGNORECASE)
_COMMENT = ("#", "//", "```")
_BLANK: tuple[Any, ...] = (None, "", [], {})
_MAX_DEPTH = 6


_OBJECTS = frozenset((dict, JsonObject))


@dataclass(frozen=True, slots=True)
class Row:
    line: int
    cells: Mapping[str, Any]
    """The values, by the standard name of each column."""
    error_message: str = ""
    keys: Mapping[str, str] = field(default_factory=dict)
    """For each of those names, the key that it was read from."""


@dataclass
class _Header:
    places: dict[str, int]
    keys: dict[str, str]
    blank_unused: dict[int, str]
    """The unread columns that have been blank so far, by position."""


@dataclass
class Rows:
    aliases: Mapping[str, str]
    """For each column key, the name that it stands for. Of several, the first here wins."""
    rows: list[Row] = field(default_factory=list)
    spellings: dict[str, str] = field(default_factory=dict)
    """Every column key seen, and how the file spells it."""
    source_keys: dict[str, str] = field(default_factory=dict)
    """For each name, the key that it was first read from."""
    unused: dict[str, str] = field(default_factory=dict)
    """The columns that hold something and are not read, with their spellings."""
    delimiter: str = ""
    """Empty for JSON."""
    summaries: list[int] = field(default_factory=list)
    """The lines of a spreadsheet's totals, which are not rows."""
    commented_out: list[int] = field(default_factory=list)
    _headers: dict[tuple[str, ...], _Header] = field(default_factory=dict)

    @cached_property
    def _ranks(self) -> dict[str, int]:
        return {key: rank for rank, key in enumerate(self.aliases)}

    @cached_property
    def _container_keys(self) -> set[str]:
        """The keys of objects that might hold a field that is read."""
        return {key[:end] for key in self.aliases for end in range(1, len(key))}

    def _header(self, names: tuple[str, ...]) -> _Header:
        keys = [column_key(name) for name in names]
        places: dict[str, int] = {}
        for key in sorted(self.aliases.keys() & keys, key=self._ranks.__getitem__):
            places.setdefault(self.aliases[key], keys.index(key))
            self.source_keys.setdefault(self.aliases[key], key)
        blank_unused = {
            place: key for place, key in enumerate(keys) if place not in places.values()
        }
        for place, name in enumerate(names):
            if not keys[place]:
                name = name or say("cli.simulate.unnamed", number=place + 1)
                blank_unused[place] = keys[place] = name
            self.spellings.setdefault(keys[place], name)
        return _Header(places, {name: keys[place] for name, place in places.items()}, blank_unused)

    def add(self, line: int, names: tuple[str, ...], values: Sequence[Any]) -> None:
        if (header := self._headers.get(names)) is None:
            header = self._headers[names] = self._header(names)
        for place in tuple(header.blank_unused):
            if place < len(values) and values[place] not in _BLANK:
                key = header.blank_unused.pop(place)
                self.unused[key] = self.spellings[key]
        cells = {name: values[i] for name, i in header.places.items() if i < len(values)}
        self.rows.append(Row(line, cells, "", header.keys))

    def _flatten(self, value: Mapping[str, Any], path: str, flat: dict[str, Any]) -> None:
        for name, inner in value.items():
            if isinstance(inner, dict) and name and column_key(path + name) in self._container_keys:
                if path.count(".") < _MAX_DEPTH:
                    self._flatten(inner, f"{path}{name}.", flat)
            elif inner or not path or column_key(path + name) in self.aliases:  # not a spare 0
                flat[path + name] = inner

    def add_objects(self, values: Iterable[tuple[int, Any]]) -> Rows:
        for line, value in values:
            if isinstance(value, dict):
                flat = value
                if not _OBJECTS.isdisjoint(map(type, value.values())):
                    self._flatten(value, "", flat := {})
                self.add(getattr(value, "line", line), tuple(flat), list(flat.values()))
            else:
                error_message = (
                    value if isinstance(value, RooflabError) else say("error.requests.not_object")
                )
                self.rows.append(Row(line, {}, str(error_message)))
        return self

    def column(self, name: str) -> list[Any]:
        return [row.cells.get(name) for row in self.rows]

    def leave_unused(self, name: str) -> None:
        if key := self.source_keys.get(name):
            self.unused[key] = self.spellings[key]

    def other_candidates(self, name: str) -> str:
        """The other columns that could have been read as `name`."""
        return ", ".join(x for key, x in self.unused.items() if self.aliases.get(key) == name)

    def notes(self) -> list[str]:
        """Notes on everything in the file that is left out, except bad rows."""
        notes = [unused_columns_note([*self.unused.values()])] if self.unused else []
        for cause, lines in (("summary", self.summaries), ("commented_out", self.commented_out)):
            if lines:
                facts = {"count": f"{len(lines):,}", "line": lines[0]}
                notes.append(say(f"cli.simulate.note.{cause}", **facts))
        return notes

    def decimal_marks(self, counts: Sequence[str], reals: Sequence[str] = ()) -> dict[str, str]:
        """For each of these columns, the mark that its numbers use, or "" if it is not known."""
        default = "." if self.delimiter in ("", ",") else ""
        texts = {
            name: {x for row in self.rows if isinstance(x := row.cells.get(name), str)}
            if name in self.source_keys
            else set()
            for name in (*counts, *reals)
        }
        required = {name: marks_required(column_texts) for name, column_texts in texts.items()}
        implied = marks_implied(text for name in counts for text in texts[name])
        anywhere = set().union(*required.values())
        marks = {name: decimal_mark(required[name], anywhere, implied, default) for name in reals}
        return marks | {name: decimal_mark(required[name], implied, anywhere) for name in counts}


Document: TypeAlias = Rows | dict[str, Any] | list[Any]
"""A file's content: the rows of a table or of JSON Lines, or else one JSON value."""


def number(name: str, value: Any, mark: str, low: float, high: float, *, whole: bool) -> float:
    """A cell's value. Where either mark could be the decimal one, a count has thousands."""
    if value is None or value == "":
        raise RooflabError(say("table.blank", name=name))
    values: list[float] = []
    if isinstance(value, str) and value.isascii() and value.isdigit():
        values = [float(value)]
    elif isinstance(value, str):
        found = values_by_mark(value.strip())
        values = sorted({found[mark]} if mark in found else set(found.values()))
    elif isinstance(value, int | float) and not isinstance(value, bool):
        values = [value]
    if len(values) > 1 and not whole:
        small, large = (f"{each:g}" for each in values)
        raise RooflabError(say("table.ambiguous", name=name, value=value, small=small, large=large))
    if values and low <= values[-1] <= high and not (whole and values[-1] % 1):
        return values[-1]
    key = "error.range" if whole else "error.range_real"
    ends = {"low": f"{low:,.15g}", "high": f"{high:,.15g}"}
    raise RooflabError(say(key, name=name, value=str(value)[:80], **ends))


def read(path: Path, aliases: Mapping[str, str]) -> Document:
    """The rows of a table or of JSON Lines, or else a whole JSON document."""
    lines = read_lines(path, "requests")
    plain = ["" if line.lstrip().startswith(_COMMENT) else line for line in lines]
    if is_json(plain):
        start = [line.strip().rstrip(",") for line in plain if line.strip()][:2]
        objects = [line for line in start if line.startswith("{")]
        if len(objects) == 2 and not start[0].endswith(("[", ":")) and '"requests"' not in start[0]:
            return Rows(aliases).add_objects(parse_json_lines(plain))
        document: Document = parse_json("\n".join(plain))
        return document
    return _table_rows(lines, aliases)


def _table_rows(lines: Sequence[str], aliases: Mapping[str, str]) -> Rows:
    rows = Rows(aliases)
    for section in split_sections(lines, aliases, min_columns=2, header_pattern=r"^[^\d]*$"):
        rows.delimiter, header, names = section.delimiter, section.header, tuple(section.names)
        rows.commented_out += section.commented_out
        for key in header:
            if key in aliases and header.count(key) > 1:
                raise RooflabError(say("error.requests.column_twice", name=key))
        width = max(index for index, key in enumerate(header, 1) if key)
        for line, cells in section.rows:
            if cells and _SUMMARY.fullmatch(cells[0]):
                rows.summaries.append(line)
            elif cells is None:
                rows.rows.append(Row(line, {}, say("table.open_quote")))
            elif any(cells[len(header) :]) or len(cells) < width:
                key = "table.short_row" if len(cells) < width else "table.long_row"
                rows.rows.append(Row(line, {}, say(key, cells=len(cells), columns=len(header))))
            else:
                rows.add(line, names, cells)
    if rows.delimiter and not rows.rows:
        raise RooflabError(say("table.no_rows"))
    return rows


def rows_of_json(
    holder: Any, key: str, aliases: Mapping[str, str], other_keys: Sequence[str]
) -> Rows:
    """The rows in a JSON list, in the list under an object's key, or in a lone object.

    `other_keys` are the other keys that such an object is known to have.
    """
    values = holder.get(key, [holder]) if isinstance(holder, dict) else holder
    if not isinstance(values, list) or not values:
        raise RooflabError(say("error.requests.no_list", name=key))
    rows = Rows(aliases).add_objects((getattr(holder, "line", 1), value) for value in values)
    if isinstance(holder, dict) and key in holder:
        rows.unused |= {name: name for name in holder if name not in (key, *other_keys)}
    return rows
