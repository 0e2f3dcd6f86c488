"""The modeled basis' parameters, as `rooflab fit` wrote them under `specs/calibration/`.

A family's file has a row for every GPU, engine and variant. `rows` counts the measurements
behind it. Where there are none, `borrowed_from` names the cell that stands in.
"""

from __future__ import annotations

import csv
import json
from collections.abc import Mapping
from pathlib import Path

import numpy as np

import rooflab.physics.serving.benchmark  # noqa: F401 (tracing it declares every family)
from rooflab.catalog.engine import base_engines
from rooflab.catalog.hardware import GPU_PROFILES
from rooflab.formula import Array
from rooflab.physics.inference import footprint
from rooflab.physics.kernels import nccl
from rooflab.physics.kernels.family import FAMILIES, Family, Parameter
from rooflab.physics.system.uncertainty import RANGES
from rooflab.resources import data_dir


def calibration_dir() -> Path:
    return data_dir("specs") / "calibration"


def table_shape(family: Family) -> tuple[int, int, int]:
    return len(GPU_PROFILES), len(base_engines()), len(family.variants)


def starting_tables(family: Family) -> dict[str, Array]:
    """A family's tables before any fit."""
    starts = {name: parameter.start for name, parameter in family.parameters.items()}
    return {
        f"{family.name}.{name}": np.full(table_shape(family), float(value))
        for name, value in {**starts, "measured": 0}.items()
    }


def read_rows(path: Path) -> list[dict[str, str]]:
    """None for a file that has not been fitted yet."""
    if not path.exists():
        return []
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def cells(family: Family, folder: Path | None = None) -> list[dict[str, str]]:
    return read_rows((folder or calibration_dir()) / f"{family.name}.csv")


def left_out(table: str, folder: Path | None = None) -> dict[str, Array]:
    """By column, the estimate for each row of a bundled table by a fit that did not see it."""
    rows = read_rows((folder or calibration_dir()) / "left_out" / f"{table}.csv")
    return {name: np.array([float(row[name]) for row in rows]) for name in rows[0]}


def _ranges(folder: Path) -> dict[str, dict[str, float]]:
    """By figure, the factors that give its range. There are none before the first fit ends."""
    path = folder / "accuracy.json"
    return json.loads(path.read_bytes())["ranges"] if path.exists() else {}


def _training_tables(folder: Path) -> dict[str, Array]:
    """The file has a row for each GPU and framework, in order, and a column for each parameter."""
    rows = read_rows(folder / "training.csv")
    columns = {
        name: [float(row[name]) for row in rows] for name in (list(rows[0])[3:] if rows else ())
    }
    columns["measured"] = [row["rows"] != "0" for row in rows]
    return {
        f"training.{name}": np.array(values, np.float64).reshape(len(GPU_PROFILES), -1, 1)
        for name, values in columns.items()
    }


def _constants(table: str, parameters: Mapping[str, Parameter], folder: Path) -> dict[str, Array]:
    """Parameters that are the same for every GPU and engine."""
    values = {name: parameter.start for name, parameter in parameters.items()}
    values |= {row["parameter"]: float(row["value"]) for row in read_rows(folder / f"{table}.csv")}
    return {f"{table}.{name}": np.array([value], np.float64) for name, value in values.items()}


def calibration_tables(folder: Path | None = None) -> dict[str, Array]:
    tables: dict[str, Array] = {}
    for family in FAMILIES.values():
        tables |= starting_tables(family)
        for cell in cells(family, folder):
            at = (
                GPU_PROFILES.index(cell["gpu"]),
                base_engines().index(cell["engine"]),
                family.variant(cell["variant"]),
            )
            tables[f"{family.name}.measured"][at] = cell["rows"] != "0"
            for name in family.parameters.keys() & cell.keys():
                tables[f"{family.name}.{name}"][at] = float(cell[name])
    tables |= _training_tables(folder or calibration_dir())
    tables |= _constants("nccl", nccl.PARAMETERS, folder or calibration_dir())
    tables |= _constants("capacity", footprint.PARAMETERS, folder or calibration_dir())
    ranges = _ranges(folder or calibration_dir())
    for end in ("low", "high"):
        tables[f"range.{end}"] = np.array([ranges.get(name, {}).get(end, 1.0) for name in RANGES])
    return tables
