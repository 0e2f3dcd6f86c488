"""The figures of the route viewer, on the site and in its report."""

from __future__ import annotations

from rooflab.publish.charts.style import (
    ACCENT,
    HOVER,
    INK,
    MUTED,
    Figure,
    Maker,
    Text,
    axis,
    bar,
    figure,
    heatmap,
    scatter,
)

MISS = "var(--route-miss)"
_UNIFORM = {"color": MUTED, "dash": "dash", "width": 1.5}


def coverage(t: Text) -> Figure:
    lines = {
        "uniform": _UNIFORM,
        "modeled": {"color": INK, "dash": "dot", "width": 1.5},
        "scattered": {"color": MISS, "width": 1.5},
        "consecutive": {"color": ACCENT, "width": 2.25},
    }
    traces = [
        scatter(
            uid=name,
            name=t(f"route.coverage.{name}"),
            mode="lines" if "dash" in line else "lines+markers",
            line=line,
            marker={"size": 5},
            **HOVER,
        )
        for name, line in lines.items()
    ]
    x = axis(t("route.coverage.tokens"), log=True)
    return figure(traces, x=x, y=axis(t("route.figure.mean_unique_experts")))


def layers(t: Text) -> Figure:
    unique = bar(uid="unique", name=t("route.this_run"), marker={"color": ACCENT}, **HOVER)
    uniform = scatter(
        uid="uniform", name=t("route.coverage.uniform"), mode="lines", line=_UNIFORM, **HOVER
    )
    x, y = axis(t("route.column.layer"), showgrid=False), axis(t("route.column.unique"))
    return figure([unique, uniform], x=x, y=y, bargap=0.3)


def misses(t: Text) -> Figure:
    density = heatmap(
        uid="misses",
        zmin=0,
        zmax=1,
        colorbar={"thickness": 10, "outlinewidth": 0, "tickformat": ".0%", "xpad": 6},
        hoverongaps=False,
        **HOVER,
    )
    x = axis(t("route.column.step"), showgrid=False)
    y = axis(t("route.column.layer"), showgrid=False, autorange="reversed")
    return figure([density], x=x, y=y)


def tokens(t: Text) -> Figure:
    """Faults have a panel of their own, below the times."""
    wall = scatter(
        uid="wall",
        name=t("route.metric.wall_ms"),
        mode="lines",
        line={"color": ACCENT, "width": 1.5},
        **HOVER,
    )
    faults = bar(
        uid="faults", name=t("route.metric.majflt"), marker={"color": MISS}, yaxis="y2", **HOVER
    )
    return figure(
        [wall, faults],
        x=axis(t("route.metrics.token"), anchor="y2", showgrid=False),
        y=axis(t("route.metric.wall_ms"), domain=[0.44, 1], rangemode="tozero"),
        yaxis2=axis(t("route.metric.majflt"), domain=[0, 0.36], rangemode="tozero"),
    )


FIGURES: dict[str, Maker] = {
    f"route_{make.__name__}": make for make in (coverage, layers, misses, tokens)
}
