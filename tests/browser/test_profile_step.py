"""`#profile/step`: its splits, its knobs, a typed step time, and the capture commands."""

import subprocess

import pytest

import rooflab

LINK = "?model=dsv3&hw=B200&layout=dp8ep8&batch=256"


def test_imbalance_shows_as_waiting_on_the_other_gpus(visit):
    reader = visit(f"{LINK}#profile/step")
    plain = rooflab.infer("dsv3", "B200", layout="dp8ep8", batch=256)
    assert reader.figures()["step_s"] == pytest.approx(plain.step_s, rel=1e-9)

    reader.type("dp_imbalance", "1.5")
    reader.type("ep_imbalance", "2")
    fast = reader.figures()
    assert fast["step_s"] > fast["balanced_step_s"] == pytest.approx(plain.step_s, rel=1e-9)
    categories = [value for name, value in fast.items() if name.startswith("in_")]
    assert sum(categories) == pytest.approx(fast["step_s"], rel=1e-9)
    rows = reader.find('[data-slot="gpu_steps"] tbody tr').evaluate_all(
        "(all) => all.map((r) => [...r.querySelectorAll('.strip *')].map((b) => +b.dataset.value))"
    )
    assert [sum(row) for row in rows] == pytest.approx([fast["step_s"]] * 8, rel=1e-9)

    reader.find('[data-key="rank-7"]').click()
    slow = reader.figures()
    assert "gpu_rank=7" in reader.link
    assert slow["compute_s"] > fast["compute_s"]
    assert slow["communication_s"] < fast["communication_s"]
    reader.find('[data-part="dp_wait_s"]').first.click()
    assert "busiest_local_s − shown_rank_local_s" in reader.page.inner_text("#dialog .formula")


def test_a_typed_step_is_placed_and_lives_in_the_link(visit):
    reader = visit("?measured_ms=850us#profile/step")
    assert reader.figures()["measured_s"] == pytest.approx(850e-6)
    assert "850\u00a0µs is below the ideal" in reader.find(".verdict").inner_text()
    for text in ("12.5", "12.5 ms", "12,500 µs", "0.0125s", "１２．５毫秒"):
        reader.type("measured_ms", "")
        assert "measured_s" not in reader.figures()
        reader.type("measured_ms", text)
        assert reader.link == "?measured_ms=12.5#profile/step"
    assert reader.figures()["over_ideal"] == pytest.approx(0.0125 / rooflab.infer().ideal_s)
    for text in ("12m", "-3", "12,5", "fast", "1e9"):
        reader.type("measured_ms", text)
        assert "such as 12.5" in reader.message("measured_ms")
        assert reader.link == "?measured_ms=12.5#profile/step"

    commands = reader.find("[data-tool] code").all_text_contents()
    assert reader.find("[data-tool]").count() == 7
    assert subprocess.run(["sh", "-n", "-c", "\n".join(commands)], check=False).returncode == 0
    reader.choose("engine", "vllm")
    assert "vllm serve" in reader.find('[data-tool="torch"]:visible').inner_text()

    assert reader.control("dp_imbalance").locator(".number").is_disabled()
    reader.find('[data-slot="gpu_steps"] .more').click()
    assert reader.control("dp_imbalance").locator(".number").is_enabled()
