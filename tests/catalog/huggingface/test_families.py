"""Totals are those of transformers' own modules, built on the meta device. Caches are by hand."""

import json

import pytest

import rooflab
from catalog.huggingface.configs import LLAMA, QWEN_MOE, config, outcome, saved, size_of, wrapped
from rooflab.catalog.huggingface.rules import merged_rules, rule_sets
from rooflab.text import say

# fmt: off
QWEN2 = config("qwen2", 3584, 28, 28, 4, 18944, 152064, sliding_window=32768)
GEMMA4 = config(
    "gemma4_text", 2816, 30, 16, 8, 2112, 262144, attention_k_eq_v=True, enable_moe_block=True,
    num_experts=128, top_k_experts=8, moe_intermediate_size=704, num_global_key_value_heads=2,
    hidden_size_per_layer_input=0, sliding_window=1024,
)
GEMMA4_SMALL = config(
    "gemma4_text", 1536, 35, 8, 1, 6144, 262144, num_kv_shared_layers=20, use_double_wide_mlp=True,
    layer_types=(["sliding_attention"] * 4 + ["full_attention"]) * 7,
)
MAVERICK = config(
    "llama4_text", 5120, 48, 40, 8, 8192, 202048, intermediate_size_mlp=16384,
    num_local_experts=128, num_experts_per_tok=1, interleave_moe_layer_step=2,
)
MINIMAX_M3 = config(
    "minimax_m3_vl_text", 6144, 60, 64, 4, 3072, 200064, num_local_experts=128,
    num_experts_per_tok=4, dense_intermediate_size=12288, shared_intermediate_size=3072,
    moe_layer_freq=[0] * 3 + [1] * 57,
    sparse_attention_config={
        "sparse_attention_freq": [0] * 3 + [1] * 57, "sparse_num_index_heads": 4,
        "sparse_index_dim": 128, "sparse_block_size": 128, "sparse_topk_blocks": 16,
    },
)
MIMO = config(
    "mimo_v2_flash", 4096, 48, 64, 4, 16384, 152576, head_dim=192, v_head_dim=128,
    sliding_window=128, swa_num_key_value_heads=8, moe_layer_freq=[0] + [1] * 47,
    hybrid_layer_pattern=[int(i > 0 and i % 6 != 5) for i in range(48)],
    n_routed_experts=256, num_experts_per_tok=8, moe_intermediate_size=2048,
)
DEEPSEEK_V4 = config(
    "deepseek_v4", 4096, 43, 64, 1, None, 129280, head_dim=512, q_lora_rank=1024, o_groups=8,
    o_lora_rank=1024, sliding_window=128, compress_ratios=[0, 0, *[4, 128] * 20, 4, 0], hc_mult=4,
    index_n_heads=64, index_head_dim=128, index_topk=512, n_routed_experts=256, n_shared_experts=1,
    num_experts_per_tok=6, moe_intermediate_size=2048,
)
QWEN_NEXT = config(
    "qwen3_next", 2048, 48, 16, 2, 5120, 151936, linear_num_key_heads=16, linear_num_value_heads=32,
    linear_key_head_dim=128, linear_value_head_dim=128, num_experts=512, num_experts_per_tok=10,
    moe_intermediate_size=512, shared_expert_intermediate_size=512,
)
GEMMA3 = {
    "model_type": "gemma3_text", "hidden_size": 2560, "intermediate_size": 10240,
    "num_hidden_layers": 34, "sliding_window": 1024,
}
LFM2 = config(
    "lfm2", 2048, 16, 32, 8, 12288, 65536, block_ffn_dim_multiplier=1.0,
    full_attn_idxs=[2, 5, 8, 10, 12, 14],
)
JAMBA = config(
    "jamba", 4096, 32, 32, 8, 14336, 65536, attn_layer_period=8, attn_layer_offset=4,
    expert_layer_period=2, expert_layer_offset=1, num_experts=16, num_experts_per_tok=2,
    mamba_d_state=16,
)
FALCON_H1 = config(
    "falcon_h1", 1024, 36, 8, 2, 2048, 32784, head_dim=64, mamba_d_ssm=1536, mamba_n_heads=24,
    mamba_d_head=64, mamba_d_state=128,
)
GPT2 = {
    "model_type": "gpt2", "n_embd": 768, "n_head": 12, "n_layer": 12, "n_positions": 1024,
    "vocab_size": 50257,
}
STEP = config(
    "step3p5", 4096, 45, 64, 8, 11264, 128896, head_dim=128, sliding_window=512,
    layer_types=["full_attention", *["sliding_attention"] * 3] * 12, num_nextn_predict_layers=3,
    attention_other_setting={"num_attention_heads": 96}, moe_num_experts=288, moe_top_k=8,
    moe_intermediate_size=1280, share_expert_dim=1280,
    moe_layers_enum=",".join(map(str, range(3, 45))),
)

