"""Split a table's file into rows of cells, however it was saved."""

from __future__ import annotations

import csv
import functools
import re
import unicodedata
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace

from rooflab.files.decimals import values_by_mark
from rooflab.text import say

MAX_LINE_LENGTH = 20_000
MAX_TITLE_LINES = 100
MAX_LINES_IN_A_ROW = 20
MAX_COLUMNS_LISTED = 128
MAX_COMMENTS = 10_000

DELIMITERS = ",;\t|"
_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?[,;\t ]*', re.IGNORECASE)
_NO_CONTENT = re.compile(r"""[\s,;|"':=+-]*$|```""")
_HASH_FIRST = re.compile(r'\s*"?#')
_HASH_VALUE = re.compile(r"#(\d+|N/[A-Z]|[^\W\d_][\w/]*[!?])")
"""A row's number, or a spreadsheet's error in any language: `#12`, `#N/A`, `#DIV/0!`, `#NAME?`."""
LEADING_COMMENT = re.compile(r'[\s,;|"]{0,20}#(?!"?[,;|\t]"?\w[^=]*$)')
"""A comment above a header. A header whose first column is named `#` does not match."""
_PROSE = re.compile(r"#+\s|.*[:=]")


@dataclass(frozen=True)
class Section:
    """A header and the rows below it. Tables that were pasted together are a section each."""

    header: list[str]
    """Each name as `column_key` gives it."""
    delimiter: str
    rows: list[tuple[int, list[str] | None]]
    """A row's first line, and its cells, or None if a quote is left open."""
    names: list[str]
    """The header as it is written."""
    line: int = 0
    """The header's line number."""
    commented_out: list[int] = field(default_factory=list)
    """The lines of comments that look like rows."""


@functools.lru_cache(maxsize=1024)
def column_key(name: str) -> str:
    """The same for `time_us`, `Time (µs)` and `timeUs`."""
    plain = unicodedata.normalize("NFKC", name).lower().replace("μ", "u")
    return re.sub(r"[\W_]", "", plain)


def is_json(lines: Sequence[str]) -> bool:
    first = next((line.strip() for line in lines if line.strip()), "")
    return bool(re.match(r'\{\s*("|\}|$)|\[\s*([\[\]{"]|$)', first))


def _cells_or_none(text: str, delimiter: str) -> list[str] | None:
    """None if a quote is still open at the end of the text."""
    if '"' not in text:
        return [cell.strip() for cell in text.split(delimiter)]
    try:
        # The added line joins the last cell only if a quote is still open.
        cells, *rest = csv.reader([text, "end"], delimiter=delimiter, skipinitialspace=True)
    except csv.Error:
        return None
    return [cell.strip() for cell in cells] if rest else None


def split_cells(line: str, delimiter: str) -> list[str]:
    """A line's cells, or none if it is not a row. A space as the delimiter means alignment."""
    if delimiter == " ":
        return re.split(r"\s{2,}", line.strip())
    try:
        found = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
    except csv.Error:
        return []
    return [cell.strip() for cell in found]


def _fills_a_row(cells: Sequence[str], width: int) -> bool:
    return len(cells) >= width and not any(cells[width:]) and any(map(values_by_mark, cells[1:]))


def is_comment(line: str, delimiter: str, width: int) -> bool:
    """Whether a line below a header of `width` cells is a comment.

    A row may start with `#` too, as `#2,0.5,100` and `#DIV/0!,0.5,100` do.
    """
    if not _HASH_FIRST.match(line):
        return False
    cells = _cells_or_none(line, delimiter) if len(line) <= MAX_LINE_LENGTH else None
    if not cells or not any(cells[1:]):
        return True
    if _HASH_VALUE.fullmatch(cells[0]):
        return False
    return bool(_PROSE.match(cells[0])) or not _fills_a_row(cells, width)


def _count_known_columns(line: str, delimiter: str, known: Collection[str]) -> int:
    cells = _cells_or_none(line, delimiter) if len(line) <= MAX_LINE_LENGTH else None
    return len({key for key in map(column_key, cells or ()) if key in known})


