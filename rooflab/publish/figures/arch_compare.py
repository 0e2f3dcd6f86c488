"""The figures that set all models side by side."""

from __future__ import annotations

from functools import partial

import plotly.graph_objects as go

from rooflab.physics.inference.layer_types import TYPES
from rooflab.publish.figures.marks import chosen
from rooflab.publish.figures.step import roofline
from rooflab.publish.figures.style import (
    ACCENT,
    HOVER,
    INK,
    MUTED,
    SURFACE,
    Maker,
    Text,
    axis,
    class_colour,
    figure,
)

_SYMBOLS = ("circle", "circle", "circle", "square", "square")
"""By type: round for attention, square for MLPs."""


def all_modules(t: Text) -> go.Figure:
    chart = roofline(t)
    chart.data = [trace for trace in chart.data if trace.uid in ("roof", "ridge")]
    for name, symbol in zip(TYPES, _SYMBOLS, strict=True):
        edge = {"color": SURFACE, "width": 1}
        marker = {"color": class_colour(name), "symbol": symbol, "size": 9, "line": edge}
        label = t(f"arch_compare.type.{name}")
        chart.add_scatter(uid=name, name=label, mode="markers", marker=marker, opacity=0.8, **HOVER)
    return chart.add_trace(chosen(t).update(marker_size=17))


def over_context(t: Text, name: str) -> go.Figure:
    line = partial(go.Scatter, mode="lines", **HOVER)
    return figure(
        [
            line(
                uid="other",
                name=t("arch_compare.others"),
                line={"color": MUTED, "width": 1},
                opacity=0.45,
            ),
            line(uid="beside", line={"color": INK, "width": 1.5, "dash": "dash"}),
            line(uid="model", line={"color": ACCENT, "width": 2.5}),
            chosen(t),
        ],
        x=axis(t("chart.context"), log=True),
        y=axis(t(f"arch_compare.figure.{name}"), log=True),
    )


FIGURES: dict[str, Maker] = {
    "all_modules": all_modules,
    **{
        f"all_{name}": partial(over_context, name=name)
        for name in ("attention_s", "mlp_s", "cache_bytes")
    },
}
