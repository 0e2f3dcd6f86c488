"""Read a column of times: dates, times of day, or numbers in some unit."""

from __future__ import annotations

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime
from itertools import accumulate, pairwise
from typing import Any

from rooflab.errors import RooflabError
from rooflab.text import say

DAY_S = 86_400
_EPOCH_UNITS = {"s": 1, "ms": 10**3, "us": 10**6, "ns": 10**9}
PER_SECOND: dict[str, float] = {**_EPOCH_UNITS, "min": 1 / 60, "h": 1 / 3600, "d": 1 / DAY_S}
EPOCH_S = 10**8
"""A time later than this is taken for a Unix time."""
_MAX_OUT_OF_ORDER_S = 1800
"""How far out of order a log may be."""

_TIME = r"(\d{1,2}):(\d\d)(?::(\d\d(?:[.,]\d+)?))? ?([ap]m)?"
_DATE = re.compile(rf"(\d{{1,4}})[-/.](\d\d?)[-/.](\d{{1,4}}),?[ T]+{_TIME}", re.I | re.ASCII)
_MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
_WITH_MONTH_NAME = re.compile(
    rf"(\d\d?)[ -]({'|'.join(_MONTHS)})[a-z]*[ -](\d{{4}})", re.IGNORECASE
)
_WITH_UNIT = re.compile(r"([\d.,]+)\s?([mun]?s)")
_TIME_OF_DAY = re.compile(rf"{_TIME} ?(Z|UTC|GMT|[+-]\d\d:?\d\d)?", re.I | re.ASCII)
_MIDNIGHT = re.compile(r"[ T]0?0:00(:00(\.0+)?)?Z?$")
_DIGITS = re.compile(
    r"(20\d\d|\d\d)(0[1-9]|1[0-2])(0[1-9]|[12]\d|3[01])"
    r"(?:[T_ -]?([01]\d|2[0-3])(?:([0-5]\d)(?:([0-5]\d)(?:[._,](\d+)|((?:\d{3})+))?)?)?)?"
    r"(Z|[+-]\d\d:?\d\d)?",
    re.ASCII,
)
_DIGITS_OF_DAY = re.compile(r"([01]?\d|2[0-3])([0-5]\d)([0-5]\d(?:\.\d+)?)", re.ASCII)


def unit_of_epoch(time: float) -> str | None:
    """The unit in which a number is a date after 2001 and before 2128, if there is one."""
    return next((unit for unit, n in _EPOCH_UNITS.items() if 1e9 <= time / n < 5e9), None)


def without_unit(cells: list[Any], unit: str | None) -> tuple[list[Any], str | None]:
    """Strip the unit from cells such as `1.5 s`, and return it.

    A cell in another unit is kept as it is, so that it is refused later.
    """
    match = _WITH_UNIT.fullmatch(str(cells[0]))
    if not match or unit not in (None, match[2]):
        return cells, unit
    found = [_WITH_UNIT.fullmatch(str(cell)) for cell in cells]
    pairs = zip(found, cells, strict=True)
    return [m[1] if m and m[2] == match[2] else cell for m, cell in pairs], match[2]


def is_date(cell: Any) -> bool:
    return isinstance(cell, str) and ":" in cell


def is_time_of_day(cell: Any) -> bool:
    return isinstance(cell, str) and bool(_TIME_OF_DAY.fullmatch(cell))


def _date_in_digits(text: str) -> str | None:
    if not (match := _DIGITS.fullmatch(text)):
        return None
    year, month, day, hour, minute, second, fraction, sub_second_digits, zone = match.groups("")
    # With a year in two digits, a shorter or a longer number could be a Unix time.
    if len(year) == 2 and (not second or sub_second_digits):
        return None
    time = (
        f"{hour or '00'}:{minute or '00'}:{second or '00'}.{fraction or sub_second_digits}".rstrip(
            "."
        )
    )
    return f"{'20' * (len(year) == 2)}{year}-{month}-{day} {time}{zone}"


