"""How each attention and MLP kind works, as boxes on a grid.

`pages/arch_module/mechanism.js` draws them.

A diagram is rows of boxes in up to three columns. Sizes are traced, and are the whole block's,
before any split over GPUs. Absent boxes, and the rows and columns that they empty, are left out.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from rooflab.formula import Num, Sym, const, field, minimum, where
from rooflab.physics.inference.phases import PREFILLS
from rooflab.physics.system.inputs import CONTEXT, HIDDEN

_COLUMNS = "LMR"


@dataclass(frozen=True)
class Box:
    name: str
    """Its label is the translation `arch_module.box.<name>`."""
    columns: str
    """Those of L, M and R that it spans."""
    look: str
    """A kernel class, `tensor` for an input or output, or `store` for a cache or state."""
    sources: str = ""
    """The boxes that feed it. Of `a|b`, only the first that is present does."""
    size: tuple[str, *tuple[Num, ...]] = ("none",)
    """The translation `arch_module.size.<first>`, and its values `a`, `b` and `c`."""
    when: Num = 1
    cells: tuple[Num, ...] = ()
    """A strip of which so many cells are lit, out of so many."""

    def traced(self) -> dict[str, Any]:
        form, *values = self.size
        return {
            "name": self.name,
            "columns": [_COLUMNS.index(letter) for letter in self.columns],
            "look": self.look,
            "sources": [each.split("|") for each in self.sources.split()],
            "form": form,
            "values": {key: const(value) for key, value in zip("abc", values, strict=False)},
            "when": const(self.when),
            "cells": [const(value) for value in self.cells],
        }


Rows = list[list[Box]]

_HEADS, _HEAD_DIM, _TOP_K, _POOL = map(field, ("heads", "head_dim", "top_k", "pool"))
_Q_RANK, _WINDOW, _WIDTH = map(field, ("q_rank", "window", "width"))
_ENTRIES = CONTEXT / _POOL
_INPUT = [Box("input", "LMR", "tensor", size=("vector", HIDDEN))]


def _project(name: str, columns: str, sources: str, *shape: Num, when: Num = 1) -> Box:
    """A matrix, labelled with the shape of what it makes."""
    form = ("vector", "grid", "cube")[len(shape) - 1]
    return Box(name, columns, "projection", sources, (form, *shape), when)


def _output(sources: str, width: Num) -> Rows:
    return [
        [Box("o_proj", "LMR", "projection", sources, ("map", width, HIDDEN))],
        [Box("output", "LMR", "tensor", "o_proj", ("vector", HIDDEN))],
    ]


def _cache(name: str, columns: str, sources: str, kept: Sym, width: Num, when: Num = 1) -> Box:
    return Box(name, columns, "store", sources, ("grid", kept, width), when, (kept, CONTEXT))


def _picks(columns: str, sources: str, available: Sym) -> Box:
    cells = (minimum(_TOP_K, available), available)
    return Box("picks", columns, "indexer", sources, ("of", *cells), _TOP_K, cells)


def _gqa() -> Rows:
    kv_heads, gated, normed = map(field, ("kv_heads", "output_gate", "qk_norm"))
    own, tied = ~field("borrowed_cache"), field("keys_as_values")
    v_dim = where(field("v_dim"), field("v_dim"), _HEAD_DIM)
    kept = where(_WINDOW, minimum(_WINDOW, CONTEXT), CONTEXT)
    keys = where(_TOP_K, minimum(_TOP_K, kept), kept)
    width = kv_heads * (_HEAD_DIM + v_dim)
    made = (
        ("keys_values", ("pairs", kv_heads, _HEAD_DIM, v_dim), own & ~tied),
        ("key_is_value", ("grid", kv_heads, _HEAD_DIM), own & tied),
    )
    return [
        _INPUT,
        [
            Box(
                "queries", "L", "projection", "input", ("grid", _HEADS, _HEAD_DIM), 1, (_HEADS,) * 2
            ),
            *(
                Box(name, "M", "projection", "input", size, when, (kv_heads,) * 2)
                for name, size, when in made
            ),
            _project("gate", "R", "input", _HEADS, v_dim, when=gated),
        ],
        [
            Box("q_norm", "L", "projection", "queries", when=normed),
            Box("k_norm", "M", "projection", "keys_values|key_is_value", when=normed & own),
        ],
        [
            _cache("kv_cache", "M", "k_norm|keys_values|key_is_value", kept, width, when=own),
            _cache("borrowed_cache", "M", "", kept, width, when=~own),
        ],
        [_picks("M", "kv_cache|borrowed_cache", kept)],
        [
            Box(
                "softmax",
                "LM",
                "attention",
                "q_norm|queries picks|kv_cache|borrowed_cache",
                ("sharing", _HEADS / kv_heads, keys),
            )
        ],
        [Box("gating", "LMR", "projection", "softmax gate", when=gated)],
        *_output("gating|softmax", _HEADS * v_dim),
    ]


def _mla() -> Rows:
    rank, nope, rope, v_dim = map(field, ("kv_rank", "nope_dim", "rope_dim", "v_dim"))
    gated, latent = field("output_gate"), rank + rope
    absorbed = ~PREFILLS | _TOP_K
    keys = where(_TOP_K, minimum(_TOP_K, CONTEXT), CONTEXT)
    core = ("over", _HEADS, where(absorbed, latent, nope + rope), keys)
    return [
        _INPUT,
        [
            _project("q_latent", "L", "input", _Q_RANK, when=_Q_RANK),
            Box("kv_latent", "M", "projection", "input", ("sum", rank, rope)),
            _project("gate", "R", "input", _HEADS, v_dim, when=gated),
        ],
        [
            _project("queries", "L", "q_latent|input", _HEADS, nope + rope),
            _cache("latent_cache", "M", "kv_latent", CONTEXT, latent),
        ],
        [
            _project("absorb_k", "L", "queries", _HEADS, latent, when=absorbed),
            _project("expand", "M", "latent_cache", _HEADS, nope + v_dim, when=~absorbed),
            _picks("M", "latent_cache", CONTEXT),
        ],
        [Box("softmax", "LM", "attention", "absorb_k|queries expand|picks|latent_cache", core)],
        [_project("absorb_v", "LM", "softmax", _HEADS, v_dim, when=absorbed)],
        [Box("gating", "LMR", "projection", "absorb_v|softmax gate", when=gated)],
        *_output("gating|absorb_v|softmax", _HEADS * v_dim),
    ]


def _shared_kv() -> Rows:
    groups, out_rank = field("out_groups"), field("out_rank")
    recent = minimum(_WINDOW, CONTEXT)
    core = ("over", _HEADS, _HEAD_DIM, recent + minimum(_TOP_K, _ENTRIES))
    return [
        _INPUT,
        [
            _project("q_latent", "L", "input", _Q_RANK),
            _project("key_is_value", "M", "input", _HEAD_DIM),
            Box("global_cache", "R", "store", "", ("grid", _ENTRIES, _HEAD_DIM), _TOP_K),
        ],
        [
            _project("queries", "L", "q_latent", _HEADS, _HEAD_DIM),
            _cache("window_cache", "M", "key_is_value", recent, _HEAD_DIM),
            _picks("R", "global_cache", _ENTRIES),
        ],
        [Box("softmax", "LMR", "attention", "queries window_cache picks", core)],
        [_project("o_down", "LMR", "softmax", groups, out_rank)],
        *_output("o_down", groups * out_rank),
    ]


def _compressor() -> Rows:
    index_dim, pools = field("index_dim"), _POOL > 1
    width = _HEAD_DIM * (1 + field("overlap"))
    return [
        _INPUT,
        [
            _project("key_is_value", "L", "input", width),
            _project("pool_gate", "M", "input", width, when=pools),
        ],
        [Box("pool", "LM", "projection", "key_is_value pool_gate", ("pool", _POOL), pools)],
        [Box("entry", "LMR", "tensor", "pool|key_is_value", ("vector", _HEAD_DIM))],
        [Box("index_key", "M", "indexer", "entry", ("vector", index_dim), index_dim)],
        [
            Box("global_cache", "L", "store", "entry", ("grid", _ENTRIES, _HEAD_DIM)),
            Box("index_cache", "M", "store", "index_key", ("grid", _ENTRIES, index_dim), index_dim),
        ],
    ]


def _indexer() -> Rows:
    limit = field("scan_limit")
    scored = where(limit, minimum(limit, _ENTRIES), _ENTRIES)
    best = (minimum(_TOP_K, scored), scored)
    return [
        [
            Box("q_latent", "L", "tensor", size=("vector", _Q_RANK)),
            Box("input", "MR", "tensor", size=("vector", HIDDEN)),
        ],
        [
            Box("index_queries", "L", "indexer", "q_latent", ("grid", _HEADS, _HEAD_DIM)),
            Box("index_key", "M", "indexer", "input", ("vector", _HEAD_DIM), field("own_keys")),
            Box("head_weights", "R", "indexer", "input", ("vector", _HEADS)),
        ],
        [Box("index_cache", "M", "store", "index_key", ("grid", _ENTRIES, _HEAD_DIM))],
        [
            Box(
                "score",
                "LMR",
                "indexer",
                "index_queries index_cache head_weights",
                ("keys", scored),
            )
        ],
        [Box("top_k", "LMR", "indexer", "score", ("of", *best), cells=best)],
        [Box("to_attention", "LMR", "tensor", "top_k")],
    ]


def _recurrent(*, inputs: Box, rates: Box, gate: Box, rule: str, rows: Sym, columns: Sym) -> Rows:
    """A state of `rows` x `columns` a head, which each token updates and then reads."""
    return [
        _INPUT,
        [inputs, rates, gate],
        [Box("conv", "L", "linear_attention", inputs.name, ("taps", field("conv_width")))],
        [Box(rule, "LM", "linear_attention", f"conv {rates.name}")],
        [Box("state", "LM", "store", rule, ("cube", _HEADS, rows, columns))],
        [Box("read", "LM", "linear_attention", "state", ("grid", _HEADS, columns))],
        [Box("gated_norm", "LMR", "linear_attention", f"read {gate.name}")],
        *_output("gated_norm", _HEADS * columns),
    ]


def _gdn() -> Rows:
    key_heads, key_dim, v_dim = map(field, ("key_heads", "key_dim", "v_dim"))
    return _recurrent(
        inputs=_project("qkv", "L", "input", 2 * key_heads * key_dim + _HEADS * v_dim),
        rates=_project("rates", "M", "input", 2, _HEADS),
        gate=_project("gate", "R", "input", _HEADS, v_dim),
        rule="delta_rule",
        rows=key_dim,
        columns=v_dim,
    )


def _kda() -> Rows:
    width, gate_rank = _HEADS * _HEAD_DIM, field("gate_rank")
    return _recurrent(
        inputs=_project("qkv", "L", "input", 3, _HEADS, _HEAD_DIM),
        rates=Box("rates", "M", "projection", "input", ("map", field("decay_rank"), width)),
        gate=Box(
            "gate", "R", "projection", "input", ("map", where(gate_rank, gate_rank, HIDDEN), width)
        ),
        rule="channel_delta_rule",
        rows=_HEAD_DIM,
        columns=_HEAD_DIM,
    )


def _mamba2() -> Rows:
    shared = 2 * field("groups") * field("state_dim")
    return _recurrent(
        inputs=Box("xbc", "L", "projection", "input", ("sum", _HEADS * _HEAD_DIM, shared)),
        rates=_project("step_size", "M", "input", _HEADS),
        gate=_project("gate", "R", "input", _HEADS, _HEAD_DIM),
        rule="scan",
        rows=field("state_dim"),
        columns=_HEAD_DIM,
    )


def _mlp() -> Rows:
    gated = field("gated")
    return [
        _INPUT,
        [
            Box("gate", "L", "mlp", "input", ("map", HIDDEN, _WIDTH), gated),
            Box("up", "M", "mlp", "input", ("map", HIDDEN, _WIDTH)),
        ],
        [
            Box("activation", "L", "mlp", "gate", when=gated),
            Box("activation", "M", "mlp", "up", when=~gated),
        ],
        [Box("product", "LM", "mlp", "activation up", ("vector", _WIDTH), gated)],
        [Box("down", "LMR", "mlp", "product|activation", ("map", _WIDTH, HIDDEN))],
        [Box("output", "LMR", "tensor", "down", ("vector", HIDDEN))],
    ]


def _moe() -> Rows:
    experts, latent, shared = map(field, ("experts", "latent", "shared_width"))
    routed = where(latent, latent, HIDDEN)
    each = ("experts", _TOP_K, routed, _WIDTH)
    return [
        _INPUT,
        [
            Box("router", "L", "experts", "input", ("map", HIDDEN, experts)),
            Box("latent_down", "M", "experts", "input", ("map", HIDDEN, latent), latent),
        ],
        [
            Box("top_k", "L", "experts", "router", ("of", _TOP_K, experts)),
            Box("token", "M", "tensor", "latent_down|input", ("vector", routed)),
        ],
        [
            Box("experts", "LM", "experts", "top_k token", each, cells=(_TOP_K, experts)),
            Box("shared", "R", "mlp", "input", ("wide", shared), shared),
        ],
        [Box("expert_norm", "LM", "experts", "experts", when=field("expert_norm"))],
        [Box("weighted_sum", "LM", "experts", "expert_norm|experts")],
        [Box("latent_up", "LM", "experts", "weighted_sum", ("map", latent, HIDDEN), latent)],
        [Box("output", "LMR", "tensor", "latent_up|weighted_sum shared", ("vector", HIDDEN))],
    ]


MECHANISMS: dict[str, Rows] = {
    "gqa": _gqa(),
    "mla": _mla(),
    "shared_kv": _shared_kv(),
    "compressor": _compressor(),
    "indexer": _indexer(),
    "gdn": _gdn(),
    "kda": _kda(),
    "mamba2": _mamba2(),
    "mlp": _mlp(),
    "moe": _moe(),
}
