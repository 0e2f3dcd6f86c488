"""Fit llama.cpp and MLX on people's published speeds.

A parameter is a common value times a term for the backend, one for old builds, and for a few
parameters one for the architecture. No term is for one device or one model.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from rooflab.calibration.accuracy import LocalAccuracy, Scores
from rooflab.calibration.fit_output import CsvFiles, term_file
from rooflab.calibration.llmfit_rule import llmfit_speed
from rooflab.calibration.solver import ROBUST_SCALE, STEP
from rooflab.catalog import Catalog
from rooflab.catalog.calibration import left_out
from rooflab.catalog.devices import CPU, find_device, machines
from rooflab.catalog.local_calibration import cells, tables_of
from rooflab.catalog.terms import Term, Terms, bounded, design
from rooflab.estimate.models import model
from rooflab.formula import Array, Bindings
from rooflab.formula.stack import evaluate_stacked, stack
from rooflab.measurements.bundled import bundled
from rooflab.measurements.local import ESTIMATES, LocalBinder
from rooflab.measurements.rows import Row
from rooflab.measurements.scores import score
from rooflab.physics.local.fitted import PARAMETERS

FOLDS = 12
MAX_ROUNDS, TOLERANCE, FIRST_DAMPING = 40, 3e-4, 1.0
RANGE_QUANTILES = (0.1, 0.9)
PRIOR_WEIGHTS = {
    "common": 0.04,
    "backend": 0.06,
    "old": 0.1,
    "architecture": 0.25,
}
"""Moving a term's logarithm by 1 costs as much as this log error in one row."""
BY_ARCHITECTURE = (
    *("call_floor", "weight_streaming", "matrix_efficiency", "attention_share"),
    *("dot_flops", "core_rate"),
)
BY_BUILD = {
    "cuda": (
        *("call_floor", "matrix_efficiency", "widening_bytes", "scale_flops"),
        *("unfused_query_flops", "unpack_float"),
    ),
    "metal": ("call_floor",),
}
"""What changed after 2024. CUDA gained graphs, and stopped widening weights for cuBLAS."""
FEW_ROWS = 30
"""The devices with no more rows than this are scored by themselves too."""
ROWS_PER_DEVICE = 12
"""A device with more rows than this weighs less in each, so that it cannot steer the fit."""


def _terms(used: Sequence[int]) -> list[tuple[str, Term, float]]:
    """Each parameter's terms for the labels of the cells in use, with their priors' weights."""
    labels = [cells()[index] for index in used]
    backends = sorted({name for each in labels for name in each["backend"]})
    found = []
    for name in PARAMETERS:
        terms: list[tuple[Term, str]] = [((), "common")]
        if not PARAMETERS[name].common:
            terms += [((("backend", each),), "backend") for each in backends]
        old = [backend for backend, changed in BY_BUILD.items() if name in changed]
        terms += [((("backend", each), ("build", "old")), "old") for each in old]
        if name in BY_ARCHITECTURE:
            architectures = sorted({each["architecture"][0] for each in labels})
            terms += [((("architecture", each),), "architecture") for each in architectures]
        for term, kind in terms:
            firmness = 1 if kind == "old" else PARAMETERS[name].prior_weight
            found.append((name, term, firmness * PRIOR_WEIGHTS[kind]))
    return found


def _minimised(errors: Callable[[Array], tuple[Array, Array]], prior: Array, ridge: Array) -> Array:
    """Levenberg-Marquardt on a loss that grows linearly past `ROBUST_SCALE`."""

    def trial(x: Array) -> tuple[float, Array, Array]:
        found, jacobian = errors(x)
        spread = np.sqrt(1 + (found / ROBUST_SCALE) ** 2)
        loss = 2 * ROBUST_SCALE**2 * np.sum(spread - 1) + ridge @ (x - prior) ** 2
        weighted = jacobian.T / spread
        return loss, weighted @ found + ridge * (x - prior), weighted @ jacobian

    x, damping = prior, FIRST_DAMPING
    least, slope, curvature = trial(x)
    for _ in range(MAX_ROUNDS):
        moved = x - np.linalg.solve(curvature + np.diag(ridge + damping), slope)
        tried = trial(moved)
        gain = 1 - tried[0] / least
        damping *= 1 / 3 if gain > 0 else 6
        if gain > 0:
            x, (least, slope, curvature) = moved, tried
        if abs(gain) < TOLERANCE:
            break
    return x


