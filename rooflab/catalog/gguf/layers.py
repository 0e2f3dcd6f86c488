"""The blocks of one layer of a GGUF file, from its tensors and the file's metadata."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, TypeAlias

from rooflab.catalog.gguf.header import FileTensor, refusal
from rooflab.catalog.gguf.tables import Architecture

Block: TypeAlias = tuple[str, dict[str, int]]
"""A kind, and its sizes."""


def _heads_of(channels: int) -> int:
    """In a mixer without heads, runs of channels stand for them. They only decide TP's shards."""
    return max(1, channels // math.gcd(channels, 64))


@dataclass(frozen=True)
class Metadata:
    architecture: str
    values: Mapping[str, Any]

    def get(self, key: str) -> Any:
        return self.values.get(f"{self.architecture}.{key}")

    def size(self, key: str, default: int | None = None, *, layer: int | None = None) -> int:
        """A whole number. A file may give one for each layer."""
        name = f"{self.architecture}.{key}"
        if name not in self.values and default is None:
            raise refusal("missing_key", name=name)
        value = self.values.get(name, default)
        if isinstance(value, list) and layer is not None and layer < len(value):
            value = value[layer]
        if not isinstance(value, int) or value < 0:
            raise refusal("bad_key", name=name, value=value)
        return int(value)


@dataclass(frozen=True)
class Layer:
    index: int
    depth: int
    tensors: Mapping[str, FileTensor]
    """By their names without the layer before them, or `.weight` after them."""
    metadata: Metadata
    rules: Architecture

    def blocks(self) -> Iterator[Block]:
        """What `tensors` suggests. The caller checks that these blocks have just those matrices."""
        if self.has("ssm_f_a"):
            yield "kda", self._kda()
        elif self.has("ssm_ba", "ssm_alpha"):
            yield "gdn", self._gdn()
        elif self.has("attn_kv_a_mqa"):
            yield "mla", self._mla()
        elif self.has("attn_q", "attn_qkv"):
            yield "gqa", self._gqa()
        if self.has("shortconv.in_proj"):
            yield "mamba2", self._short_convolution()
        elif self.has("ssm_in") and not self.has("ssm_ba"):
            yield "mamba2", self._mamba2()
        if self.has("indexer.attn_q_b"):
            yield "indexer", self._indexer()
        if self.has("ffn_gate_inp"):
            yield "moe", self._moe()
        elif self.has("ffn_down"):
            yield "mlp", self._mlp()
        # A layer without norms before its sublayers has these two in their place.
        if self.has("post_ffw_norm") and self.has("attn_norm"):
            yield "post_norm", {}
        if self.has("per_layer_token_embd"):
            width, rows = (self.dim("per_layer_token_embd", axis) for axis in (0, 1))
            yield "lookup_table", {"rows": rows, "width": width, "lookups": 1, "streams": 2}

    def spare(self) -> list[str]:
        """A gqa block's matrices that count in the bytes, but not in the parameters or the work."""
        names = ["attn_k", "attn_v"] if self._borrows() else []
        if self.dim("attn_gate", 1) == self.size("attention.head_count"):
            names.append("attn_gate")
        return [name for name in names if self.has(name)]

    def _borrows(self) -> bool:
        return self.index >= self.depth - self.size("attention.shared_kv_layers", 0)

    def has(self, *names: str) -> bool:
        """Whether it has any of these tensors."""
        return any(name in self.tensors for name in names)

    def dim(self, name: str, axis: int) -> int:
        """0 if there is no such tensor."""
        return (*self.tensors[name].shape, 1, 1)[axis] if name in self.tensors else 0

    def size(self, key: str, default: int | None = None) -> int:
        return self.metadata.size(key, default, layer=self.index)

    def positive(self, key: str) -> int:
        if not (value := self.size(key)):
            raise refusal("bad_key", name=f"{self.metadata.architecture}.{key}", value=value)
        return value

    def _window(self) -> int:
        rules, key = self.rules, "attention.sliding_window_pattern"
        if rules.all_slide:
            return self.size("attention.sliding_window", 0)
        if not rules.period or rules.only_at_depth not in (0, self.depth):
            return 0
        pattern = self.size(key, rules.period)
        is_listed = isinstance(self.metadata.get(key), list)
        slides = pattern if is_listed else not pattern or (self.index + 1) % pattern
        return self.size("attention.sliding_window", rules.window) if slides else 0

    def _gqa(self) -> dict[str, int]:
        heads, window = self.positive("attention.head_count"), self._window()
        usual = self.size("embedding_length") // heads
        head_dim, v_dim = (self.size(f"attention.{x}_length", usual) for x in ("key", "value"))
        if window:
            head_dim = self.size("attention.key_length_swa", head_dim)
            v_dim = self.size("attention.value_length_swa", v_dim)
        borrows = self._borrows()
        lacks_values = not borrows and not self.has("attn_v", "attn_qkv")
        fused_gate = self.dim("attn_q", 1) == heads * (head_dim + v_dim)
        return {
            "heads": heads,
            "kv_heads": self.size("attention.head_count_kv", heads),
            "head_dim": head_dim,
            "window": window,
            "v_dim": 0 if v_dim == head_dim else v_dim,
            "keys_as_values": self.rules.values_optional and lacks_values,
            "borrowed_cache": borrows,
            "output_gate": fused_gate or self.dim("attn_gate", 1) == heads * v_dim,
            "qk_norm": self.has("attn_q_norm"),
            "qkv_bias": self.has("attn_q.bias", "attn_qkv.bias"),
            "out_bias": self.has("attn_output.bias"),
            "sinks": self.has("attn_sinks"),
        }

    def _mla(self) -> dict[str, int]:
        heads, kv_rank = self.positive("attention.head_count"), self.size("attention.kv_lora_rank")
        rope_dim = self.dim("attn_kv_a_mqa", 1) - kv_rank
        return {
            "heads": heads,
            "q_rank": self.dim("attn_q_a", 1),
            "kv_rank": kv_rank,
            "nope_dim": (self.dim("attn_q_b", 1) or self.dim("attn_q", 1)) // heads - rope_dim,
            "rope_dim": rope_dim,
            "v_dim": self.dim("attn_output", 0) // heads,
            "top_k": self.size("attention.indexer.top_k", 0),
            "output_gate": self.has("attn_gate"),
        }

    def _indexer(self) -> dict[str, int]:
        return {
            "heads": self.size("attention.indexer.head_count"),
            "head_dim": self.size("attention.indexer.key_length"),
            "q_rank": self.dim("indexer.attn_q_b", 0),
            "top_k": self.size("attention.indexer.top_k"),
        }

    def _gdn(self) -> dict[str, int]:
        heads = self.positive("ssm.time_step_rank")
        return {
            "key_heads": self.size("ssm.group_count"),
            "heads": heads,
            "key_dim": self.size("ssm.state_size"),
            "v_dim": self.size("ssm.inner_size") // heads,
            "conv_width": self.size("ssm.conv_kernel"),
        }

    def _kda(self) -> dict[str, int]:
        return {
            "heads": self.size("attention.head_count"),
            "head_dim": self.size("kda.head_dim"),
            "decay_rank": self.dim("ssm_f_a", 1),
            "gate_rank": self.dim("ssm_g_a", 1),
            "conv_width": self.size("ssm.conv_kernel"),
        }

    def _mamba2(self) -> dict[str, int]:
        """`time_step_rank` is the heads of Mamba-2. In Mamba-1, which has none, it is a rank."""
        rank, width = self.positive("ssm.time_step_rank"), self.positive("ssm.inner_size")
        is_first = self.has("ssm_x")
        heads = _heads_of(width) if is_first else rank
        return {
            "heads": heads,
            "head_dim": width // heads,
            "state_dim": self.positive("ssm.state_size"),
            "groups": 1 if is_first else self.size("ssm.group_count"),
            "decay_rank": rank * is_first,
            "conv_bias": self.has("ssm_conv1d.bias"),
            "conv_width": self.size("ssm.conv_kernel"),
        }

    def _short_convolution(self) -> dict[str, int]:
        width = self.dim("shortconv.out_proj", 0)
        return {
            "heads": _heads_of(width),
            "head_dim": width // _heads_of(width),
            "state_dim": 0,
            "groups": 1,
            "conv_bias": False,
            "conv_width": self.size("shortconv.l_cache"),
        }

    def _mlp(self) -> dict[str, int]:
        width = self.dim("ffn_down", 0)
        return {
            "width": width,
            "gated": self.has("ffn_gate") or self.dim("ffn_up", 1) == 2 * width,
            "bias": self.has("ffn_down.bias"),
        }

    def _moe(self) -> dict[str, int]:
        return {
            "experts": self.dim("ffn_gate_inp", 1),
            "top_k": self.size("expert_used_count"),
            "width": self.dim("ffn_down_exps", 0),
            "shared_width": self.dim("ffn_down_shexp", 0) or self.dim("ffn_down", 0),
            "latent": self.dim("ffn_latent_down", 1),
            "gated": self.has("ffn_gate_exps", "ffn_gate_up_exps"),
            "bias": self.has("ffn_down_exps.bias"),
            "shared_gate": self.has("ffn_gate_inp_shexp"),
        }
