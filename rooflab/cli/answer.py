"""How the commands that estimate print what their answers have in common."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable
from typing import TYPE_CHECKING, Any, TypeVar

from rooflab.cli.output import print_json, print_line, print_table
from rooflab.estimate.answer import Answer
from rooflab.text import quantity, say

if TYPE_CHECKING:
    from rooflab.planner.result import Plan

A = TypeVar("A", bound=Answer)
R = TypeVar("R", bound="Answer | Plan")


def print_result(
    r: R,
    print_readable: Callable[[R], None],
    *,
    as_json: bool,
    pick: str | None,
    explain: str | None,
    depth: int,
) -> None:
    """As JSON, as a formula or for reading, whichever the flags ask for."""
    formula = r.explain(explain, depth) if explain else None
    if as_json or pick:
        print_json({**r.to_dict(), **({"formula": formula} if formula else {})}, pick)
    elif formula:
        print_line(formula)
        if r.uncalibrated:
            print_line(say("cli.uncalibrated"))
    else:
        print_readable(r)


def print_answer(
    r: A, print_tables: Callable[[A], None], first: str = "", *last: str, **output: Any
) -> None:
    """For reading, a command's tables stand between the question and the notes."""

    def print_readable(r: A) -> None:
        gpu = gpu_label(r.hw, r.uncalibrated)
        if first:
            print_line(first)
        print_line(f"{r.model} · {r.gpus} × {gpu} · {r.topology} · {r.layout} · {r.engine}")
        print_tables(r)
        print_notes(r, *last)

    print_result(r, print_readable, **output)


def print_inference(r: A, print_tables: Callable[[A], None], why: str = "", **output: Any) -> None:
    """An answer that opens on not fitting, or ends on `why` Auto chose its layout."""
    automatic = r._setup.automatic
    unfit = say(f"cli.auto.{'none_fits' if automatic else 'unfit'}", layout=r.layout)
    reasons = [why or say("cli.auto.chose", layout=r.layout)] if automatic and r.fits else []
    print_answer(r, print_tables, "" if r.fits else unfit, *reasons, **output)


def print_notes(r: Answer | Plan, *more: str, said: Collection[str] = ()) -> None:
    """`said` are those that were printed already."""
    marks = [say("cli.extrapolated")] if _is_extrapolated(r) else []
    marks += [say("cli.uncalibrated")] if r.uncalibrated else []
    for note in (*r.notes, *marks, *more, say("label.estimates")):
        if note not in said:
            print_line(note)


def gpu_label(name: str, uncalibrated: bool) -> str:
    return say("custom_gpu.marked", name=name) if uncalibrated else name


def _is_extrapolated(r: Answer | Plan) -> bool:
    return r.basis == "modeled" and r.extrapolated


def figure_row(r: Answer, name: str, unit: str = "") -> list[str]:
    """A figure's label and value, and its range if it is a modeled figure that has one."""
    row = [say(f"figure.{name}"), quantity(getattr(r, name), unit)]
    if r.basis == "modeled" and name in r.ranges:
        ends = {end: quantity(value, unit) for end, value in r.ranges[name].items()}
        row.append(say("cli.from_to", **ends))
    return row


def print_figures(r: Answer, rows: Iterable[list[str]]) -> None:
    basis = say(f"choice.basis.{r.basis}")
    if _is_extrapolated(r):
        basis += f" ({say('cli.extrapolated_mark')})"
    print_table(["", basis, *([say("cli.range")] if r.basis == "modeled" else [])], rows)
