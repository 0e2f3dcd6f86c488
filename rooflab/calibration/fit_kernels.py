"""Fit each kernel family's closed form to kernels timed alone.

A cell is one GPU, engine and variant, and all of a family's cells are fitted together. The
logarithm of a cell's parameter is a sum of effects, one for each group in `LEVELS` that the cell
belongs to, so it takes from similar cells what its rows leave undetermined. How much each
parameter varies at each level is estimated from the same rows, by empirical Bayes. A cell with
no rows borrows the nearest one's parameters.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from rooflab.calibration.hierarchical import HierarchicalFit
from rooflab.calibration.nearest import ARCHITECTURES, arithmetic, distance
from rooflab.catalog import Catalog
from rooflab.catalog.calibration import table_shape
from rooflab.catalog.engine import base_engines
from rooflab.catalog.hardware import GPU_PROFILES
from rooflab.formula import Array, Bindings, Evaluator, Sym, evaluate
from rooflab.measurements.bundled import FOLDS, bundled, folds
from rooflab.measurements.kernels import bind_kernels, of_table
from rooflab.physics.kernels.family import FAMILIES, Family
from rooflab.physics.kernels.standalone import CASES, Case

Key: TypeAlias = tuple[int, int, int]
Mask: TypeAlias = NDArray[np.bool_]

LEVELS = (
    ("variant",),
    ("engine",),
    ("gpu",),
    ("arithmetic",),
    ("engine", "arithmetic"),
    ("architecture", "engine", "arithmetic"),
    ("architecture",),
    ("architecture", "arithmetic"),
    ("architecture", "engine"),
    ("architecture", "variant"),
    ("engine", "variant"),
    ("architecture", "engine", "variant"),
    ("gpu", "variant"),
    ("gpu", "engine", "variant"),
)
"""Cells that agree on these share an effect."""
MIN_ROWS = 3


@dataclass(frozen=True)
class FittedCell:
    values: Array
    rows: int
    source: Key
    """The cell itself, or the one that it borrows from."""


@dataclass(frozen=True)
class FamilyFit:
    family: str
    cells: dict[Key, FittedCell]
    errors: dict[Key, float]
    """Each measured cell's median error on rows left out."""
    left_out_s: Array
    """The held-out estimate of each row that this family prices, and 0 for the table's other rows.
    """


def table_of(family: Family) -> str:
    return next(t for t, cases in CASES.items() if any(_family(case) is family for case in cases))


def _family(case: Case) -> Family:
    assert case.work.cell
    return case.work.cell.family


def _names(family: Family, key: Key) -> tuple[str, str, str]:
    return GPU_PROFILES[key[0]], base_engines()[key[1]], family.variants[key[2]]


def _shared_effects(family: Family, keys: list[Key]) -> Array:
    """By [level, cell, cell], 1 where two cells share an effect."""
    gpus, engines, variants = zip(*(_names(family, key) for key in keys), strict=True)
    labels = {
        "gpu": gpus,
        "engine": engines,
        "variant": variants,
        "architecture": [ARCHITECTURES[gpu] for gpu in gpus],
        "arithmetic": [arithmetic(variant) for variant in variants],
    }
    same = {name: np.array(each)[:, None] == np.array(each) for name, each in labels.items()}
    return np.array([np.all([same[name] for name in level], axis=0) for level in LEVELS], float)


