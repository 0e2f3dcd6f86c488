"""The appendix's figures: estimates against measurements, and measured kernels."""

from __future__ import annotations

from rooflab.publish.charts.step import ROOFS
from rooflab.publish.charts.style import (
    ACCENT,
    HOVER,
    INK,
    MUTED,
    Figure,
    Text,
    Trace,
    axis,
    changed,
    class_colour,
    figure,
    scatter,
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


def _dots(uid: str, name: str, colour: str, symbol: str = "circle") -> Trace:
    marker = {"color": colour, "symbol": symbol, "size": 5, "opacity": 0.65}
    return scatter(uid=uid, name=name, mode="markers", marker=marker, **HOVER)


def agreement(t: Text) -> Figure:
    return figure(
        [
            scatter(
                uid="band",
                name=t("evidence.band"),
                mode="none",
                fill="toself",
                fillcolor="var(--band)",
                hoverinfo="skip",
            ),
            _dots("rows", t("evidence.row"), ACCENT),
            scatter(
                uid="edges",
                mode="lines",
                line={"color": "var(--good)", "width": 1},
                hoverinfo="skip",
            ),
            scatter(
                uid="diagonal",
                name=t("evidence.diagonal"),
                mode="lines",
                line={"color": INK, "width": 1},
                hoverinfo="skip",
            ),
            changed(
                _dots("worst", t("appendix_accuracy.worst"), "var(--bad)", "circle-open"),
                marker={"size": 11, "opacity": 1, "line": {"width": 1.5}},
            ),
        ],
        x=axis(t("evidence.measured"), log=True),
        y=axis(t("evidence.estimate"), log=True),
    )


def cache_errors(t: Text) -> Figure:
    guides = agreement(t)["traces"]
    return figure(
        [
            changed(guides["band"], name=t("evidence.gib_band")),
            guides["diagonal"],
            changed(_dots("started", t("evidence.started"), ACCENT), marker={"size": 7}),
            changed(_dots("failed", t("evidence.not_started"), "var(--bad)"), marker={"size": 9}),
        ],
        x=axis(t("evidence.logged_cache")),
        y=axis(t("evidence.cache_error")),
    )


def measured_roofline(t: Text) -> Figure:
    return figure(
        [
            *ROOFS,
            *(
                _dots(table, t(f"dataset.{table}"), class_colour(name), symbol)
                for table, (name, symbol) in _KERNEL_MARKS.items()
            ),
        ],
        x=axis(t("chart.intensity"), log=True),
        y=axis(t("chart.rate"), log=True),
        annotations=[_REMARK],
    )


def measured_links(t: Text) -> Figure:
    return figure(
        [_dots(op, op, *mark) for op, mark in _LINK_MARKS.items()],
        x=axis(t("appendix_kernels.message"), log=True),
        y=axis(t("appendix_kernels.link_rate"), log=True),
        annotations=[_REMARK],
    )
