"""A team's measurements: tables for the appendix, and runs for the `measured` source."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import Any

from rooflab.catalog import Catalog
from rooflab.measurements.formats import FORMATS, SERVING_FORMAT
from rooflab.measurements.scores import score
from rooflab.measurements.team_runs import Point
from rooflab.physics.system.inputs import SERVING
from rooflab.publish.evidence.columns import Cell, number, packed
from rooflab.publish.runs import ModelRuns, published_runs, run_index, run_sizes, runs_of
from rooflab.publish.scripts import Files, JsonObject, data_script
from rooflab.publish.team_calibration import team_calibration

_SECONDS = {"time_us": 1e-6, "tpot_ms": 1e-3}
_ESTIMATES = ("measured", "modeled", "measured_ttft", "modeled_ttft")
_NOT_LISTED = ("rounds", "mean_in_flight")
_MEASUREMENTS = (*_SECONDS, "ttft_ms", "tokens_per_s_per_gpu", "kv_gib")


def _cell(value: Any, digits: int = 15) -> Cell:
    return number(value, digits) if isinstance(value, int | float) else value or None


def _table(name: str, points: Sequence[Point]) -> JsonObject:
    """`published` names the conditions. A column that no row fills is left out."""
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


def _team_tables(points: Sequence[Point]) -> Files:
    by_format: dict[str, list[Point]] = {}
    for point in points:
        by_format.setdefault(point.format.name, []).append(point)
    order = sorted(by_format, key=lambda name: (name != SERVING_FORMAT.name, name))
    return data_script("evidence/team_runs", [_table(name, by_format[name]) for name in order])


def with_team_runs(catalog: Catalog, points: Sequence[Point]) -> tuple[JsonObject, Files]:
    """The bundle's index of runs, published and the team's, and the scripts of the team's."""
    index = run_index(catalog)
    files = _team_tables(points) if points else {}
    serving = [point for point in points if point.format.name == SERVING_FORMAT.name]
    published = published_runs(catalog) if serving else {}
    gpus = {gpu.id for gpu in catalog.gpus}
    for model in (each.id for each in catalog.models):
        rows = [_run_values(p) for p in serving if p.values["model"] == model]
        if rows := [values for values in rows if values["gpu"] in gpus]:
            owner = index[model]["owner"] if model in index else model
            runs = [*runs_of(rows, from_team=True), *published.get(owner, [])]
            files |= data_script(f"runs/team/{model}", runs)
            counts = Counter(run["settings"]["hw"] for run in runs)
            index[model] = ModelRuns(owner=owner, file=f"team/{model}", gpus=counts)
    team = {"teamPoints": len(points), "teamCalibration": team_calibration(catalog, points)}
    return {"runs": index, "runSizes": run_sizes(catalog, index), **team}, files
