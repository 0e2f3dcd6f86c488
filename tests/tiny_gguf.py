"""Small models of several architectures, written as GGUF files that llama.cpp loads and runs.

Their tensors follow llama.cpp's own loaders, and share nothing with rooflab's tables. Shapes are
innermost first, as in the file.
"""

import math
from dataclasses import dataclass, field
from pathlib import Path

import gguf
import numpy as np

VOCAB = 128
_STAYS_F32 = ("norm", "bias", "scale", "conv1d", ".conv.", "ffn_gate_inp", "ssm_a.", "ssm_d.")


@dataclass
class TinyModel:
    architecture: str
    metadata: dict
    """Keys without the architecture before them. One that starts with `general.` is kept whole."""
    tensors: dict = field(default_factory=dict)

    @property
    def parameters(self) -> int:
        return sum(map(math.prod, self.tensors.values()))

    def add(self, layer: int | None, **shapes) -> None:
        """A name that ends in `_bias` is a bias."""
        for name, shape in shapes.items():
            bare = name in ("ssm_a", "ssm_d")
            full = f"{name[:-5]}.bias" if name.endswith("_bias") else f"{name}.weight"
            prefix = "" if layer is None else f"blk.{layer}."
            self.tensors[prefix + (name if bare else full)] = tuple(np.atleast_1d(shape).tolist())

    def write(self, path: Path, *, weights: bool = True) -> Path:
        """Matrices are F16 and random. Without `weights`, the file is only its header."""
        writer = gguf.GGUFWriter(path, self.architecture)
        writer.add_tokenizer_model("none")
        for key, value in self.metadata.items():
            name = key if key.startswith("general.") else f"{self.architecture}.{key}"
            adders = {bool: writer.add_bool, int: writer.add_uint32, float: writer.add_float32}
            (adders | {list: writer.add_array, str: writer.add_string})[type(value)](name, value)
        rng = np.random.default_rng(0)
        for name, shape in self.tensors.items():
            is_f32 = len(shape) == 1 or any(part in f"{name}." for part in _STAYS_F32)
            dtype = np.dtype(np.float32 if is_f32 else np.float16)
            if weights:
                values = (rng.random(shape[::-1], np.float32) - 0.5) / 16
                writer.add_tensor(name, values.astype(dtype))
            else:
                writer.add_tensor_info(name, shape[::-1], dtype, math.prod(shape) * dtype.itemsize)
        writer.write_header_to_file()
        writer.write_kv_data_to_file()
        writer.write_tensors_to_file() if weights else writer.write_ti_data_to_file()
        writer.close()
        return path


def _start(architecture, depth, hidden, *, tied=False, vocab=VOCAB, heads=4, kv_heads=1, **more):
    """In the keywords, `__` stands for a dot."""
    metadata = {
        "general.file_type": 1,
        "block_count": depth,
        "context_length": 8192,
        "embedding_length": hidden,
        "feed_forward_length": 256,
        "vocab_size": vocab,
        "attention.head_count": heads,
        "attention.head_count_kv": kv_heads,
        "attention.layer_norm_rms_epsilon": 1e-5,
    } | {key.replace("__", "."): value for key, value in more.items()}
    model = TinyModel(architecture, metadata)
    model.add(None, token_embd=(hidden, vocab), output_norm=hidden)
    if not tied:
        model.add(None, output=(hidden, vocab))
    return model


def _attention(hidden, queries, keys, *, gate=False):
    return {
        "attn_q": (hidden, queries * (1 + gate)),
        "attn_k": (hidden, keys),
        "attn_v": (hidden, keys),
        "attn_output": (queries, hidden),
    }


def _mlp(hidden, width, suffix="", experts=(), *, gated=True):
    return ({f"ffn_gate{suffix}": (hidden, width, *experts)} if gated else {}) | {
        f"ffn_up{suffix}": (hidden, width, *experts),
        f"ffn_down{suffix}": (width, hidden, *experts),
    }


def _experts(hidden, width, count, *, gated=True):
    return {"ffn_gate_inp": (hidden, count), **_mlp(hidden, width, "_exps", [count], gated=gated)}