class Problem:
    """The rows that one family prices."""

    def __init__(self, catalog: Catalog, family: Family) -> None:
        table = table_of(family)
        rows = bundled(table)
        self.family = family
        self.bindings = bind_kernels(catalog, rows)
        self.time_s: Sym = of_table(table, lambda case: case.modeled_s)
        self.measured_s = np.array([row.values["time_us"] for row in rows]) * 1e-6
        self.folds = folds(rows)
        found = evaluate(
            {
                "in_family": of_table(table, lambda case: _family(case) is family),
                "variant": of_table(table, lambda c: c.work.cell.variant if c.work.cell else 0),
                "gpu": family.by,
            },
            self.bindings,
        )
        engines = np.broadcast_to(self.bindings.variables["engine_profile"], len(rows))
        self.in_family: Mask = found["in_family"] > 0
        self.keys = np.column_stack([found["gpu"], engines, found["variant"]]).astype(int)
        self.by_nccl = np.broadcast_to(self.bindings.variables["row_by_nccl"], len(rows)) > 0

    def of_cell(self, key: Key) -> Mask:
        same = self.keys == key
        return self.in_family & same[:, 0] & (same[:, 1] | self.by_nccl) & same[:, 2]  # type: ignore[no-any-return]

    def estimates(self, rows: Mask, logs: Array) -> Array:
        """Seconds by [set, row], from log parameters by [set, row, parameter].

        Each set's row takes the place of a GPU in the tables.
        """
        variables = {
            name: np.asarray(value)[rows] if np.ndim(value) else value
            for name, value in self.bindings.variables.items()
        }
        places = np.arange(logs[..., 0].size, dtype=np.float64).reshape(logs.shape[:2])
        tables = {
            **self.bindings.tables,
            "link.profile": places.reshape(-1, 1),
            **{
                f"{self.family.name}.{name}": np.exp(logs[..., index]).reshape(-1, 1, 1)
                for index, name in enumerate(self.family.parameters)
            },
        }
        return Evaluator(Bindings({**variables, "gpu_profile": places}, (), tables))(self.time_s)

    def fit_cells(self, rows: Mask) -> dict[Key, FittedCell]:
        rows = rows & self.in_family
        found, cell_of = np.unique(self.keys[rows], axis=0, return_inverse=True)
        keys = [(int(g), int(e), int(v)) for g, e, v in found]

        def log_errors(logs: Array) -> Array:
            return np.asarray(np.log(self.estimates(rows, logs) / self.measured_s[rows]))

        parameters = list(self.family.parameters.values())
        logs = HierarchicalFit(
            parameters, log_errors, cell_of.ravel(), _shared_effects(self.family, keys)
        ).solve()
        cells = {}
        for gpu, engine, variant in np.ndindex(table_shape(self.family)):
            key = (gpu, engine, variant)
            chosen = self.of_cell(key)[rows]
            if chosen.sum() >= MIN_ROWS:
                values = np.exp(logs[cell_of.ravel()[chosen][0]])
                cells[key] = FittedCell(values, int(chosen.sum()), key)
        return cells


def _filled(family: Family, fitted: dict[Key, FittedCell]) -> dict[Key, FittedCell]:
    def borrowed(key: Key) -> FittedCell:
        nearest = min(
            fitted, key=lambda other: distance(_names(family, key), _names(family, other))
        )
        return FittedCell(fitted[nearest].values, 0, nearest)

    keys = [(g, e, v) for g, e, v in np.ndindex(table_shape(family))]
    return {key: fitted.get(key) or borrowed(key) for key in keys}


def fit_family(catalog: Catalog, name: str, *, validate: bool = True) -> FamilyFit:
    family = FAMILIES[name]
    problem = Problem(catalog, family)
    cells = _filled(family, problem.fit_cells(problem.in_family))
    left_out_s = np.zeros(len(problem.in_family))
    for fold in range(FOLDS if validate else 0):
        without = _filled(family, problem.fit_cells(problem.folds != fold))
        rows = problem.in_family & (problem.folds == fold)
        if rows.any():
            values = [without[g, e, v].values for g, e, v in problem.keys[rows]]
            left_out_s[rows] = problem.estimates(rows, np.log(values)[None])[0]
    row_errors = np.abs(left_out_s / problem.measured_s - 1)
    errors = {
        key: float(np.median(row_errors[problem.of_cell(key)]))
        for key, c in cells.items()
        if c.rows
    }
    return FamilyFit(name, cells, errors, left_out_s)