def _first_header(
    lines: Sequence[str], known: Collection[str], min_columns: int
) -> tuple[int, str]:
    """The header's index and delimiter. A title may mention some columns, but far fewer of them."""
    separator_line = _SEPARATOR_LINE.fullmatch(lines[0])
    delimiters = DELIMITERS + (separator_line[1].replace('"', "") if separator_line else "")
    found = [
        (_count_known_columns(line, delimiter, known), index, delimiter)
        for index, line in enumerate(lines[:MAX_TITLE_LINES])
        for delimiter in delimiters
    ]
    headers = [each for each in found if each[0] >= min_columns]
    if not headers:
        return len(lines), ""
    # A header may be written as a comment, but more often a comment describes the header.
    plain = [each for each in headers if not _HASH_FIRST.match(lines[each[1]])]
    if plain and not any(
        line.strip()[:1].strip('#"') for line in lines[headers[0][1] : plain[0][1]]
    ):
        headers = [each for each in headers if each[1] >= plain[0][1]]
    count, index, delimiter = headers[0]
    return next(((i, d) for n, i, d in headers if n >= 2 * count), (index, delimiter))


def _multiline_row(
    lines: Sequence[str], index: int, delimiter: str, width: int
) -> tuple[list[str] | None, int]:
    """A row's cells, and how many lines they take. A stray quote does not swallow later rows."""
    cells = _cells_or_none(lines[index], delimiter)
    if cells is not None:
        return cells, 1
    whole_rows = 0
    for end, line in enumerate(lines[index : index + MAX_LINES_IN_A_ROW], index + 1):
        whole_rows += line.count(delimiter) >= width - 1
        if whole_rows > 1 or len(line) > MAX_LINE_LENGTH:
            break
        if '"' in line and (cells := _cells_or_none(" ".join(lines[index:end]), delimiter)):
            return (cells, end - index) if len(cells) == width else (None, 1)
    return None, 1


def split_sections(
    lines: Sequence[str], known: Collection[str], *, min_columns: int, header_pattern: str
) -> Iterator[Section]:
    """Each header with its rows. A header names at least `min_columns` of the keys in `known`.

    Titles, blank rows, rules and comments are skipped. Below the first header, only lines that
    match `header_pattern` are tried as headers.
    """
    index, delimiter = _first_header(lines, known, min_columns)
    may_be_header = re.compile(header_pattern, re.IGNORECASE).search
    section = None
    while index < len(lines):
        line, line_count = lines[index], 1
        if section is None or (
            may_be_header(line)
            and _count_known_columns(line, delimiter, known) >= min_columns
            and (not _HASH_FIRST.match(line) or section.names[0].startswith("#"))
        ):
            if section:
                yield section
            names = _cells_or_none(line, delimiter) or []
            section = Section([column_key(name) for name in names], delimiter, [], names, index + 1)
        elif is_comment(line, delimiter, len(section.header)):
            if _fills_a_row(
                _cells_or_none(line[:MAX_LINE_LENGTH], delimiter) or [], len(section.header)
            ):
                section.commented_out.append(index + 1)
        elif not _NO_CONTENT.match(line):
            cells, line_count = _multiline_row(lines, index, delimiter, len(section.header))
            section.rows.append((index + 1, cells))
        index += line_count
    if section:
        yield section


def first_header(lines: Sequence[str], known: Collection[str]) -> Section | None:
    """The first header, without its rows. Any number of comments may come before it."""
    at = [
        index for index, line in enumerate(lines[:MAX_COMMENTS]) if not LEADING_COMMENT.match(line)
    ]
    top = [lines[index] for index in at[:MAX_TITLE_LINES]]
    header = next(split_sections(top or [""], known, min_columns=3, header_pattern="step"), None)
    return header and replace(header, rows=[], line=at[header.line - 1] + 1)


def unused_columns_note(names: Sequence[str]) -> str:
    shown = [name[:80] for name in names[:MAX_COLUMNS_LISTED]]
    more = [say("error.requests.more", count=f"{len(names) - MAX_COLUMNS_LISTED:,}")]
    return say(
        "cli.unused_columns", names=", ".join(shown + more * (len(names) > MAX_COLUMNS_LISTED))
    )