def llama(depth=8, hidden=256, heads=4, kv_heads=1, width=256, experts=0, **options) -> TinyModel:
    """The options are `tied` and `vocab`."""
    routing = {"expert_count": experts, "expert_used_count": 2} if experts else {}
    options |= {"heads": heads, "kv_heads": kv_heads, "feed_forward_length": width}
    model = _start("llama", depth, hidden, **options, **routing)
    for i in range(depth):
        model.add(i, attn_norm=hidden, ffn_norm=hidden)
        model.add(i, **_attention(hidden, hidden, hidden // heads * kv_heads))
        model.add(i, **_experts(hidden, width, experts) if experts else _mlp(hidden, width))
    return model


def qwen3moe(depth=8, experts=4, width=256) -> TinyModel:
    routing = {"expert_count": experts, "expert_used_count": 2, "expert_feed_forward_length": width}
    model = _start("qwen3moe", depth, 256, kv_heads=2, **routing)
    for i in range(depth):
        model.add(i, attn_norm=256, ffn_norm=256, attn_q_norm=64, attn_k_norm=64)
        model.add(i, **_attention(256, 256, 128), **_experts(256, width, experts))
    return model


def phi3(depth=8) -> TinyModel:
    """With fused queries, keys and values, a fused gate, and a window that llama.cpp ignores."""
    model = _start("phi3", depth, 256, kv_heads=2, attention__sliding_window=2047)
    for i in range(depth):
        model.add(i, attn_norm=256, attn_qkv=(256, 512), attn_output=(256, 256))
        model.add(i, ffn_norm=256, ffn_up=(256, 512), ffn_down=(256, 256))
    return model


def gemma3(depth=8) -> TinyModel:
    model = _start("gemma3", depth, 256, tied=True, attention__sliding_window=512)
    for i in range(depth):
        model.add(i, attn_norm=256, ffn_norm=256, post_attention_norm=256, post_ffw_norm=256)
        model.add(i, attn_q_norm=64, attn_k_norm=64, **_attention(256, 256, 64), **_mlp(256, 256))
    return model


def gemma4() -> TinyModel:
    """With two sizes of head, keys as values, a borrowed cache and per-layer embeddings."""
    slides = [True, False, True, False]
    sizes = {"key_length": 128, "value_length": 128, "key_length_swa": 64, "value_length_swa": 64}
    sizes |= {"sliding_window": 512, "sliding_window_pattern": slides, "shared_kv_layers": 2}
    keys = {f"attention__{name}": value for name, value in sizes.items()}
    keys |= {"rope__dimension_count": 128, "rope__dimension_count_swa": 64}
    model = _start("gemma4", 4, 256, tied=True, embedding_length_per_layer_input=256, **keys)
    model.add(None, per_layer_token_embd=(1024, VOCAB), per_layer_model_proj=(256, 1024))
    model.add(None, per_layer_proj_norm=256, rope_freqs=64)
    for i, size in enumerate(64 if each else 128 for each in slides):
        model.add(i, attn_norm=256, ffn_norm=256, post_attention_norm=256, post_ffw_norm=256)
        model.add(i, attn_q=(256, 4 * size), attn_q_norm=size, attn_output=(4 * size, 256))
        model.add(i, inp_gate=(256, 256), proj=(256, 256), post_norm=256, **_mlp(256, 256))
        if i < 2:
            model.add(i, attn_k=(256, size), attn_k_norm=size)
    model.add(0, attn_v=(256, 64))
    return model


def gpt_oss(depth=2) -> TinyModel:
    routing = {"expert_count": 4, "expert_used_count": 2, "expert_feed_forward_length": 96}
    model = _start("gpt-oss", depth, 256, attention__sliding_window=128, **routing)
    for i in range(depth):
        model.add(i, attn_norm=256, post_attention_norm=256, attn_sinks=4, ffn_gate_inp_bias=4)
        model.add(i, attn_q_bias=256, attn_k_bias=64, attn_v_bias=64, attn_output_bias=256)
        model.add(i, ffn_gate_exps_bias=(96, 4), ffn_up_exps_bias=(96, 4))
        model.add(i, ffn_down_exps_bias=(256, 4))
        model.add(i, **_attention(256, 256, 64), **_experts(256, 96, 4))
    return model


def deepseek2(depth=8) -> TinyModel:
    sizes = {"q_lora_rank": 256, "kv_lora_rank": 256, "key_length": 288, "value_length": 256}
    sizes |= {"key_length_mla": 96, "value_length_mla": 64}
    keys = {f"attention__{name}": value for name, value in sizes.items()}
    keys |= {"expert_count": 3, "expert_used_count": 2, "expert_feed_forward_length": 256}
    keys |= {"expert_shared_count": 1, "leading_dense_block_count": 1, "rope__dimension_count": 32}
    model = _start("deepseek2", depth, 256, **keys)
    for i in range(depth):
        model.add(i, attn_norm=256, ffn_norm=256, attn_q_a_norm=256, attn_kv_a_norm=256)
        model.add(i, attn_q_a=(256, 256), attn_q_b=(256, 384), attn_kv_a_mqa=(256, 288))
        model.add(i, attn_k_b=(64, 256, 4), attn_v_b=(256, 64, 4), attn_output=(256, 256))
        model.add(i, **_experts(256, 256, 3) | _mlp(256, 256, "_shexp") if i else _mlp(256, 256))
    return model


def qwen35moe(depth=8) -> TinyModel:
    """Three layers of Gated DeltaNet to one of gated attention, and a gated shared expert."""
    sizes = {"conv_kernel": 4, "inner_size": 256, "state_size": 64, "time_step_rank": 4}
    keys = {f"ssm__{name}": value for name, value in (sizes | {"group_count": 2}).items()}
    keys |= {"expert_count": 3, "expert_used_count": 2, "expert_feed_forward_length": 256}
    keys |= {"expert_shared_feed_forward_length": 256, "rope__dimension_sections": [11, 11, 10, 0]}
    model = _start("qwen35moe", depth, 256, **keys)
    for i in range(depth):
        model.add(i, attn_norm=256, post_attention_norm=256, ffn_gate_inp_shexp=256)
        model.add(i, **_experts(256, 256, 3), **_mlp(256, 256, "_shexp"))
        if i % 4 == 3:
            model.add(i, attn_q_norm=64, attn_k_norm=64, **_attention(256, 256, 64, gate=True))
        else:
            model.add(i, attn_qkv=(256, 512), attn_gate=(256, 256), ssm_out=(256, 256))
            model.add(i, ssm_conv1d=(4, 512), ssm_dt_bias=4, ssm_a=4, ssm_norm=64)
            model.add(i, ssm_alpha=(256, 4), ssm_beta=(256, 4))
    return model


def nemotron_h(pattern="MFMFMAFMFMAF") -> TinyModel:
    """Each layer is Mamba-2, attention or a feed-forward network without a gate."""
    sizes = {"conv_kernel": 4, "inner_size": 256, "state_size": 32, "time_step_rank": 4}
    keys = {f"ssm__{name}": value for name, value in (sizes | {"group_count": 2}).items()}
    keys["feed_forward_length"] = [256 * (each == "F") for each in pattern]
    kv_heads = [int(each == "A") for each in pattern]
    model = _start("nemotron_h", len(pattern), 256, kv_heads=kv_heads, **keys)
    for i, each in enumerate(pattern):
        model.add(i, attn_norm=256)
        if each == "M":
            model.add(i, ssm_in=(256, 644), ssm_out=(256, 256), ssm_norm=(128, 2), ssm_dt_bias=4)
            model.add(i, ssm_conv1d=(4, 384), ssm_conv1d_bias=384, ssm_a=(1, 4), ssm_d=(1, 4))
        else:
            model.add(i, **_attention(256, 256, 64) if each == "A" else _mlp(256, 256, gated=False))
    return model


def lfm2(pattern="CCACCACA") -> TinyModel:
    """Each layer has a short convolution or attention."""
    kv_heads = [int(each == "A") for each in pattern]
    model = _start("lfm2", len(pattern), 256, tied=True, kv_heads=kv_heads, shortconv__l_cache=3)
    model.tensors["token_embd_norm.weight"] = model.tensors.pop("output_norm.weight")
    convolution = {"conv": (3, 256), "in_proj": (256, 768), "out_proj": (256, 256)}
    for i, each in enumerate(pattern):
        model.add(i, attn_norm=256, ffn_norm=256, **_mlp(256, 256))
        if each == "A":
            model.add(i, attn_q_norm=64, attn_k_norm=64, **_attention(256, 256, 64))
        else:
            model.add(i, **{f"shortconv.{name}": shape for name, shape in convolution.items()})
    return model


def jamba(pattern="MAMM") -> TinyModel:
    """Each layer has Mamba-1 or attention."""
    sizes = {"conv_kernel": 4, "inner_size": 512, "state_size": 16, "time_step_rank": 32}
    keys = {f"ssm__{name}": value for name, value in sizes.items()}
    model = _start("jamba", len(pattern), 256, kv_heads=[int(x == "A") for x in pattern], **keys)
    for i, each in enumerate(pattern):
        model.add(i, attn_norm=256, ffn_norm=256, **_mlp(256, 256))
        if each == "A":
            model.add(i, **_attention(256, 256, 64))
        else:
            model.add(i, ssm_in=(256, 1024), ssm_x=(512, 64), ssm_dt=(32, 512), ssm_out=(512, 256))
            model.add(i, ssm_conv1d=(4, 512), ssm_conv1d_bias=512, ssm_a=(16, 512), ssm_d=512)
            model.add(i, ssm_dt_bias=512, ssm_dt_norm=32, ssm_b_norm=16, ssm_c_norm=16)
    return model
