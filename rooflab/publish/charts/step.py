"""The figures of one step: its roofline, its waterfall and its shares of time."""

from __future__ import annotations

from functools import partial

from rooflab.physics.blocks import CLASSES
from rooflab.publish.charts.style import (
    ACCENT,
    HOVER,
    INK,
    MUTED,
    SURFACE,
    Figure,
    Maker,
    Text,
    axis,
    bar,
    class_colour,
    figure,
    scatter,
)

Groups = dict[str, tuple[str, str]]
"""By `uid`, a name and a colour."""


def kernel_classes(t: Text) -> Groups:
    return {name: (t(f"class.{name}"), class_colour(name)) for name in CLASSES}


ROOFS = (
    scatter(uid="roof", mode="lines", line={"color": MUTED, "width": 1.5}, hoverinfo="skip"),
    scatter(
        uid="ridge",
        mode="lines",
        line={"color": MUTED, "width": 1, "dash": "dot"},
        hoverinfo="skip",
    ),
)


def roofline(t: Text, groups: Groups | None = None) -> Figure:
    return figure(
        [
            *ROOFS,
            *(
                scatter(
                    uid=uid,
                    name=name,
                    mode="markers",
                    marker={
                        "color": colour,
                        "opacity": 0.85,
                        "line": {"color": SURFACE, "width": 1},
                    },
                    **HOVER,
                )
                for uid, (name, colour) in (groups or kernel_classes(t)).items()
            ),
            scatter(
                uid="modules",
                name=t("chart.module"),
                mode="markers",
                marker={"symbol": "diamond-open", "size": 12, "color": INK, "line": {"width": 1.5}},
                cliponaxis=False,
                **HOVER,
            ),
        ],
        x=axis(t("chart.intensity"), log=True),
        y=axis(t("chart.rate"), log=True),
        # Prototypes: of a roof's name, and of a point's.
        annotations=[
            {"showarrow": False, "font": {"size": 11, "color": MUTED}, "borderpad": 0},
            {"arrowhead": 0, "arrowwidth": 1, "arrowcolor": MUTED, "standoff": 7, "borderpad": 1},
        ],
    )


def waterfall(t: Text) -> Figure:
    labelled = partial(
        bar,
        orientation="h",
        textposition="outside",
        cliponaxis=False,
        textfont={"color": INK},
        **HOVER,
    )
    return figure(
        [
            labelled(uid="bases", marker={"color": ACCENT}),
            labelled(uid="effects", marker={"color": "var(--effect)"}),
        ],
        x=axis(t("column.seconds")),
        y=axis(
            type="category",
            autorange="reversed",
            showgrid=False,
            tickfont={"size": 12, "color": INK},
        ),
        barmode="overlay",
        bargap=0.35,
    )


def stacked_shares(t: Text, groups: Groups, title: str) -> Figure:
    return figure(
        [
            scatter(
                uid=uid,
                name=name,
                mode="lines",
                stackgroup="time",
                groupnorm="fraction",
                fillcolor=colour,
                line={"width": 0.5, "color": SURFACE},
                **HOVER,
            )
            for uid, (name, colour) in groups.items()
        ],
        x=axis(title, log=True, showgrid=False),
        y=axis(t("chart.share"), range=[0, 1], tickformat=".0%", dtick=0.25, showgrid=False),
    )


COMMON_FIGURES: dict[str, Maker] = {"roofline": roofline}
"""Every page and report has these: all rooflines take their labels' prototypes from this one."""
