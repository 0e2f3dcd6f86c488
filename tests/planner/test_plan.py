"""The planner against `serve`, and its arithmetic against values worked by hand."""

import csv
import itertools
import json
import random

import numpy as np
import pytest
from click.testing import CliRunner

import rooflab
from rooflab.cli import main
from rooflab.errors import RooflabError
from rooflab.estimate.layouts import parse_layout
from rooflab.formula import evaluate
from rooflab.physics.serving import planning
from rooflab.planner import search
from rooflab.resources import data_dir

FIGURES = (
    *("tpot_s", "ttft_s", "stall_s", "decode_step_s", "max_running", "gpus"),
    *("tokens_per_s_per_gpu", "tokens_per_s_per_user"),
)
SEARCHES = [
    ({"model": "qwen35", "hw": "H100", "isl": 8192}, {"min_speed": 60, "max_ttft": 1}),
    ({"model": "llama31_70b", "engine": "vllm", "isl": 4096}, {"min_speed": 15, "max_ttft": 2}),
]
OWN_GPU = {
    "spec": "gpu/1",
    "id": "Mine",
    "bf16_tflops": 900,
    "memory_mib": 100_000,
    "memory_gb_s": 4000,
    "scale_up_gb_s": 450,
}


@pytest.fixture(scope="module")
def deepseek():
    return rooflab.plan("dsv3", "H200", vs="B200", isl="32k", price=3.6, vs_price=9)


@pytest.fixture
def own_gpu(tmp_path):
    (path := tmp_path / "my gpu.yaml").write_text(json.dumps(OWN_GPU))
    return path


