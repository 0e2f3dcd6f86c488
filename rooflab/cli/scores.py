"""How `check` and `fit` print their errors."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

from rooflab.cli.output import print_line, print_table
from rooflab.measurements.report import Line, capacity_lines, score_lines

if TYPE_CHECKING:
    from rooflab.measurements.scores import CapacityScores


def print_lines(lines: Iterable[Line]) -> None:
    for line in lines:
        if isinstance(line, str):
            print_line(line)
        else:
            print_table(line["titles"], line["rows"], left=line["left"])


def print_scores(title: str, scores: Mapping[str, Mapping[str, Any]]) -> None:
    print_lines(score_lines(title, scores))


def print_capacity_scores(scores: CapacityScores, title: str = "") -> None:
    print_lines(capacity_lines(scores, title))
