"""The committed calibration meets its targets on rows that its fits did not see."""

import numpy as np
import pytest

from rooflab.calibration.accuracy import accuracy
from rooflab.calibration.fit_serving import ENGINE_FAMILIES, ServingProblem, tables_of
from rooflab.calibration.validation import validation
from rooflab.catalog import load_catalog
from rooflab.catalog.calibration import calibration_dir, cells, left_out
from rooflab.formula import Evaluator
from rooflab.measurements.bundled import COOKBOOK, bundled, folds
from rooflab.measurements.kernels import stacked
from rooflab.measurements.scores import score
from rooflab.measurements.serving import ESTIMATES, ServingBinder
from rooflab.physics.kernels.family import FAMILIES


@pytest.fixture(scope="module")
def report():
    return validation(load_catalog(), calibration_dir())


@pytest.fixture(scope="module")
def problem():
    catalog = load_catalog()
    return ServingProblem(catalog, bundled("serving"), catalog.tables)


def test_scores_match_a_hand_count():
    found = score([10, 20, 40, None], [11, 14, 40, 5])  # errors of 10%, 30% and 0
    assert (found["scored"], found["bias"]) == (3, 0)
    errors = (found["mape"], found["median_error"], found["within_25"])
    assert errors == pytest.approx((0.4 / 3, 0.1, 2 / 3))
    assert score([1, 10, 100], [2, 20, 200])["pearson"] == pytest.approx(1)


def test_the_published_accuracy_is_what_the_files_give(report):
    assert report == accuracy()


def test_the_targets_are_met(report):
    assert report["kernels"]["mape"] <= 0.13
    assert report["kernels"]["median_error"] <= 0.08
    assert report["groups_left_out"]["tpot"]["mape"] <= 0.12
    assert report["models_left_out"]["tpot"]["mape"] <= 0.15
    assert report["groups_left_out"]["ttft"]["mape"] <= 0.33
    assert report["cookbook"]["tpot"]["within_25"] >= 0.8


def test_ranges_cover_about_four_runs_in_five(report):
    for name, each in report["ranges"].items():
        assert each["low"] < 1 < each["high"], name
        assert 0.75 <= each["coverage"] <= 0.85, name


def test_a_group_is_never_split_between_folds():
    rows = bundled("serving")
    seen = {}
    for row, fold in zip(rows, folds(rows), strict=True):
        group = tuple(
            row.values[c] for c in ("model", "gpu", "engine", "tp", "attention_dp", "moe_ep")
        )
        assert seen.setdefault(group, fold) == fold


def test_every_family_has_every_parameter_fitted():
    for family in FAMILIES.values():
        assert family.parameters.keys() <= cells(family)[0].keys(), family.name


def test_refitting_gives_the_committed_parameters(problem):
    refitted = tables_of(problem.fit(np.ones(len(problem.models), bool)))
    committed = load_catalog().tables
    for family in ENGINE_FAMILIES:
        for name in (f"{family.name}.{parameter}" for parameter in family.parameters):
            np.testing.assert_allclose(refitted[name], committed[name], rtol=0.02, err_msg=name)


def test_left_out_estimates_come_from_a_fit_without_their_model(problem):
    held = problem.models == problem.models[0]
    estimates = problem.estimates(problem.fit(~held), held)[0, 0]
    np.testing.assert_allclose(estimates, left_out("serving")["model_out_tpot_ms"][held], rtol=0.01)


@pytest.mark.parametrize("table", ["serving", COOKBOOK])
def test_no_run_beats_the_ideal(table):
    bind = ServingBinder(load_catalog())
    rows = [r for r in bundled(table) if r.values["accept_length"] or not r.values["spec_tokens"]]
    for model in {row.values["model"] for row in rows}:
        of_model = [row for row in rows if row.values["model"] == model]
        bound = [bind(row) for row in of_model]
        ideal_ms = Evaluator(bound[0].but(**stacked([b.variables for b in bound])))(
            ESTIMATES["ideal"]
        )
        assert np.all(ideal_ms <= [row.values["tpot_ms"] for row in of_model]), model
