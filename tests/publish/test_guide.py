"""What the tour's text says is true of its configurations, and the search index holds the prose."""

import functools

import pytest

import rooflab
from rooflab.publish.languages import load_languages
from rooflab.publish.pages.shared.guide import TOUR
from rooflab.publish.search import passages

RIDGE = 989.5e12 / 4.8e12  # the H200's datasheet, in BF16


@functools.cache
def step(name, **changes):
    link = {"hw": "H200", **TOUR[name].link, **changes}
    link["basis"] = link.pop("src")
    return rooflab.infer(link.pop("model"), link.pop("hw"), **link).to_dict()


def kernel(name, kernel_name):
    [found] = [each for each in step(name)["kernels"] if each["name"] == kernel_name]
    return found


def intensity(name, kernel_name):
    return kernel(name, kernel_name)["flops"] / kernel(name, kernel_name)["hbm_bytes"]


def test_every_step_fits_and_only_three_are_bound_by_compute():
    assert all(step(name)["fits"] for name in TOUR)
    bounds = {name: step(name)["bound"] for name in TOUR}
    assert [name for name in TOUR if bounds[name] != "memory"] == ["ridge", "prefill", "large"]
    assert set(bounds.values()) == {"memory", "compute"}


@pytest.mark.parametrize("matmul", ["qkv_proj", "up", "down"])
def test_a_dense_models_matmuls_climb_the_roofline(matmul):
    assert intensity("roofline", matmul) == pytest.approx(1, rel=0.01)
    assert intensity("batching", matmul) == pytest.approx(60, rel=0.06)
    assert intensity("ridge", matmul) > RIDGE
    assert intensity("prefill", matmul) == pytest.approx(2000, rel=0.25)


def test_tokens_are_almost_free_until_the_ridge():
    assert step("batching")["step_s"] < 1.1 * step("roofline")["step_s"]
    doubled = step("ridge", batch=1024)
    assert doubled["step_s"] == pytest.approx(2 * step("ridge")["step_s"], rel=0.002)


def test_the_cache_outweighs_the_weights():
    result = step("cache")
    assert intensity("cache", "decode_attention") == pytest.approx(32 / 8, rel=0.01)
    assert round(result["memory"]["kv_bytes"] / result["memory"]["weights_bytes"]) == 4
    share = kernel("cache", "decode_attention")["seconds"] / result["step_s"]
    assert share == pytest.approx(0.8, abs=0.02)


def test_a_batch_scatters_over_the_experts():
    dense, one, many = step("roofline"), step("experts"), step("scattered")
    weights = one["memory"]["weights_bytes"]
    assert 3.5 < weights / dense["memory"]["weights_bytes"] < 4
    assert one["hbm_bytes"] / weights == pytest.approx(0.1, abs=0.01)
    assert one["step_s"] < dense["step_s"] / 2
    all_experts = 48 * 128 * 3 * 2048 * 768 * 2
    touched = kernel("scattered", "experts")["hbm_bytes"] / all_experts
    assert touched == pytest.approx(0.98, abs=0.015)
    assert round(intensity("scattered", "experts")) == 4
    assert round(many["step_s"] / one["step_s"]) == 8


def test_experts_reach_the_ridge_only_with_thousands_of_sequences():
    assert (step("large")["gpus"], kernel("large", "experts")["bound"]) == (8, "compute")
    assert step("large", batch=2048)["bound"] == "memory"
    assert step("large")["tokens_per_s_per_gpu"] > 10 * step("scattered")["tokens_per_s_per_gpu"]


def test_every_step_has_text_and_no_word_names_two_terms():
    for language in load_languages():
        assert all(language.text(f"tour.{name}.title") for name in TOUR)
        words = [
            word
            for key, text in language.strings.items()
            if key.startswith("glossary.") and key.endswith(".words")
            for word in text.split("|")
        ]
        assert len(words) == len(set(words)) > 50, language.code


def test_passages_are_plain_text():
    html = "<h2>A &amp; B</h2><p></p><ul><li><p>One <b>bold</b>\n word</p></li></ul><div>no</div>"
    assert passages(html) == [("h2", "A & B"), ("p", "One bold word")]
