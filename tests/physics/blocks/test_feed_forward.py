"""Dense and expert feed-forward blocks, by hand."""

import numpy as np
import pytest

from physics.toy import DECODE, MLP, PREFILL, Toy
from rooflab.errors import RooflabError
from rooflab.formula import const
from rooflab.physics.kernels import routing

MOE = {"kind": "moe", "experts": 4, "top_k": 2, "width": 6}
"""An expert has 3 x 8 x 6 = 144 weights."""


def test_mlp():
    toy = Toy(MLP, **DECODE)
    assert toy.params == 3 * 8 * 4 + 8
    assert toy.work == {"up": (384, 128 + 96), "down": (192, 64 + 72)}
    assert Toy(MLP, **PREFILL).work == {"up": (512, 128 + 128), "down": (256, 64 + 96)}
    assert Toy({**MLP, "gated": False, "bias": True}).params == 2 * 8 * 4 + (4 + 8) + 8


def test_mlp_under_tp():
    toy = Toy(MLP, layout="tp2", **DECODE)
    assert toy.weight_bytes == 2 * (48 + 8)
    assert toy.work == {"up": (192, 64 + 72), "down": (96, 32 + 60)}
    assert toy.sent == {"all_reduce": 48}


@pytest.mark.parametrize(
    ("weights", "each"),
    [("mxfp4", 0.53125), ("nvfp4", 0.5625), ("fp8_block", 1 + 4 / 16384), ("fp8_tensor", 1)],
)
def test_a_format_costs_its_scales_too(weights, each):
    assert Toy(MLP, weights=weights).weight_bytes == 96 * each + 16


def test_a_pinned_matrix_keeps_its_format():
    pinned = {**MLP, "formats": {"down": "bf16"}}
    assert Toy(pinned, weights="fp8_tensor").weight_bytes == 64 + 2 * 32 + 16


def test_one_token_reads_exactly_its_experts():
    toy = Toy(MOE, batch=1)
    assert (toy.params, toy.inactive_params) == (4 * 144 + 32 + 8, 2 * 144)
    assert toy.work == {"router": (64, 64 + 24), "experts": (2 * 2 * 144, 2 * 288 + 32)}


def test_more_tokens_touch_the_expected_experts():
    # An expert is missed by three tokens with chance 1/8, and by four with 1/16. Each of the rows
    # writes and reads back 6 activations and 8 results.
    decode = Toy(MOE, basis="operator", **DECODE).work["experts"]
    assert decode == (6 * 288, 3.5 * 288 + 96 + 6 * 56)
    prefill = Toy(MOE, basis="operator", **PREFILL).work["experts"]
    assert prefill == (8 * 288, 3.75 * 288 + 128 + 8 * 56)


@pytest.mark.parametrize("layout", ["tp2", "tp2ep2"])
def test_experts_are_split_either_way_and_the_router_is_whole(layout):
    toy = Toy(MOE, layout=layout, **DECODE)
    assert toy.weight_bytes == 2 * (288 + 32 + 8)
    assert (toy.work["router"][0], toy.work["experts"][0]) == (192, 864)
    assert toy.sent == {"all_reduce": 48}


def test_latent_and_shared_experts():
    latent = {**MOE, "latent": 4, "latent_norm": True, "shared_width": 2, "shared_gate": True}
    toy = Toy(latent, layout="tp2", **DECODE)
    assert toy.params == 4 * 72 + 2 * 32 + 4 + 48 + 8 * 5 + 8
    assert {name: flops for name, (flops, _) in toy.work.items()} == {
        "router": 240,
        "latent_down": 192,
        "experts": 432,
        "shared_up": 96,
        "shared_down": 48,
        "latent_up": 192,
    }
    assert toy.sent == {"all_reduce": 2 * 3 * (4 + 8)}  # the routed latent, and the shared output


def test_a_normalised_expert_is_summed_before_it_is_weighted():
    normed = {**MOE, "expert_norm": True}
    assert Toy(normed, layout="tp2", **DECODE).sent == {"expert_all_reduce": 2 * 6 * 8}
    assert Toy(normed, layout="tp2ep2", **DECODE).sent == {"all_reduce": 48}
    # That sum leaves every rank with every token's result, so nothing remains to scatter.
    assert Toy(normed, layout="dp2", batch=6).sent == {"dp_gather": 48, "expert_all_reduce": 192}


@pytest.mark.parametrize(
    ("block", "layout", "cause"),
    [
        (MLP, "tp3", "TP 3 must divide the feed-forward width of 4"),
        ({**MOE, "shared_width": 3}, "tp2", "TP 2 must divide the feed-forward width of 3"),
        (MOE, "dp4", "over 4 GPUs, which must divide its width of 6"),
        (MOE, "dp10ep2", "over 5 GPUs, which must divide its width of 6"),
    ],
)
def test_a_width_must_split_evenly(block, layout, cause):
    with pytest.raises(RooflabError, match=cause):
        Toy(block, layout=layout)


def test_redundant_experts_take_memory_and_are_not_parameters():
    ten = {**MOE, "experts": 10}
    plain, copied = (Toy(ten, layout="dp2ep2", redundant_experts=n) for n in (0, 3))
    # 13 slots round up to 14, so a rank holds 7 experts of 288 B in place of 5.
    assert (copied.redundant_experts, copied.params) == (4, plain.params)
    assert copied.weight_bytes - plain.weight_bytes == 2 * 288


def test_an_all_to_all_pads_the_experts_by_up_to_a_quarter():
    ten = {**MOE, "experts": 10}
    assert Toy(ten, layout="dp4ep4").redundant_experts == 2
    with pytest.raises(RooflabError, match="EP 8 must divide the 10 experts"):
        Toy(ten, layout="dp8ep8")
    assert Toy(ten, layout="dp8ep8", redundant_experts=1).redundant_experts == 6


@pytest.mark.parametrize("copies", [8, 32, 64])
def test_copies_even_the_load_as_a_greedy_balancer_does(copies):
    """Popularity is at the quantiles of an exponential law, whose relative variance is 1."""
    popularity = -np.log((np.arange(256) + 0.5) / 256)
    replicas = np.ones(256, int)
    for _ in range(copies):
        replicas[np.argmax(popularity / replicas)] += 1
    loads = np.repeat(popularity / replicas, replicas)
    toy = Toy(MOE)
    with_copies, without = (
        toy._value(routing.load_variance(experts=const(256), slots=const(256 + n)))
        for n in (copies, 0)
    )
    assert with_copies / without == pytest.approx(loads.var() / loads.mean() ** 2, rel=0.15)