# The config, its parameters, those of the experts that a token skips, and its cached values.
CASES = {
    "Llama-3.2-1B": (
        config("llama", 2048, 16, 32, 8, 8192, 128256, tie_word_embeddings=True),
        1_235_814_400, 0, 16 * 2 * 8 * 64,
    ),
    "Llama-4-Maverick": (
        wrapped("llama4", MAVERICK), 400_711_848_960, 24 * 127 * 3 * 5120 * 8192, 12 * 2 * 8 * 128,
    ),
    "Mistral-7B-v0.1": (
        config("mistral", 4096, 32, 32, 8, 14336, 32000, sliding_window=4096), 7_241_732_096, 0, 0,
    ),
    "Mistral-Small-3.1": (
        wrapped("mistral3", config(
            "mistral", 5120, 40, 32, 8, 32768, 131072, head_dim=128, sliding_window=None,
        )),
        23_572_403_200, 0, 40 * 2 * 8 * 128,
    ),
    "Qwen2.5-7B": (QWEN2, 7_615_616_512, 0, 28 * 2 * 4 * 128),
    "Qwen2.5-VL-7B, with its keys at both levels": (
        {**QWEN2, **wrapped("qwen2_5_vl", {**QWEN2, "sliding_window": None})},
        7_615_616_512, 0, 28 * 2 * 4 * 128,
    ),
    "Qwen1.5-MoE": (
        config(
            "qwen2_moe", 2048, 24, 16, 16, 5632, 151936, num_experts=60, num_experts_per_tok=4,
            moe_intermediate_size=1408, shared_expert_intermediate_size=5632,
        ),
        14_315_784_192, 24 * 56 * 3 * 2048 * 1408, 24 * 2 * 2048,
    ),
    "Qwen3-VL-30B": (
        wrapped("qwen3_vl_moe", {**QWEN_MOE, "model_type": None}, tie_word_embeddings=False),
        30_532_122_624, 48 * 120 * 3 * 2048 * 768, 48 * 2 * 4 * 128,
    ),
    "Qwen3-Next": (QWEN_NEXT, 79_674_391_296, 48 * 502 * 3 * 2048 * 512, 12 * 2 * 2 * 256),
    "Gemma-2B": (config("gemma", 2048, 18, 8, 1, 16384, 256000), 2_506_172_416, 0, 18 * 2 * 256),
    "Gemma-2-9B": (
        config("gemma2", 3584, 42, 16, 8, 14336, 256000), 9_241_705_984, 0, 21 * 2 * 8 * 256,
    ),
    "Gemma-3-4B": (wrapped("gemma3", GEMMA3), 3_880_263_168, 0, 5 * 2 * 4 * 256),
    "Gemma-4-26B": (
        wrapped("gemma4", GEMMA4), 25_233_141_760, 30 * 120 * 3 * 2816 * 704, 5 * 2 * 2 * 512,
    ),
    # Its idle parameters are the per-layer tables. Only three global layers write a cache.
    "Gemma-4-E2B": (GEMMA4_SMALL, 4_628_569_344, 35 * 262144 * 256, 3 * 2 * 512),
    "MiniMax-M2": (
        config(
            "minimax_m2", 3072, 62, 48, 8, 1536, 200064, num_local_experts=256,
            num_experts_per_tok=8, attn_type_list=[1] * 62,
        ),
        228_689_748_992, 62 * 248 * 3 * 3072 * 1536, 62 * 2 * 8 * 128,
    ),
    "MiniMax-M3": (
        wrapped("minimax_m3_vl", MINIMAX_M3),
        426_174_565_632, 57 * 124 * 3 * 6144 * 3072, 60 * 2 * 4 * 128 + 57 * 128,
    ),
    "MiMo-V2-Flash": (MIMO, 308_778_768_832, 47 * 248 * 3 * 4096 * 2048, 9 * 4 * (192 + 128)),
    "DeepSeek-V4-Flash": (
        DEEPSEEK_V4,
        284_332_230_231, 43 * 250 * 3 * 4096 * 2048, 21 * (512 + 128) // 4 + 20 * 512 // 128,
    ),
    "Phi-2": (config("phi", 2560, 32, 32, 32, 10240, 51200), 2_779_683_840, 0, 32 * 2 * 2560),
    "Phi-4-mini, whose window is longer than its context": (
        config("phi3", 3072, 32, 24, 8, 8192, 200064, tie_word_embeddings=True,
               sliding_window=262144),
        3_836_021_760, 0, 32 * 2 * 8 * 128,
    ),
    "GLM-4.5-Air": (
        config(
            "glm4_moe", 4096, 46, 96, 8, 10944, 151552, head_dim=128, attention_bias=True,
            first_k_dense_replace=1, n_routed_experts=128, n_shared_experts=1,
            num_experts_per_tok=8, moe_intermediate_size=1408,
        ),
        106_852_245_504, 45 * 120 * 3 * 4096 * 1408, 46 * 2 * 8 * 128,
    ),
    # From here on, the totals are the published counts of the checkpoints' tensors.
    "LFM2-1.2B": (LFM2, 1_170_340_608, 0, 6 * 2 * 8 * 64),
    "LFM2.5-8B-A1B": (
        config(
            "lfm2_moe", 2048, 24, 32, 8, 7168, 128000, full_attn_idxs=[2, 6, 10, 14, 18, 21],
            num_experts=32, num_experts_per_tok=4, moe_intermediate_size=1792,
        ),
        8_467_856_128, 22 * 28 * 3 * 2048 * 1792, 6 * 2 * 8 * 64,
    ),
    "Jamba": (JAMBA, 51_570_323_328, 16 * 14 * 3 * 4096 * 14336, 4 * 2 * 8 * 128),
    "Granite-4.0-H-Micro, which has no experts": (
        config(
            "granitemoehybrid", 2048, 40, 32, 8, 8192, 100352, tie_word_embeddings=True,
            layer_types=(["mamba"] * 5 + ["attention"] + ["mamba"] * 4) * 4, mamba_n_heads=64,
            mamba_d_state=128, num_local_experts=0, shared_intermediate_size=8192,
        ),
        3_191_396_096, 0, 4 * 2 * 8 * 64,
    ),
    "Falcon-40B, whose file holds its tied head again": (
        config(
            "falcon", 8192, 60, 128, None, None, 65024, new_decoder_architecture=True,
            num_kv_heads=8,
        ),
        41_835_970_560 - 65024 * 8192, 0, 60 * 2 * 8 * 64,
    ),
    "StarCoder2-3B": (
        config("starcoder2", 3072, 30, 24, 2, 12288, 49152), 3_030_371_328, 0, 30 * 2 * 2 * 128,
    ),
    "GPT-2": (GPT2, 124_439_808, 0, 12 * 2 * 768),
}
# fmt: on


