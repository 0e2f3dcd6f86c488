"""The RL iteration's page gives what `rooflab rl` does."""

import json
import shlex

import pytest
from click.testing import CliRunner

from browser.reader import BROKEN_TEXT
from rooflab.cli import main


def leaves(value, path=""):
    if not isinstance(value, dict | list):
        return {path: value}
    pairs = value.items() if isinstance(value, dict) else enumerate(value)
    return {k: x for key, each in pairs for k, x in leaves(each, f"{path}.{key}").items()}


def assert_as_the_command(reader):
    printed = CliRunner().invoke(main, [*shlex.split(reader.copy("command"))[1:], "--json"]).stdout
    expected = json.loads(printed)
    assert leaves(reader.report()) == {
        path: pytest.approx(x, rel=1e-9, abs=1e-12) if isinstance(x, float) else x
        for path, x in leaves(expected).items()
    }
    assert reader.figures()["iteration_s"] == pytest.approx(expected["iteration_s"], rel=1e-9)
    return expected


def test_each_arrangement_agrees_with_the_command(visit):
    reader = visit("?model=qwen3_235b&gpus=128&kv=fp8&updates=2#rl/step", charts=True)
    colocated = assert_as_the_command(reader)
    reader.choose("schedule", "one_step_off")
    assert "placement=separate" in reader.link
    ahead = assert_as_the_command(reader)
    assert ahead["rollout_gpus"] == colocated["best_rollout_gpus"]
    curve = next(x for x in reader.chart("splits") if x["name"] == "Iteration time · One-step off-policy")
    assert curve["y"] == pytest.approx([each["iteration_s"] for each in ahead["splits"]])
    assert reader.chart("drain")[-1]["x"][-1] == pytest.approx(ahead["rollout_s"])
    reader.choose("model", "llama31_8b")
    reader.type("rollout_gpus", "20")
    reader.type("tp", "2")
    assert assert_as_the_command(reader)["trainer_gpus"] == 108
    assert not BROKEN_TEXT.search(reader.text())


def test_an_impossible_setting_has_its_message_beside_it(visit):
    reader = visit(
        "?model=llama31_70b&gpus=64&layout=tp2&placement=separate&rollout_gpus=7#rl/step"
    )

    def beside(name):
        return " ".join(reader.control(name).locator(".broken-rule").all_inner_texts())

    assert "must divide the rollout's 7" in beside("rollout_gpus")
    assert reader.figures() == {}
    reader.find('[data-slot="refusal"] button').click()
    assert (beside("rollout_gpus"), reader.figures()["iteration_s"] > 0) == ("", True)
    reader.type("max_response", "2k")
    assert "below the mean" in beside("max_response")
    reader.type("response_tokens", "1k")
    reader.type("tp", "5")
    assert "cannot run" in beside("tp")
    reader.go("train/step")
    assert reader.page.locator(".broken-rule").count() == 0


def test_one_gpu_is_in_the_singular_and_has_no_chart_of_splits(visit):
    reader = visit("?model=llama31_8b&gpus=1#rl/step")
    assert reader.find(".rl-lane-name").first.inner_text() == "Rollout: 1 × tp1 on 1 GPU"
    assert not reader.find('[data-slot="splits"]').is_visible()
    reader.type("gpus", "16")
    assert reader.find('[data-slot="splits"]').is_visible()
