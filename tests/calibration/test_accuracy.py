"""The committed calibration meets its targets on rows that its fits did not see."""

import numpy as np
import pytest

from rooflab.calibration.accuracy import accuracy
from rooflab.calibration.fit_pools import PoolProblem
from rooflab.calibration.fit_serving import ENGINE_FAMILIES, ServingProblem, terms_of
from rooflab.calibration.validation import validation
from rooflab.catalog import load_catalog
from rooflab.catalog.calibration import calibration_dir, family_tables, left_out, read_rows, terms
from rooflab.formula import Evaluator
from rooflab.measurements.bundled import COOKBOOK, DISAGGREGATED, SERVING_TABLES, bundled, folds
from rooflab.measurements.kernels import stacked
from rooflab.measurements.scores import score
from rooflab.measurements.serving import ESTIMATES, ServingBinder
from rooflab.physics.kernels.family import FAMILIES


@pytest.fixture(scope="module")
def report():
    return validation(load_catalog(), calibration_dir())


@pytest.fixture(scope="module")
def problem():
    return ServingProblem(load_catalog())


def test_scores_match_a_hand_count():
    found = score([10, 20, 40, None], [11, 14, 40, 5])  # errors of 10%, 30% and 0
    assert (found["scored"], found["bias"]) == (3, 0)
    errors = (found["mape"], found["median_error"], found["within_25"])
    assert errors == pytest.approx((0.4 / 3, 0.1, 2 / 3))
    assert score([1, 10, 100], [2, 20, 200])["pearson"] == pytest.approx(1)


def test_the_published_accuracy_is_what_the_files_give(report):
    assert report == accuracy()


def test_the_errors_reached_are_kept(report):
    assert report["kernels"]["mape"] <= 0.117
    assert report["kernels"]["median_error"] <= 0.07
    assert report["kernel_tables"]["moe"]["mape"] <= 0.225
    assert report["groups_left_out"]["tpot"]["mape"] <= 0.072
    assert report["models_left_out"]["tpot"]["mape"] <= 0.093
    assert report["groups_left_out"]["ttft"]["mape"] <= 0.235
    assert report["amd"]["tpot"]["mape"] <= 0.115
    assert report["amd"]["ttft"]["mape"] <= 0.22
    assert report["cookbook"]["tpot"]["within_25"] >= 0.8


def test_disaggregated_runs_and_single_phases_meet_their_targets(report):
    held = report["disaggregated"]["groups_left_out"]
    assert {each["scored"] for each in held.values()} == {len(bundled(DISAGGREGATED))}
    assert held["tpot"]["mape"] <= 0.08
    assert held["latency"]["mape"] <= 0.09
    assert held["ttft"]["median_error"] <= 0.23
    assert report["disaggregated"]["phases"]["scored"] == 9
    assert report["disaggregated"]["phases"]["median_error"] <= 0.12


def test_simulated_runs_keep_the_errors_reached(report):
    at_a_rate, replays = report["open_loop"]["all"], report["replays"]
    assert (at_a_rate["scored"], replays["tpot"]["scored"]) == (63, 2)
    assert at_a_rate["within_2x"] >= 0.85
    assert at_a_rate["median_error"] <= 0.37
    assert replays["tpot"]["mape"] <= 0.095
    assert replays["ttft"]["mape"] <= 0.13


def test_the_pools_left_out_estimates_come_from_a_fit_without_their_setup():
    catalog = load_catalog()
    pools = PoolProblem(catalog, catalog.tables)
    held = pools.folds == 0
    estimates = pools.estimates(held, pools.fit(~held))
    stored = left_out(DISAGGREGATED)
    np.testing.assert_allclose(estimates[1], stored["latency_ms"][held], rtol=0.01)


def test_ranges_cover_about_four_runs_in_five(report):
    for name, each in report["ranges"].items():
        assert each["low"] < 1 < each["high"], name
        usual = report["ranges"][name.removesuffix("_unmeasured")]
        assert each["low"] <= usual["low"] < usual["high"] <= each["high"], name
        # An unmeasured GPU's range is never the narrower one, even where its errors would allow it.
        not_widened = each is not usual and each["high"] == usual["high"]
        assert 0.75 <= each["coverage"] <= (1 if not_widened else 0.85), name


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
        common = {name for name, term in terms(family.name) if not term}
        assert common == family.parameters.keys(), family.name


def test_no_term_belongs_to_a_model_and_there_are_few():
    rows = [row for path in calibration_dir().glob("*.csv") for row in read_rows(path)]
    labels = {each.partition("=")[0] for row in rows for each in row.get("term", "").split()}
    assert labels <= {
        *("architecture", "gpu", "system", "kernels_like", "link"),
        *("engine", "framework", "backend", "build", "variant", "arithmetic"),
    }
    assert len(rows) < 2500


def test_refitting_gives_the_committed_parameters(problem):
    committed = load_catalog().tables
    refitted = problem.fit(np.ones(len(problem.models), bool), committed)
    for family in ENGINE_FAMILIES:
        for name, table in family_tables(family, terms_of(family, refitted)).items():
            np.testing.assert_allclose(table, committed[name], rtol=0.02, err_msg=name)


def test_left_out_estimates_come_from_a_fit_without_their_model(problem):
    held = problem.models == problem.models[0]
    estimates, _ = problem.held_out(held, load_catalog().tables)
    stored = np.hstack([left_out(table)["model_out_tpot_ms"] for table in SERVING_TABLES])
    np.testing.assert_allclose(estimates, stored[held], rtol=0.01)


@pytest.mark.parametrize("table", [*SERVING_TABLES, COOKBOOK])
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
