"""The search finds the best layout, schedule and concurrency, and says why the others lost."""

import csv
import itertools
import json

import numpy as np
import pytest

import rooflab
from planner.commands import assert_reproduced, run
from rooflab.estimate.layouts import parse_layout
from rooflab.formula import evaluate
from rooflab.physics.system.uncertainty import LAYOUT_MEASURED
from rooflab.planner.curve import Curve, Sample, Traits
from rooflab.planner.ranking import best_per_layout
from rooflab.resources import data_dir

SEARCHES = [
    ({"model": "qwen35", "hw": "H100", "isl": 8192}, {"min_speed": 60, "max_ttft": 1}),
    ({"model": "llama31_70b", "engine": "vllm", "isl": 4096}, {"min_speed": 15, "max_ttft": 2}),
]


def brute_force(question, layouts, modes, min_speed, max_ttft):
    """The most throughput that `serve` gives over layouts, schedules and concurrencies."""
    most, clients = 0, np.arange(1, 257)
    load = {"concurrency": clients, "chunk": [[0], [2048], [8192]], "min_length_ratio": 0.8}
    for layout, mode in itertools.product(layouts, modes):
        r = rooflab.serve(**question, **load, layout=layout, prefill_mode=mode)
        good = (
            r.fits & (r.running == clients) & (1 / r.tpot_s >= min_speed) & (r.ttft_s <= max_ttft)
        )
        assert not good[:, -1].any(), "the loop stops short of this layout's limit"
        most = max(most, (r.tokens_per_s_per_gpu * good).max())
    return most


@pytest.mark.parametrize(("question", "target"), SEARCHES)
def test_a_brute_force_gains_less_than_a_percent(question, target):
    r = rooflab.plan(**question, **target, gpus=4)
    lost = [each for each in r.rejected if each.reason not in ("invalid", "engine", "memory")]
    layouts = [each.layout for each in (*r.candidates, *lost)]
    modes = ["mixed"] if r.engine == "vllm" else ["mixed", "separate"]
    found = max(each.tokens_per_s_per_gpu for each in r.candidates)
    assert found >= 0.99 * brute_force(question, layouts, modes, **target)


def test_one_more_client_breaks_the_limit():
    best = rooflab.plan("dsv3", min_speed=40, layout="tp8").candidates[0]
    more = run("serve", *best.serve_flags, "--concurrency", best.concurrency + 1, "--json")
    assert best.limit == "speed"
    assert json.loads(more)["tokens_per_s_per_user"] < 40 <= best.tokens_per_s_per_user


def test_no_schedule_gains_a_percent_on_the_headline_and_named_ones_are_kept():
    question = {"model": "llama31_70b", "hw": "H100", "isl": 8192, "max_ttft": 3}
    r = rooflab.plan(**question)
    assert r.variants[0] == r.candidates[0]
    assert {each.prefill_mode for each in r.variants} == {"separate", "mixed"}
    for variant in r.variants[1:]:
        named = {"prefill_mode": variant.prefill_mode, "chunk": variant.chunk}
        kept = rooflab.plan(**question, **named)
        assert {(c.prefill_mode, c.chunk) for c in kept.candidates} == {tuple(named.values())}
        assert 0.99 * kept.candidates[0].tokens_per_s <= r.candidates[0].tokens_per_s


@pytest.mark.parametrize(
    "question",
    [
        {"model": "qwen3_32b_fp8", "hw": "H200", "isl": 16},
        {"model": "qwen3_30b", "hw": "RTX4090", "engine": "vllm"},
    ],
)
def test_the_engines_own_schedule_is_kept_unless_another_gains_a_percent(question):
    r = rooflab.plan(**question, osl=16384, min_speed=80, max_pp=1)
    assert r.variants[0] == r.candidates[0]
    assert len({(each.prefill_mode, each.chunk) for each in r.variants}) == len(r.variants) > 1
    (own,) = (v for v in r.variants if not {"--chunk", "--prefill-mode"} & {*v.serve_flags})
    most = max(each.tokens_per_s for each in r.variants)
    assert (r.candidates[0] == own) == (own.tokens_per_s >= 0.99 * most)
    assert r.candidates[0].chunk == own.chunk
    assert max(each.chunk for each in r.candidates) < 32768


@pytest.mark.parametrize(
    ("throughputs", "kept"),
    [
        ((100, 100.9, 100.9, 100.9, 100.9), (0, 0)),
        ((100, 102, 102.5, 102.5, 102.5), (2, 0)),
        ((100, 100, 102.5, 102, 102.9), (0, 2048)),
        ((100, 100, 102, 100, 104), (2, 32768)),
    ],
)
def test_near_equals_go_to_the_engines_own_settings_then_the_smaller_chunk(throughputs, kept):
    schedules = [(0, 0), (2, 0), (0, 32768), (0, 2048), (2, 32768)]
    curves = []
    for (mode, chunk), throughput in zip(schedules, throughputs, strict=True):
        config = {**parse_layout("tp1"), "prefill_mode": mode, "chunk": chunk}
        curves.append(Curve(config, Traits(1, 1, 8, 0, 1, 0, 1)))
        curves[-1].add([Sample(8, throughput, 50, 0)])
    (curve,) = best_per_layout(curves)
    assert (curve.config["prefill_mode"], curve.config["chunk"]) == kept


