"""Lays a table out as lines of text. Importing rich for this would add a third to an estimate."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterator, Sequence
from itertools import zip_longest

_GAP = "   "
_NARROWEST_COLUMN = 6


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


def column_widths(rows: Sequence[Sequence[str]], room: int) -> list[int]:
    """Gives each column the width of its widest cell, and narrows the widest until they fit."""
    widths = [max(map(_width, column)) for column in zip_longest(*rows, fillvalue="")]
    widths = [min(width, room) for width in widths]
    while table_width(widths) > room and max(widths) > _NARROWEST_COLUMN:
        widths[widths.index(max(widths))] -= 1
    return widths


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