class LocalProblem:
    def __init__(self, catalog: Catalog, rows: Sequence[Row]) -> None:
        bind = LocalBinder(catalog, catalog.model_entry)
        bound = [bind(row.values) for row in rows]

        def column(name: str) -> NDArray[np.intp]:
            return np.array([each.variables[name] for each in bound], np.intp)

        self.profiles = column("profile")
        offset = column("old_build") * len(machines().profiles)
        self._cells = (offset + self.profiles, offset + column("host_profile"))
        self.measured = np.array([row.values["tokens_per_s"] for row in rows])
        self.devices = np.array([row.values["gpu"] for row in rows])
        self.models = np.array([row.values["model"] for row in rows])
        self.prefills = column("phase") > 0
        counts = Counter(self.devices)
        shares = [min(1, ROWS_PER_DEVICE / counts[device]) for device in self.devices]
        self._weights = np.array(shares) ** 0.4

        # Rows that take the same branches are evaluated together.
        groups: dict[tuple[str, bool, bool], list[int]] = {}
        for index, (row, each) in enumerate(zip(rows, bound, strict=True)):
            in_ram = row.values["gpu_layers"] or row.values["cpu_moe_layers"]
            hosted = bool(in_ram or each.variables["cpu_only"])
            kinds = len(each.items) > 4 or bool(each.variables["has_experts"])
            groups.setdefault((row.values["phase"], hosted, kinds), []).append(index)
        self._groups = [
            (np.array(of), stack([bound[index] for index in of]), hosted)
            for (_, hosted, _), of in groups.items()
        ]

        self.terms = _terms(np.unique(self._cells).tolist())
        self._parameter = np.array([list(PARAMETERS).index(name) for name, _, _ in self.terms])
        self._design = design(cells(), [term for _, term, _ in self.terms])
        self.prior = np.array([0 if t else np.log(PARAMETERS[n].start) for n, t, _ in self.terms])

    def _raw_logs(self, x: Array) -> Array:
        return np.asarray(self._design * x @ np.eye(len(PARAMETERS))[self._parameter])

    def _log_rates(self, logs: Array) -> Array:
        """By [set, row], from unbounded logarithms by [set, cell, parameter]."""
        tables = tables_of(bounded(logs, PARAMETERS.values()))
        found = np.empty((len(logs), self.measured.size))
        for rows, group, uses_cpu in self._groups:
            tried = len(logs) if uses_cpu else min(len(logs), 1 + len(PARAMETERS))
            sets: Bindings = group.but(parameter_set=np.arange(tried)[:, None])
            sets = replace(sets, tables={**sets.tables, **tables})
            found[:tried, rows] = evaluate_stacked({"": ESTIMATES["modeled"]}, sets)[""]
            found[tried:, rows] = found[0, rows]
        return np.log(found)

    def estimates(self, x: Array) -> Array:
        return np.asarray(np.exp(self._log_rates(self._raw_logs(x)[None])[0]))

    def fit(self, rows: NDArray[np.bool_]) -> Array:
        """A row reads a GPU's cell and a processor's, so each parameter takes two trials."""
        count = len(PARAMETERS)
        on_cpu = np.array([cell["backend"] == (CPU,) for cell in cells()])
        trials = np.zeros((1 + 2 * count, on_cpu.size, count))
        for index in range(count):
            trials[1 + index, ~on_cpu, index] = trials[1 + count + index, on_cpu, index] = STEP
        weights = self._weights[rows]

        def errors(x: Array) -> tuple[Array, Array]:
            found = self._log_rates(self._raw_logs(x) + trials)[:, rows]
            slopes = ((found[1:] - found[0]) / STEP).reshape(2, count, -1)
            jacobian = sum(
                of_side[self._parameter].T * self._design[cell[rows]]
                for of_side, cell in zip(slopes, self._cells, strict=True)
            )
            return weights * (found[0] - np.log(self.measured[rows])), weights[:, None] * jacobian

        ridge = np.array([weight for _, _, weight in self.terms]) ** 2
        return _minimised(errors, self.prior, ridge)

    def left_out(self, groups: NDArray[np.str_]) -> Array:
        """Each row's estimate from a fit without its group. The largest groups part first."""
        order = [name for name, _ in Counter(groups).most_common()]
        folds = np.array([order.index(name) % FOLDS for name in groups])
        found = np.empty(folds.size)
        for fold in range(FOLDS):
            found[folds == fold] = self.estimates(self.fit(folds != fold))[folds == fold]
        return found


