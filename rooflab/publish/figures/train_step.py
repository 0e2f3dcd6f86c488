"""A training step's roofline by phase, and its curves over sequence length and micro-batch."""

from __future__ import annotations

from functools import partial

import plotly.graph_objects as go

from rooflab.physics.training.passes import PHASES
from rooflab.publish.figures import step
from rooflab.publish.figures.marks import band, basis_lines, chosen
from rooflab.publish.figures.style import HOVER, Maker, Text, axis, figure

_OVER = ("seq", "micro_batch")
_ROOM = 22
"""Pixels for the last tick's label."""


def _phases(t: Text) -> step.Groups:
    return {name: (t(f"train.phase.{name}"), f"var(--train-phase-{name})") for name in PHASES}


def curves(t: Text, over: str) -> go.Figure:
    unfit = go.Scatter(
        uid="unfit",
        name=t("label.does_not_fit"),
        mode="markers",
        marker={
            "symbol": "x-thin",
            "size": 9,
            "color": "var(--bad)",
            "line": {"color": "var(--bad)", "width": 2},
        },
        cliponaxis=False,
        **HOVER,
    )
    return figure(
        [band(t), *basis_lines(t, "lines+markers"), unfit, chosen(t)],
        x=axis(t(f"input.{over}"), log=True),
        y=axis(t("figure.tokens_per_s_per_gpu")),
    ).update_layout(margin_r=_ROOM)


def shares(t: Text, over: str) -> go.Figure:
    return step.stacked_shares(t, _phases(t), t(f"input.{over}")).update_layout(margin_r=_ROOM)


FIGURES: dict[str, Maker] = {
    "train_roofline": lambda t: step.roofline(t, _phases(t)),
    **{f"train_curves_{over}": partial(curves, over=over) for over in _OVER},
    **{f"train_shares_{over}": partial(shares, over=over) for over in _OVER},
}
