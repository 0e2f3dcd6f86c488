"""Mismatch, determinism and narrow rollouts: by hand, by integration and by experiment."""

import math
from functools import cache

import numpy as np
import pytest

import rooflab
from rooflab.catalog import load_catalog
from rooflab.estimate.options import encode_all
from rooflab.estimate.setup import Setup
from rooflab.formula import at, evaluate
from rooflab.physics.inference import phases
from rooflab.physics.rl import determinism, iteration, mismatch, quantised, trainer
from rooflab.physics.rl.inputs import RL
from rooflab.physics.system.inputs import QUESTION
from rooflab.simulate.numerics import sampling

OWN = {entry.name: entry for entry in (*mismatch.INPUTS, *determinism.INPUTS)}
SMS, PEAK, HBM = 132, 989e12, 3.35e12  # an H100


def step(outputs, model="llama31_8b", layout="tp1", **options):
    setup = Setup.of(load_catalog(), model, "H100", layout=layout)
    return evaluate(outputs, setup.checked(encode_all({**QUESTION, **RL, **OWN}, options)))


@cache
def _iteration(model, **options):
    return rooflab.rl(model, "H100", gpus=16, prompts=32, basis="operator", **options)


def whole(outputs, model="llama31_8b", own=None, **options):
    bindings = _iteration(model, **options)._bindings.but(**encode_all(OWN, own or {}))
    return {name: float(value) for name, value in evaluate(outputs, bindings).items()}


@pytest.mark.parametrize(("gap", "length"), [(0.01, 100), (0.04, 4096), (0.2, 400), (0.5, 1)])
def test_corrections_are_the_lognormals_integrals(gap, length):
    spread, z = gap * math.sqrt(length), np.linspace(-12, 12, 480_001)
    logs, mass = spread * z - spread**2 / 2, np.exp(-z * z / 2) / np.exp(-z * z / 2).sum()
    ratios, inside, near = np.exp(logs), abs(logs) < math.log(3), abs(logs) / length < 0.00995033
    cases = {
        "uncorrected": (1, ratios),
        "truncated": (ratios < 3, np.minimum(ratios, 3)),
        "masked": (inside, ratios * inside),
        "geometric": (near, ratios * near),
    }
    options = {
        "logprob_gap": gap,
        "response_tokens": length,
        "ratio_cap": 3,
        "geometric_band": 0.01,
    }
    for name, (kept, weights) in cases.items():
        first, second = (mass * weights).sum(), (mass * weights**2).sum()
        expected = {"kept": (mass * kept).sum(), "weight": first, "effective": first**2 / second}
        assert step(mismatch.CORRECTIONS[name], **options) == pytest.approx(expected, rel=0.01)


def test_shares_stay_shares_at_the_ends_of_every_range():
    ends = ((1e-7, 0.04, 2), (1, 4096, 2**22), (1.01, 1000), (1e-6, 1))
    names = ("logprob_gap", "response_tokens", "ratio_cap", "geometric_band")
    options = dict(zip(names, (axis.ravel() for axis in np.meshgrid(*ends)), strict=True))
    for figures in mismatch.CORRECTIONS.values():
        for values in step(figures, **options).values():
            assert np.all((values >= 0) & (values <= 1 + 1e-6))


def test_corrections_agree_with_responses_drawn_from_the_network():
    drawn = sampling.sequences()
    options = {"logprob_gap": drawn["gap"], "response_tokens": np.array(drawn["lengths"])}
    for name in ("truncated", "masked"):
        for figure, values in step(mismatch.CORRECTIONS[name], **options).items():
            expected = [each[name][figure] for each in drawn["corrected"]]
            assert values == pytest.approx(expected, abs=0.02)


def test_flips_agree_with_drawn_routers():
    drawn = sampling.router_flips()
    found = step(mismatch.ROUTING, "qwen3_30b", router_noise=np.array(drawn["noises"]))
    assert found["router_flips"] == pytest.approx(drawn["flips"], abs=0.04, rel=0)
    assert found["token_flips"] == pytest.approx(1 - (1 - found["router_flips"]) ** 48)


@pytest.mark.parametrize(
    ("model", "ids", "each"),
    [
        ("dsv3", "int32", 58 * 8 * 4),
        ("dsv3", "packed", 58 * 8),
        ("kimik25", "packed", 60 * 8 * 2),
        ("llama31_8b", "int32", 0),
    ],
)
def test_replay_bytes(model, ids, each):
    found = step(mismatch.ROUTING, model, "tp8pp2", expert_ids=ids)
    assert found["replay_bytes_per_token"] == each
    assert found["replay_bytes"] == each * (1024 + 4096) * 512 * 8


