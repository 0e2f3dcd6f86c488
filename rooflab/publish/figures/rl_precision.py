"""An iteration's parts in each rollout format."""

from __future__ import annotations

import plotly.graph_objects as go

from rooflab.publish.figures.infer_precision import stacks
from rooflab.publish.figures.style import Maker, Text

_COLOURS = {
    "rollout_s": "rl-decode",
    "trainer_s": "rl-train",
    "handover_s": "rl-offload",
    "qat_s": "class-projection",
}


def parts(t: Text) -> go.Figure:
    return stacks({x: (t(f"rl_precision.row.{x}"), f"var(--{c})") for x, c in _COLOURS.items()})


FIGURES: dict[str, Maker] = {"rollout_formats": parts}
