"""Each engine's defaults: the prefill budget and graph padding."""

import pytest

import rooflab
from physics.toy import kernel


@pytest.mark.parametrize(
    ("engine", "hw", "layout", "chunk"),
    [
        ("sglang", "H200", "tp1", 8192),
        ("sglang", "B200", "tp1", 16384),
        ("sglang", "H200", "dp8", 1024),
        ("vllm", "H100", "dp8", 8192),
        ("vllm", "A100", "tp1", 2048),
        ("vllm", "B200", "tp1", 16384),
        ("trtllm", "B200", "tp1", 8192),
    ],
)
def test_prefill_budget(engine, hw, layout, chunk):
    assert rooflab.infer("llama31_8b", hw, engine=engine, layout=layout).settings["chunk"] == chunk


def rows(batches, engine, hw, layout, basis="modeled"):
    result = rooflab.infer(
        "llama31_8b", hw, engine=engine, layout=layout, batch=batches, basis=basis
    )
    tp = int(layout[2:])
    return list(kernel(result, "mlp", "down").flops / (32 * 2 * 4096 * 14336 / tp))


@pytest.mark.parametrize(
    ("engine", "hw", "layout", "padded"),
    [
        ("sglang", "H200", "tp4", {1: 1, 2: 2, 3: 4, 9: 12, 13: 16, 17: 24, 257: 272, 513: 528}),
        ("sglang", "H200", "tp2", {249: 256, 257: 272, 1025: 1025}),
        ("sglang", "B200", "tp2", {257: 272, 513: 528}),
        ("vllm", "H200", "tp1", {3: 4, 5: 8, 9: 16, 257: 272, 513: 513}),
        ("vllm", "B200", "tp1", {513: 528, 1025: 1025}),
        ("vllm", "MI300X", "tp1", {497: 512, 513: 513}),
        ("vllm", "MI355X", "tp1", {497: 512, 513: 513}),
        ("trtllm", "H200", "tp1", {3: 4, 9: 16, 121: 128, 129: 192}),
    ],
)
def test_a_batch_runs_at_the_next_captured_size(engine, hw, layout, padded):
    assert rows(list(padded), engine, hw, layout) == list(padded.values())


def test_only_the_modeled_basis_pads_and_padding_has_no_cache():
    assert rows([3, 17], "sglang", "H200", "tp1", basis="operator") == [3, 17]
    result = rooflab.infer("llama31_8b", batch=17, context=100)
    assert kernel(result, "gqa", "decode_attention").flops == 32 * 17 * 100 * 4 * 4096


def test_sglangs_graphs_follow_its_running_limit():
    load = {"layout": "tp1", "isl": 256, "osl": 256, "concurrency": [256, 257]}
    within, past = rooflab.serve("qwen3_30b", **load).tpot_s
    assert past < 1.05 * within


@pytest.mark.parametrize(("hw", "eager"), [("H200", True), ("B200", False)])
def test_vllms_largest_graph_counts_drafts_outside_blackwell(hw, eager):
    load = {"engine": "vllm", "layout": "tp8", "isl": 128, "osl": 128, "drafter": "eagle3"}
    within, past = rooflab.serve("qwen3_30b", hw, **load, concurrency=[128, 129]).verify_s
    assert bool(past > 1.2 * within) is eager  # 128 sequences with 3 drafts are 512 tokens


def test_experts_on_pcie_are_reached_by_gathering():
    found = [rooflab.infer("qwen3_30b", hw, layout="dp4ep4") for hw in ("L40S", "H100")]
    assert [each.settings["all_to_all"] for each in found] == [False, True]
