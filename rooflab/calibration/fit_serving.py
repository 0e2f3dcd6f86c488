"""Fit what an engine adds to its kernels, on serving runs.

A parameter's logarithm is a sum of five terms: one for all runs, one for the engine, one for the
GPU's architecture, one for that pair, and one for the engine on that very GPU. All are pulled
towards 0, the narrower ones harder, so a GPU with few runs or none takes its values from its engine
and its architecture.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from rooflab.calibration.nearest import ARCHITECTURES
from rooflab.calibration.solver import STEP, log_bounds, solve
from rooflab.catalog import Catalog
from rooflab.catalog.calibration import starting_tables
from rooflab.catalog.engine import base_engines
from rooflab.catalog.hardware import GPU_PROFILES
from rooflab.formula import Array, Bindings, Evaluator, Table
from rooflab.formula.evaluate import release
from rooflab.measurements.kernels import stacked
from rooflab.measurements.rows import Row
from rooflab.measurements.serving import ESTIMATES, ServingBinder
from rooflab.physics.kernels.family import FAMILIES

Mask: TypeAlias = NDArray[np.bool_]

ENGINE_FAMILIES = [family for family in FAMILIES.values() if not family.role]
_PARAMETERS = [
    (f"{family.name}.{name}", variant, parameter)
    for family in ENGINE_FAMILIES
    for name, parameter in family.parameters.items()
    for variant in range(len(family.variants))
]
_STARTS = np.log([parameter.start for _, _, parameter in _PARAMETERS])
_LOW, _HIGH = log_bounds(parameter for _, _, parameter in _PARAMETERS)

PRIOR_WEIGHTS = {"all": 0.3, "engine": 0.6, "architecture": 0.8, "pair": 1.0, "gpu": 0.8}
"""A term of 1 at each level costs as much as this many units of log error."""
TTFT_WEIGHT = 0.3
"""Repeated runs differ five times more in TTFT than in TPOT."""


def _terms() -> tuple[Array, Array]:
    """Which terms add up to each [GPU, engine]'s value, and each term's prior weight."""
    terms_of_cell = [
        [
            ("all", ""),
            ("engine", engine),
            ("architecture", ARCHITECTURES[gpu]),
            ("pair", f"{engine} {ARCHITECTURES[gpu]}"),
            ("gpu", f"{engine} {gpu}"),
        ]
        for gpu in GPU_PROFILES
        for engine in base_engines()
    ]
    terms = sorted({term for cell in terms_of_cell for term in cell})
    design = np.array(
        [[term in cell for term in terms] for cell in terms_of_cell], dtype=np.float64
    )
    return design, np.array([PRIOR_WEIGHTS[level] for level, _ in terms])


_DESIGN, _PRIOR_WEIGHT = _terms()


def tables_of(logs: Array) -> dict[str, Array]:
    """The families' tables, from logarithms by [GPU x engine, parameter]."""
    tables = {name: t for family in ENGINE_FAMILIES for name, t in starting_tables(family).items()}
    for index, (name, variant, _) in enumerate(_PARAMETERS):
        tables[name][:, :, variant] = np.exp(logs[:, index]).reshape(len(GPU_PROFILES), -1)
    return tables


class ServingProblem:
    def __init__(self, catalog: Catalog, rows: Sequence[Row], tables: Mapping[str, Table]) -> None:
        """`tables` has the kernel families' fitted parameters."""
        bind = ServingBinder(catalog)
        bound = [bind(row) for row in rows]
        self.models = np.array([row.values["model"] for row in rows])
        self.measured = np.array([[row.values[c] for row in rows] for c in ("tpot_ms", "ttft_ms")])
        self.cells = np.array(
            [
                int(
                    np.ravel_multi_index(
                        [
                            int(np.asarray(b.variables[name]))
                            for name in ("gpu_profile", "engine_profile")
                        ],
                        (len(GPU_PROFILES), len(base_engines())),
                    )
                )
                for b in bound
            ]
        )
        self._by_model = {}
        for model in dict.fromkeys(self.models):
            of_model = [b for b, name in zip(bound, self.models, strict=True) if name == model]
            variables = stacked([b.variables for b in of_model])
            self._by_model[model] = Bindings(variables, of_model[0].items, tables)

    def estimates(self, logs: Array, rows: Mask, perturbed: bool = False) -> Array:
        """Milliseconds by [TPOT or TTFT, set of parameters, row].

        With `perturbed`, set 0 is `logs` and each further set moves one parameter. The sets lie
        side by side along the tables' engine axis, so one evaluation gives the whole Jacobian.
        """
        sets = [logs, *(logs + STEP * unit for unit in np.eye(len(_PARAMETERS)) if perturbed)]
        each = [tables_of(one) for one in sets]
        found = np.zeros((2, len(sets), len(rows)))
        wide = {name: np.concatenate([tables[name] for tables in each], axis=1) for name in each[0]}
        offsets = len(base_engines()) * np.arange(len(sets))[:, None]
        for model, bindings in self._by_model.items():
            of_model = self.models == model
            if not (of_model & rows).any():
                continue
            variables = {
                n: np.asarray(v)[rows[of_model]] if np.ndim(v) else v
                for n, v in bindings.variables.items()
            }
            variables["overhead_profile"] = offsets + np.asarray(variables["engine_profile"])
            value = Evaluator(Bindings(variables, bindings.items, {**bindings.tables, **wide}))
            for index, name in enumerate(("modeled", "modeled_ttft")):
                found[index][:, of_model & rows] = value(ESTIMATES[name])
            release(value.root)
        return found[:, :, rows]

    def fit(self, rows: Mask) -> Array:
        """Logarithms by [GPU x engine, parameter]."""
        seen = _DESIGN[self.cells[rows]].any(axis=0)
        design = _DESIGN[:, seen]
        weights = np.array([1, TTFT_WEIGHT])[:, None, None]

        def unbounded(terms: Array) -> Array:
            return _STARTS + design @ terms.reshape(-1, len(_PARAMETERS))

        def errors(terms: Array) -> tuple[Array, Array]:
            wanted = unbounded(terms)
            logs = np.clip(wanted, _LOW, _HIGH)
            found = weights * np.log(
                self.estimates(logs, rows, perturbed=True) / self.measured[:, None, rows]
            )
            slopes = (found[:, 1:] - found[:, :1]) / STEP * (logs == wanted)[self.cells[rows]].T
            jacobian = np.einsum("fsr,rt->frts", slopes, design[self.cells[rows]])
            return found[:, 0].ravel(), jacobian.reshape(-1, terms.size)

        prior_weight = np.outer(
            _PRIOR_WEIGHT[seen], [parameter.prior_weight for _, _, parameter in _PARAMETERS]
        ).ravel()
        free = np.full(prior_weight.size, np.inf)
        terms = solve(
            errors, np.zeros(prior_weight.size), prior_weight, (-free, free), tolerance=1e-3
        )
        return np.clip(unbounded(terms), _LOW, _HIGH)
