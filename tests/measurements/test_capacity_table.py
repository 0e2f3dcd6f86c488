"""`check` on a table of start-up logs."""

import json

import pytest
from click.testing import CliRunner

import rooflab
from catalog.huggingface.configs import LLAMA, saved
from rooflab.cli.check import check_command
from rooflab.measurements.scores import score_capacity

HEADER = "model,gpu,engine,engine_version,tp,memory_fraction,weights_gib,kv_gib,kv_tokens,started"
LOGGED = "H100,vllm,0.19.0,1,0.95,14.99,58.11,476016,1"


@pytest.fixture
def table(tmp_path):
    def table(*rows):
        (tmp_path / "logs.csv").write_text("\n".join([HEADER, *rows]))
        return tmp_path / "logs.csv"

    return table


def test_scores_match_a_hand_count():
    measured = {"kv_gib": [10, -1, 0, 20, None], "started": [1, 0, 0, 1, 1]}
    modeled = {"kv_gib": [10.5, 1, -500, 19.9, 3], "started": [1, 1, 0, 1, 0]}
    blank = {"weights_gib": [None] * 5, "kv_tokens": [None] * 5}
    scores = score_capacity(measured | blank, modeled | blank)
    # The errors are 0.5, 2 and -0.1. The launch that logged no size is left out.
    assert scores["kv_gib"] == pytest.approx(
        {"scored": 3, "median_gib": 0.5, "p90_gib": 1.7, "within_1_gib": 2 / 3, "bias_gib": 0.5}
    )
    assert scores["started"] == {"launches": 3, "refused": 1, "failures": 2, "foreseen": 1}
    assert scores["weights_gib"]["median_gib"] is None


def test_every_figure_is_predicted_whatever_was_logged(table, tmp_path):
    saved(tmp_path, LLAMA)
    result = rooflab.check(
        table(
            f"llama31_8b,{LOGGED}",
            "config.json,H100,vllm,0.19.0,1,0.95,,,,",
            "llama31_8b,H100,vllm,0.19.0,1,0.95,70,-3.5,0,no",
        )
    )
    logged, *others = json.loads(json.dumps(result.to_dict(), allow_nan=False))["rows"]
    assert (result.column, result.scored, result.unmeasured) == ("kv_gib", 2, 1)
    for name, figure in logged["figures"].items():
        assert figure["modeled"] == pytest.approx(figure["measured"], rel=0.02)
        assert [row["figures"][name]["modeled"] for row in others] == [figure["modeled"]] * 2
    assert others[1]["figures"]["started"] == {"measured": 0, "modeled": 1}


def test_a_launch_that_cannot_start_is_an_answer(table):
    path = table("llama31_70b,H100,vllm,0.19.0,1,0.95,,0,,0", f"llama31_8b,{LOGGED}")
    failed, _ = rooflab.check(path).rows
    assert failed.figures["kv_gib"]["modeled"] < -50  # 131 GiB of weights on 80
    output = CliRunner().invoke(check_command, [str(path)]).output
    assert "predicted not to fit: 0 of 1. Failures predicted: 1 of 1." in output


def test_the_published_table_is_read_as_it_lies(shared):
    result = rooflab.check(shared / "measurements" / "capacity.csv")
    assert (result.scored, result.refused, result.capacity["kv_gib"]["scored"]) == (58, 0, 56)
    assert not any("not used" in note for note in result.notes)
