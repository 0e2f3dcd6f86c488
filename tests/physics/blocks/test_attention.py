"""Softmax attention blocks, by hand.

A BF16 matmul of m rows by [k, n] is 2mkn FLOPs and 2kn + 2m(k + n) bytes. Every sublayer also
has a norm of 8 weights. At best an all-reduce sends its tensor once.
"""

import pytest

from physics.toy import DECODE, GQA, PREFILL, Toy
from rooflab import RooflabError

MLA = {
    "kind": "mla",
    "heads": 2,
    "q_rank": 6,
    "kv_rank": 4,
    "nope_dim": 3,
    "rope_dim": 2,
    "v_dim": 5,
}
INDEXER = {"kind": "indexer", "heads": 2, "head_dim": 4, "q_rank": 6, "top_k": 3}
SHARED_KV = {
    "kind": "shared_kv",
    "heads": 4,
    "head_dim": 6,
    "q_rank": 5,
    "out_groups": 2,
    "out_rank": 3,
    "window": 2,
    "top_k": 3,
    "pool": 2,
}
COMPRESSOR = {"kind": "compressor", "head_dim": 6, "pool": 2, "index_dim": 4}


def test_gqa_decode():
    toy = Toy(GQA, **DECODE)
    assert toy.params == 8 * 16 + 8 * 8 + 8
    assert (toy.cache_per_token, toy.cache_bytes) == (16, 160)  # K and V, 2 heads of 2
    assert toy.work == {
        "qkv_proj": (768, 256 + 144),
        # 30 pairs of 4 x 4 x 2 FLOPs; three caches, then 24 queries in and 24 values out.
        "decode_attention": (960, 480 + 96),
        "o_proj": (384, 128 + 96),
    }
    assert toy.sent == {}


def test_gqa_prefill_is_causal():
    assert Toy(GQA, **PREFILL).work["prefill_attention"] == (10 * 32, 64 + 128)


def test_gqa_under_tp_keeps_at_least_one_kv_head():
    toy = Toy(GQA, layout="tp4", **DECODE)
    assert toy.weight_bytes == 2 * (8 * 6 + 2 * 8 + 8)
    assert toy.cache_bytes == 80
    assert toy.work == {
        "qkv_proj": (288, 96 + 84),
        "decode_attention": (240, 240 + 24),
        "o_proj": (96, 32 + 60),
    }
    assert toy.sent == {"all_reduce": 48}


def test_gqa_under_dcp_reads_half_the_keys_with_twice_the_heads():
    toy = Toy(GQA, layout="tp4dcp2", **DECODE)
    assert toy.cache_bytes == 40
    assert toy.work["decode_attention"] == (240, 120 + 48)


def test_a_window_caps_the_keys():
    windowed = {**GQA, "window": 2}
    toy = Toy(windowed, **DECODE)
    assert (toy.cache_per_token, toy.cache_bytes) == (0, 32)
    assert toy.work["decode_attention"] == (6 * 32, 96 + 96)
    assert Toy(windowed, **PREFILL).work["prefill_attention"] == ((1 + 2 + 2 + 2) * 32, 64 + 128)


@pytest.mark.parametrize(
    ("flag", "added"),
    [("output_gate", 64), ("qk_norm", 4), ("qkv_bias", 16), ("out_bias", 8), ("sinks", 4)],
)
def test_gqa_options_add_their_parameters(flag, added):
    assert Toy({**GQA, flag: True}).params == 200 + added


def test_only_the_operator_basis_pays_for_unfused_pointwise_kernels():
    work = Toy(GQA, basis="operator", **DECODE).work
    assert work.keys() == {"norm", "qkv_proj", "rope_and_cache", "decode_attention", "o_proj"}
    assert work["norm"][1] == 4 * 48  # reads the residual and the output; writes the sum and norm


