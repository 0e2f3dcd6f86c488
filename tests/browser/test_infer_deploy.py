"""Using the planner's page: its controls, its links and what it says."""

import shlex

import pytest

import rooflab
from parity.compare import command_line


def test_a_request_past_the_models_limit_is_said_first_and_one_token_has_no_speed(visit):
    reader = visit("?model=qwen3_32b&gpus=2&isl=48k&osl=1#infer/deploy")
    answer = reader.find(".answer").inner_text()
    assert answer.startswith("A request of 49,153 tokens exceeds")
    assert "tokens/s" not in answer
    assert not reader.find('[data-slot="split"]').is_visible()


def test_from_no_fit_to_a_launched_recipe(visit):
    reader = visit("?model=llama31_70b&hw=H100&gpus=1&vs=H200#infer/deploy")
    assert "does not fit" in reader.find(".answer").inner_text()
    reader.find(".remarks button").click()
    gpus = rooflab.plan("llama31_70b", "H100", gpus=1).enough["gpus"]
    assert f"gpus={gpus}" in reader.link

    reader.type("gpus", "8")
    cost = reader.figures()["cost_per_million_tokens"]
    reader.type("price", "5")
    assert reader.figures()["cost_per_million_tokens"] == pytest.approx(2 * cost)  # from $2.50
    reader.find('[data-figure="break_even_ratio"]').click()
    assert "vs_output" in reader.page.inner_text("#dialog .formula")
    reader.page.keyboard.press("Escape")

    reader.find('[data-slot="recipes"] [data-key="tp8"]').click()
    expected = rooflab.plan("llama31_70b", "H100", layout="tp8")
    assert reader.figures()["users"] == expected.candidates[0].users
    assert reader.find('[data-launch="both"]').inner_text() == expected.launch.command
    reader.find('[data-slot="launch"] a').click()
    reader.page.wait_for_selector('[data-route="infer/serve"] [data-figure]')
    assert reader.figures()["tpot_s"] == pytest.approx(expected.candidates[0].tpot_s)


def copied(reader):
    """The copied command's answer, once it is seen to give the headline."""
    answer = command_line(*shlex.split(reader.copy("command"))[1:])
    best, figures = answer["candidates"][0], reader.figures()
    for name in ("users", "tokens_per_s_per_gpu", "ttft_s", "cost_per_million_tokens"):
        assert figures[name] == pytest.approx(best[name])
    assert best["layout"] in reader.find(".answer").inner_text()
    assert reader.find('[data-launch="both"]').inner_text() == answer["launch"]["command"]
    return answer


def test_the_copied_command_follows_the_headline_as_settings_change(visit):
    reader = visit("?model=llama31_70b&hw=H100&isl=8192#infer/deploy")
    free = copied(reader)
    assert (free["max_ttft"], free["min_length_ratio"]) == (2, 0.8)
    assert reader.find("[data-ttft-limit]").inner_text() == "limit 2 s"

    reader.type("max_ttft", "0")
    assert "max_ttft=0" in reader.link
    assert copied(reader)["max_ttft"] == 0
    reader.type("max_ttft", "")
    reader.find('[data-slot="recipes"] [data-key="tp4pp2"]').click()
    assert copied(reader)["layout"] == "tp4pp2"
    reader.find('[data-slot="variants"]:not([aria-busy]) [aria-pressed="false"]').first.click()
    assert len(copied(reader)["variants"]) == 1
    reader.find("[data-kept] button").click()
    assert copied(reader) == free


def test_a_gpu_is_not_compared_with_itself_and_idle_ones_are_told_apart(visit):
    reader = visit("?model=llama31_70b&hw=H100&gpus=7&vs=H100#infer/deploy")
    assert "--vs" not in reader.copy("command")
    assert reader.report()["vs"] is None
    assert "Output tokens/s per working GPU" in reader.find('[data-slot="tiles"]').inner_text()


def test_a_typed_price_stays_with_its_gpu(visit):
    reader = visit("?model=llama31_8b&hw=H100&gpus=1&price=1.9&vs=H200&vs_price=3#infer/deploy")
    assert "example" not in reader.find(".answer").inner_text()
    reader.choose("vs", "B200")
    assert "At an example price for B200" in reader.find(".answer").inner_text()
    reader.choose("hw", "GB300")
    assert (reader.report()["price"], reader.report()["price_is_example"]) == (8, True)
    assert "price" not in reader.link
