"""How `check` and `fit` print their errors, and a table of start-up logs."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from rooflab.cli.output import print_line, print_table
from rooflab.text import say

if TYPE_CHECKING:
    from rooflab.measurements.check import CheckedRow
    from rooflab.measurements.scores import CapacityScores

_FIGURES = {"weights_gib": ",.2f", "kv_gib": ",.2f", "kv_tokens": ",.0f", "started": ""}
_CAPACITY_SCORES = {
    "scored": ",",
    "median_gib": ".2f",
    "p90_gib": ".2f",
    "within_1_gib": ".0%",
    "bias_gib": "+.2f",
}
_SCORES = {
    "scored": ",",
    "mape": ".1%",
    "median_error": ".1%",
    "within_25": ".1%",
    "within_2x": ".1%",
    "bias": "+.1%",
    "pearson": ".3f",
}


def print_scores(title: str, scores: Mapping[str, Mapping[str, Any]]) -> None:
    print_table(
        [title, *(say(f"cli_score.{name}") for name in _SCORES)],
        (
            [label, *("-" if s[n] is None else format(s[n], style) for n, style in _SCORES.items())]
            for label, s in scores.items()
        ),
    )


def _shown(value: float | None, style: str) -> str:
    if value is None:
        return "-"
    return format(value, style) if style else say(f"cli_capacity.is_{str(bool(value)).lower()}")


def _error_gib(row: CheckedRow) -> float | None:
    """A launch that failed may have logged no size, which the table writes as 0."""
    unlogged = row.measured == 0 and row.figures["started"]["measured"] == 0
    if row.measured is None or row.modeled is None or unlogged:
        return None
    return row.modeled - row.measured


def launch_distance(row: CheckedRow) -> float:
    """Tells how far off a row is. A wrong verdict is furthest."""
    started = row.figures["started"]
    is_wrong = started["measured"] not in (None, started["modeled"])
    return float("inf") if is_wrong else abs(_error_gib(row) or 0)


def print_launches(rows: Sequence[CheckedRow]) -> None:
    titles = (say(f"cli_capacity.{key}") for name in _FIGURES for key in (name, "modeled"))
    print_table(
        [say("cli_score.line"), *titles, say("cli_capacity.error")],
        (
            [
                row.line,
                *(
                    _shown(x, style)
                    for n, style in _FIGURES.items()
                    for x in row.figures[n].values()
                ),
                _shown(_error_gib(row), "+.2f"),
            ]
            for row in rows
        ),
        left=0,
    )


def print_capacity_scores(scores: CapacityScores, title: str = "") -> None:
    sizes: dict[str, Mapping[str, Any]] = {
        "kv_gib": scores["kv_gib"],
        "weights_gib": scores["weights_gib"],
    }
    print_table(
        [title, *(say(f"cli_capacity.{name}") for name in _CAPACITY_SCORES)],
        (
            [
                say(f"cli_capacity.{column}"),
                *(_shown(score[n], s) for n, s in _CAPACITY_SCORES.items()),
            ]
            for column, score in sizes.items()
        ),
    )
    print_line(say("cli_capacity.launches", **scores["started"]))
    if scores["kv_tokens"]["scored"]:
        print_line(say("cli_capacity.tokens", error=f"{scores['kv_tokens']['median_error']:.1%}"))
