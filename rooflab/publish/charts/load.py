"""Latency percentiles against load, on `#infer/batching` and in the report of `simulate`."""

from __future__ import annotations

from functools import partial

from rooflab.publish.charts.marks import chosen, shade
from rooflab.publish.charts.style import (
    ACCENT,
    HOVER,
    INK,
    MUTED,
    Figure,
    Maker,
    Text,
    axis,
    changed,
    figure,
    scatter,
)

_LINES = {
    "p50": {"color": MUTED, "dash": "dot", "width": 1.5},
    "p95": {"color": "var(--tone-2)", "dash": "dash", "width": 1.5},
    "p99": {"color": ACCENT, "width": 2.25},
}


def _against_load(t: Text, name: str) -> Figure:
    percentiles = [
        scatter(uid=uid, name=uid, mode="lines+markers", line=line, marker={"size": 5}, **HOVER)
        for uid, line in _LINES.items()
    ]
    knee = scatter(
        uid="knee",
        name=t("batching.load.knee"),
        mode="markers",
        marker={"symbol": "diamond", "size": 10, "color": INK},
        **HOVER,
    )
    return figure(
        [
            shade("overloaded", t("batching.load.overloaded")),
            *percentiles,
            knee,
            changed(chosen(t), name=t("batching.load.this_run")),
        ],
        x=axis(t("batching.load.rate")),
        y=axis(t(f"figure.{name}"), log=True),
    )


LOAD_FIGURES: dict[str, Maker] = {
    f"load_{name}": partial(_against_load, name=name) for name in ("ttft_s", "tpot_s")
}