def added_s(cause, **options):
    options = {"basis": "operator", **options}
    found = step({"share": determinism.STEP_SHARES[cause], "step": phases.STEP_S}, **options)
    return found["share"] * found["step"]


def test_without_split_k_one_token_waits_for_whole_tiles():
    def extra_s(k, n):
        tiles_s = math.ceil(n / 128 / SMS) * 2 * 128 * 128 * k * SMS / PEAK
        return max(0, tiles_s - 2 * k * n / HBM)

    layer = ((4096, 6144), (4096, 4096), (4096, 28672), (14336, 4096))
    expected = 32 * sum(extra_s(*shape) for shape in layer) + extra_s(4096, 128256)
    assert added_s("split_k", batch=1) == pytest.approx(expected, rel=0.01)


def test_unsplit_attention_of_one_sequence_uses_eight_sms():
    read_s = 32 * 2 * 2 * 8 * 128 * 65536 / HBM
    found = added_s("kv_splits", batch=1, context=65536, kv_split=np.array([0, 16384, 4096]))
    # 8, 32 and 128 pieces, of which 66 would fill the HBM.
    assert found == pytest.approx([read_s * (66 / 8 - 1), read_s * (66 / 32 - 1), 0], rel=0.01)


def test_only_more_than_two_ranks_need_an_order():
    pair, eight = (added_s("collectives", layout=x, basis="modeled") for x in ("tp2", "tp8"))
    assert pair == 0 < eight


@pytest.mark.parametrize(
    "model", ["llama31_8b", "qwen35", "dsv3", "kimik3", "dsv41f", "nemotron3_nano"]
)
def test_each_level_costs_a_step_more_on_every_basis(model):
    levels = {str(n): at(determinism.STEP_SLOWDOWN, determinism=n) for n in range(3)}
    for basis, phase in (("ideal", "decode"), ("modeled", "decode"), ("operator", "prefill")):
        none, invariant, bitwise = step(levels, model, "tp8", basis=basis, phase=phase).values()
        assert 0 == none < invariant <= bitwise < math.inf


def test_the_costs_add_up_to_the_slower_iteration():
    found = whole({**determinism.of_level("bitwise"), "usual": iteration.ITERATION_S})
    costs = sum(found[name] for name in (*determinism.ROLLOUT_COSTS, *determinism.TRAINER_COSTS))
    assert found["deterministic_s"] == pytest.approx(found["usual"] + costs)
    assert found["scan"] == found["trainer_scan"] == 0 < found["unfused"]


def test_atomics_cost_two_more_products_of_attention():
    found = whole({"atomics": determinism.TRAINER_COSTS["atomics"], **trainer.STEP})
    tokens = found["seq"] * found["global_batch"] / 16
    product_flops = 32 * 2 * tokens * 4096 * found["seq"] / 2
    assert found["atomics"] == pytest.approx(2 * product_flops / PEAK, rel=0.01)


def test_a_format_is_the_iteration_that_rl_gives_for_it_and_its_requantisation():
    found = whole(quantised.of_format("fp8"))
    plain, narrow = _iteration("llama31_8b"), _iteration("llama31_8b", weights="fp8")
    # 8.03 billion weights read twice in BF16; all but the 1.05 billion embedded are written in FP8.
    assert found["requantise_s"] == pytest.approx((32.12e9 + 9.08e9) / 16 / HBM, rel=0.005)
    assert found["iteration_s"] == pytest.approx(narrow.iteration_s + found["requantise_s"])
    assert found["speedup"] == pytest.approx(plain.iteration_s / found["iteration_s"])


def test_aware_training_rounds_the_weights_for_each_forward_pass():
    options = {"tp": 2, "recompute": "none"}
    found = whole({**quantised.of_format("int4"), **trainer.STEP}, **options)
    # Half of 6.98 billion weights, read and written, for the old policy's pass and the update's.
    expected = found["global_batch"] / 8 * 2 * 4 * 6.98e9 / 2 / HBM
    assert found["qat_s"] == pytest.approx(expected, rel=0.005)
    assert whole(quantised.of_format("fp8"), **options)["qat_s"] > found["qat_s"]
    assert whole(quantised.of_format("bf16"), **options)["qat_s"] == 0