def run(*words):
    result = CliRunner().invoke(main, [str(word) for word in words], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def assert_reproduced(candidate):
    served = json.loads(run("serve", *candidate.serve_flags, "--json"))
    assert (served["layout"], served["fits"]) == (candidate.layout, True)
    assert served["running"] == candidate.concurrency
    expected = {name: getattr(candidate, name) for name in FIGURES}
    assert {name: served[name] for name in FIGURES} == pytest.approx(expected, rel=1e-12)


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


@pytest.mark.parametrize("seed", range(8))
def test_serve_flags_reproduce_candidates_variants_and_the_other_gpu(seed):
    pick = random.Random(seed).choice
    r = rooflab.plan(
        pick(["qwen3_30b", "gptoss_120b", "llama31_8b", "qwen35"]),
        pick(["H200", "B200"]),
        vs="H100",
        engine=("sglang", "vllm", "trtllm")[seed % 3],
        gpus=pick([2, 3, 4]),
        isl=pick([300, "8k"]),
        osl=pick([128, 1024]),
        max_pp=2,
        min_speed=10,
        topology=pick([None, "roce"]),
        kv=pick([None, "fp8"]),
        basis=pick([None, "operator"]),
        chunk=pick([None, None, 3000]),
        min_length_ratio=pick([None, 1, 0.35]),
        concurrency=pick([None, None, 37]),
        **pick([{}, {"drafter": "eagle3", "acceptance": 0.6123456789}]),
    )
    for candidate in (r.candidates[0], r.candidates[-1], r.variants[-1], r.vs["best"]):
        assert_reproduced(candidate)


def test_serve_flags_name_a_users_own_files(own_gpu, tmp_path):
    (folder := tmp_path / "specs").mkdir()
    (folder / "other.yaml").write_text(json.dumps({**OWN_GPU, "id": "Other", "bf16_tflops": 500}))
    run("model", "llama31_8b", "--out", model := tmp_path / "model.yaml")
    r = rooflab.plan(model, own_gpu, vs="other", specs=folder, gpus=1)
    assert_reproduced(r.candidates[0])
    assert_reproduced(r.vs["best"])


def test_one_more_client_breaks_the_limit():
    best = rooflab.plan("dsv3", min_speed=40, layout="tp8").candidates[0]
    more = run("serve", *best.serve_flags, "--concurrency", best.concurrency + 1, "--json")
    assert best.limit == "speed"
    assert json.loads(more)["tokens_per_s_per_user"] < 40 <= best.tokens_per_s_per_user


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
        job = {**parse_layout("tp1"), "prefill_mode": mode, "chunk": chunk}
        curves.append(search.Curve(job, search.Start(1, 8, 0, 1, 1, 0, 1)))
        curves[-1].add([search.Point(8, throughput, 50, 0)])
    (curve,) = search.standings(curves)
    assert (curve.job["prefill_mode"], curve.job["chunk"]) == kept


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


@pytest.mark.parametrize(
    ("model", "layout", "users", "prompts"),
    [
        ("llama31_70b", "tp4", 1, 1),
        ("llama31_70b", "tp4", 3, 3),
        ("llama31_70b", "tp4", 50, 8),  # A chunk of 8,192 holds eight.
        ("qwen3_30b", "dp2ep2", 1, 1),
    ],
)
def test_a_prefill_worker_batches_no_more_prompts_than_there_are_users(
    model, layout, users, prompts
):
    question = {"model": model, "hw": "H100", "layout": layout}
    pair = rooflab.plan(
        **question, concurrency=users, min_length_ratio=1, min_speed=0
    ).disaggregated
    alone = rooflab.infer(**question, phase="prefill", batch=prompts, context=1024)
    assert pair.ttft_s - pair.transfer_s == pytest.approx(alone.step_s)


def test_nor_more_than_the_decode_workers_hold():
    question = {"model": "llama31_8b", "hw": "H100", "layout": "tp1"}
    load = {"isl": 16, "osl": 16384, "min_length_ratio": 1}
    pair = rooflab.plan(**question, **load, gpus=2).disaggregated
    assert pair.concurrency < 8192 / 16
    held = rooflab.infer(**question, phase="prefill", batch=pair.concurrency, context=16)
    assert pair.ttft_s - pair.transfer_s == pytest.approx(held.step_s)


def test_the_heading_names_a_speed_only_if_there_is_a_target():
    def heading(speed):
        return run("plan", "--gpus", 1, "--min-speed", speed).splitlines()[1]

    assert "; at least 5 tokens/s per user; TTFT" in heading(5)
    assert "of that; TTFT" in heading(0)


@pytest.mark.parametrize(("model", "gpus"), [("dsv3", 24), ("qwen35", 6)])
def test_no_gpu_is_left_idle_where_using_it_serves_more(model, gpus):
    r = rooflab.plan(model, "H200", gpus=gpus, max_pp=2)
    assert r.candidates[0].idle_gpus == 0
    served = [each.tokens_per_s for each in r.candidates]
    assert served[1:] == pytest.approx(sorted(served[1:], reverse=True))
    assert max(served) / served[0] == pytest.approx(r.tie["ratio"] if r.tie else 1)


def test_idle_gpus_are_paid_for_and_said():
    question = {"model": "llama31_70b", "layout": "tp4", "price": 3.6, "vs": "B200"}
    four, six = (rooflab.plan(**question, gpus=gpus) for gpus in (4, 6))
    assert (four.candidates[0].idle_gpus, six.candidates[0].idle_gpus) == (0, 2)
    for ours, more in ((four.candidates[0], six.candidates[0]), (four.vs["best"], six.vs["best"])):
        assert more.cost_per_million_tokens == pytest.approx(1.5 * ours.cost_per_million_tokens)
    assert "Of the 6 GPUs, 2 are left idle" in six.notes[0]


def test_given_users_are_all_served_and_share_the_cost_of_every_gpu():
    r = rooflab.plan("llama31_70b", concurrency=21, price=3.6)
    best, pair = r.candidates[0], r.disaggregated
    assert (best.users, best.limit) == (21, "concurrency")
    # Eight GPUs at $3.60 an hour cost 0.8 cents a second.
    for each in (best, pair):
        assert each.tokens_per_s < 21 * each.tokens_per_s_per_user
        assert each.cost_per_million_tokens == pytest.approx(8000 / each.tokens_per_s)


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
    assert evaluate({"": planning.LAYOUT_MEASURED}, deepseek._bindings.but(tp=tp, dp=dp))[""].all()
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


def test_a_custom_gpus_price_and_power_are_unknown_until_given(own_gpu):
    r = rooflab.plan("llama31_8b", own_gpu, gpus=2, vs="H100")
    assert (r.price, r.price_is_example) == (None, False)
    for each in (r.candidates[0], r.disaggregated):
        assert (each.cost_per_million_tokens, each.joules_per_token) == (None, None)
    assert (r.vs["cost_ratio"], r.vs["break_even_price"]) == (None, None)
    assert r.vs["break_even_ratio"] > 0
    text = run("plan", "--model", "llama31_8b", "--hw", own_gpu, "--gpus", 1, "--vs", own_gpu)
    assert "unknown" in text
    assert "$" not in text.replace("$ per M", "")

    own_gpu.write_text(json.dumps({**OWN_GPU, "tdp_w": 500}))
    best = rooflab.plan("llama31_8b", own_gpu, gpus=1, price=3.6).candidates[0]
    assert best.cost_per_million_tokens == pytest.approx(1000 / best.tokens_per_s)
    assert best.joules_per_token == pytest.approx(500 / best.tokens_per_s)


def test_a_given_price_is_not_called_an_example():
    text = run("plan", "--model", "llama31_8b", "--gpus", 1, "--price", 2, "--vs", "H100")
    assert "At an example price for H100, " in text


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


def test_cost_energy_and_break_even(deepseek):
    ours, theirs = deepseek.candidates[0], deepseek.vs["best"]
    # $3.60 an hour is a tenth of a cent a second. An H200 is rated at 700 W.
    assert ours.cost_per_million_tokens == pytest.approx(1000 / ours.tokens_per_s_per_gpu)
    assert ours.joules_per_token == pytest.approx(700 / ours.tokens_per_s_per_gpu)
    ratio = theirs.cost_per_million_tokens / ours.cost_per_million_tokens
    assert deepseek.vs["cost_ratio"] == pytest.approx(ratio)
    price = deepseek.vs["break_even_price"]
    even = rooflab.plan("dsv3", "B200", isl="32k", layout=theirs.layout, price=price)
    assert even.candidates[0].cost_per_million_tokens == pytest.approx(ours.cost_per_million_tokens)
    assert not deepseek.price_is_example


def test_no_point_of_the_frontier_beats_another(deepseek):
    for faster, slower in itertools.pairwise(deepseek.frontier):
        assert faster["tokens_per_s_per_user"] > slower["tokens_per_s_per_user"]
        assert faster["tokens_per_s_per_gpu"] < slower["tokens_per_s_per_gpu"]
    leader = max(deepseek.candidates, key=lambda each: each.tokens_per_s)
    assert leader.layout in [point["layout"] for point in deepseek.frontier]


def test_disaggregation_by_hand():
    question = {"model": "llama31_8b", "hw": "H100", "layout": "tp1"}
    load = {"isl": 8192, "osl": 1001, "min_length_ratio": 1}
    pair = rooflab.plan(**question, **load, gpus=16, min_speed=50).disaggregated
    prefill_s = rooflab.infer(**question, phase="prefill", batch=1, context=8192).step_s
    # 32 layers of 8 heads of 128, keys and values in BF16; between nodes, a 400 Gb/s NIC.
    assert pair.transfer_bytes == 8192 * 32 * 8 * 128 * 2 * 2
    assert pair.transfer_s == pytest.approx(2**30 / 50e9)
    assert pair.ttft_s == pytest.approx(prefill_s + pair.transfer_s)
    decoded_per_s = pair.concurrency / (1000 * pair.tpot_s)
    assert pair.worker_ratio == pytest.approx(decoded_per_s * prefill_s)
    served = max(min(n / prefill_s, (16 - n) * decoded_per_s) for n in range(1, 16))
    assert pair.tokens_per_s_per_gpu * pair.gpus == pytest.approx(1001 * served)
    assert pair.prefill_workers + pair.decode_workers == pair.gpus == 16 - pair.idle_gpus
    assert pair.tokens_per_s_per_gpu <= pair.matched_tokens_per_s_per_gpu


def test_when_nothing_fits_it_says_how_many_gpus_would_do():
    r = rooflab.plan("llama31_70b", "H100", gpus=1)
    assert (r.fits, r.candidates, r.launch, r.closest.reason) == (False, [], None, "memory")
    # 141 GB of weights leave two 80 GiB GPUs little room, but a request needs little.
    assert rooflab.plan("llama31_70b", "H100", **r.enough).candidates
    assert not rooflab.plan("llama31_70b", "H100", gpus=r.enough["gpus"] // 2).candidates


def test_when_nothing_is_fast_enough_the_fastest_comes_closest():
    r = rooflab.plan("llama31_8b", gpus=2, min_speed=1e5)
    assert (r.fits, r.closest.layout, r.closest.reason, r.enough) == (True, "tp2", "speed", None)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"gpus": 0}, "gpus is '0'"),
        ({"min_speed": "fast"}, "min_speed is 'fast'"),
        ({"isl": [1, 2]}, "isl is an array"),
        ({"layout": "tp16"}, "needs 16 GPUs"),
        ({"drafter": "mtp", "accept_length": 9}, "9"),
        ({"layout": "tp8dcp8"}, "DCP 8 must divide"),
        ({"hw": "RTX4090", "topology": "hgx"}, "needs the PCIe topology"),
        ({"vs": "B20"}, "did you mean B200"),
    ],
)
def test_bad_input_names_its_cause(options, cause):
    with pytest.raises(RooflabError, match=cause):
        rooflab.plan(**options)


@pytest.mark.parametrize("line", ["--gpus 2 --vs B200 --all", "--gpus 1 --hw RTX4090 --vs H100"])
def test_the_command_prints_tables_and_strict_json(line):
    words = ["plan", *line.split()]
    found, text = json.loads(run(*words, "--json"), parse_constant=pytest.fail), run(*words)
    assert (found["closest"] or found["candidates"][0])["layout"] in text
    assert "example price" in text
    assert "{" not in text


def test_the_command_says_how_many_replicas_serve_its_users():
    text = run("plan", "--gpus", 2, "--layout", "tp1")
    assert "Best layout: 2 × tp1. Users:" in text
    assert "TTFT at most 2 s" in text
    assert "$3.50 per GPU-hour" in text
