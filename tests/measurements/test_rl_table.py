"""`check` answers published RL iterations, and their held-out error is what the fit gives."""

import csv

import numpy as np
import pytest

import rooflab
from rooflab.calibration.accuracy import accuracy
from rooflab.calibration.fit_rl import RLProblem
from rooflab.catalog import load_catalog
from rooflab.catalog.calibration import calibration_dir, left_out, read_rows
from rooflab.resources import data_dir

TABLE = data_dir("specs") / "measurements" / "rl.csv"


def checked(tmp_path, rows):
    path = tmp_path / "runs.csv"
    with path.open("w", newline="") as file:
        writer = csv.DictWriter(file, rows[0])
        writer.writeheader()
        writer.writerows(rows)
    return rooflab.check(path)


def test_every_row_is_answered_without_its_measurement(tmp_path):
    found = rooflab.check(TABLE)
    assert (found.scored, found.refused, found.column, found.unit) == (22, 0, "step_s", "s")
    assert all(row.ideal < row.measured for row in found.rows)
    blank = {"step_s": "", "tokens_per_s_per_gpu": ""}
    blind = checked(tmp_path, [row | blank for row in read_rows(TABLE)])
    assert blind.unmeasured == 22
    assert [row.modeled for row in blind.rows] == [row.modeled for row in found.rows]


def test_a_row_is_the_question_that_it_reads_as(tmp_path):
    [row] = [row for row in read_rows(TABLE) if row["schedule"] == "eight_steps_off"]
    asked = rooflab.rl(
        "qwen3_30b",
        "H100",
        engine="vllm",
        layout="tp2",
        memory_fraction=0.8,
        ep=8,
        recompute="none",
        gpus=192,
        placement="separate",
        rollout_gpus=64,
        schedule="one_step_off",
        steps_off=8,
        prompts=64,
        samples=32,
        updates=4,
        prompt_tokens=110,
        mean_response=3206,
        max_response=3986,
    )
    [found] = checked(tmp_path, [row]).rows
    assert found.modeled == pytest.approx(asked.iteration_s)
    rate = found.figures["tokens_per_s_per_gpu"]["modeled"]
    assert rate == pytest.approx(2048 * 3316 / 192 / asked.iteration_s)


def test_impossible_rows_name_their_cause(tmp_path):
    good = read_rows(TABLE)[-1]
    changes = {
        "global_batch": {"global_batch": 500},
        "isl + osl": {"osl": 4000},
        "leave some": {"rollout_gpus": 16},
        "schedule": {"schedule": "sometimes"},
    }
    _, *refused = checked(tmp_path, [good, *(good | each for each in changes.values())]).rows
    for cause, row in zip(changes, refused, strict=True):
        assert cause in row.reason


def test_the_fit_gives_the_committed_constants_and_held_out_times():
    problem = RLProblem(load_catalog(), calibration_dir())
    committed = [float(row["value"]) for row in read_rows(calibration_dir() / "rl.csv")]
    np.testing.assert_allclose(np.exp(problem.fit(np.ones(22, bool))), committed, rtol=0.01)
    held = problem.models == "Qwen/Qwen3-30B-A3B"
    problem.measured[held] = 1  # a fit without these rows cannot notice
    [estimates] = problem.estimates(problem.fit(~held)[None])
    np.testing.assert_allclose(estimates[held], left_out("rl")["step_s"][held], rtol=0.01)
    assert accuracy()["rl"]["models_left_out"]["mape"] <= 0.12
