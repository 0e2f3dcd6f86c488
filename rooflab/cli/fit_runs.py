"""How `rooflab fit --runs` prints its corrections and their errors."""

from __future__ import annotations

import shlex
from typing import TYPE_CHECKING
from urllib.parse import urlencode

from rooflab.cli.output import print_line, print_table
from rooflab.text import quantity, say

if TYPE_CHECKING:
    from rooflab.calibration.fit_runs import Calibration, Errors, Figure, Fitted

RUNS_SHOWN = 20


def _cells(figure: Figure) -> list[str]:
    measured = figure["measured"]
    estimates = (figure["before"], figure["after"])
    errors = [f"{x / measured - 1:+.1%}" if x and measured else "-" for x in estimates]
    return [quantity(measured) if measured else "-", *errors]


def _means(errors: Errors | None) -> list[str]:
    means = (errors["before"], errors["after"]) if errors else (None, None)
    return ["", *("-" if x is None else f"{x:.1%}" for x in means)]


def _print_fitted(fitted: Fitted) -> None:
    names = {"gpu": fitted["gpu"], "engine": fitted["engine"]}
    print_line(say("cli.fit_runs.title", **names, runs=f"{fitted['runs']:,}") + "\n")
    print_table(
        [say("calibration.correction"), say("calibration.factor")],
        ([say(f"calibration.factors.{n}"), f"{x:.2f}"] for n, x in fitted["factors"].items()),
    )
    errors = [say("calibrate.before"), say("calibrate.after")]
    rows = [
        [f"{row['file']}:{row['line']}", *_cells(row["tpot_ms"]), *_cells(row["ttft_ms"])]
        for row in fitted["rows"]
    ]
    means = [say("calibrate.mean_error"), *_means(fitted["tpot"]), *_means(fitted["ttft"])]
    print_table(
        [say("cli.fit_runs.run"), "TPOT (ms)", *errors, "TTFT (ms)", *errors],
        [*(rows if len(rows) <= RUNS_SHOWN else []), means],
    )


def print_calibration(r: Calibration, out: str | None) -> None:
    for fitted in r.corrections:
        _print_fitted(fitted)
    if any(fitted["runs"] > 1 for fitted in r.corrections):
        print_line(say("calibrate.left_out"))
    warnings = {text for fitted in r.corrections for text in fitted["warnings"]}
    for note in r.notes:
        print_line(say("cli.fit_runs.warning", text=note) if note in warnings else note)
    if out is None:
        print_line(say("cli.fit_runs.not_written"))
    else:
        print_line(say("cli.fit_runs.written", files=", ".join(r.files), out=shlex.quote(out)))
    print_line(say("cli.fit_runs.on_site", query=urlencode({"calibration": r.link})))
