"""Faults reported against other calculators, each with its right value."""

import numpy as np
import pytest

import rooflab
from physics.toy import kernel
from rooflab.catalog import load_catalog
from rooflab.estimate.setup import Setup
from rooflab.formula import at, const, evaluate
from rooflab.physics.kernels import collectives
from rooflab.physics.system.layout import ATTENTION_GROUP
from rooflab.physics.system.levels import Level


@pytest.mark.parametrize("gpus", [1, 8])
def test_kv_is_read_once_for_each_kv_head(gpus):
    result = rooflab.infer("llama31_70b", layout=f"tp{gpus}", batch=32, context=32_768)
    read = gpus * kernel(result, "gqa", "decode_attention").hbm_bytes
    queries_and_outputs = 80 * 2 * 32 * 8192 * 2
    assert read - queries_and_outputs == 327_680 * 32 * 32_768  # 343.6 GB


def test_attention_output_is_linear_in_length():
    lengths = np.array([32_768, 65_536])
    result = rooflab.infer(
        "llama31_70b", layout="tp1", phase="prefill", batch=1, context=lengths, chunk=lengths
    )
    layer = kernel(result, "gqa", "prefill_attention").hbm_bytes / 80
    output = (layer - 4096 * lengths) / 2  # less K and V; the queries are as large as the output
    assert list(output) == [536_870_912, 2 * 536_870_912]


@pytest.mark.parametrize("layout", ["tp1", "tp8"])
def test_the_mla_cache_is_one_latent_on_every_rank(layout):
    result = rooflab.infer("dsv3", layout=layout, batch=1, context=1, kv="bf16")
    assert result.memory.kv_bytes == 70_272


def test_tp_beyond_the_kv_heads_saves_no_cache_and_says_why():
    two, eight = (rooflab.infer("qwen35", layout=f"tp{n}", batch=1, context=1) for n in (2, 8))
    assert two.memory.kv_bytes == eight.memory.kv_bytes == 10_240
    assert two.notes == []
    assert "2 KV heads" in eight.notes[0]


def test_linear_attention_has_a_state_and_no_growing_cache():
    memory = rooflab.infer("qwen35", layout="tp1", batch=1, context=[1, 1000]).memory
    assert list(memory.kv_bytes) == [20_480, 20_480_000]
    assert list(memory.state_bytes) == [62_914_560 + 1_474_560] * 2


def test_window_layers_count_but_are_capped():
    one, long = rooflab.model("gptoss_120b", context=[1, 8192]).kv_bytes_per_sequence
    assert (one, round(long / 1e6, 1)) == (73_728, 306.7)


def test_head_size_is_not_hidden_over_heads():
    assert rooflab.model("qwen3_32b").kv_bytes_per_token == 262_144


@pytest.mark.parametrize(("batch", "touched"), [(32, 163.3), (64, 222.4)])
def test_experts_read_are_those_expected(batch, touched):
    result = rooflab.infer("dsv3", layout="tp1", batch=batch, basis="operator", weights="bf16")
    layer = kernel(result, "moe", "experts").hbm_bytes / 58
    activations = batch * 4 * (7168 + 8 * (2048 + 7168))
    assert round((layer - activations) / (2 * 3 * 7168 * 2048), 1) == touched


def test_a_link_follows_from_placement_not_group_size():
    result = rooflab.infer("dsv3", "H100", layout="tp8dp8", batch=8192, basis="ideal")
    # Both groups have 8 ranks. DP's are on 8 nodes, behind NICs of 50 GB/s.
    gather, reduce = kernel(result, "moe", "dp_gather"), kernel(result, "moe", "all_reduce")
    assert gather.link_bytes == 58 * 7 * 1024 * 7168 * 2
    assert gather.link_bytes / gather.busy_s == pytest.approx(50e9)
    assert reduce.link_bytes / reduce.busy_s == pytest.approx(450e9)


@pytest.mark.parametrize("level", [Level.IDEAL, Level.SERIALISATION])
def test_an_all_gather_sends_seven_eighths_of_its_output(level):
    work = collectives.all_gather(ATTENTION_GROUP, const(1e9))
    bindings = Setup.of(load_catalog(), "llama31_8b", "H100", layout="tp8").bind()
    seconds = evaluate({"s": at(work.seconds, level=int(level))}, bindings)["s"]
    assert round(float(seconds) * 1e3, 2) == 1.94


def test_compute_runs_at_the_dense_peak():
    result = rooflab.infer("llama31_8b", "H200", phase="prefill", batch=1, basis="ideal")
    up = kernel(result, "mlp", "up")
    assert round(420e12 / (up.flops / up.busy_s), 3) == 0.425


def test_the_causal_core_is_half_the_square():
    result = rooflab.infer("llama31_8b", phase="prefill", batch=1, context=131_072)
    square = 32 * 4 * 4096 * 131_072**2
    assert kernel(result, "gqa", "prefill_attention").flops == pytest.approx(square / 2, rel=1e-5)


def test_a_quantised_checkpoint_keeps_some_layers_in_bf16():
    shipped, wide = (
        rooflab.model("kimik3", expert_weights=name).weights_bytes for name in ("auto", "bf16")
    )
    experts = (wide - shipped) / (2 - 0.53125) * 0.53125
    assert (round(experts / 1e9, 1), round((shipped - experts) / 1e9, 1)) == (1446.5, 113.5)


def test_not_fitting_comes_with_the_context_assumed_and_the_largest_that_fits():
    answer = rooflab.infer("llama31_70b", "H100", layout="tp4", batch=256).to_dict()
    assert (answer["fits"], answer["context"]) == (False, 8192)
    # SGLang's 0.818 of the 77.5 GiB that logs show free, less 35.28 GB, at 81,920 B a token.
    assert answer["max_context"] == pytest.approx(1563, rel=0.01)


def test_an_answer_carries_its_basis_and_evidence():
    answer = rooflab.infer(basis="ideal").to_dict()
    assert (answer["basis"], answer["evidence"]) == ("ideal", "estimated")
