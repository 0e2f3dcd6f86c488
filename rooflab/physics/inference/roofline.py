"""Coordinates on the roofline: of each kernel, of each block as a whole, and of the roofs."""

from __future__ import annotations

from rooflab.formula import Sym, named, total, where
from rooflab.physics.blocks import KINDS
from rooflab.physics.inference.phases import KERNELS
from rooflab.physics.kernels.work import HBM_RATE
from rooflab.physics.system.formats import PEAK_BF16, PEAK_FP4, PEAK_FP8

ROOFS = {
    name: {"peak": peak, "ridge": named("ridge", peak / HBM_RATE, "FLOP/B")}
    for name, peak in (("bf16", PEAK_BF16), ("fp8", PEAK_FP8), ("fp4", PEAK_FP4))
}


def point(row: dict[str, Sym]) -> dict[str, Sym]:
    """A kernel's place on the roofline. Both coordinates are 0 if it has no FLOPs or no bytes."""
    flops, hbm_bytes = row["flops"], row["hbm_bytes"]
    placed = flops & hbm_bytes
    return {
        "intensity": where(placed, flops / hbm_bytes, 0),
        "flops_per_s": where(placed, flops / row["busy_s"], 0),
    }


def module(kind: str) -> dict[str, Sym]:
    """A block's kernels together, without its collectives."""
    rows = [
        r
        for call, r in KERNELS
        if call.kind == kind and call.kernel.kernel_class != "communication"
    ]
    summed = {
        name: total(row[name] for row in rows)
        for name in ("flops", "hbm_bytes", "busy_s", "seconds")
    }
    return {**summed, **point(summed)}


MODULES = {
    kind: module(kind) for kind, block in KINDS.items() if block.role in ("attention", "mlp")
}
