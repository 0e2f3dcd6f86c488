"""Blocks with a fixed state, by hand. The state is FP32, and conv history is 3 BF16 inputs."""

import pytest

from physics.toy import DECODE, PREFILL, Toy
from rooflab import RooflabError

GDN = {"kind": "gdn", "key_heads": 2, "heads": 4, "key_dim": 3, "v_dim": 5}
KDA = {"kind": "kda", "heads": 2, "head_dim": 3, "decay_rank": 5}
MAMBA = {"kind": "mamba2", "heads": 4, "head_dim": 3, "state_dim": 5, "groups": 2}


def test_gdn_decode():
    toy = Toy(GDN, **DECODE)  # 6 + 6 + 20 conv channels, and 60 state values
    assert toy.params == 8 * 52 + 8 * 8 + 4 * 32 + (4 + 4 + 5) + 20 * 8 + 8
    assert (toy.cache_bytes, toy.state_bytes) == (0, 240 + 192)
    assert toy.work == {
        "in_proj": (2496, 832 + 360),
        "beta_decay": (384, 128 + 96),
        "conv": (8 * 3 * 32, 3 * 192 + 256),
        "recurrent_step": (7 * 3 * 60, 2 * 3 * 240 + 2 * 3 * 52),
        "o_proj": (960, 320 + 168),
    }
    assert Toy(GDN, state="bf16").state_bytes == 120 + 192


def test_a_prompt_touches_the_state_once_a_chunk():
    assert Toy(GDN, **PREFILL).work["chunked_scan"] == (7 * 4 * 60, 240 + 416)
    # The first chunk only writes it; the second reads and writes.
    assert Toy(GDN, chunk=2, **PREFILL).work["chunked_scan"] == (1680, 3 * 240 + 416)


def test_tp_splits_the_gdn_state_and_dcp_does_not():
    toy = Toy(GDN, layout="tp2dcp2", **DECODE)
    assert toy.state_bytes == 216
    assert toy.work["in_proj"] == (1248, 416 + 204)
    assert toy.work["recurrent_step"] == (630, 876)
    assert toy.sent == {"all_reduce": 48}


def test_kda_decode():
    toy = Toy(KDA, **DECODE)  # 18 conv channels, and 18 state values
    assert toy.params == 8 * 24 + 8 * 7 + 5 * 6 + 4 * 18 + (6 + 2 + 3) + 6 * 8 + 8
    assert (toy.cache_bytes, toy.state_bytes) == (0, 72 + 108)
    assert toy.work == {
        "in_proj": (1152, 384 + 192),
        "beta_decay": (336, 112 + 90),
        "decay_up": (180, 60 + 66),
        "conv": (432, 324 + 144),
        "recurrent_step": (378, 432 + 144),
        "o_proj": (288, 96 + 84),
    }
    assert Toy(KDA, **PREFILL).work["chunked_scan"] == (504, 72 + 192)


def test_kda_low_rank_gates_start_whole_under_tp():
    toy = Toy({**KDA, "gate_rank": 2}, layout="tp2", **DECODE)
    assert toy.params == 417 - 8 * 6 + 8 * 2 + 2 * 6
    assert toy.state_bytes == 90
    assert toy.work["beta_decay"][0] == 2 * 3 * 8 * (5 + 2 + 1)
    assert toy.work["gate_proj"] == (36, 12 + 30)


def test_mamba2_decode():
    toy = Toy(MAMBA, **DECODE)  # width 12, 32 conv channels, and 60 state values
    assert toy.params == 8 * (24 + 20 + 4) + 5 * 32 + 3 * 4 + 12 + 12 * 8 + 8
    assert (toy.cache_bytes, toy.state_bytes) == (0, 240 + 192)
    assert toy.work == {
        "in_proj": (2304, 768 + 336),
        "conv": (768, 576 + 256),
        "recurrent_step": (5 * 3 * 60, 1440 + 2 * 3 * 44),
        "o_proj": (576, 192 + 120),
    }
    assert Toy(MAMBA, **PREFILL).work["chunked_scan"] == (1200, 240 + 352)


def test_mamba1_derives_its_rates_from_the_convolved_input():
    toy = Toy({**MAMBA, "groups": 1, "decay_rank": 2}, **DECODE)  # 12 channels, 2 + 10 rates
    assert toy.params == 8 * 24 + 5 * 12 + 12 * 12 + 2 * 12 + 12 * (5 + 2) + 12 + 12 * 8 + 8
    assert toy.state_bytes == 240 + 6 * 12
    flops = {name: work[0] for name, work in toy.work.items()}
    assert flops == {
        "in_proj": 2 * 3 * 8 * 24,
        "beta_decay": 2 * 3 * 12 * 12,
        "decay_up": 2 * 3 * 2 * 12,
        "conv": 2 * 4 * 3 * 12,
        "recurrent_step": 5 * 3 * 60,
        "o_proj": 576,
    }


def test_without_a_state_only_a_gated_convolution_is_left():
    block = {**MAMBA, "state_dim": 0, "conv_width": 3, "conv_bias": False}
    toy = Toy(block, **DECODE)
    assert toy.params == 8 * 36 + 3 * 12 + 12 * 8 + 8
    assert toy.state_bytes == 2 * 2 * 12
    assert {*toy.work} == {*Toy(block, **PREFILL).work} == {"in_proj", "conv", "o_proj"}


def test_mamba2_copies_a_group_when_tp_exceeds_them():
    toy = Toy(MAMBA, layout="tp4", **DECODE)
    assert toy.state_bytes == 60 + 6 * (3 + 10)
    assert toy.work["in_proj"][0] == 2 * 3 * 8 * (6 + 10 + 1)
    with pytest.raises(RooflabError, match="3 groups"):
        Toy({**MAMBA, "heads": 6, "groups": 3}, layout="tp2")
