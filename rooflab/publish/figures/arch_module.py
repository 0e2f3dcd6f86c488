"""One module's roofline: its kernels, its trail, and the preset as a ghost."""

from __future__ import annotations

import plotly.graph_objects as go

from rooflab.publish.figures.step import roofline
from rooflab.publish.figures.style import ACCENT, HOVER, MUTED, Maker, Text


def module_roofline(t: Text) -> go.Figure:
    ghost = {"color": MUTED, "line": {"width": 1.25}}
    traces = {
        "trail": {
            "mode": "lines+markers",
            "line": {"color": ACCENT, "width": 1.75},
            "marker": {"size": 4.5},
        },
        "unfit": {
            "name": t("label.does_not_fit"),
            "mode": "markers",
            "marker": {
                "symbol": "x-thin",
                "size": 6,
                "color": "var(--bad)",
                "line": {"color": "var(--bad)", "width": 1.25},
            },
        },
        "ghost_trail": {"mode": "lines", "line": {"color": MUTED, "width": 1.25, "dash": "dash"}},
        "ghost_kernels": {
            "name": t("arch_module.ghost_kernels"),
            "mode": "markers",
            "marker": {"symbol": "circle-open", **ghost},
        },
        "ghost": {
            "name": t("arch_module.ghost"),
            "mode": "markers",
            "marker": {"symbol": "diamond-open", "size": 12, **ghost},
        },
    }
    figure = roofline(t)
    figure.add_traces([go.Scatter(uid=uid, **trace, **HOVER) for uid, trace in traces.items()])
    figure.add_scatter(
        uid="moved",
        mode="lines",
        line={"color": MUTED, "width": 1, "dash": "dot"},
        hoverinfo="skip",
    )
    return figure.update_traces(
        selector={"uid": "modules"}, marker={"symbol": "diamond", "line": {"width": 0}}
    )


FIGURES: dict[str, Maker] = {"module_roofline": module_roofline}