def with_separators(cells: Sequence[Any], *, beside_dates: bool) -> list[Any] | None:
    """Put separators into dates or times written as digits, such as `20260304235958`.

    A plain number can look like one by chance, so all of them must, unless they are long.
    """
    first = (str(cell).strip()[:80] for cell in cells[:100])
    if not any(_DIGITS.fullmatch(text) or _DIGITS_OF_DAY.fullmatch(text) for text in first):
        return None
    texts = [str(cell).strip()[:80] for cell in cells if cell not in (None, "")]
    texts = [text for text in texts if text[:1].isdigit()]
    dated = [bool(_date_in_digits(text)) for text in texts[:100]]
    is_long = len(texts[len(dated) // 2]) >= 14 and 2 * sum(dated) > len(dated)
    if is_long or all(map(_date_in_digits, texts)):
        return [_date_in_digits(str(cell).strip()[:80]) or cell for cell in cells]
    padded = all(len(text.partition(".")[0]) == 6 for text in texts)
    if padded and all(map(_DIGITS_OF_DAY.fullmatch, texts)) and (beside_dates or min(texts) < "1"):
        found = (_DIGITS_OF_DAY.fullmatch(str(cell).strip()) for cell in cells)
        return [":".join(m.groups()) if m else cell for m, cell in zip(found, cells, strict=True)]
    return None


def _hour(hour: str, half: str | None) -> int:
    return int(hour) % 12 + 12 * (half.lower() == "pm") if half else int(hour)


def _seconds(text: str, day_first: bool) -> float | None:
    with suppress(ValueError, OverflowError):
        if named := _WITH_MONTH_NAME.match(text):
            text = (
                f"{named[3]}-{_MONTHS.index(named[2].lower()) + 1}-{named[1]}{text[named.end() :]}"
            )
        if match := _TIME_OF_DAY.fullmatch(text):
            if match[5] and match[5][0] in "+-":
                return _seconds(f"1970-01-02 {text}", day_first)
            if not (match[3] or match[4]):  # 12:30 could as well be minutes and seconds
                return None
            seconds = float((match[3] or "0").replace(",", "."))
            return 3600 * _hour(match[1], match[4]) + 60 * int(match[2]) + seconds
        if match := _DATE.fullmatch(text):
            a, b, c = map(int, match.groups()[:3])
            hour, minute = _hour(match[4], match[7]), int(match[5])
            year, month, day = (
                (a, b, c) if len(match[1]) == 4 else (c, b, a) if day_first else (c, a, b)
            )
            start = datetime(year + 2000 * (year < 100), month, day, hour, minute, tzinfo=UTC)
            return start.timestamp() + float((match[6] or "0").replace(",", "."))
        moment = datetime.fromisoformat(re.sub(r" ?(UTC|GMT|Z)$| (?=[+-]\d\d:?\d\d$)", "", text))
        return moment.replace(tzinfo=moment.tzinfo or UTC).timestamp()
    return None


def parse_dates(cells: Sequence[Any]) -> list[float | None]:
    """Seconds, or None for a cell that is no date. Day and month may come in either order."""
    texts = [str(cell).strip()[:80] for cell in cells]
    month_first = [_seconds(text, day_first=False) for text in texts]
    if not any((match := _DATE.fullmatch(text)) and len(match[1]) < 4 for text in texts):
        return month_first
    day_first = [_seconds(text, day_first=True) for text in texts]
    if month_first.count(None) != day_first.count(None):
        return min(month_first, day_first, key=lambda found: found.count(None))
    shifts = {round(a - b) for a, b in zip(month_first, day_first, strict=True) if a and b}
    if len(shifts) > 1:
        raise RooflabError(say("error.requests.day_or_month", value=texts[0]))
    return month_first


def combine_days_and_times(days: Sequence[Any], times: Sequence[Any]) -> list[float | None]:
    """Seconds from a column of dates, or of days' numbers, and one of times of day."""
    texts = [_MIDNIGHT.sub("", str(day).strip()[:80]) for day in days]
    counted = [text.isascii() and text.isdigit() and len(text) < 6 for text in texts]
    if 2 * sum(counted) <= len(counted):
        texts = [(_date_in_digits(text) or text).removesuffix(" 00:00:00") for text in texts]
        return parse_dates([f"{day or '?'} {time}" for day, time in zip(texts, times, strict=True)])
    numbers = [int(text) if ok else None for text, ok in zip(texts, counted, strict=True)]
    if any(b == 1 and 28 <= a <= 31 for a, b in pairwise(filter(None, numbers))):
        raise RooflabError(say("error.requests.day_of_month"))
    seconds = parse_dates([f"1970-01-01 {time}" for time in times])
    pairs = zip(numbers, seconds, strict=True)
    return [None if day is None or time is None else day * DAY_S + time for day, time in pairs]


def unwrap_midnight(times: Sequence[float | None]) -> list[float | None] | None:
    """Times of day with a day added at each midnight, if that puts them in order, or nearly."""
    known = [time for time in times if time is not None]
    steps = [b - a for a, b in pairwise(known)]
    if min(steps, default=0) >= 0 or max(map(abs, steps)) <= DAY_S / 2:
        return None
    # Each step is taken the short way round the clock.
    day_changes = [-round(step / DAY_S) for step in steps]
    gaps = [step + change * DAY_S for step, change in zip(steps, day_changes, strict=True)]
    if (
        min(gaps) < -_MAX_OUT_OF_ORDER_S and max(gaps) > _MAX_OUT_OF_ORDER_S
    ):  # in no order, oldest or newest first
        return None
    days = accumulate(day_changes, initial=0)
    return [None if time is None else time + next(days) * DAY_S for time in times]
