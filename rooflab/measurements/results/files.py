"""Read a file for `check`: a measured table, a benchmark's result or an nccl-tests log."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path

from rooflab.catalog import Catalog
from rooflab.errors import RooflabError
from rooflab.files.kinds import kind_if_readable
from rooflab.files.lines import read_lines
from rooflab.files.source import naming_file
from rooflab.measurements.formats import SERVING_FORMAT
from rooflab.measurements.reader import read_table
from rooflab.measurements.results import nccl_log
from rooflab.measurements.results.conditions import LOCAL, NCCL, SERVING, STARTUP, Conditions, flag
from rooflab.measurements.results.normalise import normalise_row
from rooflab.measurements.results.serving_rows import RunFigures, read_results
from rooflab.measurements.rows import Row
from rooflab.measurements.serving import ServingBinder
from rooflab.text import say


@dataclass(frozen=True)
class Measured:
    rows: list[Row]
    runs: list[RunFigures] = field(default_factory=list)
    """For a serving benchmark, each run's figures and the load that stands for it."""
    notes: list[str] = field(default_factory=list)


def _table(path: Path, conditions: Conditions, bind: ServingBinder) -> Measured:
    """Flags fill only the columns that a table does not have."""
    supplied = {**conditions.defaults, **conditions.given}
    if conditions.given:
        conditions.note("table")
    rows = []
    for row in read_table(path, supplied):
        try:
            rows.append(normalise_row(row, bind, conditions))
        except RooflabError as error:
            rows.append(Row(row.line, reason=str(error)))
    unused = dict.fromkeys(name for row in rows for name in row.unused)
    if any(row.format is SERVING_FORMAT and row.values["engine_version"] for row in rows):
        unused["engine_version"] = None
    conditions.note_names("unused_columns", unused)
    return Measured(rows, notes=list(conditions.notes))


def read_measured(path: Path, catalog: Catalog, conditions: Conditions) -> Measured:
    """Raises `RooflabError`, naming the file, if it cannot be read as a whole."""
    kind, binder = kind_if_readable(path, "check"), ServingBinder(catalog, path.parent)
    if kind == "unknown" and kind_if_readable(path, "diagnose") == "startup_log":
        kind = "startup_log"
    if kind in ("measured_table", "unknown"):
        return _table(path, conditions, binder)
    with naming_file(path):
        if kind == "serving_summary":
            raise RooflabError(say("error.results.printed"))
        if kind == "json" and kind_if_readable(path, "trace") == "pytorch_trace":
            raise RooflabError(say("error.results.trace"))
        lines = read_lines(path, "benchmark_result")
        runs: list[RunFigures] = []
        if kind == "nccl_log":
            rows = nccl_log.read_log(catalog, lines, conditions)
        elif kind == "startup_log":
            from rooflab.measurements.results.startup_rows import capacity_row

            rows = [capacity_row("\n".join(lines), conditions, binder)]
        elif kind == "llama_bench":
            from rooflab.measurements.results.local_rows import read_rows

            rows = read_rows(lines, conditions, binder)
        else:
            rows, runs = read_results("\n".join(lines), conditions, binder)
    used = {"nccl_log": NCCL, "llama_bench": LOCAL, "startup_log": STARTUP}.get(kind, SERVING)
    if unused := [name for name in conditions.given if name not in used]:
        conditions.note("unused", flags=", ".join(map(flag, unused)))
    return Measured(rows, runs, list(conditions.notes))
