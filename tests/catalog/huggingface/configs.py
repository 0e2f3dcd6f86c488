"""Configs written from the sizes that vendors publish."""

import json

import rooflab
from rooflab.catalog.huggingface import ImportRefusalError, import_config


def config(model_type, hidden, depth, heads, kv_heads, width, vocab, **more):
    return {
        "model_type": model_type,
        "hidden_size": hidden,
        "num_hidden_layers": depth,
        "num_attention_heads": heads,
        "num_key_value_heads": kv_heads,
        "intermediate_size": width,
        "vocab_size": vocab,
        "max_position_embeddings": 131072,
        **more,
    }


def wrapped(model_type, inner, **more):
    return {"model_type": model_type, "text_config": inner, "vision_config": {"depth": 2}, **more}


def saved(folder, document, name="config.json"):
    path = folder / name
    path.write_text(json.dumps(document), encoding="utf-8")
    return path


def outcome(text):
    """The import, or the refusal's key and values. Any other error is a bug."""
    try:
        return import_config(text, "config.json")._asdict()
    except ImportRefusalError as refusal:
        return {"key": refusal.key, "values": refusal.values}


def size_of(folder, document):
    return rooflab.model(saved(folder, document))


LLAMA = config("llama", 4096, 32, 32, 8, 14336, 128256)
LLAMA_PARAMS = 8_030_261_248
QWEN_MOE = config(
    "qwen3_moe", 2048, 48, 32, 4, 6144, 151936,
    head_dim=128, num_experts=128, num_experts_per_tok=8, moe_intermediate_size=768,
)  # fmt: skip
