"""Fit what training adds to kernels timed alone, on published runs.

A parameter's logarithm is a sum of four terms: one for all runs, and one each for the framework,
the GPU's architecture and whether it comes in racks, which have another host and dispatcher. All
are pulled towards 0, the narrower ones harder.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from rooflab.calibration.fit_output import CsvFiles
from rooflab.calibration.nearest import ARCHITECTURES
from rooflab.calibration.solver import STEP, log_bounds, solve
from rooflab.catalog import Catalog
from rooflab.catalog.calibration import calibration_tables
from rooflab.catalog.hardware import GPU_PROFILES
from rooflab.formula import Array, Bindings, Evaluator, Table
from rooflab.formula.evaluate import release
from rooflab.measurements.bundled import bundled
from rooflab.measurements.formats import TRAINING_FORMAT
from rooflab.measurements.kernels import stacked
from rooflab.measurements.rows import Row
from rooflab.measurements.training import ESTIMATES, bind_training
from rooflab.physics.training.fitted import PARAMETERS
from rooflab.physics.training.inputs import FRAMEWORKS
from rooflab.workers import in_parallel

Mask: TypeAlias = NDArray[np.bool_]

CELLS = [(gpu, framework) for gpu in GPU_PROFILES for framework in FRAMEWORKS]
PRIOR_WEIGHTS = {"all": 0.15, "framework": 0.3, "architecture": 0.3, "system": 0.3}
"""A term of 1 at each level costs as much as this many units of log error."""

_RACKS = ("GB200", "GB300")
_STARTS = np.log([parameter.start for parameter in PARAMETERS.values()])
_LOW, _HIGH = log_bounds(PARAMETERS.values())
_TERMS_OF_CELL = [
    [
        ("all", ""),
        ("framework", framework),
        ("architecture", ARCHITECTURES[gpu]),
        ("system", "rack" if gpu in _RACKS else "node"),
    ]
    for gpu, framework in CELLS
]
_TERMS = sorted({term for cell in _TERMS_OF_CELL for term in cell})
_DESIGN = np.array([[term in cell for term in _TERMS] for cell in _TERMS_OF_CELL], np.float64)
_PRIOR_WEIGHT = np.outer(
    [PRIOR_WEIGHTS[level] for level, _ in _TERMS],
    [each.prior_weight for each in PARAMETERS.values()],
).ravel()


class TrainingProblem:
    def __init__(self, catalog: Catalog, rows: Sequence[Row], tables: Mapping[str, Table]) -> None:
        models = [catalog.model(row.values["model"]) for row in rows]
        bound = [bind_training(catalog, m, row.values) for m, row in zip(models, rows, strict=True)]
        self.measured = np.array([row.values["tokens_per_s_per_gpu"] for row in rows])
        self.models = np.array([model.id for model in models])
        self.groups = np.array(
            [f"{m.id} {r.values['gpu']}" for m, r in zip(models, rows, strict=True)]
        )
        self.cells = np.array([CELLS.index((r.values["gpu"], r.values["framework"])) for r in rows])
        self._by_model = {}
        for model in dict.fromkeys(self.models):
            of_model = [b for b, name in zip(bound, self.models, strict=True) if name == model]
            self._by_model[model] = Bindings(
                stacked([b.variables for b in of_model]), of_model[0].items, tables
            )

    def estimates(self, logs: Array, perturbed: bool = False) -> Array:
        """By [set of parameters, row], from logarithms by [cell, parameter].

        With `perturbed`, set 0 is `logs` and each further set moves one parameter.
        """
        perturbations = np.vstack([np.zeros(len(PARAMETERS)), STEP * np.eye(len(PARAMETERS))])
        sets = np.exp(logs[..., None] + perturbations[: None if perturbed else 1].T)
        tables = {
            f"training.{name}": sets[:, index].reshape(len(GPU_PROFILES), len(FRAMEWORKS), -1)
            for index, name in enumerate(PARAMETERS)
        }
        found = np.zeros((sets.shape[-1], len(self.models)))
        for model, bindings in self._by_model.items():
            variables = {**bindings.variables, "parameter_set": np.arange(len(found))[:, None]}
            value = Evaluator(Bindings(variables, bindings.items, {**bindings.tables, **tables}))
            found[:, self.models == model] = value(ESTIMATES["modeled"])
            release(value.root)
        return found

    def fit(self, rows: Mask) -> Array:
        """Logarithms by [cell, parameter]."""

        def unbounded(terms: Array) -> Array:
            return _STARTS + _DESIGN @ terms.reshape(-1, len(PARAMETERS))

        def errors(terms: Array) -> tuple[Array, Array]:
            wanted, cells = unbounded(terms), self.cells[rows]
            logs = np.clip(wanted, _LOW, _HIGH)
            found = np.log(self.estimates(logs, perturbed=True) / self.measured)[:, rows]
            slopes = (found[1:] - found[0]) / STEP * (logs == wanted)[cells].T
            return found[0], np.einsum("sr,rt->rts", slopes, _DESIGN[cells]).reshape(-1, terms.size)

        free = np.full(_PRIOR_WEIGHT.size, np.inf)
        terms = solve(
            errors, np.zeros(_PRIOR_WEIGHT.size), _PRIOR_WEIGHT, (-free, free), tolerance=1e-3
        )
        return np.asarray(np.clip(unbounded(terms), _LOW, _HIGH))


def training_files(catalog: Catalog, folder: Path) -> CsvFiles:
    """The parameters, and each run's estimates by fits without it.

    One of those lacks every run of its model on its GPU, and the other every run of its model.
    """
    tables: dict[str, Table] = {**catalog.tables, **calibration_tables(folder)}
    problem = TrainingProblem(catalog, bundled(TRAINING_FORMAT.name), tables)
    held = [
        (column, labels == label)
        for column, labels in enumerate((problem.groups, problem.models))
        for label in dict.fromkeys(labels)
    ]
    kept = [np.ones(len(problem.models), bool), *(~mask for _, mask in held)]
    logs, *repeats = in_parallel(problem.fit, kept)
    estimates = np.zeros((len(problem.models), 2))
    for (column, mask), repeat in zip(held, repeats, strict=True):
        estimates[mask, column] = problem.estimates(repeat)[0, mask]
    runs, name = np.bincount(problem.cells, minlength=len(CELLS)), TRAINING_FORMAT.measured
    return {
        "training.csv": [
            ("gpu", "framework", "rows", *PARAMETERS),
            *((*cell, runs[i], *np.exp(logs[i])) for i, cell in enumerate(CELLS)),
        ],
        "left_out/training.csv": [(name, f"model_out_{name}"), *estimates.tolist()],
    }
