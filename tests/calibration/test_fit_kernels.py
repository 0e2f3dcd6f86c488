"""The kernel fit, its borrowing, and the shape of the forms that it fills in."""

from __future__ import annotations

import numpy as np
import pytest

from rooflab.calibration.fit_kernels import Problem, fit_family
from rooflab.catalog import Catalog, load_catalog
from rooflab.catalog.calibration import cells
from rooflab.formula import Array, Bindings, Evaluator
from rooflab.measurements.bundled import bundled
from rooflab.measurements.kernels import bind_kernels, of_table
from rooflab.physics.kernels.family import FAMILIES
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


def test_the_fit_recovers_known_parameters(
    catalog: Catalog, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setattr("rooflab.calibration.hierarchical.NOISE", 0.002)  # these times are exact
    family = FAMILIES["mla_prefill"]
    problem = Problem(catalog, family)
    known = np.array([p.start for p in family.parameters.values()]) * [2, 0.7, 0.5, 0.8, 0.5, 2]
    logs = np.broadcast_to(np.log(known), (1, len(problem.in_family), len(known)))
    problem.measured_s = problem.estimates(problem.in_family, logs)[0]
    for cell in problem.fit_cells(problem.in_family).values():
        assert cell.values == pytest.approx(known, rel=0.03)


def test_a_refit_reproduces_the_committed_table(catalog: Catalog) -> None:
    family = FAMILIES["mla_prefill"]
    found = fit_family(catalog, family.name, validate=False)
    for cell, saved in zip(found.cells.values(), cells(family), strict=True):
        assert cell.rows == int(saved["rows"])
        assert cell.values == pytest.approx([float(saved[p]) for p in family.parameters], rel=0.01)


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


def test_a_warm_l2_helps_a_benchmark_and_not_a_step(catalog: Catalog) -> None:
    bound = bind_kernels(catalog, bundled("gemm")[::7])
    in_step = _fitted_s("gemm", bound, level=int(Level.EFFICIENCY))
    assert (_fitted_s("gemm", bound) < 0.8 * in_step).any()
    assert in_step == pytest.approx(
        _fitted_s("gemm", bound, level=int(Level.EFFICIENCY), l2_bytes=1)
    )


@pytest.mark.parametrize(
    ("family", "cell", "lender"),
    [
        ("mla_decode", "H200 vllm fp8", "H200 trtllm fp8"),
        ("gemm", "H100 vllm fp8_block", "H100 sglang fp8_block"),
        ("gemm", "H100 vllm int4", "H100 vllm bf16"),
        ("moe", "A100 vllm bf16", "H100 vllm bf16"),
        ("moe", "H200 trtllm int4", "H200 trtllm mxfp4"),
    ],
)
def test_a_cell_without_rows_borrows_the_nearest(family: str, cell: str, lender: str) -> None:
    saved = {" ".join((c["gpu"], c["engine"], c["variant"])): c for c in cells(FAMILIES[family])}
    assert saved[cell]["borrowed_from"] == lender
    assert all(saved[cell][name] == saved[lender][name] for name in FAMILIES[family].parameters)
