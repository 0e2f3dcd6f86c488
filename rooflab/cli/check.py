"""`rooflab check`."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

import click

import rooflab
from rooflab.cli import flags
from rooflab.cli.conditions import condition_flags
from rooflab.cli.output import print_json, print_line, print_table
from rooflab.cli.scores import launch_distance, print_capacity_scores, print_launches, print_scores
from rooflab.errors import RooflabError
from rooflab.text import quantity, say

if TYPE_CHECKING:
    from rooflab.measurements.check import Check, CheckedRow

ROWS_SHOWN, COLUMNS_SHOWN = 20, 3


@click.command("check", help=say("command.check"))
@click.argument("file")
@click.option("--all", "every_row", is_flag=True, help=say("help.all", count=ROWS_SHOWN))
@condition_flags
@flags.specs
@flags.output
def check_command(
    file: str,
    every_row: bool,
    specs: tuple[str, ...],
    as_json: bool,
    pick: str | None,
    **conditions: str | None,
) -> None:
    result = rooflab.check(file, specs=specs, **conditions)
    if as_json or pick:
        print_json(result.to_dict(), pick)
    else:
        _print_check(result, len(result.rows) if every_row else ROWS_SHOWN)
    if not result.scored:
        raise RooflabError(say("table.unmeasured", file=result.file, column=result.column))


def _error(row: CheckedRow) -> float:
    return row.modeled / row.measured - 1 if row.modeled and row.measured else 0


def _print_runs(runs: Sequence[Mapping[str, Any]]) -> None:
    names = ["request_rate", "mean_input_len", "mean_output_len", "output_tokens_per_s"]
    names += ["median_itl_ms", "mean_in_flight", "concurrency"]

    def shown(value: float | None) -> str:
        return "-" if value is None else f"{value:,.0f}" if value >= 100 else quantity(value)

    print_table(
        [say("cli_score.line"), *(say(f"cli.results.column.{name}") for name in names)],
        ([run["line"], *(shown(run[n]) for n in names)] for run in runs),
        left=0,
    )


def _print_times(r: Check, predicted: list[CheckedRow]) -> None:
    times = ["measured", "modeled", "ideal", *(["measured_ttft", "modeled_ttft"] if r.ttft else [])]
    unit = say(f"cli_score.{r.unit}") if r.unit.startswith("tokens_per_s") else r.unit
    print_table(
        [
            say("cli_score.line"),
            *(f"{say(f'cli_score.{name}')} ({unit})" for name in times),
            say("cli_score.error"),
            "",
        ],
        (
            [
                row.line,
                *("-" if (t := getattr(row, name)) is None else quantity(t) for name in times),
                f"{_error(row):+.1%}" if row.measured else "-",
                say("cli.extrapolated_mark") if row.extrapolated else "",
            ]
            for row in predicted
        ),
        left=0,
    )


def _figure_error(row: CheckedRow, name: str) -> float:
    measured, modeled = row.figures[name]["measured"], row.figures[name]["modeled"]
    return modeled / measured - 1 if measured and modeled else 0


def _print_figures(r: Check, predicted: list[CheckedRow]) -> None:
    """The first measured columns, each with its estimate and the error."""

    def cells(row: CheckedRow, name: str) -> list[str]:
        shown = ["-" if x is None else quantity(x) for x in row.figures[name].values()]
        return [*shown, "-" if "-" in shown else f"{_figure_error(row, name):+.1%}"]

    names = [name for name, score in r.scores.items() if score["scored"] or name == r.column]
    names = names[:COLUMNS_SHOWN]
    others = (say("cli_capacity.modeled"), say("cli_score.error"))
    print_table(
        [say("cli_score.line"), *(title for name in names for title in (name, *others))],
        ([row.line, *(x for name in names for x in cells(row, name))] for row in predicted),
        left=0,
    )


def _print_check(r: Check, most: int) -> None:
    counts = {name: f"{getattr(r, name):,}" for name in ("scored", "refused", "unmeasured")}
    print_line(say("cli.checked", file=r.file, **counts) + "\n")
    if r.runs:
        _print_runs(r.runs[:most])
    predicted = [row for row in r.rows if not row.reason]
    if len(predicted) > most:
        print_line(say("cli.worst", shown=most, count=f"{len(predicted):,}"))
        distance = launch_distance if r.capacity else lambda row: abs(_error(row))
        predicted = sorted(predicted, key=distance, reverse=True)[:most]
    if r.capacity:
        print_launches(predicted)
    elif "ttft_ms" in r.scores and not r.ttft:
        _print_figures(r, predicted)
    else:
        _print_times(r, predicted)
    refused = [row for row in r.rows if row.reason]
    for row in refused[:most]:
        print_line(say("cli.refused", line=row.line, why=row.reason))
    if len(refused) > most:
        print_line(say("cli.more_refused", count=f"{len(refused) - most:,}"))
    if refused:
        print_line()
    if r.capacity:
        print_capacity_scores(r.capacity)
    else:
        print_scores("", {n: s for n, s in r.scores.items() if s["scored"] or n == r.column})
    for note in r.notes:
        print_line(note)
