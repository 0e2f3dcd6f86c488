"""`rooflab check` and `rooflab fit`."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

import click

import rooflab
from rooflab.cli import flags, writing
from rooflab.cli.capacity import launch_distance, print_capacity_scores, print_launches
from rooflab.cli.conditions import condition_flags
from rooflab.cli.output import print_json, print_line, print_table
from rooflab.errors import RooflabError
from rooflab.text import quantity, say

if TYPE_CHECKING:
    from rooflab.measurements.check import Check, CheckedRow

ROWS_SHOWN = 20
_SCORES = {
    "scored": ",",
    "mape": ".1%",
    "median_error": ".1%",
    "within_25": ".1%",
    "bias": "+.1%",
    "pearson": ".3f",
}


def _print_scores(title: str, scores: Mapping[str, Mapping[str, Any]]) -> None:
    print_table(
        [title, *(say(f"cli_score.{name}") for name in _SCORES)],
        (
            [label, *("-" if s[n] is None else format(s[n], style) for n, style in _SCORES.items())]
            for label, s in scores.items()
        ),
    )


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
    unit = say("cli_score.tokens_per_s") if r.unit == "tokens_per_s_per_gpu" else r.unit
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
        _print_scores("", {r.column: vars(r), **({"ttft_ms": r.ttft} if r.ttft else {})})
    for note in r.notes:
        print_line(note)


@click.command("fit", help=say("command.fit"))
@click.option("--out", metavar="DIR", help=say("help.out_fit"))
@click.option(
    "--only", metavar="[kernels|network|capacity|serving|training]", help=say("help.only")
)
@writing.force
@flags.output
def fit_command(
    out: str | None, only: str | None, force: bool, as_json: bool, pick: str | None
) -> None:
    only = only and only.strip().lower()
    report = rooflab.fit(out, only=only, force=force, progress=not (as_json or pick))
    if as_json or pick:
        print_json(report, pick)
        return
    kernels = {**report["kernel_tables"], say("cli_score.all_kernels"): report["kernels"]}
    _print_scores(say("cli_score.kernels"), kernels)
    sizes = report["network"]["systems_left_out"]
    _print_scores(say("cli_score.network"), {say(f"cli_score.{n}"): s for n, s in sizes.items()})
    print_capacity_scores(report["capacity"]["models_left_out"], say("cli_capacity.left_out"))
    _print_scores(
        say("cli_score.serving"),
        {
            f"{figure.upper()}, {say(f'cli_score.{part}')}": scores
            for part in (
                "groups_left_out",
                "models_left_out",
                "cookbook",
                "cookbook_plain",
                "cookbook_speculative",
            )
            for figure, scores in report[part].items()
        },
    )
    _print_scores(
        say("cli_score.training"),
        {
            f"{say(f'cli_score.{kind}')}, {say(f'cli_score.{part}')}": report["training"][part][
                kind
            ]
            for kind in ("dense", "moe")
            for part in ("groups_left_out", "models_left_out", "baseline")
        },
    )
    print_line(say("cli.left_out"))
