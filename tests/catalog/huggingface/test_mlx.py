"""MLX's and AutoRound's settings, on Llama 3.1 8B. Bytes are by hand."""

import json

import pytest

from catalog.huggingface.configs import LLAMA, LLAMA_PARAMS, QWEN_MOE, outcome, size_of

NORMS = 65 * 4096
FOUR_BITS = {"bits": 4, "group_size": 64}
AUTO_ROUND = {"quant_method": "auto-round", "bits": 4, "group_size": 128, "data_type": "int"}


@pytest.mark.parametrize(("bits", "group"), [(4, 64), (8, 64), (3, 32), (6, 128)])
@pytest.mark.parametrize("keys", [["quantization"], ["quantization", "quantization_config"]])
def test_mlx_stores_every_matrix_with_a_scale_and_an_offset(tmp_path, bits, group, keys):
    size = size_of(tmp_path, LLAMA | {key: {"bits": bits, "group_size": group} for key in keys})
    assert size.total_params == LLAMA_PARAMS
    assert size.weights_bytes == (LLAMA_PARAMS - NORMS) * (bits / 8 + 4 / group) + 2 * NORMS


def test_mlx_may_list_its_wider_routers(tmp_path):
    routers = {f"model.layers.{i}.mlp.gate": {"bits": 8, "group_size": 64} for i in range(48)}
    listed, plain = (QWEN_MOE | {"quantization": FOUR_BITS | more} for more in (routers, {}))
    assert size_of(tmp_path, listed).weights_bytes == size_of(tmp_path, plain).weights_bytes


def test_auto_round_is_stored_as_gptq_is(tmp_path):
    size = size_of(tmp_path, LLAMA | {"quantization_config": AUTO_ROUND})
    wide = 2 * 128256 * 4096 + NORMS
    assert size.weights_bytes == (LLAMA_PARAMS - wide) * (0.5 + 2 / 128) + 2 * wide


@pytest.mark.parametrize(
    ("more", "key"),
    [
        ({"quantization": FOUR_BITS | {"bits": 7}}, "quantization.bits"),
        ({"quantization": FOUR_BITS | {"bits": "4"}}, "quantization.bits"),
        ({"quantization": {"bits": 4}}, "quantization.group_size"),
        ({"quantization": FOUR_BITS | {"mode": "mxfp4"}}, "quantization.mode"),
        ({"quantization": FOUR_BITS | {"lm_head": False}}, "quantization.lm_head"),
        ({"quantization": FOUR_BITS | {"lm_head": {"bits": 6}}}, "quantization.lm_head"),
        ({"quantization": FOUR_BITS, "quantization_config": AUTO_ROUND}, "quantization_config"),
        ({"quantization_config": AUTO_ROUND | {"data_type": "mx_fp"}}, "data_type"),
        ({"quantization_config": AUTO_ROUND | {"act_bits": 8}}, "act_bits"),
        ({"quantization_config": AUTO_ROUND | {"extra_config": {"lm_head": {}}}}, "extra_config"),
    ],
)
def test_other_schemes_are_refused_by_their_key(more, key):
    assert outcome(json.dumps(LLAMA | more))["values"]["key"] == key
