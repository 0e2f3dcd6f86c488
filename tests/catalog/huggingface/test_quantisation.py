"""Weight bytes by hand, for Llama-3.1-8B and Qwen3-30B-A3B."""

import json

import pytest

import rooflab
from catalog.huggingface.configs import LLAMA, LLAMA_PARAMS, QWEN_MOE, outcome, saved, size_of

ATTENTION = 32 * 4096 * (4096 + 1024 + 1024 + 4096)
MLP = 32 * 3 * 4096 * 14336
FP8 = {"quant_method": "fp8"}


def compressed(**weights):
    group = {"targets": ["Linear"], "weights": weights}
    return {"quant_method": "compressed-tensors", "config_groups": {"group_0": group}}


def quark(**weight):
    return {"quant_method": "quark", "global_quant_config": {"weight": weight}}


# The settings, the weights that they quantise, and the bytes of each.
CASES = [
    (FP8, ATTENTION + MLP, 1),
    (
        {**FP8, "weight_block_size": [128, 128], "act_per_tensor": False},
        ATTENTION + MLP,
        1 + 2**-12,
    ),
    ({**FP8, "modules_to_not_convert": ["self_attn"]}, MLP, 1),
    ({**FP8, "ignored_layers": ["model.layers.1.mlp"]}, ATTENTION + MLP * 31 // 32, 1),
    ({"quant_method": "awq", "bits": 4, "group_size": 128}, ATTENTION + MLP, 1 / 2 + 1 / 64),
    ({"quant_method": "gptq", "bits": 8, "group_size": -1}, ATTENTION + MLP, 1),
    ({"quant_method": "bitsandbytes", "load_in_4bit": True}, ATTENTION + MLP, 1 / 2 + 1 / 16),
    ({"quant_algo": "NVFP4", "ignore": ["model.layers.*.self_attn*"]}, MLP, 1 / 2 + 1 / 16),
    (compressed(type="int", num_bits=4, group_size=32), ATTENTION + MLP, 1 / 2 + 1 / 16),
    ({**compressed(type="float", num_bits=8), "ignore": [r"re:.*mlp\..*_proj$"]}, ATTENTION, 1),
    ({**quark(dtype="fp4", group_size=32), "exclude": ["*self_attn*"]}, MLP, 1 / 2 + 1 / 32),
]
REFUSED = [
    ({"quant_method": "aqlm"}, "quant_method"),
    ({"quant_method": "gptq", "bits": 3}, "bits"),
    ({**FP8, "weight_block_size": [7, 7]}, "weight_block_size"),
    ({**FP8, "keep_these_modules": ["mlp"]}, "keep_these_modules"),
    (quark(dtype="fp6_e2m3"), "global_quant_config.weight"),
    ({**FP8, "ignored_layers": ["re:(a+)+b"]}, "re:(a+)+b"),
    ({**FP8, "ignored_layers": ["q_proj"]}, "layers.0.self_attn.q_proj"),
]


@pytest.mark.parametrize(("settings", "quantised", "each"), CASES)
def test_quantisation_changes_bytes_but_not_parameters(tmp_path, settings, quantised, each):
    size = size_of(tmp_path, {**LLAMA, "quantization_config": settings})
    assert size.total_params == LLAMA_PARAMS
    assert size.weights_bytes == 2 * (LLAMA_PARAMS - quantised) + each * quantised


@pytest.mark.parametrize("settings", [{"quant_method": "mxfp4"}, {**FP8, "store_dtype": "mxfp4"}])
def test_experts_may_have_a_format_of_their_own(settings):
    spec = outcome(json.dumps({**QWEN_MOE, "quantization_config": settings}))["spec"]
    assert spec["expert_weights"] == "mxfp4" != spec["weights"]


@pytest.mark.parametrize(("settings", "named"), REFUSED)
def test_settings_that_are_not_understood_are_refused_by_name(settings, named):
    refusal = outcome(json.dumps({**LLAMA, "quantization_config": settings}))
    assert named in refusal["values"].values()


def test_a_checkpoint_may_keep_its_settings_in_a_second_file(tmp_path):
    saved(tmp_path, LLAMA)
    saved(tmp_path, {"quantization": {"quant_algo": "FP8"}}, "hf_quant_config.json")
    assert rooflab.model(tmp_path).weights_bytes == 2 * LLAMA_PARAMS - ATTENTION - MLP
