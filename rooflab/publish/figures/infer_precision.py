"""One matmul's speed-up, and the step and memory in each format."""

from __future__ import annotations

from collections.abc import Iterable

import plotly.graph_objects as go

from rooflab.physics.blocks import CLASSES
from rooflab.physics.inference.memory import MEMORY
from rooflab.publish.figures.style import HOVER, INK, MUTED, Maker, Text, axis, class_colour, figure

_EIGHT, _FOUR = "var(--tone-2)", "var(--slower)"
_LINES = {
    "fp8_tensor": (_EIGHT, "solid"),
    "fp8_block": (_EIGHT, "dash"),
    "mxfp8": (_EIGHT, "dot"),
    "nvfp4": (_FOUR, "solid"),
    "mxfp4": (_FOUR, "dash"),
    "mxfp4_a16": (INK, "dot"),
    "int4": (INK, "solid"),
}


def _rule(uid: str, name: str, dash: str) -> go.Scatter:
    line = {"color": MUTED, "width": 1, "dash": dash}
    return go.Scatter(uid=uid, name=name, mode="lines", line=line, hoverinfo="skip")


def matmul(t: Text) -> go.Figure:
    curves = [
        go.Scatter(
            uid=name,
            name=t(f"format.{name}"),
            mode="lines",
            # Without FP4 cores these lie under the weight-only lines, so they are wider.
            line={"color": colour, "dash": dash, "width": 4 if colour == _FOUR else 1.75},
            **HOVER,
        )
        for name, (colour, dash) in _LINES.items()
    ]
    rules = [
        _rule("bf16", t("format.bf16"), "solid"),
        _rule("here", t("infer_precision.here"), "dash"),
    ]
    return figure(
        [*rules, *curves],
        x=axis(t("infer_precision.rows"), log=True),
        y=axis(t("infer_precision.over_bf16"), rangemode="tozero", ticksuffix="×"),
    )


def stacks(parts: dict[str, tuple[str, str]], *more: go.Scatter) -> go.Figure:
    bars = [
        go.Bar(uid=uid, name=name, orientation="h", marker={"color": colour}, **HOVER)
        for uid, (name, colour) in parts.items()
    ]
    return figure([*bars, *more], x=axis(), y=axis(showgrid=False), barmode="stack", bargap=0.35)


def step(t: Text) -> go.Figure:
    return stacks({name: (t(f"class.{name}"), class_colour(name)) for name in CLASSES})


def memory(t: Text, names: Iterable[str], capacity: str) -> go.Figure:
    parts = [name for name in names if name not in ("used_bytes", "capacity_bytes")]
    return stacks(
        {name: (t(f"memory.{name}"), f"var(--memory-{name})") for name in parts},
        _rule("capacity", capacity, "dash").update(line_color="var(--bad)"),
    )


FIGURES: dict[str, Maker] = {
    "precision_matmul": matmul,
    "precision_step": step,
    "precision_memory": lambda t: memory(t, MEMORY, t("infer_precision.capacity")),
}
