"""What an automatic layout is chosen by, for each kind of question. No basis moves it."""

from __future__ import annotations

from typing import NamedTuple

from rooflab.formula import Num, Sym, at, maximum, minimum, total, where
from rooflab.physics import engine_limits, inference, memory, serving, speculation
from rooflab.physics.inputs import SERVING
from rooflab.physics.tiers import CAPACITY


class Goal(NamedTuple):
    """Of the layouts that can run, Auto takes the least of each in turn, with GPUs before time."""

    limits: Sym
    """How many of the engine's limits it breaks."""
    shortfall: Sym
    """0 if it fits, up to 1 if some of the load must wait, and more if it cannot start."""
    seconds: Sym


def overfull(fits: Num, used: Sym) -> Sym:
    """The shortfall of a load that cannot wait."""
    return where(fits, 0, 1 + maximum(0, used) / CAPACITY)


LIMITS = total(finding.when for finding in engine_limits.FINDINGS)
STEP_LIMITS = at(LIMITS, drafter=0, prefill_mode=0)
"""Where there is no drafter or scheduler to set."""

STEP = Goal(STEP_LIMITS, overfull(memory.FITS, memory.USED), inference.BASIS_S["modeled_s"])

_most = SERVING["max_requests"].value
_wanted = minimum(serving.CONCURRENCY, where(_most, _most, serving.CONCURRENCY))
_held = minimum(1, serving.HEADLINE["max_running"] / _wanted)
_one_request = serving.ISL + serving.OSL
BENCHMARK = Goal(
    LIMITS,
    where(
        serving.FITS, 1 - _held, overfull(0, at(speculation.USED, batch=1, context=_one_request))
    ),
    serving.on_basis(serving.GPU_S_PER_TOKEN, "modeled"),
)
"""It fits if it holds every client that may run. The fastest finishes their requests soonest."""
