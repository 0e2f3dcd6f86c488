"""Lays a table out as lines of text. Importing rich for this would add a third to an estimate."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterator, Sequence
from itertools import zip_longest

_GAP = "   "
_SHORT_CELL = 16
_LONGEST_WORD = 28


def _width(text: str) -> int:
    """Counts the cells that text takes in a terminal, where a Chinese character takes two."""
    if text.isascii():
        return len(text)
    shown = (char for char in text if not unicodedata.combining(char))
    return sum(2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in shown)


def _wrapped(cell: str, width: int) -> list[str]:
    if _width(cell) <= width:
        return cell.splitlines()
    import textwrap

    return textwrap.wrap(cell, max(1, width * len(cell) // _width(cell)))


def _least_width(header: str, *cells: str) -> int:
    """Keeps a column's words whole, and its short cells, such as "2.4 TB/s"."""
    words = [_width(word) for cell in (header, *cells) for word in cell.split()]
    short = [min(_width(cell), _SHORT_CELL) for cell in cells]
    return min(max([0, *words, *short]), _LONGEST_WORD)


def column_widths(rows: Sequence[Sequence[str]], room: int) -> list[int]:
    """Gives each column the width of its widest cell, and narrows the widest while that helps."""
    columns = list(zip_longest(*rows, fillvalue=""))
    widths = [min(max(map(_width, column)), room) for column in columns]
    if table_width(widths) > room:
        least = [_least_width(*column) for column in columns]
        for _ in range(table_width(widths) - room):
            if spare := [index for index, width in enumerate(widths) if width > least[index]]:
                widths[max(spare, key=widths.__getitem__)] -= 1
    return widths


def column_groups(widths: Sequence[int], room: int, repeated: int) -> list[list[int]]:
    """Splits columns that do not fit into tables that all start with the first `repeated`."""
    first, rest = list(range(len(widths)))[:repeated], range(repeated, len(widths))
    groups = [[*first, *rest[:1]]]
    for index in rest[1:]:
        if table_width([widths[each] for each in (*groups[-1], index)]) > room:
            groups.append([*first])
        groups[-1].append(index)
    return groups


def table_width(widths: Sequence[int]) -> int:
    return sum(widths) + len(_GAP) * (len(widths) - 1)


def row_lines(row: Sequence[str], widths: Sequence[int], left: int) -> Iterator[str]:
    """Aligns the first `left` cells to the left and the rest to the right. Long ones wrap."""
    for line in zip_longest(*map(_wrapped, row, widths), fillvalue=""):
        cells = []
        for index, (text, width) in enumerate(zip(line, widths, strict=False)):
            padding = " " * (width - _width(text))
            cells.append(text + padding if index < left else padding + text)
        yield _GAP.join(cells).rstrip()
