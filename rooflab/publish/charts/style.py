"""Plotly figures as plain data, and the look that they share.

A figure is its layout and a prototype of each trace, which the browser fills. Colours are CSS
variables, which the browser resolves. Plotly's classes are slow to import and to run, so only a
test validates the figures with them.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any, TypeAlias, TypedDict

Text: TypeAlias = Callable[[str], str]
Trace: TypeAlias = dict[str, Any]
"""Plotly's attributes of a trace."""


class Figure(TypedDict):
    layout: dict[str, Any]
    traces: dict[str, Trace]
    """By `uid`, in the order of drawing."""


Maker: TypeAlias = Callable[[Text], Figure]

INK, MUTED, RULE, SURFACE, ACCENT = (
    f"var(--{name})" for name in ("ink", "muted", "rule", "surface", "accent")
)
BASIS_LINES = {
    "ideal": {"color": MUTED, "dash": "dot", "width": 1.5},
    "operator": {"color": INK, "dash": "dash", "width": 1.5},
    "modeled": {"color": ACCENT, "width": 2.25},
}
HOVER = {"hovertemplate": "%{hovertext}<extra></extra>"}
"""The browser writes each point's text, so that numbers read the same everywhere."""


def _trace(kind: str, *, uid: str, **attributes: Any) -> Trace:
    given = {name: value for name, value in attributes.items() if value is not None}
    return {"type": kind, "uid": uid, **given}


scatter, bar, heatmap, contour = (
    partial(_trace, kind) for kind in ("scatter", "bar", "heatmap", "contour")
)
"""The only traces in Plotly's cartesian bundle that the site uses."""


def changed(attributes: Mapping[str, Any], **changes: Any) -> dict[str, Any]:
    """A copy of a trace or a layout. A change within a group such as `marker` keeps the rest."""
    return dict(attributes) | {
        name: changed(attributes.get(name, {}), **value) if isinstance(value, dict) else value
        for name, value in changes.items()
    }


def class_colour(name: str) -> str:
    return f"var(--class-{name})"


def axis(title: str = "", *, log: bool = False, **more: Any) -> dict[str, Any]:
    return {
        "title": {"text": title, "standoff": 8, "font": {"size": 12, "color": MUTED}},
        "type": "log" if log else "linear",
        "gridcolor": "var(--grid)",
        "linecolor": RULE,
        "showline": True,
        "zeroline": False,
        "automargin": True,
        "fixedrange": True,
        "tickfont": {"size": 11, "color": MUTED},
        **more,
    }


def figure(traces: Iterable[Trace], *, x: dict[str, Any], y: dict[str, Any], **more: Any) -> Figure:
    """Legends are HTML beside the chart, where they wrap and stay readable at any width."""
    layout = {
        "xaxis": x,
        "yaxis": y,
        "font": {"family": "var(--font)", "size": 12, "color": INK},
        "margin": {"l": 8, "r": 14, "t": 10, "b": 8},
        "paper_bgcolor": SURFACE,
        "plot_bgcolor": SURFACE,
        "showlegend": False,
        "hovermode": "closest",
        "hoverlabel": {
            "bgcolor": SURFACE,
            "bordercolor": RULE,
            "font": {"color": INK},
            "align": "left",
        },
        "dragmode": False,
    }
    return Figure(layout=layout | more, traces={trace["uid"]: trace for trace in traces})


def in_language(figures: Mapping[str, Maker], t: Text) -> dict[str, Figure]:
    return {name: make(t) for name, make in figures.items()}
