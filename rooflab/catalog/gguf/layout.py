"""The matrices of one layer of each block kind, as llama.cpp names and shapes them.

Several tensors may make up one of a block's matrices. A test holds their sizes to the physics'.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Mapping
from types import SimpleNamespace
from typing import NamedTuple, TypeAlias

from rooflab.errors import RooflabError
from rooflab.text import say


class Tensor(NamedTuple):
    name: str
    """Without the layer before it and `.weight` after it."""
    matrix: str
    shape: tuple[int, ...]
    """Innermost first, so that it starts with the length of a row."""

    @property
    def weights(self) -> int:
        return math.prod(self.shape)


Sizes: TypeAlias = SimpleNamespace
"""A block's sizes, with the model's `hidden`, `vocab` and `depth`, and `fused_qkv`."""
Tensors: TypeAlias = Iterator[tuple[str, str, tuple[int, ...]]]


def _embedding(s: Sizes) -> Tensors:
    yield "token_embd", "embed", (s.hidden, s.vocab)


def _head(s: Sizes) -> Tensors:
    if not s.tied:
        yield "output", "lm_head", (s.hidden, s.vocab)


def _gqa(s: Sizes) -> Tensors:
    v_dim = s.v_dim or s.head_dim
    kv_heads = 0 if s.borrowed_cache else s.kv_heads
    q = s.heads * (s.head_dim + s.output_gate * v_dim)
    k, v = kv_heads * s.head_dim, 0 if s.keys_as_values else kv_heads * v_dim
    if s.fused_qkv:
        yield "attn_qkv", "qkv_proj", (s.hidden, q + k + v)
    else:
        yield "attn_q", "qkv_proj", (s.hidden, q)
        yield "attn_k", "qkv_proj", (s.hidden, k)
        yield "attn_v", "qkv_proj", (s.hidden, v)
    yield "attn_output", "o_proj", (s.heads * v_dim, s.hidden)


def _mla(s: Sizes) -> Tensors:
    queries, values = s.heads * (s.nope_dim + s.rope_dim), s.heads * s.v_dim
    yield "attn_q_a", "qkv_down", (s.hidden, s.q_rank)
    yield "attn_kv_a_mqa", "qkv_down", (s.hidden, s.kv_rank + s.rope_dim)
    yield "attn_q_b" if s.q_rank else "attn_q", "q_up", (s.q_rank or s.hidden, queries)
    yield "attn_k_b", "kv_up", (s.nope_dim, s.kv_rank, s.heads)
    yield "attn_v_b", "kv_up", (s.kv_rank, s.v_dim, s.heads)
    yield "attn_gate", "gate_proj", (s.hidden, s.output_gate * values)
    yield "attn_output", "o_proj", (values, s.hidden)


def _shared_kv(s: Sizes) -> Tensors:
    queries, outputs = s.heads * s.head_dim, s.out_groups * s.out_rank
    yield "attn_q_a", "qkv_down", (s.hidden, s.q_rank)
    yield "attn_kv", "qkv_down", (s.hidden, s.head_dim)
    yield "attn_q_b", "q_up", (s.q_rank, queries)
    yield "attn_output_a", "o_down", (queries // s.out_groups, outputs)
    yield "attn_output_b", "o_proj", (outputs, s.hidden)


def _compressor(s: Sizes) -> Tensors:
    values = s.head_dim * (1 + s.overlap)
    yield "attn_compressor_kv", "compress", (s.hidden, values)
    yield "attn_compressor_gate", "compress", (s.hidden, values * (s.pool > 1))
    yield "indexer.attn_k", "index_k", (s.head_dim, s.index_dim)


def _indexer(s: Sizes) -> Tensors:
    keys = s.own_keys * s.head_dim * (1 + s.overlap)
    yield "indexer.attn_q_b", "index_q", (s.q_rank, s.heads * s.head_dim)
    yield "indexer.attn_k", "index_k", (s.hidden, keys)
    yield "indexer_compressor_gate", "index_k", (s.hidden, keys * (s.pool > 1))
    yield "indexer.proj", "index_weights", (s.hidden, s.heads)


def _gdn(s: Sizes) -> Tensors:
    values = s.heads * s.v_dim
    yield "attn_qkv", "in_proj", (s.hidden, 2 * s.key_heads * s.key_dim + values)
    yield "attn_gate", "in_proj", (s.hidden, values)
    yield "ssm_alpha", "beta_decay", (s.hidden, s.heads)
    yield "ssm_beta", "beta_decay", (s.hidden, s.heads)
    yield "ssm_out", "o_proj", (values, s.hidden)


def _kda(s: Sizes) -> Tensors:
    width = s.heads * s.head_dim
    for name in ("attn_q", "attn_k", "attn_v"):
        yield name, "in_proj", (s.hidden, width)
    yield "ssm_g", "in_proj", (s.hidden, 0 if s.gate_rank else width)
    yield "ssm_f_a", "beta_decay", (s.hidden, s.decay_rank)
    yield "ssm_g_a", "beta_decay", (s.hidden, s.gate_rank)
    yield "ssm_beta", "beta_decay", (s.hidden, s.heads)
    yield "ssm_f_b", "decay_up", (s.decay_rank, width)
    yield "ssm_g_b", "gate_proj", (s.gate_rank, width)
    yield "attn_output", "o_proj", (width, s.hidden)


def _mamba2(s: Sizes) -> Tensors:
    width, bc_size = s.heads * s.head_dim, 2 * s.groups * s.state_dim
    if not s.state_dim:
        yield "shortconv.in_proj", "in_proj", (s.hidden, 3 * width)
        yield "shortconv.out_proj", "o_proj", (width, s.hidden)
        return
    yield "ssm_in", "in_proj", (s.hidden, 2 * width + (0 if s.decay_rank else bc_size + s.heads))
    yield "ssm_x", "beta_decay", (width, s.decay_rank and s.decay_rank + bc_size)
    yield "ssm_dt", "decay_up", (s.decay_rank, width)
    yield "ssm_out", "o_proj", (width, s.hidden)


def _feed_forward(s: Sizes, width: int, prefix: str = "", suffix: str = "") -> Tensors:
    yield f"ffn_gate{suffix}", f"{prefix}up", (s.hidden, s.gated * width)
    yield f"ffn_up{suffix}", f"{prefix}up", (s.hidden, width)
    yield f"ffn_down{suffix}", f"{prefix}down", (width, s.hidden)


def _moe(s: Sizes) -> Tensors:
    d_model = s.latent or s.hidden
    yield "ffn_gate_inp", "router", (s.hidden, s.experts)
    yield "ffn_gate_inp_shexp", "router", (s.hidden, s.shared_gate * (s.shared_width > 0))
    yield "ffn_latent_down", "latent_down", (s.hidden, s.latent)
    yield "ffn_latent_up", "latent_up", (s.latent, s.hidden)
    yield "ffn_gate_exps", "experts", (d_model, s.gated * s.width, s.experts)
    yield "ffn_up_exps", "experts", (d_model, s.width, s.experts)
    yield "ffn_down_exps", "experts", (s.width, d_model, s.experts)
    yield from _feed_forward(s, s.shared_width, "shared_", "_shexp")


def _hyper_connection(s: Sizes) -> Tensors:
    """Both sublayers' matrices as one, with the biases and scales that the block counts in it."""
    coefficients = s.streams * (2 + s.streams)
    yield "hc_fn", "stream_read", ((s.streams * s.hidden + 1) * coefficients + 3, 2)


