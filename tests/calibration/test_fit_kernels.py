"""The kernel fit, its shared terms, and the shape of the forms that it fills in."""

from __future__ import annotations

from dataclasses import replace

import numpy as np
import pytest

from rooflab.calibration.fit_kernels import PRIOR, KernelProblem
from rooflab.catalog import Catalog, load_catalog
from rooflab.catalog.calibration import terms
from rooflab.catalog.terms import cell_logs, from_rows
from rooflab.formula import Array, Bindings, Evaluator
from rooflab.measurements.bundled import bundled
from rooflab.measurements.kernels import bind_kernels, of_table
from rooflab.physics.kernels.family import FAMILIES, Parameter
from rooflab.physics.kernels.standalone import CASES
from rooflab.physics.system.levels import Level

GROWING = {
    "gemm": ("m", "n", "k"),
    "moe": ("tokens", "routed_rows", "active_experts"),
    "attention_decode": ("batch", "context_len"),
    "attention_prefill": ("batch", "seq_len"),
    "mla_decode": ("batch", "context_len"),
    "mla_prefill": ("batch", "seq_len"),
    "linear_attention": ("batch", "seq_len"),
    "sparse_attention": ("batch", "query_len", "past_len"),
    "collectives": ("size_bytes",),
    "moe_dispatch": ("tokens",),
}


@pytest.fixture(scope="module")
def catalog() -> Catalog:
    return load_catalog()


def _fitted_s(table: str, bound: Bindings, **changed: Array | int) -> Array:
    time_s = of_table(table, lambda case: case.work.floor_s + case.work.fitted_s)
    return Evaluator(Bindings({**bound.variables, **changed}, (), bound.tables))(time_s)


def test_the_fit_recovers_known_terms(catalog: Catalog, monkeypatch: pytest.MonkeyPatch) -> None:
    exact = replace(PRIOR, noise=PRIOR.noise / 100)  # these times have no scatter
    monkeypatch.setattr("rooflab.calibration.fit_kernels.PRIOR", exact)
    family = FAMILIES["mla_prefill"]
    problem = KernelProblem(catalog, family)
    starts = np.array([parameter.start for parameter in family.parameters.values()])
    logs = np.log(starts * [2, 0.7, 0.5, 0.8, 0.5, 2])
    known = {(name, ()): log for name, log in zip(family.parameters, logs, strict=True)}
    known["floor", (("architecture", "hopper"),)] = np.log(1.5)
    problem.measured_s = problem.estimates(problem.in_family, known)
    found = problem.fit(problem.in_family)
    cells = [{"architecture": (name,)} for name in ("hopper", "blackwell")]
    assert cell_logs(family.parameters, found, cells) == pytest.approx(
        cell_logs(family.parameters, known, cells), abs=0.03
    )


def test_a_refit_reproduces_the_committed_terms(catalog: Catalog) -> None:
    problem = KernelProblem(catalog, FAMILIES["mla_prefill"])
    rows = problem.in_family
    saved = problem.estimates(rows, terms("mla_prefill"))
    assert problem.estimates(rows, problem.fit(rows)) == pytest.approx(saved, rel=0.01)


def test_a_cell_is_the_product_of_the_terms_whose_labels_it_has() -> None:
    listed = [("", 8), ("architecture=old", 0.5), ("engine=a variant=fp8", 3), ("gpu=one", 1.25)]
    found = from_rows({"parameter": "p", "term": term, "value": x} for term, x in listed)
    cells = [
        {},
        {"architecture": ("new", "old"), "engine": ("a",), "variant": ("bf16",)},
        {"architecture": ("old",), "engine": ("a",), "variant": ("fp8",), "gpu": ("one",)},
    ]
    values = np.exp(cell_logs({"p": Parameter(1, 0.01, 100)}, found, cells))
    assert values.ravel() == pytest.approx([8, 4, 15])


@pytest.mark.parametrize("table", CASES)
def test_no_measured_kernel_beats_ideal(catalog: Catalog, table: str) -> None:
    rows = bundled(table)
    ideal_s = Evaluator(bind_kernels(catalog, rows))(of_table(table, lambda case: case.ideal_s))
    assert (np.array([row.values["time_us"] for row in rows]) * 1e-6 >= ideal_s).all()


@pytest.mark.parametrize("table", CASES)
@pytest.mark.parametrize("level", [Level.ACCOUNTING, Level.EFFICIENCY])
def test_more_work_never_takes_less_time(catalog: Catalog, table: str, level: Level) -> None:
    bound = bind_kernels(catalog, bundled(table)[::7])
    for column in GROWING[table]:
        name = f"row_{column}"
        sizes = np.geomspace(0.01, 1000, 60)[:, None] * np.asarray(bound.variables[name])
        times = _fitted_s(table, bound, level=int(level), **{name: sizes})
        assert np.isfinite(times).all(), column
        assert (times[1:] >= times[:-1] * (1 - 1e-9)).all(), column