def test_a_narrow_cache_does_not_narrow_real_queries_and_outputs():
    options = {"basis": "operator", "kv": "fp8"}
    assert Toy(GQA, **options, **DECODE).work["decode_attention"] == (960, 240 + 96)
    assert Toy(GQA, **options, **PREFILL).work["prefill_attention"] == (320, 32 + 128)
    assert Toy(MLA, **options, **DECODE).work["decode_attention"] == (1200, 180 + 120)
    assert Toy(MLA, **options, **PREFILL).work["prefill_attention"] == (400, 304)


def test_mla_decode_is_absorbed():
    toy = Toy(MLA, **DECODE)
    assert toy.params == 8 * 12 + 6 * 10 + 4 * 16 + 10 * 8 + (6 + 4) + 8
    assert (toy.cache_per_token, toy.cache_bytes) == (12, 120)
    assert toy.work == {
        "qkv_down": (576, 192 + 120),
        "q_up": (360, 120 + 96),
        "absorb_k": (144, 48 + 84),  # two heads of [3, 4]
        "decode_attention": (30 * 2 * 2 * (2 * 4 + 2), 360 + 120),
        "absorb_v": (240, 80 + 108),  # two heads of [4, 5]
        "o_proj": (480, 160 + 108),
    }


def test_mla_prefill_is_expanded():
    work = Toy(MLA, **PREFILL).work
    assert work.keys() == {"qkv_down", "q_up", "kv_up", "prefill_attention", "o_proj"}
    assert work["kv_up"] == (512, 128 + 160)
    # A token has 10 query values, 10 outputs, 6 + 2 key values and 10 values.
    assert work["prefill_attention"] == (10 * 2 * 2 * (3 + 2 + 5), 2 * 4 * 38)


def test_each_mla_chunk_expands_the_prefix_again():
    assert Toy(MLA, chunk=2, **PREFILL).work["kv_up"][0] == (2 + 4) * 128


def test_tp_splits_mla_heads_but_not_the_latent():
    toy = Toy({**MLA, "output_gate": True}, layout="tp2", **DECODE)
    assert toy.params == 318 + 80
    assert toy.weight_bytes == 2 * (96 + 30 + 32 + 40 + 40 + 18)
    assert toy.cache_bytes == 120
    assert toy.work["qkv_down"] == (576, 312)
    assert toy.work["gate_proj"] == (240, 80 + 78)
    assert toy.work["decode_attention"] == (600, 360 + 60)
    assert Toy(MLA, layout="tp2dcp2", **DECODE).cache_bytes == 60


def test_sparse_mla_reads_only_its_picks_and_stays_absorbed():
    sparse = {**MLA, "top_k": 2}
    toy = Toy(sparse, **DECODE)
    assert toy.cache_bytes == 120
    assert toy.work["sparse_decode"] == (6 * 40, 72 + 120)
    work = Toy(sparse, **PREFILL).work
    assert work["sparse_prefill"][0] == (1 + 2 + 2 + 2) * 40
    assert work["absorb_k"][0] == 192
    assert "kv_up" not in work


@pytest.mark.parametrize("layout", ["tp1", "tp2", "tp2dcp2"])
def test_the_indexer_is_whole_on_every_rank(layout):
    toy = Toy(INDEXER, layout=layout, **DECODE)
    assert toy.params == 6 * 8 + 8 * 4 + 8 * 2 + 8  # the key's layer norm has a bias
    assert (toy.weight_bytes, toy.cache_per_token, toy.cache_bytes) == (208, 8, 80)
    assert toy.work == {
        "index_q": (288, 96 + 84),
        "index_k": (192, 64 + 72),
        "index_weights": (96, 32 + 60),
        "decode_index": (30 * 16, 240 + 24),  # queries are FP8
        "decode_top_k": (0, 36),
    }


def test_the_indexer_scores_pooled_or_limited_keys():
    assert Toy(INDEXER, **PREFILL).work["prefill_index"] == (160, 32 + 32)
    pooled = Toy({**INDEXER, "pool": 2}, **DECODE)
    assert pooled.params == 104 + 32 + 8  # a pooling gate, and a bias for each of two positions
    assert (pooled.cache_per_token, pooled.work["decode_index"]) == (4, (240, 120 + 24))
    limited = Toy({**INDEXER, "scan_limit": 4, "own_keys": False}, **DECODE)
    assert (limited.params, limited.cache_bytes) == (64, 0)
    assert limited.work["decode_index"] == (192, 96 + 24)


