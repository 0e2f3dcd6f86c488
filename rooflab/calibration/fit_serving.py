"""Fit what an engine adds to its kernels, on serving runs.

A parameter is a product of terms for the engine, the architecture and the GPU, each pulled towards
1. So a GPU with few runs or none takes its values from its engine and its architecture.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from rooflab.calibration.fit_output import CsvFiles, term_file
from rooflab.calibration.hierarchical import HierarchicalFit, Prior
from rooflab.catalog import Catalog
from rooflab.catalog.calibration import calibration_tables
from rooflab.catalog.cells import hardware_labels
from rooflab.catalog.engine import base_engines
from rooflab.catalog.terms import Terms, cell_logs
from rooflab.formula import Array, Bindings, Evaluator, Table, values
from rooflab.formula.evaluate import release
from rooflab.measurements.bundled import SERVING_TABLES, bundled, folds
from rooflab.measurements.kernels import stacked
from rooflab.measurements.serving import ESTIMATES, ServingBinder
from rooflab.physics.kernels.family import FAMILIES, Family
from rooflab.physics.system.uncertainty import FORMAT_CHOICES, FORMATS
from rooflab.workers import in_parallel

Mask: TypeAlias = NDArray[np.bool_]

ENGINE_FAMILIES = [family for family in FAMILIES.values() if not family.role]
PARAMETERS = {
    f"{family.name}.{name}.{variant}": parameter
    for family in ENGINE_FAMILIES
    for name, parameter in family.parameters.items()
    for variant in family.variants
}
PRIOR = Prior(
    {
        (): 0.94,
        # Where no kernel was timed, these terms must correct the borrowed ones too.
        ("kernels_like",): 1,
        ("engine",): 0.47,
        ("architecture",): 0.35,
        ("architecture", "engine"): 0.28,
        ("gpu",): 0.2,
        ("gpu", "engine"): 0.35,
    },
    noise=0.3,
    robust_scale=0.04,
    steps=(5, 2),
    sparsity=0.5,
)
TTFT_WEIGHT = 0.3
"""Repeated runs differ five times more in TTFT than in TPOT."""


def terms_of(family: Family, terms: Terms) -> Terms:
    """One family's part of a fit. Where it has several variants, each term names its own."""
    found: Terms = {}
    for (slot, term), log in terms.items():
        owner, name, variant = slot.split(".")
        if owner == family.name and len(family.variants) == 1:
            found[name, term] = log
        elif owner == family.name:
            common = found.setdefault((name, ()), log)
            if log := log if term else log - common:
                found[name, (*term, ("variant", variant))] = log
    return found


