"""The criteria for choosing a layout automatically. They are the same on every basis."""

from __future__ import annotations

from typing import NamedTuple

from rooflab.formula import Num, Sym, at, maximum, total, where
from rooflab.physics.inference import engine_limits, memory, phases
from rooflab.physics.system.engine_defaults import CAPACITY


class Goal(NamedTuple):
    """Auto minimises `limits`, then `shortfall`, then the number of GPUs, and then `seconds`."""

    limits: Sym
    """How many of the engine's limits it breaks."""
    shortfall: Sym
    """This is 0 if the load fits, up to 1 if some of it must wait, and more if it cannot start."""
    seconds: Sym


def memory_shortfall(fits: Num, used: Sym) -> Sym:
    """The `shortfall` of a load that must fit all at once."""
    return where(fits, 0, 1 + maximum(0, used) / CAPACITY)


LIMITS = total(finding.when for finding in engine_limits.FINDINGS)
STEP_LIMITS = at(LIMITS, drafter=0, prefill_mode=0)
"""The limits that a single step can break, since it has no drafter or scheduler to set."""

STEP = Goal(STEP_LIMITS, memory_shortfall(memory.FITS, memory.USED), phases.BASIS_S["modeled_s"])
