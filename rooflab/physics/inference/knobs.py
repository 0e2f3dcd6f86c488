"""When changing one of a block's sizes leaves the step as it is, and why."""

from __future__ import annotations

from rooflab.formula import Num, const, field, minimum, variable, where
from rooflab.physics.blocks import KINDS, context_parallel
from rooflab.physics.inference.phases import PREFILLS
from rooflab.physics.system.inputs import CONTEXT, QUESTION
from rooflab.physics.system.layout import DCP, TP
from rooflab.physics.system.rules import Finding, remark

_ON_IDEAL = variable("basis").eq(QUESTION["basis"].choices.index("ideal"))
_ENTRIES = CONTEXT / field("pool")
_IN_WINDOW = where(field("window"), minimum(field("window"), CONTEXT), CONTEXT)


def _covers(code: str, size: str, available: Num) -> Finding:
    """A limit that is not reached."""
    return remark(code, field(size) >= available, available=available)


def _needs(code: str, size: str) -> Finding:
    return remark(code, field(size).eq(0))


_WEIGHTS_ONLY = remark("weights_only", const(1))
_WINDOW = _covers("window_covers", "window", CONTEXT)
_BY_KIND: dict[str, dict[str, Finding]] = {
    "gqa": {
        "kv_heads": remark("one_kv_head_each", (TP > 1) & (field("kv_heads") <= TP), tp=TP),
        "window": _WINDOW,
        "top_k": _covers("all_picked", "top_k", _IN_WINDOW),
        "keys_as_values": remark("needs_own_cache", field("borrowed_cache")),
        "qk_norm": remark("fused", _ON_IDEAL),
        "qkv_bias": _WEIGHTS_ONLY,
        "out_bias": _WEIGHTS_ONLY,
        "sinks": _WEIGHTS_ONLY,
    },
    "mla": {
        "top_k": _covers("all_picked", "top_k", CONTEXT),
        "dcp_whole_queries": remark("needs_dcp", DCP.eq(1) | ~context_parallel.BY_ALL_TO_ALL),
    },
    "shared_kv": {
        "window": _WINDOW,
        "top_k": _covers("all_picked", "top_k", _ENTRIES),
        "pool": _needs("needs_top_k", "top_k"),
    },
    "indexer": {
        "top_k": _covers("all_picked", "top_k", _ENTRIES),
        "scan_limit": _covers("all_scored", "scan_limit", _ENTRIES),
    },
    "compressor": {"position_bias": _WEIGHTS_ONLY},
    "mamba2": {"conv_bias": _WEIGHTS_ONLY},
    "mlp": {"bias": _WEIGHTS_ONLY},
    "moe": {
        "bias": _WEIGHTS_ONLY,
        "shared_gate": _needs("needs_shared", "shared_width"),
        "latent_norm": _WEIGHTS_ONLY,
    },
}
_TAIL = remark("needs_bounded_prefill", ~PREFILLS | variable("replay"))

IDLE = {kind: {"prefill_tail": _TAIL, **_BY_KIND.get(kind, {})} for kind in KINDS}
"""By block kind, then by size."""
