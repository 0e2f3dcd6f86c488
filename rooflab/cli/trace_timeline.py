"""How `rooflab trace` prints a PyTorch-profiler trace."""

from __future__ import annotations

from rooflab.cli.output import print_line, print_table
from rooflab.profiles.pytorch.kernels import KernelTotal, Times
from rooflab.profiles.pytorch.report import Comparison, Trace
from rooflab.text import quantity, say

_TIMES = ("span_s", "busy_s", "exposed_comm_s", "idle_s", "wait_s")
_TOP_KERNELS = 10
_NAME_WIDTH = 80


def _time(seconds: float | None) -> str:
    return "–" if seconds is None else quantity(seconds, "s")


def _header(*names: str) -> list[str]:
    return [say(f"trace.column.{name}") for name in names]


def _times(times: Times) -> list[str]:
    return [f"{times.kernels:,}", *(_time(getattr(times, name)) for name in _TIMES)]


def _print_comparison(c: Comparison) -> None:
    if not c.fits:
        print_line(say("cli.auto.not_as_run", layout=c.settings["layout"]))
    print_line(say("cli.trace.setup", **c.settings) + "\n")
    rows = [(say(f"trace.row.{r.name}"), r.measured_s, r.estimated_s, r.lost_s) for r in c.rows]
    rows.append((say("trace.row.total"), c.measured_s, c.estimated_s, c.lost_s))
    print_table(
        _header("kernel_class", "measured_s", "estimated_s", "lost_s"),
        ([name, *map(_time, times)] for name, *times in rows),
    )
    for row in c.rows:
        if row.cause != "close":
            print_line(f"{say(f'trace.row.{row.name}')}: {row.likely_cause}")
    print_line(say("cli.extrapolated") + "\n" if c.extrapolated else "")


def _print_kernels(title: str, kernels: list[KernelTotal], whole_s: float) -> None:
    def cut(name: str) -> str:
        name = " ".join(name.removeprefix("void ").split())
        return name if len(name) <= _NAME_WIDTH else f"{name[: _NAME_WIDTH - 1]}…"

    print_table(
        [title, *_header("kernel_class", "calls", "sum_s", "share")],
        (
            [
                cut(k.name),
                say(f"trace.class.{k.kernel_class}"),
                f"{k.calls:,}",
                _time(k.sum_s),
                f"{k.sum_s / (whole_s or 1):.1%}",
            ]
            for k in kernels[:_TOP_KERNELS]
        ),
        left=2,
    )


def show(r: Trace) -> None:
    rank, group = r.rank, r.group
    print_line(" · ".join(filter(None, (say("trace.measured"), rank.file, rank.device))) + "\n")
    print_table(_header("rank", "kernels", *_TIMES), ([x.rank, *_times(x)] for x in r.ranks))
    print_table(
        _header("group", "count", "kernels", *_TIMES),
        ([x.name, x.count, *_times(x.typical)] for x in rank.groups),
    )
    print_line(say("cli.trace.typical", name=group.name, rank=rank.rank))
    if r.comparison:
        _print_comparison(r.comparison)
    else:
        print_table(
            _header("kernel_class", "calls", "measured_s", "share"),
            (
                [
                    say(f"trace.class.{name}"),
                    f"{group.calls[name]:,}",
                    _time(seconds),
                    f"{seconds / (group.typical.busy_s or 1):.1%}",
                ]
                for name, seconds in sorted(group.classes.items(), key=lambda item: -item[1])
                if group.calls[name]
            ),
        )
    _print_kernels(say("trace.top_kernels"), group.top_kernels, group.typical.sum_s)
    if rank.unrecognised:
        _print_kernels(say("trace.unrecognised"), rank.unrecognised, rank.sum_s)
    for note in r.notes:
        print_line(note)