@pytest.mark.parametrize(("model", "gpus"), [("dsv3", 24), ("qwen35", 6)])
def test_no_gpu_is_left_idle_where_using_it_serves_more(model, gpus):
    r = rooflab.plan(model, "H200", gpus=gpus, max_pp=2)
    assert r.candidates[0].idle_gpus == 0
    served = [each.tokens_per_s for each in r.candidates]
    assert served[1:] == pytest.approx(sorted(served[1:], reverse=True))
    assert max(served) / served[0] == pytest.approx(r.tie["ratio"] if r.tie else 1)


def test_the_readmes_plan_is_a_layout_that_measured_runs_back(deepseek):
    best = deepseek.candidates[0]
    assert best.checked
    assert best.ttft_s <= deepseek.max_ttft == 4


def test_within_the_error_the_simpler_layout_wins_and_it_is_called_a_tie():
    ties = []
    for isl, speed in itertools.product((1024, 8192), (20, 50)):
        r = rooflab.plan("dsv3", isl=isl, min_speed=speed, max_pp=1)
        best, ends = r.candidates[0], r.ranges["tokens_per_s_per_gpu"]
        error = best.tokens_per_s_per_gpu / ends["low"]
        assert max(each.tokens_per_s for each in r.candidates) <= error * best.tokens_per_s
        plain = next(each for each in r.candidates if each.checked)
        assert best is plain or best.tokens_per_s > error * plain.tokens_per_s
        if r.tie:
            ties.append(r.tie["ratio"])
            assert r.tie["layout"] == r.candidates[1].layout
            assert f"It ties with {r.tie['layout']}" in r.notes[0]
    assert min(ties) > 1


def test_checked_layouts_are_the_kinds_that_were_measured(deepseek):
    with (data_dir("specs") / "measurements" / "serving.csv").open() as file:
        rows = list(csv.DictReader(file))
    tp, dp, gpus = (np.array([int(r[n]) for r in rows]) for n in ("tp", "attention_dp", "gpus"))
    assert (tp * dp == gpus).all(), "a pipeline has been measured"
    assert evaluate({"": LAYOUT_MEASURED}, deepseek._bindings.but(tp=tp, dp=dp))[""].all()
    checked = {each.layout: each.checked for each in deepseek.candidates}
    assert checked["tp8"]
    assert not any(checked[name] for name in checked if "pp" in name or "dcp" in name)


def test_what_the_engine_cannot_express_is_left_out_with_the_reason():
    lost = {e.layout: e for e in rooflab.plan("qwen3_30b", engine="vllm", gpus=4).rejected}
    assert lost["tp4ep2"].reason == "engine"
    assert "cannot run EP 2" in lost["tp4ep2"].why
    r = rooflab.plan("dsv3", engine="trtllm", max_pp=1)
    assert not any("dcp" in each.layout for each in r.candidates)
    assert {each.prefill_mode for each in (*r.candidates, *r.variants)} == {"mixed"}
    text = run("plan", "--engine", "vllm", "--prefill-mode", "separate", "--gpus", 1)
    assert "the engine cannot start it" in text
    assert "always mixes" in text


def test_a_small_card_gets_a_plan_with_tighter_settings():
    r = rooflab.plan("qwen3_32b", "RTX4090", gpus=1, weights="int4", min_speed=0)
    assert_reproduced(r.candidates[0])
    assert max(each.chunk for each in r.variants) < 8192


def test_each_limit_is_named():
    def best(**target):
        return rooflab.plan("llama31_8b", "H100", isl="32k", layout="tp2", **target).candidates[0]

    full = best(min_speed=0, max_ttft=0)
    assert (full.limit, full.concurrency) == ("memory", full.max_running)
    assert best(min_speed=0, max_ttft=1.5).limit == "ttft"
    few = best(min_speed=0, concurrency=12)
    assert (few.limit, few.replicas, few.concurrency, few.users) == ("concurrency", 4, 3, 12)
    fewer = best(min_speed=0, concurrency=5)
    assert (fewer.replicas, fewer.concurrency, fewer.users) == (3, 2, 5)


def test_every_layout_is_a_candidate_or_has_a_reason(deepseek):
    names = [each.layout for each in (*deepseek.candidates, *deepseek.rejected)]
    # A stage of 1, 2, 4 or 8 GPUs splits 1, 6, 18 or 40 ways, and stands in 4, 3, 2 or 1 pipelines.
    assert len(set(names)) == len(names) == 4 * 1 + 3 * 6 + 2 * 18 + 40
    assert {"tp8", "tp8ep8", "tp8dcp8"} < {each.layout for each in deepseek.candidates}
    assert {each.layout: each.reason for each in deepseek.rejected}["tp4"] == "memory"
    lost = {each.layout: each for each in rooflab.plan("llama31_8b", gpus=6).rejected}
    assert (lost["tp3"].reason, lost["tp3"].why) == ("invalid", "TP 3 must divide the 32 heads.")


def test_no_point_of_the_frontier_beats_another(deepseek):
    for faster, slower in itertools.pairwise(deepseek.frontier):
        assert faster["tokens_per_s_per_user"] > slower["tokens_per_s_per_user"]
        assert faster["tokens_per_s_per_gpu"] < slower["tokens_per_s_per_gpu"]
    leader = max(deepseek.candidates, key=lambda each: each.tokens_per_s)
    assert leader.layout in [point["layout"] for point in deepseek.frontier]
