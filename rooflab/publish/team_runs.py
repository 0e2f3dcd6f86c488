"""A team's own points on its site: tables for the appendix, and runs for the `measured` source."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Sequence
from typing import Any

from rooflab.catalog import Catalog
from rooflab.measurements.formats import FORMATS, SERVING_FORMAT
from rooflab.measurements.scores import score
from rooflab.measurements.team_runs import Point
from rooflab.physics.system.inputs import SERVING
from rooflab.publish.evidence.columns import Cell, number, packed
from rooflab.publish.runs import published_runs, run_index, runs_of

_SECONDS = {"time_us": 1e-6, "tpot_ms": 1e-3}
_ESTIMATES = ("measured", "modeled", "measured_ttft", "modeled_ttft")
_NOT_LISTED = ("rounds", "mean_in_flight")
_MEASUREMENTS = (*_SECONDS, "ttft_ms", "tokens_per_s_per_gpu", "kv_gib")


def _cell(value: Any, digits: int = 15) -> Cell:
    return number(value, digits) if isinstance(value, int | float) else value or None


def _table(name: str, points: Sequence[Point]) -> dict[str, Any]:
    """`own` names the conditions. A column that no row fills is left out."""
    kind = FORMATS[name]
    defaults = {column.name: column.default for column in kind.columns}
    names = dict.fromkeys(n for point in points for n in point.values if n not in _MEASUREMENTS)
    rows = [_run_values(point) for point in points]
    columns = {n: [_cell(row.get(n)) for row in rows] for n in names if n not in _NOT_LISTED}
    columns = {n: cells for n, cells in columns.items() if set(cells) - {None, defaults.get(n)}}
    figures = {n: [_cell(getattr(point.checked, n), 6) for point in points] for n in _ESTIMATES}
    pairs = [(point.checked.measured or 0, point.checked.modeled or 0) for point in points]
    figures["error"] = [number(modeled / measured - 1) for measured, modeled in pairs]
    return {
        "name": name,
        "unit": kind.measured,
        "seconds": _SECONDS.get(kind.measured),
        "score": score(*zip(*pairs, strict=True)),
        "published": list(columns),
        "columns": packed(
            columns | {n: cells for n, cells in figures.items() if set(cells) != {None}}
        ),
    }


def _run_values(point: Point) -> dict[str, Any]:
    """A run at a fixed rate is shown at the load that it was measured to have."""
    in_flight = point.values.get("mean_in_flight")
    clients = min(max(1, round(in_flight or 0)), SERVING["concurrency"].high)
    return {**point.values, "concurrency": clients} if in_flight else point.values


def own_files(catalog: Catalog, points: Sequence[Point]) -> tuple[dict[str, Any], dict[str, str]]:
    """What changes in the bundle, and scripts by path."""
    if not points:
        return {}, {}
    by_format: dict[str, list[Point]] = {}
    for point in points:
        by_format.setdefault(point.format.name, []).append(point)
    serving = by_format.get(SERVING_FORMAT.name, [])
    order = sorted(by_format, key=lambda name: (name != SERVING_FORMAT.name, name))
    tables = [_table(name, by_format[name]) for name in order]
    files: dict[str, Any] = {"evidence/team_runs": tables}

    index, published = run_index(catalog), published_runs(catalog)
    gpus = {gpu.id for gpu in catalog.gpus}
    for model in (each.id for each in catalog.models):
        rows = [_run_values(p) for p in serving if p.values["model"] == model]
        if rows := [values for values in rows if values["gpu"] in gpus]:
            owner = index.get(model, {}).get("owner", model)
            runs = [*runs_of(rows, own=True), *published.get(owner, [])]
            files[f"runs/own/{model}"] = runs
            counts = Counter(run["settings"]["hw"] for run in runs)
            index[model] = {"owner": owner, "file": f"own/{model}", "gpus": counts}
    scripts = {
        f"{name}.js": f"rooflab.receive({json.dumps(name)},"
        f"{json.dumps(value, separators=(',', ':'), allow_nan=False)});\n"
        for name, value in files.items()
    }
    return {"runs": index, "ownPoints": len(points)}, scripts
