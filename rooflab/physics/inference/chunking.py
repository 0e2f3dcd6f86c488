"""The prompt tokens that an engine takes in one step."""

from rooflab.formula import Num, Sym, at, floor, maximum, minimum, named, variable, where
from rooflab.physics.inference import footprint
from rooflab.physics.inference.stages import WHOLE_MODEL, busiest_stage
from rooflab.physics.system.engine_defaults import DEFAULT_BUDGET
from rooflab.physics.system.layout import DP

_SMALL_CHUNK = 2048
_SHARERS = where(variable("dp_splits_budget"), DP, 1)
_small = minimum(DEFAULT_BUDGET, _SMALL_CHUNK * _SHARERS)


def _most_room(budget: Num) -> Sym:
    """For the cache, if the engine takes all the memory that it safely can."""
    peak = footprint.peak(budget / _SHARERS, 1)
    # Rebinding the stage lets every stage share this value.
    used = at(busiest_stage(footprint.LOADED + peak + footprint.margin(peak)), stage=WHOLE_MODEL)
    return footprint.FREE - footprint.WORKSPACE - used


SHRUNK = (
    variable("chunk").eq(0)
    & (_most_room(_small) > 0)
    & (_most_room(_small) > 2 * _most_room(DEFAULT_BUDGET))
)
"""Whether the default chunk's activations would take half of the room that the weights leave."""

PREFILL_BUDGET = named(
    "prefill_budget",
    where(variable("chunk") > 0, variable("chunk"), where(SHRUNK, _small, DEFAULT_BUDGET)),
)
CHUNK = named("chunk_tokens", maximum(1, floor(PREFILL_BUDGET / _SHARERS)))
"""The prompt tokens that one attention-DP rank takes in a step."""
