"""Read a measured table as people save one. A row that cannot be read does not stop the rest."""

from __future__ import annotations

import functools
import unicodedata
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from rooflab.catalog.spec import suggestion
from rooflab.errors import RooflabError
from rooflab.measure.formats import FORMATS, Column, Format
from rooflab.measure.sheet import sections
from rooflab.tables.notation import decimal_mark, marks_implied, marks_shown, readings
from rooflab.tables.sheet import Section, column_key
from rooflab.text import say

KIND = "kernel"
"""The column that names a row's format."""

_COLUMNS = {column.name: column for each in FORMATS.values() for column in each.columns}
_NAMES = {column_key(name): name for name in (KIND, *_COLUMNS)}
_KNOWN = set(_NAMES)
_BLANK = {"", "na", "n/a", "#n/a", "n.a.", "<na>", "nan", "null", "none", "nil", "\\n", *"-–—?"}
_BLANK |= {"--", "(null)", "missing"}
_UNITS = ("_us", "_ms")
_ALIASES = {"bfloat16": "bf16", "float32": "fp32", "fp8_e4m3": "fp8"}
_ALIASES |= dict.fromkeys(("megatron-core", "megatron-lm", "megatron-bridge", "nemo"), "megatron")


@dataclass(frozen=True)
class Row:
    """A row with a `reason` could not be read, and has no format or values."""

    line: int
    format: Format | None = None
    values: dict[str, Any] = field(default_factory=dict)
    """Every column of the format: text, a choice, a float, or its default."""
    reason: str = ""


def _chosen(name: str, text: str, choices: Collection[str]) -> str:
    word = column_key(_ALIASES.get(text.lower(), text))
    for choice in choices:
        if column_key(choice) == word:
            return choice
    fix = suggestion(text[:80], choices)
    raise RooflabError(say("error.choice", name=name, value=text[:80], fix=fix))


def _without_unit(name: str, text: str) -> str:
    """A time may repeat its column's unit, and no other."""
    repeats = name.endswith(_UNITS) and column_key(text[-2:]) == name[-2:]
    return text[:-2].strip() if repeats else text


def _number(column: Column, text: str, mark: str) -> float:
    found = readings(_without_unit(column.name, text))
    values = sorted({found[mark]} if mark in found else set(found.values()))
    if len(values) > 1:
        small, large = (f"{value:g}" for value in values)
        raise RooflabError(
            say("table.ambiguous", name=column.name, value=text, small=small, large=large)
        )
    for value in values:
        if column.low <= value <= column.high and (value.is_integer() or not column.whole):
            return value
    key = "error.range" if column.whole else "error.range_real"
    low, high = (f"{end:,.15g}" for end in (column.low, column.high))
    raise RooflabError(say(key, name=column.name, value=text[:80], low=low, high=high))


def _value(column: Column, text: str, mark: str) -> Any:
    if text.lower() in _BLANK:
        if column.required:
            raise RooflabError(say("table.blank", name=column.name))
        return column.default
    if column.text:
        return text if column.name == "model" else unicodedata.normalize("NFKC", text)
    if column.choices:
        return _chosen(column.name, text, column.choices)
    return _number(column, text, mark)


def _required(kind: Format) -> set[str]:
    return {column.name for column in kind.columns if column.required}


def _possible(names: Collection[str]) -> list[Format]:
    return [kind for kind in FORMATS.values() if not any(name in names for name in kind.unless)]


def _fitting(names: Collection[str]) -> list[Format]:
    """The formats that these columns suffice for, less any that another one spells out further."""
    enough = [kind for kind in _possible(names) if _required(kind).issubset(names)]
    return [a for a in enough if not any(_required(a) < _required(b) for b in enough)]


def _lacking(names: Collection[str], kind: Format | None = None) -> RooflabError:
    """What a format lacks, by default the one that the columns come nearest to."""

    def likeness(each: Format) -> int:
        return sum(1 if c.name in names else -c.required for c in each.columns)

    kind = kind or max(_possible(names), key=likeness)
    missing = ", ".join(c.name for c in kind.columns if c.required and c.name not in names)
    return RooflabError(say("table.lacks", format=kind.name, names=missing))


def _with_row_names(section: Section) -> Section:
    """R numbers its rows in a first column that the header leaves out."""
    width = len(section.header) + 1
    numbered = all(c and len(c) == width and c[0].isdigit() and c[-1] for _, c in section.rows)
    return replace(section, header=["", *section.header]) if numbered else section


