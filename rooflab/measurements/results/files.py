"""Tell a measured table from a benchmark's own output by its content, and read either."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from rooflab.catalog import Catalog
from rooflab.errors import RooflabError
from rooflab.files.sheet import is_json, read_lines
from rooflab.files.source import Source
from rooflab.measurements.formats import SERVING_FORMAT
from rooflab.measurements.reader import Row, read_table
from rooflab.measurements.results import nccl_log
from rooflab.measurements.results.conditions import NCCL, SERVING, Conditions, flag
from rooflab.measurements.results.serving_rows import read_results
from rooflab.measurements.results.settle import settled
from rooflab.measurements.serving import ServingBinder
from rooflab.text import say

MAX_BYTES = 250_000_000
MAX_LINES = 5_000_000
_PRINTED = "Serving Benchmark Result"


@dataclass(frozen=True)
class Measured:
    rows: list[Row]
    runs: list[dict[str, Any]] = field(default_factory=list)
    """Of a serving benchmark: each run's own figures, and the load that stands for it."""
    notes: list[str] = field(default_factory=list)


def kind_of(path: Path) -> str:
    """Anything else is taken for a `table`, whose reader names what is wrong with it."""
    with suppress(RooflabError, ValueError):
        head = Source(path).head
        if is_json(head[:10_000].splitlines()):
            is_trace = '"traceEvents"' in head or '"deviceProperties"' in head
            return "trace" if is_trace else "result" if '"backend"' in head else "json"
        return "log" if nccl_log.sniff(head) else "printed" if _PRINTED in head else "table"
    return "table"


def _table(path: Path, conditions: Conditions, bind: ServingBinder) -> Measured:
    """Flags fill only the columns that a table does not have."""
    supplied = {**conditions.defaults, **conditions.given}
    if conditions.given:
        conditions.note("table")
    rows = []
    for row in read_table(path, supplied):
        try:
            rows.append(settled(row, bind, conditions))
        except RooflabError as error:
            rows.append(Row(row.line, reason=str(error)))
    unused = dict.fromkeys(name for row in rows for name in row.unused)
    if any(row.format is SERVING_FORMAT and row.values["engine_version"] for row in rows):
        unused["engine_version"] = None
    conditions.name("unused_columns", unused)
    return Measured(rows, notes=list(conditions.notes))


def read_measured(path: Path, catalog: Catalog, conditions: Conditions) -> Measured:
    """Raises `RooflabError`, naming the file, if it cannot be read as a whole."""
    kind, binder = kind_of(path), ServingBinder(catalog, path.parent)
    if kind == "table":
        return _table(path, conditions, binder)
    try:
        if kind in ("trace", "printed"):
            raise RooflabError(say(f"error.results.{kind}"))
        lines = read_lines(path, max_bytes=MAX_BYTES, max_lines=MAX_LINES)
        runs: list[dict[str, Any]] = []
        if kind == "log":
            rows = nccl_log.read_log(catalog, lines, conditions)
        else:
            rows, runs = read_results("\n".join(lines), conditions, binder)
    except RooflabError as error:
        raise RooflabError(f"{path}: {error}") from None
    if unused := [n for n in conditions.given if n not in (NCCL if kind == "log" else SERVING)]:
        conditions.note("unused", flags=", ".join(map(flag, unused)))
    return Measured(rows, runs, list(conditions.notes))
