"""What a command's placeholders stand for: a config.json with no weights, or a model's flags."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Any

from rooflab.catalog.model import ModelSpec

REFERENCE = Path(__file__).resolve().parents[3] / "shared" / "reference" / "models"
"""Published configs, named `org--model.json`. Without them only plain models are judged."""

_PLAIN = {"embedding", "gqa", "mla", "mlp", "moe", "head"}


def _fp8(block: int = 0) -> dict[str, Any]:
    blocks = {"weight_block_size": [block, block]} if block else {}
    return {"quant_method": "fp8", "activation_scheme": "dynamic", **blocks}


_INT4_WEIGHTS = {"num_bits": 4, "type": "int", "strategy": "group", "group_size": 32}
QUANTISATION: dict[str, dict[str, Any]] = {
    "fp8_tensor": _fp8(),
    "fp8_block": _fp8(128),
    "fp8_block32": _fp8(32),
    "mxfp8": {"quant_method": "mxfp8", "activation_scheme": "dynamic"},
    "nvfp4": {"quant_method": "modelopt", "quant_algo": "NVFP4", "group_size": 16, "ignore": []},
    "mxfp4": {"quant_method": "mxfp4"},
    "int4": {
        "quant_method": "compressed-tensors",
        "format": "pack-quantized",
        "ignore": [],
        "config_groups": {
            "all": {"targets": ["Linear"], "weights": {**_INT4_WEIGHTS, "symmetric": True}}
        },
    },
    "int4_group128": {"quant_method": "awq", "bits": 4, "group_size": 128, "zero_point": True},
}


def _sizes(model: ModelSpec) -> dict[str, dict[str, Any]]:
    return {block.kind: dict(block.sizes) for block in model.blocks}


def _dense_layers(model: ModelSpec) -> int:
    return sum(len(item.indices) for item in model.items if item.kind == "mlp")


def _from_spec(model: ModelSpec) -> dict[str, Any] | None:
    """The config of the simplest published architecture that has the model's blocks."""
    sizes = _sizes(model)
    gqa, mla, moe = (sizes.get(kind, {}) for kind in ("gqa", "mla", "moe"))
    if not sizes.keys() <= _PLAIN or gqa.get("sinks") or gqa.get("window") or model.vision:
        return None
    config: dict[str, Any] = {
        "hidden_size": model.hidden,
        "vocab_size": model.vocab,
        "num_hidden_layers": model.depth,
        "max_position_embeddings": model.max_context,
        "num_attention_heads": (gqa or mla)["heads"],
        "num_key_value_heads": gqa.get("kv_heads") or mla["heads"],
        "intermediate_size": sizes.get("mlp", moe)["width"],
        "dtype": "bfloat16",
    }
    if moe:
        config |= {"num_experts_per_tok": moe["top_k"], "moe_intermediate_size": moe["width"]}
    if mla:
        name, kind = "DeepseekV3", "deepseek_v3"
        config |= {
            "q_lora_rank": mla["q_rank"],
            "kv_lora_rank": mla["kv_rank"],
            "n_routed_experts": moe["experts"],
            "first_k_dense_replace": _dense_layers(model),
            "num_nextn_predict_layers": model.mtp_layers,
        }
    else:
        name, kind = {
            (False, False): ("Llama", "llama"),
            (False, True): ("Mixtral", "mixtral"),
            (True, False): ("Qwen3", "qwen3"),
            (True, True): ("Qwen3Moe", "qwen3_moe"),
        }[bool(gqa.get("qk_norm")), bool(moe)]
        config["head_dim"] = gqa["head_dim"]
        if moe:
            config["num_experts" if gqa.get("qk_norm") else "num_local_experts"] = moe["experts"]
    config |= {"architectures": [f"{name}ForCausalLM"], "model_type": kind}
    return in_format(config, model.weights)


def in_format(config: dict[str, Any], weights: str) -> dict[str, Any]:
    def without(tree: dict[str, Any]) -> dict[str, Any]:
        kept = {key: value for key, value in tree.items() if key != "quantization_config"}
        return {key: without(v) if key == "text_config" else v for key, v in kept.items()}

    method = QUANTISATION.get(weights)
    return {**without(config), **({"quantization_config": method} if method else {})}


def config_of(model: ModelSpec) -> dict[str, Any] | None:
    for name in model.hf_ids:
        if (path := REFERENCE / f"{name.replace('/', '--')}.json").exists():
            published: dict[str, Any] = json.loads(path.read_text("utf-8"))
            # The checkpoint's own code is not here, so the engine's class stands for it.
            for tree in (published, published.get("text_config", {})):
                tree.pop("auto_map", None)
            return published
    return _from_spec(model)


def has_mtp(config: dict[str, Any]) -> bool:
    text = config.get("text_config", config)
    return bool(text.get("num_nextn_predict_layers") or text.get("mtp_num_hidden_layers"))


def drafter_of(model: ModelSpec, drafter: str) -> dict[str, Any]:
    """A drafter of one layer that shares the model's vocabulary."""
    name, kind = {
        "eagle3": ("LlamaForCausalLMEagle3", "llama"),
        "draft_model": ("LlamaForCausalLM", "llama"),
        "block": ("DFlashDraftModel", "qwen3"),
    }[drafter]
    return {
        "architectures": [name],
        "model_type": kind,
        "hidden_size": model.hidden,
        "vocab_size": model.vocab,
        "draft_vocab_size": model.vocab,
        "num_hidden_layers": 1,
        "num_attention_heads": 64,
        "num_key_value_heads": 64,
        "head_dim": 128,
        "intermediate_size": 8192,
        "max_position_embeddings": model.max_context,
        "dtype": "bfloat16",
        "num_target_layers": model.depth,
        "dflash_config": {"mask_token_id": 0, "target_layer_ids": [1]},
    }


def megatron_flags(model: ModelSpec, seq: int) -> list[str] | None:
    """The model's shape, mock data and a schedule; None unless its blocks are all plain."""
    sizes = _sizes(model)
    gqa, mla, moe = (sizes.get(kind, {}) for kind in ("gqa", "mla", "moe"))
    if not sizes.keys() <= _PLAIN:
        return None
    flags = f"""
        --num-layers {model.depth} --hidden-size {model.hidden} --vocab-size {model.vocab}
        --ffn-hidden-size {sizes.get("mlp", moe)["width"]} --swiglu --normalization RMSNorm
        --num-attention-heads {(gqa or mla)["heads"]} --max-position-embeddings {seq}
        --position-embedding-type rope --no-rope-fusion --untie-embeddings-and-output-weights
        --mock-data --tokenizer-type NullTokenizer --train-iters 10 --lr 1e-4
    """
    if not moe.get("bias"):
        flags += " --disable-bias-linear"
    if gqa:
        flags += f" --group-query-attention --num-query-groups {gqa['kv_heads']}"
        flags += f" --kv-channels {gqa['head_dim']}"
    if mla:
        flags += f" --multi-latent-attention --q-lora-rank {mla['q_rank']}"
        flags += f" --kv-lora-rank {mla['kv_rank']}"
    if moe:
        dense = _dense_layers(model)
        flags += f" --num-experts {moe['experts']} --moe-router-topk {moe['top_k']}"
        flags += f" --moe-ffn-hidden-size {moe['width']}"
        flags += f" --moe-layer-freq ([0]*{dense}+[1]*{model.depth - dense})"
    return flags.split()
