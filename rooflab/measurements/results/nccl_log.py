"""The output of nccl-tests, as rows of the nccl-tests table. Times are the out-of-place ones."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from rooflab.catalog import Catalog
from rooflab.errors import RooflabError
from rooflab.measurements.devices import gpu_named
from rooflab.measurements.formats import NCCL_FORMAT
from rooflab.measurements.nccl_tests import TESTS
from rooflab.measurements.results.conditions import NCCL, Conditions, require
from rooflab.measurements.rows import Row, read_row
from rooflab.text import say

MAX_ROWS = 100_000
_LONGEST_LINE = 1000
_PREFIX = re.compile(r"^(\[\d+,\d+\]<std(out|err)>:|\s*\d+:(?=\s|$))")
"""From mpirun's --tag-output and srun's --label."""
_DEBUG = re.compile(r":\d{1,9}:\d{1,9} \[\d+\] .{0,80}?NCCL [A-Z]")
_HOST = re.compile(r"(\[\d{4}-[\d: .-]{1,30}\] )?([A-Za-z][\w.-]{0,80})?$")
_TEST_NAME = re.compile(r"Collective test starting: (\w+?)_perf")
_RANK = re.compile(
    r"Rank +(\d+) +(?:Group +(\d+) +)?Pid +\d+ on +(\S+) +device +\d+ +(?:\[[^\]]*\])? *(.*)"
)
_NUMBER = r"(\d{1,15}(?:\.\d{0,15})?(?:e[+-]?\d{1,2})?)"
_START = r"\s*(\d{1,15}) +\d+ +[a-z]\w*"
_ROW = re.compile(
    rf"{_START}(?: +([a-z]+))?(?: +(-?\d+))?? +{_NUMBER} +(\d+\.\d+) +(\d+\.\d+) +(\S+)"
    r"(?: +\S+ +\S+ +\S+ +(\S+))?"
)
_CUT_ROW = re.compile(r"\s*\d+ +\d+ +(b?float|double|half|u?int|f8)")
_HEADER = re.compile(r"size +count +type .*algbw +busbw")


class _Line(NamedTuple):
    number: int
    size: str
    reduces: bool
    rooted: bool
    time_us: str
    algbw: float
    busbw: float
    wrong: str
    wrong_in_place: str | None


@dataclass
class _Test:
    name: str | None = None
    ranks: dict[str, tuple[str | None, str, str]] = field(default_factory=dict)
    """Each rank's group, host and device."""
    lines: list[_Line] = field(default_factory=list)
    cut: list[int] = field(default_factory=list)


def _rejoined_lines(lines: Iterable[str]) -> Iterator[tuple[int, str]]:
    """NCCL's debug output can land in the middle of a row, which then goes on in a later line."""
    partial_row = ""
    for number, whole in enumerate(lines, 1):
        line = _PREFIX.sub("", whole[:_LONGEST_LINE]).expandtabs(1)
        if "NCCL " in line and (debug := _DEBUG.search(line)):
            partial_row = (
                partial_row + " " + _HOST.sub("", line[: debug.start()][-200:])
            ).rstrip()[-_LONGEST_LINE:]
        elif line.strip():
            continues = _CUT_ROW.match(partial_row) and not _CUT_ROW.match(line)
            if partial_row and not continues:
                yield number - 1, partial_row
            yield number, f"{partial_row} {line}" if continues else line
            partial_row = ""


def _tests(lines: Iterable[str]) -> list[_Test]:
    tests, count = [_Test()], 0
    for number, line in _rejoined_lines(lines):
        named, rank = _TEST_NAME.search(line), _RANK.search(line)
        if tests[-1].lines and (named or rank or "nThread" in line or _HEADER.search(line)):
            tests.append(_Test(ranks=dict(tests[-1].ranks) if _HEADER.search(line) else {}))
        test = tests[-1]
        if named:
            test.name, test.ranks = named[1].replace("alltoall", "all_to_all"), {}
        elif rank:
            test.ranks[rank[1]] = (rank[2], rank[3], rank[4].strip())
        elif row := _ROW.match(line):
            size, op, root, time, algbw, busbw, *wrong = row.groups()
            kind = (op not in (None, "none"), root not in (None, "-1"))
            test.lines.append(_Line(number, size, *kind, time, float(algbw), float(busbw), *wrong))
            count += 1
        elif _CUT_ROW.match(line):
            test.cut.append(number)
            count += 1
        if count > MAX_ROWS:
            raise RooflabError(say("error.results.too_many", limit=f"{MAX_ROWS:,}"))
    return tests