def test_falcon_h1_has_the_published_count_and_two_more_norms_in_each_layer(tmp_path):
    size = size_of(tmp_path, FALCON_H1)
    assert size.total_params == 521_411_104 + 36 * (1024 + 1536)
    assert size.kv_bytes_per_token == 2 * 36 * 2 * 2 * 64


def test_step_has_the_published_count_less_what_its_notes_leave_out(tmp_path):
    hidden, heads = 4096, 96
    attention = hidden * (2 * (heads + 8) * 128 + heads) + 2 * 128
    # Each of its draft layers has a merge, attention, a dense network, five norms and a head.
    draft = hidden * (2 * hidden + 3 * 11264 + 5 + 128896) + attention
    gates = hidden * (12 * 64 + 33 * heads)
    assert size_of(tmp_path, STEP).total_params == 199_384_289_280 - 3 * draft - gates


@pytest.mark.parametrize(
    "change",
    [
        {"attention": {"n_heads_in_group": 8, "window_length": 128}},
        {"attention": {"n_heads_in_group": 7}},
        {"attention": {"replace_with_linear": True}},
        {"attention": {"no_op": True}, "ffn": {"no_op": True}},
        {"ffn": {"ffn_mult": "2"}},
        {"ffn": {"ffn_mult": float("inf")}},
        {"ffn": {"ffn_mult": 2.625, "experts": 8}},
    ],
)
def test_a_pruned_layer_that_no_block_fits_is_refused(change):
    layer = {"attention": {"n_heads_in_group": 8}, "ffn": {"ffn_mult": 2.625}}
    pruned = config("nemotron-nas", 8192, 2, 64, None, None, 128256, block_configs=[layer, layer])
    assert outcome(json.dumps(pruned))["spec"]["blocks"][2]["width"] == 14336
    refusal = outcome(json.dumps({**pruned, "block_configs": [layer, layer | change]}))
    assert refusal["values"]["key"] == "block_configs"


