"""What a kernel timed alone gains from L2, which a kernel inside a step does not."""

from __future__ import annotations

from rooflab.formula import Sym, named, variable, where
from rooflab.physics.kernels.family import Cell, Parameter
from rooflab.physics.system.levels import Level, counts

WARM_L2 = {"l2_saving": Parameter(0.3, 0.01, 0.9), "l2_reach": Parameter(0.5, 0.02, 2)}


def l2_miss_share(fit: Cell, hbm_bytes: Sym) -> Sym:
    """The share of a kernel's HBM traffic that really reaches HBM.

    A benchmark reuses its buffers, so those that fit stay in L2. In a step other layers evict
    them. Only kernels timed alone are priced by their fitted form below the efficiency level.
    """
    overflow = hbm_bytes / (fit("l2_reach") * variable("l2_bytes"))
    warm = 1 - fit("l2_saving") / (1 + overflow**6)
    return named("l2_miss_share", where(counts(Level.EFFICIENCY), 1, warm))