class _Reader:
    """Reads the rows under one header. Each distinct cell of a column is parsed once."""

    def __init__(self, section: Section) -> None:
        self.width = len(section.header)
        self.places: dict[str, list[int]] = {}
        for place, key in enumerate(section.header):
            if key in _NAMES:
                self.places.setdefault(_NAMES[key], []).append(place)
        self.formats = _fitting(self.places)
        if not self.formats and KIND not in self.places:
            raise _lacking(self.places)
        self.marks = self._decimal_marks(section)
        self.parsed: dict[str, dict[tuple[str, str], Any]] = {name: {} for name in FORMATS}
        self.named = functools.cache(self._named)

    def _decimal_marks(self, section: Section) -> dict[str, str]:
        """By column. Its own cells count first, then the table's, then the delimiter."""
        rows = [cells for _, cells in section.rows if cells and len(cells) >= self.width]
        texts = {
            name: {_without_unit(name, cells[place]) for cells in rows for place in places}
            for name, places in self.places.items()
            if name != KIND and not _COLUMNS[name].text and not _COLUMNS[name].choices
        }
        shown = {name: marks_shown(own) for name, own in texts.items()}
        anywhere = set().union(*shown.values())
        implied = marks_implied(t for n, own in texts.items() if _COLUMNS[n].whole for t in own)
        marks = {}
        for name, own in texts.items():
            # Where commas part the cells, only a quoted cell can mean anything but the point.
            in_doubt = not _COLUMNS[name].whole and any("," in text for text in own)
            if section.delimiter != ";" and not in_doubt and "," not in anywhere:
                marks[name] = "." if section.delimiter == "," else decimal_mark(implied, ".")
            else:
                marks[name] = decimal_mark(shown[name], anywhere, implied)
            if not marks[name] and section.delimiter == "," and not in_doubt:
                marks[name] = "."
        return marks

    def _text(self, cells: Sequence[str], name: str) -> str:
        places = self.places.get(name, ())
        if len(places) == 1:
            return cells[places[0]]
        texts = list(dict.fromkeys(cells[p] for p in places if cells[p].lower() not in _BLANK))
        if len(texts) > 1:
            raise RooflabError(say("table.twice", name=name, a=texts[0][:80], b=texts[1][:80]))
        return texts[0] if texts else ""

    def _named(self, text: str) -> Format:
        kind = FORMATS[_chosen(KIND, text, FORMATS)]
        if not _required(kind).issubset(self.places):
            raise _lacking(self.places, kind)
        return kind

    def _format(self, cells: Sequence[str]) -> Format:
        if (text := self._text(cells, KIND)).lower() not in _BLANK:
            return self.named(text)
        if len(self.formats) == 1:
            return self.formats[0]
        filled = [name for name in self.places if self._text(cells, name).lower() not in _BLANK]
        found = _fitting(filled)
        if len(found) > 1:
            raise RooflabError(say("table.which", formats=", ".join(f.name for f in found)))
        if not found:
            raise _lacking(filled)
        return found[0]

    def _aligned(self, cells: list[str] | None) -> list[str]:
        """A row may leave out cells at its end only if none of them is a number that is read."""
        if cells is None:
            raise RooflabError(say("table.open_quote"))
        if len(cells) == self.width:
            return cells
        lost = any(place >= len(cells) for name in self.marks for place in self.places[name])
        if lost or any(cells[self.width :]):
            key = "table.short_row" if lost else "table.long_row"
            raise RooflabError(say(key, cells=len(cells), columns=self.width))
        return cells + [""] * (self.width - len(cells))

    def __call__(self, line: int, given: list[str] | None) -> Row:
        try:
            cells = self._aligned(given)
            kind = self._format(cells)
            parsed, values = self.parsed[kind.name], {}
            for column in kind.columns:
                key = name, text = column.name, self._text(cells, column.name)
                if key not in parsed:
                    parsed[key] = _value(column, text, self.marks.get(name, ""))
                values[name] = parsed[key]
        except RooflabError as error:
            return Row(line, reason=str(error))
        return Row(line, kind, values)


def read_row(line: int, kind: Format, cells: Mapping[str, object]) -> Row:
    """A row that no table holds, checked alike. Raises `RooflabError` for a bad value."""
    texts = {name: str(value) for name, value in cells.items() if value is not None}
    return Row(line, kind, {c.name: _value(c, texts.get(c.name, ""), ".") for c in kind.columns})


def _supplied(
    section: Section, cells: Mapping[str, object], layout: Mapping[str, object]
) -> Section:
    """With the columns that it lacks put first. Only a serving table without one takes a layout."""
    if "isl" in section.header and "tp" not in section.header:
        cells = {**cells, **layout}
    more = {column_key(n): str(v) for n, v in cells.items() if column_key(n) not in section.header}
    rows = [(line, row and [*more.values(), *row]) for line, row in section.rows]
    return replace(section, header=[*more, *section.header], rows=rows) if more else section


def read_table(
    path: Path,
    supplied: Mapping[str, object] | None = None,
    layout: Mapping[str, object] | None = None,
) -> list[Row]:
    """Raises `RooflabError` if the file as a whole is not a table in a known format."""
    rows: list[Row] = []
    faults = []
    try:
        for found in sections(path, _KNOWN):
            section = _supplied(_with_row_names(found), supplied or {}, layout or {})
            try:
                read = _Reader(section)
            except RooflabError as error:
                faults.append(error)
                rows += [Row(line, reason=str(error)) for line, _ in section.rows]
            else:
                rows += [read(*row) for row in section.rows]
        if faults and not any(row.format for row in rows):
            raise faults[0]
        if not rows:
            raise RooflabError(say("table.no_rows"))
    except RooflabError as error:
        raise RooflabError(f"{path}: {error}") from None
    return rows
