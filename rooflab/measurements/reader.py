"""Read a measured table as people save one. A row that cannot be read does not stop the rest."""

from __future__ import annotations

import functools
import unicodedata
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from rooflab.errors import RooflabError, suggestion
from rooflab.files.decimals import decimal_mark, marks_implied, marks_required, values_by_mark
from rooflab.files.lines import read_lines
from rooflab.files.source import naming_file
from rooflab.files.table import Section, column_key, split_sections
from rooflab.measurements.formats import (
    CAPACITY_FORMAT,
    FORMATS,
    PRECISION_COLUMNS,
    SERVING_FORMAT,
    Column,
    Format,
    Values,
)
from rooflab.measurements.synonyms import (
    FLAG_WORDS,
    SOURCES,
    SYNONYMS,
    WORDS,
    layout_columns,
)
from rooflab.text import say

KIND = "kernel"
"""The column that names a row's format."""

_Cell = tuple[str, str, str, Any]
"""A cell's column, the name that the table gives that column, its text and its value."""
_SOURCES = {
    table: {column_key(source): (source, column) for source, column in sources.items()}
    for table, sources in SOURCES.items()
}
_KNOWN = {KIND, *(key for sources in _SOURCES.values() for key in sources)}
_SERVER_KEYS = {column_key(name) for name in ("isl", *CAPACITY_FORMAT.needs_one_of)}
_BLANK = {"", "na", "n/a", "#n/a", "n.a.", "<na>", "nan", "null", "none", "nil", "\\n", *"-–—?"}
_BLANK |= {"--", "(null)", "missing"}
_UNITS = ("_us", "_ms")
_ALIASES = {"float32": "fp32", "fp8_e4m3": "fp8", "fp8_e5m2": "fp8"}
_ALIASES |= dict.fromkeys(("bfloat16", "fp16", "float16", "half"), "bf16")  # they cost the same
_ALIASES |= dict.fromkeys(("megatron-core", "megatron-lm", "megatron-bridge", "nemo"), "megatron")


@dataclass(frozen=True)
class Row:
    """A row with a `reason` could not be read, and has no format or values."""

    line: int
    format: Format | None = None
    values: Values = field(default_factory=dict)
    """Every column of the format: text, a choice, a float, or its default."""
    reason: str = ""
    unused: tuple[str, ...] = ()
    """The filled columns that its format does not read, as the file names them."""


def _parse_choice(name: str, text: str, choices: Collection[str]) -> str:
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
    found = values_by_mark(_without_unit(column.name, text))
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


def _value(source: str, column: Column, text: str, mark: str) -> Any:
    """A cell's value, or None if it is blank. `source` is the table's name for the column."""
    is_flag = not column.choices and column.whole and (column.low, column.high) == (0, 1)
    text = (FLAG_WORDS if is_flag else WORDS.get(source, {})).get(text.lower(), text)
    if text.lower() in _BLANK:
        return None
    if column.text:
        return text if column.name == "model" else unicodedata.normalize("NFKC", text)
    if column.choices:
        return _parse_choice(source, text, column.choices)
    return _number(replace(column, name=source), text, mark)


def _merged(cells: Iterable[_Cell]) -> Values:
    """The filled cells by column. Two that stand for one column must agree."""
    values: Values = {}
    first: dict[str, tuple[str, str]] = {}
    for name, source, text, value in cells:
        if value is None:
            continue
        other, before = first.setdefault(name, (source, text))
        if values.setdefault(name, value) != value:
            key = "table.twice" if other == source else "table.disagree"
            raise RooflabError(say(key, name=other, other=source, a=before[:80], b=text[:80]))
    return values


def _with_defaults(kind: Format, values: Values) -> Values:
    """Only the format's columns, with defaults for the blank ones."""
    synonyms = SYNONYMS[kind.name]
    for convert in synonyms.conversions:
        convert(values)
    optional = {needed for name, needed in synonyms.supplies.items() if name in values}
    for column in kind.columns:
        if column.required and column.name not in values and column.name not in optional:
            raise RooflabError(say("table.blank", name=column.name))
    return {column.name: values.get(column.name, column.default) for column in kind.columns}


def _required(kind: Format) -> set[str]:
    return {column.name for column in kind.columns if column.required}


def _columns_provided(kind: Format, keys: Iterable[str]) -> set[str]:
    """The columns that a header gives to a format, under whatever names."""
    sources, supplies = _SOURCES[kind.name], SYNONYMS[kind.name].supplies
    names = {sources[key][1].name for key in keys if key in sources}
    return names | {supplies[name] for name in names & supplies.keys()}