@pytest.mark.parametrize(("document", "total", "idle", "values"), CASES.values(), ids=CASES)
def test_a_family_gives_its_counts(tmp_path, document, total, idle, values):
    size = size_of(tmp_path, document)
    is_exact = not any("norms and biases" in note for note in size.notes)
    assert size.total_params == pytest.approx(total, rel=1e-4 * (not is_exact), abs=0)
    assert size.total_params - size.active_params == idle
    assert size.kv_bytes_per_token == 2 * values


@pytest.mark.parametrize(
    "document", [GEMMA4_SMALL, MINIMAX_M3, MIMO, DEEPSEEK_V4, LFM2, JAMBA, FALCON_H1, STEP]
)
@pytest.mark.parametrize("phase", ["decode", "prefill"])
def test_an_imported_model_can_be_priced(tmp_path, document, phase):
    step = rooflab.infer(model=saved(tmp_path, document), hw="B200", phase=phase)
    assert 0 < step.ideal_s <= step.operator_s <= step.modeled_s


def test_gemma_4_may_list_its_global_layers_sizes(tmp_path):
    per_layer = {f"{i:02}": {"head_dim": 512, "num_key_value_heads": 2} for i in range(5, 30, 6)}
    listed = {**GEMMA4, "num_global_key_value_heads": None, "per_layer_config": per_layer}
    assert size_of(tmp_path, listed).blocks == size_of(tmp_path, GEMMA4).blocks
    stray = {**listed, "per_layer_config": {"05": {"intermediate_size": 64}}}
    assert outcome(json.dumps(stray))["values"]["key"] == "per_layer_config"


@pytest.mark.parametrize(
    ("wrapper", "outer", "inner", "tied"),
    [
        ("qwen3_vl", True, None, True),
        ("qwen3_vl", None, True, True),
        ("qwen3_vl", False, True, True),
        ("qwen3_vl", True, False, True),
        ("qwen3_vl", False, None, False),
        ("qwen3_vl_moe", False, True, False),
        ("mistral3", True, False, False),
    ],
)
def test_embeddings_may_be_tied_at_either_level(wrapper, outer, inner, tied):
    base = QWEN_MOE if wrapper.endswith("moe") else LLAMA
    text_config = {**base, "model_type": None, "tie_word_embeddings": inner}
    text = json.dumps(wrapped(wrapper, text_config, tie_word_embeddings=outer))
    assert outcome(text)["spec"]["blocks"][-1].get("tied", False) == tied


def test_each_family_imports_or_refuses_the_keys_of_another():
    documents = []
    for rule_set in rule_sets().values():
        for name in rule_set.get("types", ()):
            documents += [{**base, "model_type": name} for base in (LLAMA, QWEN_MOE)]
    assert {"spec" in outcome(json.dumps(each)) for each in documents} == {True, False}


def _names(tree):
    if isinstance(tree, dict):
        return {name for each in tree.values() for name in _names(each)}
    if not isinstance(tree, list):
        return set()
    return {tree[1]} if tree[0] == "name" else {name for each in tree for name in _names(each)}


def test_rules_use_only_names_that_they_declare():
    sets = rule_sets()
    for name in [*(name for name in sets if "name" in sets[name]), "wrapper", "quantisation"]:
        rule = merged_rules(name)
        used = _names({s: rule[s] for s in ("let", "require", "blocks", "notes", "unconfirmed")})
        assert used - {"i", *rule["keys"], *rule["let"]} == set(), name


def test_every_note_has_a_text():
    for rule_set in rule_sets().values():
        assert all(say(f"import.note.{note}") for note in rule_set.get("notes", ()))
