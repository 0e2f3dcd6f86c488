"""The precision and KV cache pages show what Python computes."""

import pytest

import rooflab
from physics.serving.test_sessions import figures
from rooflab.physics.serving import sessions


def test_precision_agrees_with_infer(visit):
    given = {"model": "llama31_70b", "hw": "B200", "layout": "tp2"}
    narrow, plain = rooflab.infer(**given, weights="nvfp4", kv="fp8"), rooflab.infer(**given)
    link = "?model=llama31_70b&hw=B200&layout=tp2&weights=nvfp4&kv=fp8#infer/precision"
    reader = visit(link, charts=True)
    shown = reader.figures()
    assert shown["speedup"] == pytest.approx(plain.step_s / narrow.step_s, rel=1e-9)
    assert shown["max_batch"] == narrow.max_batch
    row = reader.find('[data-slot="steps"] tbody tr').filter(has_text="NVFP4")
    assert row.locator("td").last.inner_text() == str(narrow.max_batch)
    bars = reader.chart("precision_step")
    assert sum(bar["x"][4] for bar in bars) == pytest.approx(narrow.step_s, rel=1e-9)
    reader.find('[data-slot="peaks"] button').last.click()
    assert "peak_bf16" in reader.page.inner_text("#dialog .formula")


def test_the_cache_page_agrees_with_the_physics(visit):
    outputs = {"hit_rate": sessions.HIT_RATE, "ttft_s": sessions.last_turn(sessions.MEAN_TTFT_S)}
    expected = figures(outputs, "gptoss_120b", sessions=512, remote_gb=0, session_turns=12)
    link = "?model=gptoss_120b&layout=tp1&sessions=512&remote_gb=0&session_turns=12#infer/kv"
    reader = visit(link, charts=True)
    shown = reader.figures()
    assert {name: shown[name] for name in expected} == pytest.approx(
        {name: float(value) for name, value in expected.items()}, rel=1e-9
    )
    assert reader.chart("kv_turns")[-1]["y"][-1] == pytest.approx(shown["ttft_s"], rel=1e-9)
    assert "With its last window" in reader.find('[data-slot="layers"]').inner_text()
    assert reader.control("state_interval").locator("input").is_disabled()
    reader.type("remote_gb", "4000")
    assert reader.figures()["hit_rate"] > shown["hit_rate"]
    reader.find('[data-figure="hit_rate"]').click()
    assert "hit_up_to_remote" in reader.page.inner_text("#dialog .formula")


def test_the_users_that_fit_are_the_largest_batch_of_infer(visit):
    reader = visit("?model=llama31_8b&hw=H100&layout=tp1#infer/kv")
    reader.type("context", "32k")
    users = int(reader.find("[data-users]").inner_text())
    assert users == rooflab.infer("llama31_8b", "H100", layout="tp1", context=32768).max_batch
    # Each holds 4.29 GB, and the weights leave under 69 GB.
    assert 10 < users <= 16
