"""Fit what engines need beside weights and cache, on start-up logs."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from rooflab.calibration.accuracy import CapacityAccuracy
from rooflab.calibration.fit_output import CsvFiles
from rooflab.calibration.solver import STEP, log_bounds, solve
from rooflab.catalog import Catalog
from rooflab.catalog.calibration import left_out
from rooflab.formula import Array, evaluate
from rooflab.measurements.bundled import bundled
from rooflab.measurements.capacity import ESTIMATES, bind_capacity
from rooflab.measurements.kernels import stacked
from rooflab.measurements.rows import Row
from rooflab.measurements.scores import score_capacity
from rooflab.physics.inference.footprint import PARAMETERS

PRIOR_WEIGHT = 0.15
"""Moving a parameter's logarithm by 1 costs as much as this many GiB of error."""


def _measured(rows: Sequence[Row]) -> dict[str, Array]:
    return {name: np.array([row.values[name] for row in rows], np.float64) for name in ESTIMATES}


class CapacityProblem:
    def __init__(self, catalog: Catalog, rows: Sequence[Row]) -> None:
        self.models = np.array([row.values["model"] for row in rows])
        self._by_model = {}
        for name in dict.fromkeys(self.models):
            of_model = [row for row in rows if row.values["model"] == name]
            bound = [bind_capacity(catalog, catalog.model(name), row.values) for row in of_model]
            self._by_model[name] = replace(
                bound[0], variables=stacked([b.variables for b in bound])
            )
        self._cache = _measured(rows)["kv_gib"]

    def estimates(self, logs: Array, columns: Sequence[str]) -> dict[str, Array]:
        """Each column by [set, row], from logarithms by [set, parameter]."""
        tables = {f"capacity.{name}": np.exp(logs[:, i]) for i, name in enumerate(PARAMETERS)}
        found = {name: np.zeros((len(logs), self.models.size)) for name in columns}
        for model, bindings in self._by_model.items():
            sets = bindings.but(capacity_set=np.arange(len(logs))[:, None])
            sets = replace(sets, tables={**sets.tables, **tables})
            for name, values in evaluate({n: ESTIMATES[n] for n in columns}, sets).items():
                found[name][:, self.models == model] = values
        return found

    def fit(self, rows: NDArray[np.bool_]) -> Array:
        perturbations = np.vstack([np.zeros(len(PARAMETERS)), STEP * np.eye(len(PARAMETERS))])
        sized = rows & np.isfinite(self._cache) & (self._cache != 0)

        def errors(logs: Array) -> tuple[Array, Array]:
            found = (self.estimates(logs + perturbations, ["kv_gib"])["kv_gib"] - self._cache)[
                :, sized
            ]
            return found[0], (found[1:] - found[0]).T / STEP

        starts = np.log([parameter.start for parameter in PARAMETERS.values()])
        return solve(
            errors, starts, np.full(starts.size, PRIOR_WEIGHT), log_bounds(PARAMETERS.values())
        )


def capacity_files(catalog: Catalog) -> CsvFiles:
    """The parameters, and each row's figures with its model left out."""
    rows = bundled("capacity")
    problem = CapacityProblem(catalog, rows)
    held_out = np.zeros((len(ESTIMATES), len(rows)))
    for model in dict.fromkeys(problem.models):
        of_model = problem.models == model
        found = problem.estimates(problem.fit(~of_model)[None], list(ESTIMATES))
        held_out[:, of_model] = [values[0, of_model] for values in found.values()]
    values = np.exp(problem.fit(np.ones(len(rows), bool))).tolist()
    lines = [(row.line, *figures) for row, figures in zip(rows, held_out.T.tolist(), strict=True)]
    return {
        "capacity.csv": [("parameter", "value"), *zip(PARAMETERS, values, strict=True)],
        "left_out/capacity.csv": [("line", *ESTIMATES), *lines],
    }


def capacity_scores(folder: Path) -> CapacityAccuracy:
    scores = score_capacity(_measured(bundled("capacity")), left_out("capacity", folder))
    return {"models_left_out": scores}
