"""The kernel summary of Nsight Systems, alone or among the other reports of `nsys stats`."""

from __future__ import annotations

import re

from rooflab.files.decimals import values_by_mark
from rooflab.files.kinds import nsys_header
from rooflab.files.lines import stream_lines
from rooflab.files.source import Source
from rooflab.files.table import split_cells
from rooflab.profiles.counters.numbers import Numbers, is_cut, refusal
from rooflab.profiles.counters.runs import MAX_KERNELS, Kernel, Run
from rooflab.text import say

_TOTAL = re.compile(r"totaltime(?:([num]?)s(?:ec)?)?")
_SECONDS = {None: 1e-9, "n": 1e-9, "u": 1e-6, "m": 1e-3, "": 1.0}
_MOST_OF_THE_TIME = 95
"""Percent. The printed shares are rounded, and add up to about 100."""


def _columns(keys: list[str]) -> dict[str, int]:
    """Empty for a report that is not of kernels."""
    places = {key: place for place, key in enumerate(keys)}
    name = places.get("name", places.get("operation") if "category" in places else None)
    total = next((place for key, place in places.items() if _TOTAL.fullmatch(key)), None)
    if name is None or total is None or "instances" not in places:
        return {}
    others: dict[str, int] = {
        key: places[key] for key in ("instances", "time", "category") if key in places
    }
    return {"name": name, "total": total, **others}


def read(source: Source) -> list[Run]:
    rows: list[tuple[int, dict[str, str], float]] = []
    sample: list[str] = []
    columns: dict[str, int] = {}
    first_keys: list[str] = []
    delimiter, own_delimiter, seconds = ",", ",", 1e-9
    for number, line in stream_lines(source, "counters"):
        if header := nsys_header(line):
            keys, delimiter = header
            # A second report of the same kernels would count them twice.
            columns = _columns(keys) if keys == first_keys or not first_keys else {}
            if columns and (unit := _TOTAL.fullmatch(keys[columns["total"]])):
                first_keys, own_delimiter, seconds = keys, delimiter, _SECONDS[unit[1]]
        elif columns and (row := split_cells(line, delimiter)):
            lead = min(columns["total"], columns["instances"], len(row) - 1)
            if not row[lead][:1].isdigit() and len(row) <= max(columns.values()):
                continue
            if is_cut(line) or len(row) <= max(columns.values()):
                raise refusal(source, "truncated", line=number)
            if len(rows) == MAX_KERNELS:
                raise refusal(source, "too_many", limit=f"{MAX_KERNELS:,}")
            found = {key: row[place] for key, place in columns.items()}
            if found["name"] and any(c.isdigit() for c in found["total"] + found["instances"]):
                rows.append((number, found, seconds))
                sample += row if len(rows) < 500 else []
    read_number = Numbers(source, sample, (row["instances"] for _, row, _ in rows), own_delimiter)
    kernels = []
    for number, row_, unit_s in rows:
        if "KERNEL" in row_.get("category", "KERNEL").upper():
            total, count = (read_number(row_[key], number) for key in ("total", "instances"))
            time_s = total * unit_s if total else None
            kernels.append(Kernel(row_["name"], int(count) if count else None, time_s))
    if not kernels:
        raise refusal(source, "nsys_no_kernels")
    notes = [say("counters.note.nsys")]
    shares = [
        values_by_mark(row.get("time", "").rstrip("% ")).get(read_number.mark) for _, row, _ in rows
    ]
    if 0 < (printed := sum(filter(None, shares))) < _MOST_OF_THE_TIME and printed > 1.05:
        notes.append(say("counters.note.nsys_part", share=f"{printed:.0f}%"))
    return [Run(str(source.path), "nsys_summary", "measured", kernels, "name", notes=notes)]
