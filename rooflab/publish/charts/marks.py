"""The traces that every chart of curves shares."""

from __future__ import annotations

from rooflab.publish.charts.style import (
    BASIS_LINES,
    HOVER,
    INK,
    MUTED,
    SURFACE,
    Text,
    Trace,
    changed,
    scatter,
)

REPORTED = "var(--reported)"


def shade(uid: str, name: str, colour: str = "var(--unfit)") -> Trace:
    return scatter(
        uid=uid, name=name, mode="none", fill="toself", fillcolor=colour, hoverinfo="skip"
    )


def band(t: Text) -> Trace:
    """`meta` tells a chart's table to mark its rows as low or high."""
    return changed(shade("range", t("trust.range"), "var(--range)"), meta="range")


def basis_lines(t: Text, mode: str = "lines") -> list[Trace]:
    return [
        scatter(
            uid=basis,
            name=t(f"choice.basis.{basis}"),
            mode=mode,
            line=line,
            marker={"size": 4},
            **HOVER,
        )
        for basis, line in BASIS_LINES.items()
    ]


def chosen(t: Text) -> Trace:
    return scatter(
        uid="chosen",
        name=t("chart.chosen"),
        mode="markers",
        marker={"symbol": "circle-open", "size": 12, "color": INK, "line": {"width": 2}},
        cliponaxis=False,
        **HOVER,
    )


def runs(t: Text, elsewhere: str) -> list[Trace]:
    """Published points: of other setups, of this one under another load, and of this one.

    Then a team's runs: of this setup and load, and of any other.
    """
    team = {"color": "var(--good)", "line": {"color": "var(--good)", "width": 1.5}}
    markers = {
        "runs_other": (t("runs.other"), {"size": 5, "color": MUTED, "opacity": 0.5}),
        "runs_elsewhere": (
            elsewhere,
            {"symbol": "square-open", "size": 7, "color": REPORTED, "line": {"width": 1.5}},
        ),
        "runs_same": (
            t("runs.same"),
            {
                "symbol": "square",
                "size": 9,
                "color": REPORTED,
                "line": {"color": SURFACE, "width": 1},
            },
        ),
        "runs_team_other": (t("runs.team_other"), {**team, "symbol": "diamond-open", "size": 8}),
        "runs_team": (t("runs.team_same"), {**team, "symbol": "diamond", "size": 10}),
    }
    return [
        scatter(uid=uid, name=name, mode="markers", marker=marker, cliponaxis=False, **HOVER)
        for uid, (name, marker) in markers.items()
    ]