class ServingProblem:
    """The bundled serving runs that are fitted on."""

    def __init__(self, catalog: Catalog) -> None:
        rows = [row for table in SERVING_TABLES for row in bundled(table)]
        self.tables = np.array([table for table in SERVING_TABLES for _ in bundled(table)])
        self.folds = np.hstack([folds(bundled(table)) for table in SERVING_TABLES])
        self.models, self.gpus = (np.array([r.values[c] for r in rows]) for c in ("model", "gpu"))
        self.measured = np.array([[row.values[c] for row in rows] for c in ("tpot_ms", "ttft_ms")])
        bound = list(map(ServingBinder(catalog), rows))
        engines = (base_engines()[int(np.asarray(b.variables["engine_profile"]))] for b in bound)
        self.cells = list(zip(self.gpus.tolist(), engines, strict=True))
        self.formats = [
            tuple(FORMAT_CHOICES[kind][int(index)] for kind, index in values(FORMATS, b).items())
            for b in bound
        ]
        self._labels = [{**hardware_labels(gpu), "engine": (each,)} for gpu, each in self.cells]
        self._by_model = {}
        for model in dict.fromkeys(self.models):
            of_model = [b for b, name in zip(bound, self.models, strict=True) if name == model]
            variables = stacked([b.variables for b in of_model])
            self._by_model[model] = Bindings(variables, of_model[0].items)

    def _times(self, logs: Array, rows: Mask, tables: Mapping[str, Table]) -> Array:
        """Milliseconds by [set, TPOT or TTFT, row], from logarithms by [set, row, parameter].

        Each set's row takes the place of an engine in the tables, so one evaluation does them all.
        """
        places = np.arange(logs[..., 0].size, dtype=np.float64).reshape(logs.shape[:2])
        columns = iter(np.exp(logs).reshape(places.size, -1).T)
        tables = dict(tables)
        for family in ENGINE_FAMILIES:
            for name in family.parameters:
                by_variant = [next(columns) for _ in family.variants]
                tables[f"{family.name}.{name}"] = np.column_stack(by_variant)[None]
        found = np.zeros((len(logs), 2, rows.sum()))
        for model, bindings in self._by_model.items():
            if not (chosen := self.models[rows] == model).any():
                continue
            kept = rows[self.models == model]
            variables = {n: np.asarray(x)[kept] for n, x in bindings.arrays.items()}
            bound = bindings.but(**variables).but(overhead_profile=places[:, chosen])
            value = Evaluator(Bindings(bound.variables, bound.items, tables))
            for index, name in enumerate(("modeled", "modeled_ttft")):
                found[:, index, chosen] = value(ESTIMATES[name])
            release(value.root)
        return found

    def estimates(self, rows: Mask, terms: Terms, tables: Mapping[str, Table]) -> Array:
        """Milliseconds by [TPOT or TTFT, row]. `tables` has the kernels' parameters."""
        logs = cell_logs(PARAMETERS, terms, [self._labels[i] for i in np.flatnonzero(rows)])
        return np.asarray(self._times(logs[None], rows, tables)[0])

    def fit(self, rows: Mask, tables: Mapping[str, Table]) -> Terms:
        def errors(logs: Array) -> Array:
            ratios = self._times(logs, rows, tables) / self.measured[:, rows]
            return np.asarray((ratios - 1) * [[1], [TTFT_WEIGHT]])

        labels = [self._labels[i] for i in np.flatnonzero(rows)]
        return HierarchicalFit(PARAMETERS, labels, errors, PRIOR).solve()

    def held_out(self, rows: Mask, tables: Mapping[str, Table]) -> Array:
        """The estimates of some rows by a fit on all the others."""
        return self.estimates(rows, self.fit(~rows, tables), tables)

    def files(self, folder: str, header: Sequence[str], estimates: Array) -> CsvFiles:
        """A file for each table, from estimates by [column, row]."""
        return {
            f"{folder}/{table}.csv": [header, *estimates.T[self.tables == table].tolist()]
            for table in SERVING_TABLES
        }


def serving_files(catalog: Catalog, folder: Path) -> CsvFiles:
    """The terms, and each run's estimates by fits without its setup and without its model."""
    problem = ServingProblem(catalog)
    tables: dict[str, Table] = {**catalog.tables, **calibration_tables(folder)}
    ways: list[NDArray[Any]] = [problem.folds, problem.models]
    held = [
        (column, labels == label)
        for column, labels in enumerate(ways)
        for label in dict.fromkeys(labels)
    ]
    kept = [np.ones(len(problem.models), bool), *(~rows for _, rows in held)]
    terms, *repeats = in_parallel(lambda rows: problem.fit(rows, tables), kept)
    estimates = np.zeros((2, 2, len(problem.models)))
    for (column, rows), repeat in zip(held, repeats, strict=True):
        estimates[column][:, rows] = problem.estimates(rows, repeat, tables)
    header = ("tpot_ms", "ttft_ms", "model_out_tpot_ms", "model_out_ttft_ms")
    counts = Counter(zip(problem.cells, problem.formats, strict=True))
    runs = sorted((*cell, *formats, count) for (cell, formats), count in counts.items())
    return {
        **{f"{family.name}.csv": term_file(terms_of(family, terms)) for family in ENGINE_FAMILIES},
        "evidence/serving.csv": [("gpu", "engine", *FORMAT_CHOICES, "rows"), *runs],
        **problem.files("left_out", header, estimates.reshape(4, -1)),
    }
