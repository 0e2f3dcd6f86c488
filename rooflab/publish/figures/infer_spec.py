"""The figures of speculative decoding, over the batch and over the number of drafts."""

from __future__ import annotations

import plotly.graph_objects as go

from rooflab.physics.inference.speculation import CYCLE
from rooflab.publish.figures.marks import REPORTED, basis_lines, chosen, shade
from rooflab.publish.figures.style import ACCENT, HOVER, INK, MUTED, Maker, Text, axis, figure


def _level(uid: str, name: str, colour: str = MUTED) -> go.Scatter:
    return go.Scatter(uid=uid, name=name, mode="lines", line={"color": colour, "width": 1}, **HOVER)


def gain_by_batch(t: Text) -> go.Figure:
    return figure(
        [
            shade("unfit", t("label.does_not_fit")),
            _level("even", t("infer_spec.even")),
            *basis_lines(t),
            chosen(t),
        ],
        x=axis(t("chart.batch"), log=True),
        y=axis(t("infer_spec.figure.gain")),
    )


def gain_by_depth(t: Text) -> go.Figure:
    best = go.Scatter(
        uid="best",
        name=t("infer_spec.figure.best_depth"),
        mode="markers",
        marker={"symbol": "diamond", "size": 8, "color": INK},
        **HOVER,
    )
    return figure(
        [_level("even", t("infer_spec.even")), *basis_lines(t), best, chosen(t)],
        x=axis(t("input.spec_tokens")),
        y=axis(t("infer_spec.figure.gain")),
    )


def length_by_depth(t: Text) -> go.Figure:
    return figure(
        [
            go.Scatter(
                uid="expected",
                name=t("infer_spec.expected"),
                mode="lines+markers",
                line={"color": ACCENT, "width": 2.25},
                marker={"size": 4},
                **HOVER,
            ),
            _level("needed", t("infer_spec.figure.break_even_length")),
            go.Scatter(
                uid="reported",
                name=t("infer_spec.reported"),
                mode="markers",
                marker={"symbol": "square-open", "size": 7, "color": REPORTED},
                **HOVER,
            ),
            chosen(t),
        ],
        x=axis(t("input.spec_tokens")),
        y=axis(t("figure.accept_length")),
    )


def cost_by_depth(t: Text) -> go.Figure:
    bars = [
        go.Bar(uid=name, name=t(f"figure.{name}"), marker={"color": f"var(--part-{name})"}, **HOVER)
        for name in CYCLE
    ]
    return figure(
        [*bars, _level("plain", t("infer_spec.figure.plain_step_s"), INK)],
        x=axis(t("input.spec_tokens"), showgrid=False),
        y=axis(t("infer_spec.figure.cycle_s")),
        barmode="stack",
    )


FIGURES: dict[str, Maker] = {
    f"spec_{make.__name__}": make
    for make in (gain_by_batch, gain_by_depth, length_by_depth, cost_by_depth)
}
