"""Prints a result as tables, or as one strict JSON object."""

from __future__ import annotations

import json
import os
import re
import sys
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import click

from rooflab.cli import tables
from rooflab.errors import RooflabError, suggestion
from rooflab.text import say

_COLUMNS_IN_A_FILE = 200
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def printable(text: str) -> str:
    """A name from a file stays text: it cannot carry terminal escapes."""
    return _CONTROL.sub("?", text)


def _picked(data: Any, paths: Sequence[Sequence[str]], trail: str = "") -> Any:
    if data is None or any(not path for path in paths):
        return data
    if isinstance(data, list):
        return [_picked(row, paths, trail) for row in data]
    kept = {}
    for name in dict.fromkeys(path[0] for path in paths):
        if not isinstance(data, dict) or name not in data:
            fix = suggestion(name, data) if isinstance(data, dict) else say("error.no_fields")
            raise RooflabError(say("error.pick", name=trail + name, fix=fix))
        kept[name] = _picked(data[name], [p[1:] for p in paths if p[0] == name], f"{trail}{name}.")
    return kept


def print_json(data: Mapping[str, object], pick: str | None) -> None:
    """`pick` has dotted paths, separated by commas. A path into a list applies to every row."""
    if pick:
        paths = [path.strip().replace("[]", "").split(".") for path in pick.strip(", ").split(",")]
        data = _picked(data, paths)
    click.echo(json.dumps(data, indent=2, allow_nan=False))


def print_line(text: str = "") -> None:
    click.echo(printable(text))


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]], *, left: int = 1) -> None:
    """The first `left` columns are text, and the rest figures. An empty header is not shown."""
    body = [[printable(str(cell)) for cell in row] for row in rows]
    table, room = [header, *body], _columns()
    naming_columns = 1 if len({tuple(row[:1]) for row in body}) == len(body) else min(left, 2)
    for group in tables.column_groups(tables.column_widths(table, room), room, naming_columns):
        names, *cells = ([row[index] for index in group if index < len(row)] for row in table)
        _print_columns(names, cells, room, sum(index < left for index in group))


def _print_columns(header: list[str], body: list[list[str]], room: int, left: int) -> None:
    widths = tables.column_widths([header, *body], room)
    lines = []
    if any(header):
        lines += [click.style(line, bold=True) for line in tables.row_lines(header, widths, left)]
        rule = "─" if "utf" in (sys.stdout.encoding or "").lower() else "-"
        lines.append(rule * tables.table_width(widths))
    for row in body:
        lines += list(tables.row_lines(row, widths, left)) or [""]
    click.echo("\n".join([*lines, ""]))


def _columns() -> int:
    try:
        return os.get_terminal_size(sys.stdout.fileno()).columns or _COLUMNS_IN_A_FILE
    except (OSError, ValueError):
        return _COLUMNS_IN_A_FILE