def test_shared_kv_decode_sees_its_window_and_its_picks():
    toy = Toy(SHARED_KV, **DECODE)
    assert toy.params == 8 * 11 + 5 * 24 + 2 * 12 * 3 + 6 * 8 + (5 + 6 + 4) + 8
    assert (toy.cache_per_token, toy.cache_bytes) == (0, 24)
    assert toy.work == {
        "qkv_down": (528, 176 + 114),
        "q_up": (720, 240 + 174),
        "sparse_decode": (15 * 4 * 4 * 6, 15 * 12 + 288),  # 2 + 3 keys per sequence
        "o_down": (432, 144 + 180),
        "o_proj": (288, 96 + 84),
    }


def test_shared_kv_prefill():
    # Windows of 1, 2, 2, 2 keys and picks of 1, 2, 3, 3.
    work = Toy({**SHARED_KV, "pool": 1}, **PREFILL).work
    assert work["sparse_prefill"] == (16 * 96, (4 + 3) * 12 + 384)


def test_tp_splits_shared_kv_heads_and_groups():
    toy = Toy(SHARED_KV, layout="tp2", **DECODE)
    assert toy.cache_bytes == 24
    assert toy.work["sparse_decode"] == (720, 180 + 144)
    assert toy.work["o_down"] == (216, 72 + 90)
    assert toy.work["o_proj"] == (144, 48 + 66)


def test_a_rank_cannot_hold_a_group_and_a_half():
    with pytest.raises(RooflabError, match="3 groups"):
        Toy({**SHARED_KV, "heads": 6, "out_groups": 3}, layout="tp2")


def test_compressor():
    toy = Toy(COMPRESSOR, **PREFILL)
    assert toy.params == 8 * 12 + 6 * 4 + (6 + 4)
    assert (toy.cache_per_token, toy.cache_bytes) == (10, 40)
    assert toy.work == {"compress": (768, 192 + 160), "index_k": (96, 48 + 40)}
    unpooled = Toy({**COMPRESSOR, "pool": 1}, layout="tp2dcp2", **DECODE)
    assert unpooled.work == {"compress": (288, 96 + 84), "index_k": (144, 48 + 60)}
    assert unpooled.cache_bytes == 10 * (6 + 8)  # DCP halves the latent, not the index key


def test_gqa_values_may_be_wider_than_keys():
    toy = Toy({**GQA, "v_dim": 4}, **DECODE)
    assert toy.params == 8 * (8 + 4 + 8) + 16 * 8 + 8
    assert toy.cache_per_token == 2 * 2 * (2 + 4)
    # 30 pairs of 4 heads x 2 x (2 + 4) FLOPs; three caches, 24 queries in and 48 values out.
    assert toy.work["decode_attention"] == (1440, 720 + 144)


def test_gqa_with_picked_keys_reads_few_but_keeps_all():
    toy = Toy({**GQA, "top_k": 2}, **DECODE)
    assert (toy.cache_per_token, toy.cache_bytes) == (16, 160)
    assert toy.work["decode_attention"] == (6 * 32, 96 + 96)


def test_keys_as_values_save_a_projection_but_no_cache():
    toy = Toy({**GQA, "keys_as_values": True}, **DECODE)
    assert (toy.params, toy.cache_per_token) == (200 - 8 * 4, 16)


def test_a_borrowed_cache_is_read_but_not_stored():
    toy = Toy({**GQA, "borrowed_cache": True}, **DECODE)
    assert (toy.params, toy.cache_per_token, toy.cache_bytes) == (200 - 8 * 8, 0, 0)
    assert toy.work["decode_attention"] == (960, 480 + 96)


def test_overlapping_groups_double_a_compressor_but_not_its_cache():
    toy = Toy({**COMPRESSOR, "index_dim": 0, "overlap": True, "position_bias": True})
    assert toy.params == 8 * 24 + 6 + 2 * 12
    assert toy.cache_per_token == 6
