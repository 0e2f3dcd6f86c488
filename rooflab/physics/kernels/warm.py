"""What a kernel timed alone gains from L2, which a kernel inside a step does not."""

from __future__ import annotations

from rooflab.formula import Num, Sym, named, variable
from rooflab.physics.kernels.family import Cell, Parameter

WARM_L2 = {"l2_saving": Parameter(0.5, 0.01, 0.99), "l2_reach": Parameter(0.5, 0.02, 2)}


def l2_miss_share(fit: Cell, hbm_bytes: Sym, warm: bool) -> Num:
    """The share of a kernel's HBM traffic that really reaches HBM.

    A benchmark reuses its buffers, so those that fit stay `warm` in L2. In a step other layers
    evict them.
    """
    if not warm:
        return 1
    overflow = hbm_bytes / (fit("l2_reach") * variable("l2_bytes"))
    return named("l2_miss_share", 1 - fit("l2_saving") / (1 + overflow**6))
