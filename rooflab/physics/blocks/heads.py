"""What the blocks with heads share: their limits, how TP splits them, and the checks on that."""

from __future__ import annotations

from rooflab.formula import Num, Sym, maximum, named
from rooflab.physics.system.layout import TP
from rooflab.physics.system.rules import Finding, indivisible, neither_divides, refuse, remark

MAX_HEADS = 4096
MAX_HEAD_DIM = 8192
MAX_POOL = 1024


def heads_per_gpu(heads: Sym) -> Sym:
    return named("heads_per_gpu", heads / TP)


def groups_per_gpu(groups: Sym) -> Sym:
    """Groups of heads are split over TP, and replicated once TP exceeds their number."""
    return maximum(1, groups / TP)


def check_heads(heads: Sym) -> Finding:
    return refuse("tp_divides_heads", indivisible(heads, TP), heads=heads, tp=TP)


def check_kv_heads(kv_heads: Sym, heads: Sym) -> Finding:
    uneven = indivisible(heads, kv_heads)
    return refuse("kv_heads_divide_heads", uneven, heads=heads, kv_heads=kv_heads)


def check_groups(groups: Sym, heads: Sym) -> list[Finding]:
    return [
        refuse("groups_divide_heads", indivisible(heads, groups), heads=heads, groups=groups),
        refuse("tp_divides_groups", neither_divides(groups, TP), groups=groups, tp=TP),
    ]


def limit_not_reached(code: str, limit: Sym, available: Num) -> Finding:
    """For `Block.no_effect`: a window or a top-k that covers all the keys that there are."""
    return remark(code, limit >= available, available=available)