def local_files(catalog: Catalog) -> CsvFiles:
    """The terms, and each row's estimate with its device left out, and with its model."""
    rows = bundled("local")
    problem = LocalProblem(catalog, rows)
    fitted = problem.fit(np.ones(len(rows), bool))
    terms: Terms = {
        (name, term): float(log)
        for (name, term, _), log in zip(problem.terms, fitted, strict=True)
        if not term or abs(log) > 1e-3
    }
    by_device, by_model = problem.left_out(problem.devices), problem.left_out(problem.models)
    estimates = np.array([by_device, by_model, problem.estimates(fitted)])
    slower = by_device / problem.measured
    runs = Counter(machines().profiles[index] for index in problem.profiles)
    return {
        "local.csv": term_file(terms),
        "local_ranges.csv": [
            ("phase", "low", "high"),
            *(
                (phase, *np.quantile(slower[problem.prefills == index], RANGE_QUANTILES).tolist())
                for index, phase in enumerate(("decode", "prefill"))
            ),
        ],
        "evidence/local.csv": [
            ("backend", "architecture", "rows"),
            *((*profile, count) for profile, count in sorted(runs.items())),
        ],
        "left_out/local.csv": [
            ("line", "devices_left_out", "models_left_out", "in_sample"),
            *((row.line, *x) for row, x in zip(rows, estimates.T.tolist(), strict=True)),
        ],
    }


def local_scores(catalog: Catalog, folder: Path) -> LocalAccuracy:
    rows = [row.values for row in bundled("local")]
    measured = np.array([row["tokens_per_s"] for row in rows])
    found = left_out("local", folder)

    def by(column: str, estimates: Array, among: ArrayLike = True) -> Scores:
        labels = np.array([row[column] for row in rows])
        masks = {str(label): (labels == label) & among for label in sorted(set(labels))}
        return {label: score(measured[mask], estimates[mask]) for label, mask in masks.items()}

    counts = Counter(row["gpu"] for row in rows)
    sizes = {name: model(name) for name in {row["model"] for row in rows}}

    def llmfit(row: Mapping[str, Any]) -> float:
        if row["phase"] != "decode" or row["batch"] > 1 or row["backend"].lower() == CPU:
            return 0
        size, device = sizes[row["model"]], find_device(catalog, row["gpu"])
        spec = catalog.model(row["model"])
        return llmfit_speed(row, device, spec, size.total_params, size.active_params)

    peer, by_device = np.array([llmfit(row) for row in rows]), found["devices_left_out"]
    return {
        "devices_left_out": by("phase", by_device),
        "models_left_out": by("phase", found["models_left_out"]),
        "few_rows": by("phase", by_device, [counts[row["gpu"]] <= FEW_ROWS for row in rows]),
        "in_sample": by("phase", found["in_sample"]),
        "by_backend": {
            phase: by("backend", by_device, [row["phase"] == phase for row in rows])
            for phase in ("decode", "prefill")
        },
        "one_sequence": {
            "rooflab": score(measured[peer > 0], by_device[peer > 0]),
            "llmfit": score(measured, peer),
        },
    }