def _lookup_table(s: Sizes) -> Tensors:
    if (s.lookups, s.streams) != (1, 2):
        yield "engram_embd", "table", (s.width, s.rows)
        yield "engram_kv", "table_proj", (s.lookups * s.width, (s.streams + 1) * s.hidden)
        return
    # A layer's own embedding. The file joins the layers' tables, and their first projections.
    yield "per_layer_token_embd", "table", (s.width, s.rows)
    yield "per_layer_model_proj", "table_proj", (s.hidden, s.width)
    yield "inp_gate", "table_proj", (s.hidden, s.width)
    yield "proj", "table_proj", (s.width, s.hidden)


LAYOUTS: dict[str, Callable[[Sizes], Tensors]] = {
    "embedding": _embedding,
    "gqa": _gqa,
    "mla": _mla,
    "shared_kv": _shared_kv,
    "compressor": _compressor,
    "indexer": _indexer,
    "gdn": _gdn,
    "kda": _kda,
    "mamba2": _mamba2,
    "mlp": lambda s: _feed_forward(s, s.width),
    "moe": _moe,
    "hyper_connection": _hyper_connection,
    "attention_residual": lambda _: iter(()),
    "post_norm": lambda _: iter(()),
    "lookup_table": _lookup_table,
    "head": _head,
}


def tensors_of(kind: str, sizes: Mapping[str, float], **model: int) -> list[Tensor]:
    """`sizes` has every size of the kind, with those at their defaults."""
    if kind not in LAYOUTS:
        raise RooflabError(say("gguf.no_layout", kind=kind))
    found = LAYOUTS[kind](Sizes(**sizes, **model))
    return [Tensor(name, matrix, shape) for name, matrix, shape in found if all(shape)]