def _candidate_formats(keys: Collection[str]) -> list[Format]:
    return [
        kind
        for kind in FORMATS.values()
        if not any(column_key(name) in keys for name in kind.excluded_by)
        and (not kind.needs_one_of or _columns_provided(kind, keys).intersection(kind.needs_one_of))
    ]


def _matching_formats(keys: Collection[str]) -> list[Format]:
    """The formats whose required columns are all here, unless a more specific one also fits."""
    enough = [
        kind
        for kind in _candidate_formats(keys)
        if _required(kind) <= _columns_provided(kind, keys)
    ]
    return [a for a in enough if not any(_required(a) < _required(b) for b in enough)]


def _missing_columns_error(keys: Collection[str], kind: Format | None = None) -> RooflabError:
    """An error that names the columns which a format lacks. By default it is the nearest format."""

    def similarity(each: Format) -> int:
        names = _columns_provided(each, keys)
        return sum(1 if c.name in names else -c.required for c in each.columns)

    kind = kind or max(_candidate_formats(keys), key=similarity)
    names = _columns_provided(kind, keys)
    missing = ", ".join(c.name for c in kind.columns if c.required and c.name not in names)
    return RooflabError(say("table.lacks", format=kind.name, names=missing))


def _with_row_names(section: Section) -> Section:
    """R numbers its rows in a first column that the header leaves out."""
    width = len(section.header) + 1
    numbered = all(c and len(c) == width and c[0].isdigit() and c[-1] for _, c in section.rows)
    if not numbered:
        return section
    return replace(section, header=["", *section.header], names=["", *section.names])


class _Reader:
    """Reads the rows under one header. Each distinct cell of a column is parsed once."""

    def __init__(self, section: Section) -> None:
        self.header, self.names = section.header, section.names
        self.width = len(section.header)
        self.places: dict[str, list[int]] = {}
        for place, key in enumerate(section.header):
            if key in _KNOWN:
                self.places.setdefault(key, []).append(place)
        self.formats = _matching_formats(self.places)
        if not self.formats and KIND not in self.places:
            raise _missing_columns_error(self.places)
        self.marks = self._decimal_marks(section)
        self.format_named = functools.cache(self._format_named)
        self.parsed = functools.cache(self._parsed)
        self.split_columns = functools.cache(self._split_columns)

    def _decimal_marks(self, section: Section) -> dict[str, str]:
        """Each column's decimal mark.

        Its cells decide first, then the table's, then the delimiter.
        """
        rows = [cells for _, cells in section.rows if cells and len(cells) >= self.width]
        kinds = FORMATS.values() if KIND in self.places else self.formats
        numeric = {
            key: column
            for kind in kinds
            for key, (_, column) in _SOURCES[kind.name].items()
            if key in self.places and not column.text and not column.choices
        }
        texts = {
            key: {_without_unit(c.name, cells[p]) for cells in rows for p in self.places[key]}
            for key, c in numeric.items()
        }
        required = {key: marks_required(column_texts) for key, column_texts in texts.items()}
        anywhere = set().union(*required.values())
        implied = marks_implied(
            t for key, column_texts in texts.items() if numeric[key].whole for t in column_texts
        )
        marks = {}
        for key, column_texts in texts.items():
            # Where commas separate the cells, only a quoted cell can mean anything but the point.
            is_ambiguous = not numeric[key].whole and any("," in text for text in column_texts)
            if section.delimiter != ";" and not is_ambiguous and "," not in anywhere:
                marks[key] = "." if section.delimiter == "," else decimal_mark(implied, ".")
            else:
                marks[key] = decimal_mark(required[key], anywhere, implied)
            if not marks[key] and section.delimiter == "," and not is_ambiguous:
                marks[key] = "."
        return marks

    def _texts(self, cells: Sequence[str], key: str) -> list[str]:
        return [cells[p] for p in self.places.get(key, ()) if cells[p].lower() not in _BLANK]

    def _format_named(self, text: str) -> Format:
        kind = FORMATS[_parse_choice(KIND, text, FORMATS)]
        if not _required(kind) <= _columns_provided(kind, self.places):
            raise _missing_columns_error(self.places, kind)
        return kind

    def _format(self, cells: Sequence[str]) -> Format:
        if named := _merged((KIND, KIND, text, text) for text in self._texts(cells, KIND)):
            return self.format_named(named[KIND])
        if len(self.formats) == 1:
            return self.formats[0]
        filled = [key for key in self.places if self._texts(cells, key)]
        found = _matching_formats(filled)
        if len(found) > 1:
            raise RooflabError(say("table.which", formats=", ".join(f.name for f in found)))
        if not found:
            raise _missing_columns_error(filled)
        return found[0]

    def _aligned(self, cells: list[str] | None) -> list[str]:
        """A row may leave out cells at its end only if none of them is a number that is read."""
        if cells is None:
            raise RooflabError(say("table.open_quote"))
        if len(cells) == self.width:
            return cells
        lost = any(place >= len(cells) for key in self.marks for place in self.places[key])
        if lost or any(cells[self.width :]):
            key = "table.short_row" if lost else "table.long_row"
            raise RooflabError(say(key, cells=len(cells), columns=self.width))
        return cells + [""] * (self.width - len(cells))

    def _split_columns(self, table: str) -> tuple[list[int], list[int]]:
        """The positions of the columns that a format reads, and of the other named columns."""
        read = [p for p, key in enumerate(self.header) if key in _SOURCES[table]]
        unread = [p for p, key in enumerate(self.header) if key not in ("", KIND, *_SOURCES[table])]
        return read, unread

    def _parsed(self, table: str, place: int, text: str) -> _Cell:
        key = self.header[place]
        source, column = _SOURCES[table][key]
        return column.name, source, text, _value(source, column, text, self.marks.get(key, ""))

    def __call__(self, line: int, given: list[str] | None) -> Row:
        try:
            cells = self._aligned(given)
            kind = self._format(cells)
            read, unread = self.split_columns(kind.name)
            values = _with_defaults(
                kind, _merged(self.parsed(kind.name, p, cells[p]) for p in read)
            )
        except RooflabError as error:
            return Row(line, reason=str(error))
        unused = tuple(self.names[p] for p in unread if cells[p].lower() not in _BLANK)
        return Row(line, kind, values, unused=unused)


