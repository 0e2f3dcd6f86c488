"""The kernel summary of Nsight Systems, alone or among the other reports of `nsys stats`."""

from __future__ import annotations

import re
from dataclasses import dataclass, field

from rooflab.files.decimals import values_by_mark
from rooflab.files.kinds import nsys_header
from rooflab.files.lines import stream_lines
from rooflab.files.source import Source
from rooflab.files.table import split_cells
from rooflab.profiles.counters.numbers import NumberParser, has_open_quote, refusal
from rooflab.profiles.counters.runs import MAX_KERNELS, Kernel, Run
from rooflab.text import say

_TOTAL = re.compile(r"totaltime(?:([num]?)s(?:ec)?)?")
_SECONDS = {None: 1e-9, "n": 1e-9, "u": 1e-6, "m": 1e-3, "": 1.0}
_COMPLETE_PERCENT = 95
"""The printed shares are rounded, so a whole report adds up to at least this."""


def _columns(keys: list[str]) -> dict[str, int]:
    """The position of each column that is read. It is empty for a report that is not of kernels."""
    places = {key: place for place, key in enumerate(keys)}
    name = places.get("name", places.get("operation") if "category" in places else None)
    total = next((place for key, place in places.items() if _TOTAL.fullmatch(key)), None)
    if name is None or total is None or "instances" not in places:
        return {}
    others: dict[str, int] = {
        key: places[key] for key in ("instances", "time", "category") if key in places
    }
    return {"name": name, "total": total, **others}


@dataclass
class _Summary:
    """The rows of the first kernel summary in a file, as text."""

    rows: list[tuple[int, dict[str, str]]] = field(default_factory=list)
    """Each row's line, and its cells under the names that `_columns` gives."""
    sample: list[str] = field(default_factory=list)
    """Cells from which to tell the decimal mark."""
    delimiter: str = ","
    unit_s: float = 1e-9


def _scan(source: Source) -> _Summary:
    summary, delimiter = _Summary(), ","
    columns: dict[str, int] = {}
    first_keys: list[str] = []
    for number, line in stream_lines(source, "counters"):
        if header := nsys_header(line):
            keys, delimiter = header
            # A second report of the same kernels would count them twice.
            columns = _columns(keys) if keys == first_keys or not first_keys else {}
            if columns and (unit := _TOTAL.fullmatch(keys[columns["total"]])):
                first_keys, summary.delimiter, summary.unit_s = keys, delimiter, _SECONDS[unit[1]]
        elif columns and (row := split_cells(line, delimiter)):
            first_number = min(columns["total"], columns["instances"], len(row) - 1)
            is_short = len(row) <= max(columns.values())
            if is_short and not row[first_number][:1].isdigit():
                continue
            if is_short or has_open_quote(line):
                raise refusal(source, "truncated", line=number)
            if len(summary.rows) == MAX_KERNELS:
                raise refusal(source, "too_many", limit=f"{MAX_KERNELS:,}")
            cells = {key: row[place] for key, place in columns.items()}
            if cells["name"] and any(c.isdigit() for c in cells["total"] + cells["instances"]):
                summary.rows.append((number, cells))
                summary.sample += row if len(summary.rows) < 500 else []
    return summary


def read(source: Source) -> list[Run]:
    summary = _scan(source)
    counts = (cells["instances"] for _, cells in summary.rows)
    parse = NumberParser(source, summary.sample, counts, summary.delimiter)
    kernels = []
    for line, cells in summary.rows:
        if "KERNEL" in cells.get("category", "KERNEL").upper():
            total, count = (parse(cells[key], line) for key in ("total", "instances"))
            time_s = total * summary.unit_s if total else None
            kernels.append(Kernel(cells["name"], int(count) if count else None, time_s))
    if not kernels:
        raise refusal(source, "nsys_no_kernels")
    notes = [say("counters.note.nsys")]
    shares = (values_by_mark(cells.get("time", "").rstrip("% ")) for _, cells in summary.rows)
    percent = sum(share.get(parse.mark, 0) for share in shares)
    if 1.05 < percent < _COMPLETE_PERCENT:  # a sum near 1 is of fractions, not of percentages
        notes.append(say("counters.note.nsys_part", share=f"{percent:.0f}%"))
    return [Run(str(source.path), "nsys_summary", "measured", kernels, "name", notes=notes)]
