"""Arrival times in the forms that logs and spreadsheets give them."""

import pytest

from rooflab import RooflabError


def table(text):
    """From a header and rows of arrival columns, separated by ` | `."""
    header, *rows = text.split(" | ")
    return "\n".join([f"{header},isl,osl", *(f"{row},8,2" for row in rows)])


@pytest.mark.parametrize(
    "text",
    [
        "date,time | 2026-03-04,23:59:58 | 2026-03-05,00:00:01",
        "Time,Date | 11:59:58 PM,31/03/2026 | 12:00:01 AM,01/04/2026",
        "date,timestamp | 20260304,23:59:58 | 20260305,0:00:01",
        "date,time | 20260304,235958 | 20260305,000001",
        "date,time | 4 Mar 2026,23:59:58 | 5 Mar 2026,00:00:01",
        "date,time | 2026-03-04 00:00:00,23:59:58Z | 2026-03-05 00:00:00,01:00:01+01:00",
        "date,time | 46085,23:59:58 | 46086,00:00:01",
        "day,time | 0,23:59:58 | 1,00:00:01",
        "date | 2026-03-04 23:59:58 | 2026-03-05 00:00:01",
        "time | 23:59:58 | 00:00:01",
        "time | 235958 | 000001",
        "timestamp | 20260304235958 | 20260305000001",
        "timestamp | 20260304235958.25 | 20260305000001.25",
        "timestamp | 20260304235958250 | 20260305000001250",
        "timestamp | 260304235958 | 260305000001",
        "timestamp | 20260304T235958Z | 20260305T000001Z",
        "timestamp | 20260304_235958 | 20260305-000001",
        "timestamp | 1701011158 | 1701011161",
        "timestamp | 1701011158000 | 1701011161000",
        "arrival_min | 0 | 0.05",
        "timestamp,time_ms | 0,250 | 3,900",
    ],
)
def test_three_seconds_apart(read, text):
    assert [r.arrival for r in read(table(text)).requests] == [0, 3]


@pytest.mark.parametrize(
    ("text", "arrivals"),
    [
        ("timestamp | 202603042359 | 202603050001", [0, 120]),
        ("date,time | 2026-03-04,9:30 | 2026-03-06,9:30", [0, 172_800]),
        ("time | 08:00:00 | 21:00:00", [0, 46_800]),
        ("time | 00:00:01 | 23:59:59 | 23:59:58", [3, 1, 0]),
        ("time | 23:59:58 | 00:00:01 | 23:59:59 | 00:00:02", [0, 3, 1, 4]),
        ("time | 22:00:00 | 01:00:00 | 23:00:00 | 12:00:00", [75_600, 0, 79_200, 39_600]),
        ("date,time | 46085,0.75 | 46086,0.25", [0, 43_200]),
        ("timestamp | 5 | 46085.5", [5, 46_085.5]),
    ],
)
def test_other_gaps(read, text, arrivals):
    assert [r.arrival for r in read(table(text)).requests] == arrivals


def test_a_compact_stamp_in_json(read):
    lines = (f'{{"ts": {ts}, "isl": 8, "osl": 2}}\n' for ts in (20260304235958, 20260305000001))
    trace = read("".join(lines))
    assert trace.requests[1].arrival == 3
    assert "read as 2026-03-04 23:59:58" in trace.notes[0]


def test_a_serial_date_needs_its_unit(read):
    serials = table("timestamp | 46085.25 | 46085.375")
    with pytest.raises(RooflabError, match=r"46085\.25 are ambiguous.*--time-unit d"):
        read(serials)
    assert [r.arrival for r in read(serials, time_unit="d").requests] == [0, 3 * 3600]
    assert read(serials, time_unit="s").requests[1].arrival == 46085.375


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("timestamp | 2.02603E+13 | 2.02603E+13", "rounded by a spreadsheet"),
        ("timestamp | 1.7E+12 | 1.7E+12", "rounded by a spreadsheet"),
        ("timestamp | 639082655980000000 | 639082656010000000", "neither dates nor Unix times"),
        ("timestamp | 20260304235958 | 20260304235959 | 20260304235961", "line 4: arrival"),
        ("date,time | 2026-03-04,86398 | 2026-03-05,1", "from each midnight"),
        ("date,time | 2026-03-04,23:59:58 | ,00:00:01 | 2026-03-05,00:00:02", "line 3: arrival"),
        ("date,time | 01/02/2026,10:00:00 | 02/02/2026,10:00:00", "day or the month"),
        ("day,time | 31,23:59:58 | 1,00:00:01", "whole dates"),
        ("time | 12:30 | 12:31", "line 2: arrival"),
    ],
)
def test_an_ambiguous_time_is_refused(read, text, message):
    with pytest.raises(RooflabError, match=message):
        read(table(text))


def test_rows_may_not_differ_in_unit(read):
    with pytest.raises(RooflabError, match="more than one unit"):
        read('{"t_s": 1, "isl": 8, "osl": 2}\n{"t_ms": 1500, "isl": 8, "osl": 2}')
