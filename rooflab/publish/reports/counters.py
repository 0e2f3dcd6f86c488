"""Counter files as one offline page."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import Any

from rooflab.estimate.result import jsonable
from rooflab.profiles.counters.names import short_name
from rooflab.profiles.counters.report import Counters
from rooflab.profiles.counters.roofline import RooflineRun
from rooflab.publish.charts.style import (
    ACCENT,
    HOVER,
    INK,
    MUTED,
    Figure,
    Maker,
    Text,
    axis,
    figure,
    scatter,
)
from rooflab.publish.reports.standalone import standalone
from rooflab.text import say

MOST_ROWS = 5000
"""Of one run. The longest are kept."""
_NAME_SHOWN, _NAME_KEPT = 60, 600


def _run(run: RooflineRun) -> dict[str, Any]:
    rows = run.rows
    if len(rows) > MOST_ROWS:
        rows = sorted(rows, key=lambda row: -(row.time_s or row.cycles or 0))[:MOST_ROWS]
    cut = [say("cli.counters.longest", shown=f"{len(rows):,}", rows=f"{len(run.rows):,}")]
    return {
        **vars(run),
        "file": Path(run.file).name,
        "roofs": jsonable(run.roofs),
        "count": len(run.rows),
        "notes": run.notes + (cut if len(rows) < len(run.rows) else []),
        "rows": [
            {**vars(row), "name": row.name[:_NAME_KEPT], "label": short_name(row.name, _NAME_SHOWN)}
            for row in rows
        ],
    }


_CHARTS = ("roofline", "bandwidth", "instructions", "correlation")


def chart(name: str, t: Text) -> Figure:
    """Simulated points are hollow."""
    marker = {"color": ACCENT, "size": 9, "opacity": 0.8, "line": {"width": 1.5, "color": ACCENT}}
    points = [
        scatter(
            uid=evidence,
            name=t(f"counters.point.{evidence}"),
            mode="markers",
            marker={**marker, "symbol": symbol},
            **HOVER,
        )
        for evidence, symbol in (("measured", "circle"), ("simulated", "diamond-open"))
    ]
    lines = [
        scatter(uid=uid, mode="lines", line={"width": 1.5, **line}, hoverinfo="skip")
        for uid, line in (
            ("roof", {"color": INK}),
            ("other_roof", {"color": MUTED, "dash": "dash"}),
        )
    ]
    x, y = (axis(t(f"counters.{name}.{side}"), log=True) for side in "xy")
    return figure([*lines, *points], x=x, y=y)


FIGURES: dict[str, Maker] = {f"counters_{name}": partial(chart, name) for name in _CHARTS}


def page(result: Counters) -> str:
    runs = [_run(run) for run in result.runs]
    return standalone(
        runs[0]["file"] if len(result.files) == 1 else say("counters.title"),
        "reports/counters/report.html",
        "reports/counters/report.js",
        {"runs": runs, "correlations": jsonable(result.correlations)},
        files=("counters", "evidence", "profile_trace"),
        figures=FIGURES,
        notes=result.notes if len(runs) > 1 else [],
    )
