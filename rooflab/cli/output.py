"""Print a result as tables, or as one strict JSON object."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Sequence
from typing import Any

import click

from rooflab.errors import RooflabError, suggestion
from rooflab.text import say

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


def print_json(data: dict[str, Any], pick: str | None) -> None:
    """`pick` is dotted paths, parted by commas. A path into a list applies to every row."""
    if pick:
        paths = [path.strip().replace("[]", "").split(".") for path in pick.strip(", ").split(",")]
        data = _picked(data, paths)
    click.echo(json.dumps(data, indent=2, allow_nan=False))


def print_line(text: str = "") -> None:
    click.echo(printable(text))


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]], *, left: int = 1) -> None:
    """The first `left` columns are text, and the rest figures. An empty header is not shown."""
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(box=box.SIMPLE_HEAD, show_header=any(header), pad_edge=False, show_edge=False)
    for index, title in enumerate(header):
        table.add_column(title, justify="left" if index < left else "right")
    for row in rows:
        table.add_row(*(Text(printable(str(cell))) for cell in row))
    console = Console()
    (console if console.is_terminal else Console(width=200)).print(table)
    click.echo()
