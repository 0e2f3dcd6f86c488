"""What an automatic layout is chosen by. No basis moves it."""

from __future__ import annotations

from typing import NamedTuple

from rooflab.formula import Num, Sym, at, maximum, total, where
from rooflab.physics.inference import engine_limits, memory, phases
from rooflab.physics.system.engine_defaults import CAPACITY


class Goal(NamedTuple):
    """Of the layouts that can run, Auto takes the least of each in turn, with GPUs before time."""

    limits: Sym
    """How many of the engine's limits it breaks."""
    shortfall: Sym
    """0 if it fits, up to 1 if some of the load must wait, and more if it cannot start."""
    seconds: Sym


def memory_shortfall(fits: Num, used: Sym) -> Sym:
    """The shortfall of a load that cannot wait."""
    return where(fits, 0, 1 + maximum(0, used) / CAPACITY)


LIMITS = total(finding.when for finding in engine_limits.FINDINGS)
STEP_LIMITS = at(LIMITS, drafter=0, prefill_mode=0)
"""Where there is no drafter or scheduler to set."""

STEP = Goal(STEP_LIMITS, memory_shortfall(memory.FITS, memory.USED), phases.BASIS_S["modeled_s"])
