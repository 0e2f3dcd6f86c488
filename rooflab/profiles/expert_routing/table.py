"""A table of numbers between `# key=value` lines, read quickly where it is clean."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from rooflab.errors import RooflabError
from rooflab.files import decimals
from rooflab.files.table import (
    LEADING_COMMENT,
    MAX_COMMENTS,
    MAX_LINE_LENGTH,
    Section,
    is_comment,
    split_sections,
)
from rooflab.formula import Array
from rooflab.text import say

MAX_COLUMNS = 128
LINES_AT_A_TIME = 20_000

_UNKNOWN = re.compile(r"([+-]?nan(\(\w*\))?|#?n/?a|null|none|[-–—])?", re.IGNORECASE)


def refusal(cause: str, **values: object) -> RooflabError:
    return RooflabError(say(f"error.route.{cause}", **values))


@dataclass(frozen=True)
class Table:
    comments: list[dict[str, str]]
    """The `key=value` pairs of each `#` line."""
    columns: dict[str, Array]
    """NaN is a value that the file does not give."""
    lines: NDArray[np.int64]
    """Where each row stands in the file."""
    unused: list[str]
    """The other columns, as they are named."""


def _pairs(comment: str) -> dict[str, str]:
    """A value, such as a path, may hold spaces. A spreadsheet adds quotes and empty cells."""
    pairs: dict[str, list[str]] = {}
    words: list[str] = []
    for word in comment[:MAX_LINE_LENGTH].partition("#")[2].rstrip(',;|"\t ').split():
        name, equals, value = word.partition("=")
        if equals:
            words = pairs[name] = [value]
        else:
            words.append(word)
    return {name: " ".join(words) for name, words in pairs.items()}


def _comments(lines: Sequence[str], header: Section) -> NDArray[np.bool_]:
    found = np.array(["#" in line and bool(LEADING_COMMENT.match(line)) for line in lines])
    for index in np.flatnonzero(found[header.line :])[: MAX_COMMENTS + 1] + header.line:
        found[index] = is_comment(lines[index].lstrip(",;|"), header.delimiter, len(header.header))
    return found


def _unused(header: Section, wanted: Collection[str]) -> dict[str, str]:
    named = zip(header.header, header.names, strict=True)
    return {key: name for key, name in named if key and key not in wanted}


def _parse_fast(block: Sequence[str], header: Section) -> Array | None:
    """Parse lines of bare numbers and commas, as the engine writes them. None for anything else."""
    if header.delimiter != "," or not all(line.strip() for line in block):
        return None
    try:
        values = np.loadtxt(block, delimiter=",", comments=None, ndmin=2)
    except ValueError:
        return None
    is_whole = values.shape == (len(block), len(header.header)) and not np.isinf(values).any()
    return values if is_whole else None


def _parse_any_dialect(
    section: Section, wanted: Mapping[str, str], lines: NDArray[np.int64], last: int
) -> Array:
    """The `wanted` columns, whose rows stand on `lines`. `last` is the file's last line."""
    places = [section.header.index(key) for key in wanted]
    width = max(index for index, key in enumerate(section.header) if key) + 1
    rows = []
    ends_filled = all(cells and any(cells[width - 1 :]) for _, cells in section.rows[:-1])
    for line, (_, cells) in zip(lines, section.rows, strict=True):
        ends_early = line == last and ends_filled and not any((cells or [])[width - 1 :])
        if cells is None or len(cells) < width or ends_early:
            raise refusal("cut_short" if line == last else "short_row", line=line, width=width)
        if any(cells[len(section.header) :]):
            raise refusal("long_row", line=line, width=width)
        rows.append([cells[place] for place in places])
    texts = {text for row in rows for text in row}
    mark = decimals.decimal_mark(
        decimals.marks_required(texts), "." if section.delimiter == "," else ""
    )
    numbers = {text: np.nan for text in texts if _UNKNOWN.fullmatch(text)}
    for text in texts - numbers.keys():
        found = decimals.values_by_mark(text)
        values = {found[mark]} if mark in found else set(found.values())
        if len(values) == 1 and np.isfinite(value := values.pop()):
            numbers[text] = value
    for line, row in zip(lines, rows, strict=True) if len(numbers) < len(texts) else ():
        for name, text in zip(wanted.values(), row, strict=True):
            if text not in numbers:
                cause = "ambiguous" if len(decimals.values_by_mark(text)) == 2 else "not_a_number"
                raise refusal(cause, line=line, column=name, value=text[:40])
    return np.array([[numbers[text] for text in row] for row in rows]).reshape(-1, len(wanted))


def read_table(lines: Sequence[str], header: Section, known: Mapping[str, str]) -> Table:
    """The columns below `header`, which `first_header` found. `known` gives names by key."""
    if len(header.header) > MAX_COLUMNS:
        raise refusal("too_many_columns", limit=MAX_COLUMNS)
    wanted = {key: name for key, name in known.items() if key in header.header}
    for key, name in wanted.items():
        if header.header.count(key) > 1:
            raise refusal("column_twice", column=name)
    commented = _comments(lines, header)
    if commented.sum() > MAX_COMMENTS:
        raise refusal("too_many_comments", limit=f"{MAX_COMMENTS:,}")
    body = np.flatnonzero(~commented[header.line :]) + header.line
    parts, places, unused = [], [], _unused(header, wanted)
    for start in range(0, len(body), LINES_AT_A_TIME):
        at = body[start : start + LINES_AT_A_TIME]
        block = [lines[index] for index in at.tolist()]
        if max(map(len, block)) > MAX_LINE_LENGTH:
            raise refusal("long_line", limit=f"{MAX_LINE_LENGTH:,}")
        if (values := _parse_fast(block, header)) is not None:
            parts.append(values[:, [header.header.index(key) for key in wanted]])
            places.append(at + 1)
            continue
        block.insert(0, header.delimiter.join(header.header))
        for header in split_sections(block, known, min_columns=3, header_pattern="step"):
            if not set(wanted) <= set(header.header):
                raise refusal("other_table")
            unused |= _unused(header, [*wanted, *unused])
            places.append(at[[line - 2 for line, _ in header.rows]] + 1)
            parts.append(_parse_any_dialect(header, wanted, places[-1], len(lines)))
    if not sum(map(len, places)):
        raise refusal("no_rows")
    columns = {n: np.concatenate([p[:, i] for p in parts]) for i, n in enumerate(wanted.values())}
    comments = [_pairs(lines[index]) for index in np.flatnonzero(commented).tolist()]
    return Table(comments, columns, np.concatenate(places), list(unused.values()))
