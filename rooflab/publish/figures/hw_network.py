"""Collectives against message size, steps against domain size, and the model's errors."""

from __future__ import annotations

import plotly.graph_objects as go

from rooflab.physics.network.single_collective import OPS
from rooflab.publish.figures.marks import chosen, runs, shade
from rooflab.publish.figures.style import (
    BASIS_LINES,
    HOVER,
    MUTED,
    Maker,
    Text,
    axis,
    class_colour,
    figure,
)

_COLOURS = [class_colour(name) for name in ("attention", "experts", "projection", "indexer")]
_ALGORITHMS = dict(zip(("ring", "tree", "in_switch", "direct"), _COLOURS, strict=True))
_AXES = {
    "tp": "communication",
    "cp": "residual",
    "ep": "experts",
    "pp": "projection",
    "dp": "attention",
}


def _against_size(t: Text, title: str, *, log: bool) -> go.Figure:
    lines = {
        **{name: {"color": colour, "width": 2} for name, colour in _ALGORITHMS.items()},
        "ideal": BASIS_LINES["ideal"],
    }
    traces = [
        go.Scatter(
            uid=name, name=t(f"hw_network.algorithm.{name}"), mode="lines", line=line, **HOVER
        )
        for name, line in lines.items()
    ]
    reported = next(trace for trace in runs(t, "") if trace.uid == "runs_same")
    return figure(
        [
            shade("latency", t("hw_network.latency_bound"), "var(--range)"),
            *traces,
            reported.update(name=t("runs.reported"), marker_size=6),
            chosen(t),
        ],
        x=axis(t("input.message"), log=True),
        y=axis(title, log=log),
    )


def domains(t: Text) -> go.Figure:
    parts = {
        "rest": (t("hw_network.rest"), "var(--tone-5)"),
        "traffic": (t("class.communication"), class_colour("communication")),
        **{name: (name.upper(), class_colour(like)) for name, like in _AXES.items()},
    }
    bars = [
        go.Bar(uid=uid, name=name, marker={"color": colour}, **HOVER)
        for uid, (name, colour) in parts.items()
    ]
    return figure(
        bars,
        x=axis(t("hw_network.domain_gpus"), showgrid=False),
        y=axis(t("hw_network.step")),
        barmode="stack",
        bargap=0.35,
    )


def errors(t: Text) -> go.Figure:
    dots = [
        go.Scatter(
            uid=op,
            name=t(f"choice.collective.{op}"),
            mode="markers",
            marker={"size": 5, "color": colour, "opacity": 0.7},
            **HOVER,
        )
        for op, colour in zip(OPS, _COLOURS, strict=True)
    ]
    exact = go.Scatter(
        uid="exact", mode="lines", line={"color": MUTED, "width": 1}, hoverinfo="skip"
    )
    return figure(
        [exact, *dots],
        x=axis(t("input.message"), log=True),
        y=axis(t("hw_network.over_measured"), log=True),
    )


FIGURES: dict[str, Maker] = {
    "network_time": lambda t: _against_size(t, t("column.seconds"), log=True),
    "network_rate": lambda t: _against_size(t, t("hw_network.figure.bus_rate"), log=False),
    "network_domains": domains,
    "network_errors": errors,
}
