"""Fit each kernel family's closed form to kernels timed alone.

All of a family's cells are fitted together. A cell's parameter is a product of shared terms, so it
takes from similar cells what its own rows leave undetermined, and a cell without rows needs none.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from rooflab.calibration.fit_output import CsvFiles, term_file
from rooflab.calibration.hierarchical import HierarchicalFit, Prior
from rooflab.catalog import Catalog, cells
from rooflab.catalog.calibration import family_tables
from rooflab.catalog.terms import Terms
from rooflab.formula import Array, Bindings, Evaluator, Sym, evaluate
from rooflab.measurements.bundled import FOLDS, bundled, folds, shape_families
from rooflab.measurements.kernels import bind_kernels, of_table
from rooflab.physics.kernels.family import FAMILIES, GPU_PROFILE, Cell, Family
from rooflab.physics.kernels.standalone import CASES, Case
from rooflab.workers import in_parallel

Mask: TypeAlias = NDArray[np.bool_]

KERNEL_FAMILIES = [family for family in FAMILIES.values() if family.role]
_SHARED = (
    ("link",),
    ("arithmetic",),
    ("variant",),
    ("engine",),
    ("architecture",),
    ("link", "variant"),
    ("engine", "arithmetic"),
    ("engine", "variant"),
    ("architecture", "arithmetic"),
    ("architecture", "variant"),
    ("architecture", "engine"),
    ("link", "engine"),
    ("architecture", "engine", "arithmetic"),
    ("architecture", "engine", "variant"),
    ("architecture", "backend"),
    ("gpu",),
)
PRIOR = Prior(
    {(): 1, ("backend",): 0.8, **dict.fromkeys(_SHARED, 0.25)},
    noise=0.022,
    robust_scale=0.05,
    steps=(8, 8),
    learns_spreads=True,
    sparsity=0.45,
)
"""Rows of one shape err together, so the noise is multiplied by the root of their number."""


def _cell(case: Case) -> Cell:
    assert case.work.cell
    return case.work.cell


def table_of(family: Family) -> str:
    return next(t for t, cases in CASES.items() if any(_cell(c).family is family for c in cases))


class KernelProblem:
    """The rows of a table, of which those `in_family` are priced by one family."""

    def __init__(self, catalog: Catalog, family: Family) -> None:
        self.family, self.table = family, table_of(family)
        rows = bundled(self.table)
        self.bindings = bind_kernels(catalog, rows)
        self.time_s: Sym = of_table(self.table, lambda case: case.modeled_s)
        self.measured_s = np.array([row.values["time_us"] for row in rows]) * 1e-6
        self.shapes, self.folds = np.array(shape_families(rows)), folds(rows)
        self.gpus = np.array([row.values["gpu"] for row in rows])
        found = evaluate(
            {
                "in_family": of_table(self.table, lambda case: _cell(case).family is family),
                "gpu": GPU_PROFILE,
                "variant": of_table(self.table, lambda case: _cell(case).variant),
                "link": of_table(self.table, lambda case: _cell(case).link),
            },
            self.bindings,
        )
        self.in_family: Mask = found["in_family"] > 0
        engines = np.broadcast_to(self.bindings.variables["engine_profile"], len(rows))
        shape = cells.table_shape(family)
        at = np.array([found["gpu"], engines, found["variant"], found["link"]], int)[: len(shape)]
        self.cell_of = np.ravel_multi_index(at, shape, mode="clip")

    def _of_rows(self, rows: Mask) -> Bindings:
        return self.bindings.but(**{name: x[rows] for name, x in self.bindings.arrays.items()})

    def estimates(self, rows: Mask, terms: Terms) -> Array:
        """Seconds, as `rooflab check` gives them with these terms."""
        bound = self._of_rows(rows)
        tables = {**bound.tables, **family_tables(self.family, terms, as_timed=True)}
        return Evaluator(Bindings(bound.variables, (), tables))(self.time_s)

    def fit(self, rows: Mask) -> Terms:
        rows = rows & self.in_family
        family, bound = self.family, self._of_rows(rows)
        other_axes = (1,) * (len(cells.table_shape(family)) - 1)

        def errors(logs: Array) -> Array:
            """Each set's row takes the place of a GPU in the tables."""
            places = np.arange(logs[..., 0].size, dtype=np.float64).reshape(logs.shape[:2])
            tables = {
                f"{family.name}.{name}": np.exp(logs[..., index]).reshape(-1, *other_axes)
                for index, name in enumerate(family.parameters)
            }
            variables = {**bound.variables, "gpu_profile": places}
            value = Evaluator(Bindings(variables, (), {**bound.tables, **tables}))
            return np.asarray(value(self.time_s) / self.measured_s[rows] - 1)

        by_cell = [cells.timed_labels(family, key) for key in cells.keys(family)]
        labels = [by_cell[cell] for cell in self.cell_of[rows]]
        per_shape = rows.sum() / len(set(self.shapes[rows]))
        prior = replace(PRIOR, noise=PRIOR.noise * np.sqrt(per_shape))
        return HierarchicalFit(family.parameters, labels, errors, prior).solve()

    def left_out_s(self) -> Array:
        """Each row's estimate by a fit without its fold, and 0 for the table's other rows."""
        seconds = np.zeros(len(self.in_family))
        for fold in range(FOLDS):
            if (held := self.in_family & (self.folds == fold)).any():
                seconds[held] = self.estimates(held, self.fit(~held))
        return seconds

    def evidence(self, left_out_s: Array) -> list[Sequence[object]]:
        """For each cell with rows, their number and their median error when held out."""
        family, errors = self.family, np.abs(left_out_s / self.measured_s - 1)
        lines: list[Sequence[object]] = []
        for cell in np.unique(self.cell_of[self.in_family]):
            key, rows = cells.keys(family)[cell], self.in_family & (self.cell_of == cell)
            named = key._replace(engine="") if key.variant in family.library_variants else key
            lines.append((family.name, *named, rows.sum(), float(np.median(errors[rows]))))
        return lines


def kernel_files(catalog: Catalog) -> CsvFiles:
    """Each family's terms, and each row's estimate by a fit without its family of shapes."""

    def fit(family: Family) -> tuple[Terms, Array, list[Sequence[object]]]:
        problem = KernelProblem(catalog, family)
        seconds = problem.left_out_s()
        return problem.fit(problem.in_family), seconds, problem.evidence(seconds)

    header = ("family", "gpu", "engine", "variant", "link", "rows", "median_error")
    files: CsvFiles = {"evidence/kernels.csv": [header]}
    left_out_s: dict[str, Array] = {}
    fits = in_parallel(fit, KERNEL_FAMILIES)
    for family, (terms, seconds, evidence) in zip(KERNEL_FAMILIES, fits, strict=True):
        files[f"{family.name}.csv"] = term_file(terms)
        files["evidence/kernels.csv"] += evidence
        left_out_s[table_of(family)] = left_out_s.get(table_of(family), 0) + seconds
    for table, seconds in left_out_s.items():
        files[f"left_out/{table}.csv"] = [("time_us",), *(1e6 * seconds[:, None]).tolist()]
    return files
