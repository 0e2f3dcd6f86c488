"""The RL iteration's page gives what `rooflab rl` does."""

import pytest

from browser.reader import BROKEN_TEXT
from parity.compare import approximately, copied_command, leaves


def assert_as_the_command(reader):
    expected = copied_command(reader)
    assert leaves(reader.report()) == approximately(expected, abs=1e-12)
    assert reader.figures()["iteration_s"] == pytest.approx(expected["iteration_s"], rel=1e-9)
    return expected


def test_each_arrangement_agrees_with_the_command(visit):
    reader = visit("?model=qwen3_235b&gpus=128&kv=fp8&updates=2#rl/step", charts=True)
    colocated = assert_as_the_command(reader)
    reader.choose("schedule", "one_step_off")
    assert "placement=separate" in reader.link
    ahead = assert_as_the_command(reader)
    assert ahead["rollout_gpus"] == colocated["best_rollout_gpus"]
    curve = next(x for x in reader.chart("splits") if x["name"] == "Iteration time · Off-policy")
    assert curve["y"] == pytest.approx([each["iteration_s"] for each in ahead["splits"]])
    assert reader.chart("drain")[-1]["x"][-1] == pytest.approx(ahead["rollout_s"])
    reader.choose("model", "llama31_8b")
    reader.type("rollout_gpus", "20")
    reader.type("tp", "2")
    assert assert_as_the_command(reader)["trainer_gpus"] == 108
    assert not BROKEN_TEXT.search(reader.text())