def _infer_collective(test: _Test, ranks: int) -> str | None:
    """Infer it from the ratio of the two bandwidths, the reduction and the in-place check.

    nccl-tests never checks an in-place all-to-all or send-receive.
    """
    line = max(test.lines, key=lambda each: each.algbw)
    if line.algbw < 0.5 or ranks < 2:
        return None
    if line.rooted:
        return "rooted"
    passes = line.busbw / line.algbw * ranks / (ranks - 1)
    checked = line.wrong != "N/A" and line.wrong_in_place is not None
    skips_in_place = checked and line.wrong_in_place == "N/A"
    if abs(passes - 1) < 0.04 and (line.reduces or checked):
        if skips_in_place:
            return "sendrecv" if line.reduces else "all_to_all"
        return "reduce_scatter" if line.reduces else "all_gather"
    if skips_in_place:
        return "sendrecv"
    return "all_reduce" if abs(passes - 2) < 0.08 and (checked or ranks > 2) else None


def _test_conditions(catalog: Catalog, test: _Test, conditions: Conditions) -> dict[str, str]:
    """Where ranks are split into groups, the first stands for all."""
    everyone = list(test.ranks.values())
    group = [rank for rank in everyone if rank[0] == everyone[0][0]]
    device = group[0][2] if group else None
    gpu = gpu_named(catalog, device)
    from_file = {
        "hw": gpu and gpu.id,
        "gpus": len(group) or None,
        "gpus_per_node": max(Counter(host for _, host, _ in group).values(), default=None),
    }
    found = conditions.resolve(NCCL, from_file)
    ranks = found.get("gpus", "")
    guess = _infer_collective(test, int(ranks)) if ranks.isdecimal() and len(ranks) < 9 else None
    if test.name:
        found["collective"] = test.name
    elif guess and "collective" not in conditions.given:
        found["collective"] = guess
        conditions.note("inferred", collective=guess)
    elif guess and guess.replace("_", "") != found["collective"].replace("_", "").lower():
        conditions.note("overruled", flag="--collective", value=found["collective"], stated=guess)
    unknown = device and "hw" not in found
    hint = " " + say("error.results.unknown_gpu", name=str(device)[:80]) if unknown else ""
    require(found, ("hw", "gpus", "collective"), hint)
    if (test.name or "collective" not in conditions.given) and found["collective"] not in TESTS:
        name, known = found["collective"][:40], ", ".join(TESTS)
        raise RooflabError(say("error.results.collective", name=name, known=known))
    return {**found, "gpu": found["hw"]}


def read_log(catalog: Catalog, lines: Iterable[str], conditions: Conditions) -> list[Row]:
    rows: dict[int, Row] = {}
    for test in _tests(lines):
        rows |= {n: Row(n, reason=say("error.results.cut_row")) for n in test.cut}
        try:
            setting = _test_conditions(catalog, test, conditions) if test.lines else {}
        except RooflabError as error:
            rows |= {line.number: Row(line.number, reason=str(error)) for line in test.lines}
            continue
        for line in test.lines:
            cells = {"bytes": line.size, "time_us": line.time_us, "busbw_gb_s": line.busbw}
            try:
                if line.wrong.isdecimal() and line.wrong.strip("0"):
                    raise RooflabError(say("error.results.wrong"))
                rows[line.number] = read_row(line.number, NCCL_FORMAT, {**setting, **cells})
            except RooflabError as error:
                rows[line.number] = Row(line.number, reason=str(error))
    if not rows:
        raise RooflabError(say("error.results.no_sizes"))
    return [rows[number] for number in sorted(rows)]
