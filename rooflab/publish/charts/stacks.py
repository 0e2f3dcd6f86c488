"""Stacked bars that compare number formats."""

from __future__ import annotations

from collections.abc import Iterable

from rooflab.publish.charts.style import (
    HOVER,
    MUTED,
    Figure,
    Text,
    Trace,
    axis,
    bar,
    changed,
    figure,
    scatter,
)


def rule(uid: str, name: str, dash: str) -> Trace:
    line = {"color": MUTED, "width": 1, "dash": dash}
    return scatter(uid=uid, name=name, mode="lines", line=line, hoverinfo="skip")


def stacks(parts: dict[str, tuple[str, str]], *more: Trace) -> Figure:
    bars = [
        bar(uid=uid, name=name, orientation="h", marker={"color": colour}, **HOVER)
        for uid, (name, colour) in parts.items()
    ]
    return figure([*bars, *more], x=axis(), y=axis(showgrid=False), barmode="stack", bargap=0.35)


def memory_stacks(t: Text, names: Iterable[str], capacity: str) -> Figure:
    parts = [name for name in names if name not in ("used_bytes", "capacity_bytes")]
    return stacks(
        {name: (t(f"memory.{name}"), f"var(--memory-{name})") for name in parts},
        changed(rule("capacity", capacity, "dash"), line={"color": "var(--bad)"}),
    )
