"""Kernel rows whose cells are each in range, but that together describe no real kernel."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

from rooflab.text import say

_ROUNDING = 1.01
"""Means over random draws are published to a few digits."""
_SPARSE_NEEDS = {
    "index": ("q_heads", "qk_dim"),
    "select": ("top_k",),
    "attend": ("q_heads", "qk_dim", "v_dim", "top_k"),
}


def reasons(table: str, v: Mapping[str, Any], max_gpus: float) -> Iterator[str]:
    """`max_gpus` is the most that the GPU's usual topology joins."""

    def divides(part: str, whole: str) -> Iterator[str]:
        if part in v and whole in v and v[whole] % v[part]:
            sizes = {"a": f"{v[part]:.0f}", "b": f"{v[whole]:.0f}"}
            yield say("table.must_divide", part=part, whole=whole, **sizes)

    def at_most(name: str, limit: str, most: float, slack: float = 1) -> Iterator[str]:
        if v[name] > most * slack:
            sizes = {"value": f"{v[name]:.15g}", "most": f"{most:.15g}"}
            yield say("table.above", name=name, limit=limit, **sizes)

    def needs(*names: str) -> Iterator[str]:
        yield from (say("table.zero", name=name) for name in names if not v[name])

    yield from divides("kv_heads", "q_heads")
    yield from divides("k_heads", "v_heads")
    if "experts" in v:
        yield from at_most("top_k", "experts", v["experts"])
    if "ranks" in v:
        yield from at_most("ranks", say("table.topology"), max_gpus)
    if table == "moe":
        yield from at_most("ep", "experts", v["experts"])
        yield from at_most("tp", "expert_width", v["expert_width"])
        yield from needs("routed_rows", "active_experts")
        yield from at_most("routed_rows", "tokens × top_k", v["tokens"] * v["top_k"], _ROUNDING)
        yield from at_most("active_experts", "experts / ep", -(-v["experts"] // v["ep"]), _ROUNDING)
        yield from at_most("active_experts", "routed_rows", v["routed_rows"], _ROUNDING)
    if table == "linear_attention" and v["phase"] == "decode":
        yield from at_most("seq_len", say("table.decode_step"), 1)
    if table == "sparse_attention":
        yield from needs(*_SPARSE_NEEDS[v["op"]])
