"""The speed target and the TTFT limit, and what a plan says when nothing meets them."""

import numpy as np
import pytest

import rooflab
from planner.commands import run


@pytest.mark.parametrize(("isl", "limit"), [(512, 2), (8192, 2), (32768, 4), (98304, 12)])
def test_by_default_lengths_vary_and_the_ttft_limit_suits_the_prompt(isl, limit):
    r = rooflab.plan("llama31_8b", "H100", gpus=2, isl=isl, min_speed=5)
    assert (r.max_ttft, r.max_ttft_source, r.min_length_ratio) == (limit, "prompt", 0.8)
    assert max(each.ttft_s for each in (*r.candidates, *r.variants)) <= limit


def test_a_limit_of_0_lifts_it_and_serve_keeps_equal_lengths():
    r = rooflab.plan("llama31_8b", gpus=2, isl="16k", osl=128, min_speed=0, max_ttft=0)
    assert (r.max_ttft, r.max_ttft_source, r.candidates[0].limit) == (0, "given", "memory")
    assert r.candidates[0].ttft_s > 2
    assert rooflab.serve().min_length_ratio == 1


def test_a_default_limit_that_nothing_meets_is_raised_and_a_given_one_is_not():
    question = {"model": "qwen3_32b", "hw": "A100", "gpus": 1, "isl": "16k", "min_speed": 5}
    r = rooflab.plan(**question)
    assert r.max_ttft_source == "raised"
    assert 2 < r.candidates[0].ttft_s <= r.max_ttft
    assert f"default TTFT limit of 2 s, so this plan allows {r.max_ttft:g} s" in r.notes[0]
    assert rooflab.plan(**question, max_ttft=2).closest.reason == "ttft"


def test_users_left_unserved_open_the_answer_with_the_gpus_that_would_do():
    question = {"model": "llama31_8b", "hw": "H100", "concurrency": 10_000, "max_pp": 1}
    r = rooflab.plan(**question)
    opening = f"It serves {r.candidates[0].users:,} of the 10,000 users."
    assert r.notes[0].startswith(f"{opening} {r.enough['gpus']} GPUs would serve them all")
    assert rooflab.plan(**question, **r.enough).candidates[0].users == 10_000
    assert r.enough == {"gpus": np.ceil(10_000 / r.candidates[0].concurrency), "layout": "tp1"}
    text = run("plan", *(f"--{name.replace('_', '-')}={x}" for name, x in question.items()))
    assert text.splitlines()[3].startswith(opening)
    assert (text.count(opening), "It fits" in text) == (1, False)
    unfit = run("plan", "--model", "llama31_70b", "--gpus", 1, "--hw", "H100", "--concurrency", 99)
    assert "Serving one user takes 2 GPUs" in unfit


def test_a_reply_of_one_token_has_no_speed_target_and_no_decode_worker():
    question = {"model": "llama31_8b", "hw": "H100", "gpus": 1, "osl": 1}
    r = rooflab.plan(**question, min_speed=1e5)
    assert r.candidates == rooflab.plan(**question, min_speed=0).candidates
    assert (r.min_speed, r.candidates[0].limit) == (0, "ttft")
    assert (r.disaggregated, r.worker_launch) == (None, {})
    assert "s per user" not in run("plan", "--model", "llama31_8b", "--gpus", 1, "--osl", 1)
    assert not rooflab.plan(**{**question, "osl": 2}, min_speed=1e5).candidates


@pytest.mark.parametrize("engine", ["sglang", "vllm"])
def test_replies_of_one_token_come_no_faster_than_their_prompts_are_prefilled(engine):
    question = {"model": "llama31_8b", "hw": "H100", "layout": "tp1", "engine": engine}
    best = rooflab.plan(**question, gpus=1, osl=1, min_length_ratio=1).candidates[0]
    prompts_per_s = 32 / rooflab.infer(**question, phase="prefill", batch=32, context=1024).step_s
    # The first of ten rounds waits half as long, which `serve` counts as up to 5% more throughput.
    assert best.tokens_per_s == pytest.approx(prompts_per_s, rel=0.08)


@pytest.mark.parametrize(("hw", "found"), [("H200", True), ("RTX4090", False)])
def test_a_request_past_the_models_own_limit_is_said_first(hw, found):
    said = "A request of 40,961 tokens exceeds qwen3_32b's context limit of 40,960."
    r = rooflab.plan("qwen3_32b", hw, gpus=1, isl=40_000, osl=961)
    assert (bool(r.candidates), r.notes[0].startswith(said)) == (found, True)
    assert sum("40,960" in note for note in r.notes) == 1
    text = run("plan", "--model=qwen3_32b", "--hw", hw, "--gpus=1", "--isl=40000", "--osl=961")
    assert text.splitlines()[3].startswith(said)
    assert (text.count(said), "It fits" in text) == (1, False)
    assert "40,960" not in str(rooflab.plan("qwen3_32b", hw, gpus=1, isl=40_000, osl=960).notes)


def test_when_nothing_fits_it_says_how_many_gpus_would_do():
    r = rooflab.plan("llama31_70b", "H100", gpus=1)
    assert (r.fits, r.candidates, r.launch, r.closest.reason) == (False, [], None, "memory")
    # 141 GB of weights leave two 80 GiB GPUs little room, but a request needs little.
    assert rooflab.plan("llama31_70b", "H100", **r.enough).candidates
    assert not rooflab.plan("llama31_70b", "H100", gpus=r.enough["gpus"] // 2).candidates


def test_when_nothing_is_fast_enough_the_fastest_comes_closest():
    r = rooflab.plan("llama31_8b", gpus=2, min_speed=1e5)
    assert (r.fits, r.closest.layout, r.closest.reason, r.enough) == (True, "tp2", "speed", None)
