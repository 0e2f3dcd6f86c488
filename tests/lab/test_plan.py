"""The planner against `serve`, and its arithmetic against values worked by hand."""

import itertools
import json

import numpy as np
import pytest
from click.testing import CliRunner

import rooflab
from rooflab.cli import main
from rooflab.errors import RooflabError

FIGURES = ("tpot_s", "ttft_s", "stall_s", "tokens_per_s_per_gpu", "max_running")
SEARCHES = [
    ({"model": "qwen35", "hw": "H100", "isl": 8192}, {"min_speed": 60}),
    (
        {"model": "llama31_70b", "engine": "vllm", "isl": 4096, "min_length_ratio": 0.8},
        {"min_speed": 15, "max_ttft": 2},
    ),
    ({"model": "qwen3_30b", "hw": "H100", "isl": 32768, "basis": "ideal"}, {"min_speed": 1}),
]


@pytest.fixture(scope="module")
def deepseek():
    return rooflab.plan("dsv3", "H200", vs="B200", isl="32k", price=3.6, vs_price=9)


def brute_force(question, gpus, min_speed, max_ttft=np.inf):
    """The most throughput over every layout that `serve` takes, at every concurrency."""
    most, clients = 0, np.arange(1, 513)
    for tp, dp, ep, dcp, pp in itertools.product(range(1, gpus + 1), repeat=5):
        if gpus % (tp * dp * pp) or (tp * dp) % ep or tp % dcp:
            continue
        layout = f"tp{tp}dp{dp}ep{ep}dcp{dcp}pp{pp}"
        try:
            r = rooflab.serve(**question, layout=layout, concurrency=clients)
        except RooflabError:
            continue
        good = (
            r.fits & (r.running == clients) & (1 / r.tpot_s >= min_speed) & (r.ttft_s <= max_ttft)
        )
        assert not good[-1], "the loop stops short of this layout's limit"
        most = max(most, (r.tokens_per_s_per_gpu * good).max())
    return most


@pytest.mark.parametrize(("question", "target"), SEARCHES)
def test_the_best_is_within_a_percent_of_a_brute_force(question, target):
    best = rooflab.plan(**question, **target, gpus=4).candidates[0]
    assert 0.99 <= best.tokens_per_s_per_gpu / brute_force(question, 4, **target) <= 1 + 1e-12


@pytest.mark.parametrize(
    "options",
    [
        {"model": "dsv3", "isl": "32k"},
        {"model": "dsv3", "drafter": "mtp", "spec_tokens": 2},
        {"model": "qwen3_235b", "overlap": "two_batch", "prefill_mode": "mixed", "kv": "fp8"},
    ],
)
def test_serve_reproduces_the_best_and_one_more_client_breaks_its_limit(options):
    best = rooflab.plan(**options, min_speed=40).candidates[0]
    served = rooflab.serve(**options, layout=best.layout, concurrency=best.concurrency)
    assert [getattr(served, name) for name in FIGURES] == [getattr(best, name) for name in FIGURES]
    more = rooflab.serve(**options, layout=best.layout, concurrency=best.concurrency + 1)
    assert best.limit == "speed"
    assert more.tokens_per_s_per_user < 40 <= best.tokens_per_s_per_user


def test_each_limit_is_named():
    def best(**target):
        return rooflab.plan("llama31_8b", "H100", isl="32k", layout="tp2", **target).candidates[0]

    full = best(min_speed=0)
    assert (full.limit, full.concurrency) == ("memory", full.max_running)
    assert best(min_speed=0, max_ttft=3).limit == "ttft"
    few = best(min_speed=0, concurrency=12)
    assert (few.limit, few.replicas, few.concurrency, few.users) == ("concurrency", 4, 3, 12)
    fewer = best(min_speed=0, concurrency=5)
    assert (fewer.replicas, fewer.concurrency, fewer.users) == (3, 2, 5)


def test_every_layout_is_a_candidate_or_has_a_reason(deepseek):
    names = [each.layout for each in (*deepseek.candidates, *deepseek.rejected)]
    # A stage of 1, 2, 4 or 8 GPUs splits 1, 6, 18 or 40 ways, and stands in 4, 3, 2 or 1 pipelines.
    assert len(set(names)) == len(names) == 4 * 1 + 3 * 6 + 2 * 18 + 40
    assert {"tp8", "tp8ep8", "dp8ep8", "tp8dcp8"} < {each.layout for each in deepseek.candidates}
    rates = [each.tokens_per_s_per_gpu for each in deepseek.candidates]
    assert rates == sorted(rates, reverse=True)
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
    assert deepseek.candidates[0].layout in [point["layout"] for point in deepseek.frontier]


def test_disaggregation_by_hand():
    question = {"model": "llama31_8b", "hw": "H100", "layout": "tp1"}
    pair = rooflab.plan(**question, gpus=16, isl=8192, osl=1001, min_speed=50).disaggregated
    prefill_s = rooflab.infer(**question, phase="prefill", batch=1, context=8192).step_s
    # 32 layers of 8 heads of 128, keys and values in BF16; between nodes, a 400 Gb/s NIC.
    assert pair.transfer_bytes == 8192 * 32 * 8 * 128 * 2 * 2
    assert pair.transfer_s == pytest.approx(2**30 / 50e9)
    assert pair.ttft_s == pytest.approx(prefill_s + pair.transfer_s)
    decoded_per_s = pair.concurrency / (1000 * pair.tpot_s)
    assert pair.worker_ratio == pytest.approx(decoded_per_s * prefill_s)
    served = max(min(n / prefill_s, (16 - n) * decoded_per_s) for n in range(1, 16))
    assert pair.tokens_per_s_per_gpu * pair.gpus == pytest.approx(1001 * served)
    assert pair.prefill_workers + pair.decode_workers == pair.gpus <= 16
    assert pair.tokens_per_s_per_gpu <= pair.matched_tokens_per_s_per_gpu


def test_a_variant_is_what_planning_with_its_options_gives():
    question = {"model": "dsv3", "layout": "dp8ep8", "min_speed": 20}
    variants = rooflab.plan(**question).variants
    variant = next(v for v in variants if (v.overlap, v.prefill_mode) == ("two_batch", "mixed"))
    options = {"overlap": "two_batch", "prefill_mode": "mixed", "chunk": variant.chunk}
    assert rooflab.plan(**question, **options).candidates[0].tpot_s == pytest.approx(variant.tpot_s)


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
    def run(*more):
        result = CliRunner().invoke(main, ["plan", *line.split(), *more], catch_exceptions=False)
        assert result.exit_code == 0
        return result.stdout

    found, text = json.loads(run("--json"), parse_constant=pytest.fail), run()
    assert (found["closest"] or found["candidates"][0])["layout"] in text
    assert "example price" in text
    assert "{" not in text


def test_the_command_says_how_many_replicas_serve_its_users():
    text = CliRunner().invoke(main, ["plan", "--gpus", "2", "--layout", "tp1"]).stdout
    assert "Best layout: 2 × tp1. Users:" in text
    assert "$3.50 a GPU-hour" in text
