"""A trace's arrival times in seconds. What could be read in two ways is refused or noted."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import Any, TypeAlias

from rooflab.errors import RooflabError
from rooflab.files import dates
from rooflab.files.request_columns import UNIT_OF
from rooflab.simulate.rows import Rows, number
from rooflab.text import say

MAX_SPAN = 10**9
_SERIAL_DAYS = (36_526, 55_000)
"""The years 2000 to 2050, as a spreadsheet counts days."""
_ROUNDED = re.compile(r"\d[.,]\d{1,5}E\+\d\d")
"""How a spreadsheet saves a long number that it has cut short."""

Times: TypeAlias = list[float | str]
"""Each row's time, or the reason that it has none."""


def arrivals(rows: Rows, mark: str, unit: str | None) -> tuple[Times, list[str]]:
    """The arrivals, and notes on how they were read. `unit` is the one that the user gave."""
    cells, days = rows.column("arrival"), rows.column("date")
    key, notes = rows.source_keys.get("arrival"), list[str]()
    if key is None:
        if not _mostly([dates.is_date(day) for day in days]):
            rows.leave_unused("date")
            return [0] * len(cells), [say("cli.simulate.note.no_arrivals")]
        cells, days = days, []
    if other := rows.other_candidates("arrival"):
        notes.append(say("cli.simulate.note.arrivals", name=rows.spellings[key or ""], other=other))
    unit = unit or UNIT_OF.get(key or "")
    if not unit and (separated := dates.with_separators(cells, beside_dates=any(days))):
        first = next(index for index, cell in enumerate(cells) if cell != separated[index])
        notes.append(say("cli.simulate.note.digits", value=cells[first], date=separated[first]))
        cells = separated

    if dated := _mostly([dates.is_date(cell) for cell in cells]):
        found, unit = _dates(rows, cells, days, notes), "s"
    else:
        cells, unit = _strip_cell_unit(rows, cells, unit)
        found = [_number(cell, mark) for cell in cells]
        if not unit and _are_serial_parts(days, found):
            pairs = zip(days, found, strict=True)
            found, unit = [t if isinstance(t, str) else int(day) + t for day, t in pairs], "d"
        else:
            _refuse_daily_offsets(rows, found, days)
        unit = unit or _likely_unit(rows, cells, _valid(found), notes)
    times, per_second = sorted(_valid(found)), dates.PER_SECOND[unit]
    middle = times[len(times) // 2]
    for index, time in enumerate(found):
        if not isinstance(time, str) and abs(time - middle) / per_second > MAX_SPAN:
            found[index] = say("error.requests.far_off", value=str(cells[index])[:80])
    start = min(_valid(found)) if dated or middle / per_second > dates.EPOCH_S else 0
    return [
        t if isinstance(t, str) else _to_microsecond((t - start) / per_second) for t in found
    ], notes


def _mostly(flags: Sequence[bool]) -> bool:
    return 2 * sum(flags) > len(flags)


def _valid(found: Times) -> list[float]:
    return [time for time in found if not isinstance(time, str)] or [0]


def _to_microsecond(seconds: float) -> float:
    """A date as a float is exact to a microsecond."""
    return int(seconds) if seconds.is_integer() else round(seconds, 6)


def _number(cell: Any, mark: str) -> float | str:
    try:
        return number("arrival", cell, mark, 0, 1e19, whole=False)
    except RooflabError as error:
        return str(error)


def _strip_cell_unit(
    rows: Rows, cells: list[Any], unit: str | None
) -> tuple[list[Any], str | None]:
    keys = {row.keys["arrival"] for row in rows.rows if "arrival" in row.keys}
    if len({UNIT_OF.get(key) for key in keys}) > 1:
        names = ", ".join(sorted(rows.spellings[key] for key in keys))
        raise RooflabError(say("error.requests.two_units", names=names))
    named = UNIT_OF.get(rows.source_keys["arrival"])
    bare, cell_unit = dates.without_unit(cells, None if unit == named else unit)
    return bare, cell_unit or unit


def _dates(rows: Rows, cells: list[Any], days: list[Any], notes: list[str]) -> Times:
    of_day = _mostly([dates.is_time_of_day(cell) for cell in cells[:: len(cells) // 1000 + 1]])
    if of_day and any(day not in (None, "") for day in days):
        seconds = dates.combine_days_and_times(days, cells)
        cells = [f"{day or ''} {cell}".strip() for day, cell in zip(days, cells, strict=True)]
    else:
        if days:
            rows.leave_unused("date")
        seconds = dates.parse_dates(cells)
        if of_day and (unwrapped := dates.unwrap_midnight(seconds)):
            seconds = unwrapped
            notes.append(say("cli.simulate.note.midnight"))
        elif of_day and any(a - b > dates.DAY_S / 2 for a, b in pairwise(filter(None, seconds))):
            notes.append(say("cli.simulate.note.one_day"))
    return [
        say("error.requests.date", value=str(cell)[:80]) if time is None else time
        for cell, time in zip(cells, seconds, strict=True)
    ]


def _are_serial_parts(days: list[Any], found: Times) -> bool:
    """Whether a spreadsheet saved the date as a count of days, and the time as a part of one."""
    low, high = _SERIAL_DAYS
    counted = (re.fullmatch("[0-9]{5}", str(day)) and low <= int(day) <= high for day in days)
    return all(counted) and max(_valid(found)) < 1


def _refuse_daily_offsets(rows: Rows, found: Times, days: list[Any]) -> None:
    """Beside dates, numbers that fall back each day may count from its midnight."""
    rows.leave_unused("date")
    both = [(str(d), t) for d, t in zip(days, found, strict=True) if d and not isinstance(t, str)]
    if not both or max(time for _, time in both) > dates.EPOCH_S:
        return
    starts = dates.combine_days_and_times([day for day, _ in both], ["0:00"] * len(both))
    ordered = sorted((s, time) for s, (_, time) in zip(starts, both, strict=True) if s is not None)
    if any(later[1] < earlier[1] for earlier, later in pairwise(ordered)):
        raise RooflabError(
            say("error.requests.restarts", name=rows.spellings[rows.source_keys["date"]])
        )


def _likely_unit(rows: Rows, cells: list[Any], times: list[float], notes: list[str]) -> str:
    middle, first = sorted(times)[len(times) // 2], str(cells[0])[:80]
    if middle > dates.EPOCH_S and _mostly([bool(_ROUNDED.fullmatch(str(c))) for c in cells]):
        raise RooflabError(say("error.requests.rounded", value=first))
    if unit := dates.unit_of_epoch(middle):
        return unit
    whole = not any(time % 1 for time in times)
    is_mooncake = (rows.source_keys["arrival"], rows.source_keys.get("prompt")) == (
        "timestamp",
        "inputlength",
    )
    if is_mooncake and whole and ("hashids" in rows.spellings or not rows.delimiter):
        notes.append(say("cli.simulate.note.milliseconds"))
        return "ms"
    if middle >= MAX_SPAN:
        raise RooflabError(say("error.requests.no_unit", value=first))
    if not whole and _SERIAL_DAYS[0] <= min(times) <= max(times) <= _SERIAL_DAYS[1]:
        raise RooflabError(say("error.requests.serial", value=first))
    if min(times) >= _SERIAL_DAYS[0]:
        notes.append(say("cli.simulate.note.seconds", value=first))
    return "s"
