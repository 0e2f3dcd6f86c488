"""The appendix's figures: estimates against measurements, and measured kernels."""

from __future__ import annotations

import plotly.graph_objects as go

from rooflab.publish.figures.step import roofline
from rooflab.publish.figures.style import (
    ACCENT,
    HOVER,
    INK,
    MUTED,
    Maker,
    Text,
    axis,
    class_colour,
    figure,
)

_KERNEL_MARKS = {
    "gemm": ("projection", "circle"),
    "moe": ("experts", "circle"),
    "attention_decode": ("attention", "circle"),
    "attention_prefill": ("attention", "circle-open"),
    "mla_decode": ("attention", "diamond"),
    "mla_prefill": ("attention", "diamond-open"),
    "linear_attention": ("linear_attention", "circle"),
    "sparse_attention": ("indexer", "circle"),
}
"""A table's kernel class, which gives its colour, and its symbol."""
_LINK_MARKS = {
    "all_reduce": (class_colour("communication"), "circle"),
    "all_gather": ("var(--tone-2)", "circle"),
    "reduce_scatter": ("var(--tone-2)", "circle-open"),
    "all_to_all": ("var(--tone-4)", "diamond"),
    "dispatch": ("var(--slower)", "diamond"),
    "combine": ("var(--slower)", "diamond-open"),
}
_REMARK = {"xref": "paper", "yref": "paper", "showarrow": False, "font": {"color": MUTED}}
"""The prototype of what a chart without points says."""


def _dots(uid: str, name: str, colour: str, symbol: str = "circle") -> go.Scatter:
    marker = {"color": colour, "symbol": symbol, "size": 5, "opacity": 0.65}
    return go.Scatter(uid=uid, name=name, mode="markers", marker=marker, **HOVER)


def agreement(t: Text) -> go.Figure:
    return figure(
        [
            go.Scatter(
                uid="band",
                name=t("evidence.band"),
                mode="none",
                fill="toself",
                fillcolor="var(--band)",
                hoverinfo="skip",
            ),
            _dots("rows", t("evidence.row"), ACCENT),
            go.Scatter(
                uid="edges",
                mode="lines",
                line={"color": "var(--good)", "width": 1},
                hoverinfo="skip",
            ),
            go.Scatter(
                uid="diagonal",
                name=t("evidence.diagonal"),
                mode="lines",
                line={"color": INK, "width": 1},
                hoverinfo="skip",
            ),
            _dots("worst", t("appendix_accuracy.worst"), "var(--bad)", "circle-open").update(
                marker={"size": 11, "opacity": 1, "line": {"width": 1.5}}
            ),
        ],
        x=axis(t("evidence.measured"), log=True),
        y=axis(t("evidence.estimate"), log=True),
    )


def cache_errors(t: Text) -> go.Figure:
    band, diagonal = (x for x in agreement(t).data if x.uid in ("band", "diagonal"))
    return figure(
        [
            band.update(name=t("evidence.gib_band")),
            diagonal,
            _dots("started", t("evidence.started"), ACCENT).update(marker={"size": 7}),
            _dots("failed", t("evidence.not_started"), "var(--bad)").update(marker={"size": 9}),
        ],
        x=axis(t("evidence.logged_cache")),
        y=axis(t("evidence.cache_error")),
    )


def measured_roofline(t: Text) -> go.Figure:
    return figure(
        [
            *(trace for trace in roofline(t).data if trace.uid in ("roof", "ridge")),
            *(
                _dots(table, t(f"dataset.{table}"), class_colour(name), symbol)
                for table, (name, symbol) in _KERNEL_MARKS.items()
            ),
        ],
        x=axis(t("chart.intensity"), log=True),
        y=axis(t("chart.rate"), log=True),
        annotations=[_REMARK],
    )


def measured_links(t: Text) -> go.Figure:
    return figure(
        [_dots(op, op, *mark) for op, mark in _LINK_MARKS.items()],
        x=axis(t("appendix_kernels.message"), log=True),
        y=axis(t("appendix_kernels.link_rate"), log=True),
        annotations=[_REMARK],
    )


FIGURES: dict[str, Maker] = {
    "agreement": agreement,
    "cache_errors": cache_errors,
    "measured_roofline": measured_roofline,
    "measured_links": measured_links,
}
