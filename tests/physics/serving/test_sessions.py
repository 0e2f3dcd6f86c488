"""The prefix cache of multi-turn sessions: by hand, and against an LRU simulation."""

import math

import numpy as np
import pytest

import rooflab
from physics.serving import lru
from rooflab.catalog import load_catalog
from rooflab.estimate.options import encode_all
from rooflab.estimate.setup import Setup
from rooflab.formula import const, evaluate
from rooflab.physics.serving import prefix_cache, sessions
from rooflab.physics.system.inputs import QUESTION

WORKLOAD = {
    "session_turns": 33,
    "first_prompt": 12288,
    "turn_tokens": 1920,
    "reply_tokens": 320,
    "shared_prefix": 1024,
}
CACHES = {
    "llama31_8b": {"token_bytes": 131_072, "end_bytes": 0, "redone": 0},
    # 18 layers keep every token and 18 a window of 128, at 2,048 B a token and layer.
    "gptoss_120b": {"token_bytes": 36_864, "end_bytes": 128 * 36_864, "redone": 0},
    # State was last saved 256 tokens into the reply of 320.
    "qwen35": {"token_bytes": 20_480, "end_bytes": 64_389_120, "redone": 64},
}


def figures(outputs, model="llama31_8b", hw="H200", layout="tp1", **options):
    setup = Setup.of(load_catalog(), model, hw, layout=layout)
    return evaluate(outputs, setup.checked(encode_all({**QUESTION, **sessions.INPUTS}, options)))


def errors(model, count, pauses, sizes):
    """Closed form less simulation, with a store of some multiples of the open sessions' bytes."""
    cache = CACHES[model]
    gb = np.ceil(np.array(sizes) * count * 48_000 * cache["token_bytes"] / 1e9)
    load = {**WORKLOAD, "sessions": count, "pauses": pauses, "shared_prefix": 0}
    # No HBM is left for the cache, so the store is the only tier.
    closed = figures({"": sessions.HIT_RATE}, model, memory_fraction=0.01, remote_gb=gb, **load)
    return closed[""] - [lru.hit_rate(capacity=int(each * 1e9), **cache, **load) for each in gb]


@pytest.mark.parametrize("model", CACHES)
@pytest.mark.parametrize("pauses", ["agent", "exponential"])
def test_128_sessions_are_within_two_points_of_lru(model, pauses):
    assert abs(errors(model, 128, pauses, [0.05, 0.25, 0.5, 0.75, 1, 1.5, 4])).max() < 0.02


@pytest.mark.parametrize(
    ("model", "count", "tolerance"),
    [("llama31_8b", 32, 0.02), ("qwen35", 32, 0.04), ("llama31_8b", 8, 0.04), ("qwen35", 8, 0.14)],
)
def test_few_sessions_are_rougher(model, count, tolerance):
    assert abs(errors(model, count, "agent", [0.1, 0.25, 0.5, 1, 2])).max() < tolerance


def test_equal_pauses_agree_except_on_the_cliff():
    below, near, on, past, above = errors("llama31_8b", 128, "equal", [0.5, 0.9, 1, 1.1, 2])
    assert [below, near, past, above] == pytest.approx([0] * 4, abs=0.01)
    assert abs(on) > 0.2


@pytest.mark.parametrize("model", ["llama31_8b", "qwen35"])
def test_each_tier_adds_what_a_larger_lru_would(model):
    load = {**WORKLOAD, "sessions": 128, "pauses": "agent"}
    shares = figures(sessions.TOKEN_SHARES, model, remote_gb=500, **load)
    capacities = figures(sessions.CAPACITIES, model, remote_gb=500, **load)
    simulated = [
        lru.hit_rate(capacity=int(c), **CACHES[model], **load) for c in capacities.values()
    ]
    assert np.cumsum(list(shares.values())) == pytest.approx([*simulated, 1], abs=0.02)


def test_exponential_pauses_by_hand():
    # A lifetime of ln 2 keeps half of 100 paused bytes, and 10 ln 2 finished ones.
    found = prefix_cache.hit_share(capacity=const(50 + 10 * math.log(2)), paused=100, finished=10)
    assert figures({"": found}, pauses="exponential")[""] == pytest.approx(0.5, rel=1e-9)


@pytest.mark.parametrize(
    ("model", "interval", "reused"),
    [("llama31_8b", 0, 1300), ("gptoss_120b", 0, 1300), ("qwen35", 256, 1256), ("qwen35", 0, 1000)],
)
def test_state_resumes_only_where_it_was_saved(model, interval, reused):
    load = {"session_turns": 2, "first_prompt": 1000, "reply_tokens": 300, "turn_tokens": 200}
    found = figures(
        {"": sessions.BEST_HIT_RATE}, model, state_interval=interval, shared_prefix=100, **load
    )
    assert found[""] == pytest.approx((100 + reused) / (1000 + 1500))


def test_cache_parts_by_layer_type():
    found = figures(sessions.CACHE_PARTS, "gptoss_120b", context=8192, kv="fp8")
    assert found == {"growing": 8192 * 18 * 1024, "window": 128 * 18 * 1024, "state": 0}


def test_tp_ranks_each_load_the_whole_latent_cache():
    outputs = {tier: sessions.on_basis(sessions.RESTORE_S[tier]) for tier in sessions.RATES}
    given = {"layout": "tp8", "kv": "bf16", "context": 100_000}
    assert figures(outputs, "dsv3", basis="operator", **given) == pytest.approx(
        {"host": 7.0272 / 64, "remote": 7.0272 / 50}
    )
    assert figures(outputs, "dsv3", **given)["host"] == pytest.approx(7.0272 / 50)


@pytest.mark.parametrize("basis", ["ideal", "operator", "modeled"])
@pytest.mark.parametrize("model", ["llama31_8b", "qwen35"])
def test_recomputing_is_a_prefill(model, basis):
    given = {"basis": basis, "context": 50_000}
    prefill = rooflab.infer(model=model, hw="H200", layout="tp1", phase="prefill", batch=1, **given)
    found = figures({"": sessions.on_basis(sessions.RESTORE_S["miss"])}, model, **given)
    assert found[""] == pytest.approx(prefill.step_s, rel=1e-6)


@pytest.mark.parametrize(
    ("model", "layout"), [("llama31_70b", "tp4pp2"), ("dsv41f", "tp8"), ("dsv3", "dp8ep8")]
)
def test_ttft_grows_with_the_tier_and_the_basis(model, layout):
    outputs = {
        (basis, tier): sessions.last_turn(value, basis)
        for basis in ("ideal", "operator", "modeled")
        for tier, value in sessions.TTFT_S.items()
    }
    times = np.reshape(list(figures(outputs, model, layout=layout).values()), (3, 4))
    assert (times > 0).all()
    assert (np.diff(times, axis=0) >= 0).all()
    assert (np.diff(times, axis=1) >= 0).all()


def test_a_model_that_leaves_no_room_hits_nothing():
    found = figures({"hits": sessions.HIT_RATE, "fits": sessions.FITS}, "dsv3", remote_gb=0)
    assert found == {"hits": 0, "fits": 0}