def column_of(kind: Format, name: str) -> str | None:
    """The column that a name stands for in a format, if any."""
    found = _SOURCES[kind.name].get(column_key(name))
    return found[1].name if found else None


def read_cells(kind: Format, cells: Mapping[str, object]) -> Values:
    """Parse the cells that are filled, with no conversion.

    Raises `RooflabError` for a bad value.
    """
    sources = _SOURCES[kind.name]
    return _merged(
        (column.name, source, str(cell), _value(source, column, str(cell), "."))
        for name, cell in cells.items()
        if cell is not None and column_key(name) in sources
        for source, column in [sources[column_key(name)]]
    )


def read_row(line: int, kind: Format, cells: Mapping[str, object]) -> Row:
    """Check cells from a log or a result as a table's row.

    Raises `RooflabError` for a bad value.
    """
    return Row(line, kind, _with_defaults(kind, read_cells(kind, cells)))


def _with_supplied_columns(section: Section, cells: Mapping[str, object]) -> Section:
    """Add the supplied columns that a section lacks.

    A layout applies only to servers with no `tp`.
    """
    present = set(section.header)
    present |= {column_key(name) for name in _columns_provided(SERVING_FORMAT, present)}
    if present & set(PRECISION_COLUMNS):
        present.add("weights")
    cells = {"gpu" if name == "hw" else name: value for name, value in cells.items()}
    layout = cells.pop("layout", None)
    if layout and "tp" not in present and present & _SERVER_KEYS:
        cells |= {n: x for n, x in layout_columns(str(layout)).items() if x > 1 or n == "tp"}
    more = {name: str(value) for name, value in cells.items() if column_key(name) not in present}
    if not more:
        return section
    rows = [(line, row and [*more.values(), *row]) for line, row in section.rows]
    header = [*map(column_key, more), *section.header]
    return replace(section, header=header, names=[*more, *section.names], rows=rows)


def read_table(path: Path, supplied: Mapping[str, object] | None = None) -> list[Row]:
    """Raises `RooflabError` if the file as a whole is not a table in a known format."""
    rows: list[Row] = []
    errors = []
    lines = read_lines(path, "measured_table")
    with naming_file(path):
        sections = list(split_sections(lines, _KNOWN, min_columns=3, header_pattern="gpu"))
        if not sections:
            raise RooflabError(say("table.no_header"))
        for found in sections:
            section = _with_supplied_columns(_with_row_names(found), supplied or {})
            try:
                read = _Reader(section)
            except RooflabError as error:
                errors.append(error)
                rows += [Row(line, reason=str(error)) for line, _ in section.rows]
            else:
                rows += [read(*row) for row in section.rows]
        if errors and not any(row.format for row in rows):
            raise errors[0]
        if not rows:
            raise RooflabError(say("table.no_rows"))
    return rows
