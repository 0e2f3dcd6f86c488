"""A fleet's cost against demand, beside an API's."""

from __future__ import annotations

from rooflab.publish.charts.marks import chosen
from rooflab.publish.charts.style import (
    ACCENT,
    HOVER,
    INK,
    Figure,
    Text,
    axis,
    changed,
    figure,
    scatter,
)

_API = "var(--class-mlp)"
_LINES = {
    "gpu": {"color": "var(--tone-5)", "width": 1},
    "picked": {"color": INK, "width": 1.25},
    "cheapest": {"color": ACCENT, "width": 2.25},
    "api": {"color": _API, "dash": "dash", "width": 1.75},
}


def cost_against_demand(t: Text) -> Figure:
    lines = [
        scatter(uid=uid, name=t(f"infer_fleet.line.{uid}"), mode="lines", line=line, **HOVER)
        for uid, line in _LINES.items()
    ]
    even = scatter(
        uid="even",
        name=t("infer_fleet.line.even"),
        mode="markers",
        marker={"symbol": "diamond", "size": 10, "color": _API},
        **HOVER,
    )
    return figure(
        [*lines, even, changed(chosen(t), name=t("infer_fleet.line.asked"))],
        x=axis(t("infer_fleet.mean_rate"), log=True),
        y=axis(t("infer_fleet.cost_per_month"), log=True),
    )
