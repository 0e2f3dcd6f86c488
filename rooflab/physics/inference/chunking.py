"""The prompt tokens that an engine takes in one step."""

from rooflab.formula import Num, Sym, at, floor, maximum, minimum, named, variable, where
from rooflab.physics.inference import footprint
from rooflab.physics.inference.stages import WHOLE_MODEL, max_over_stages
from rooflab.physics.inference.workers import ONLY_PREFILLS
from rooflab.physics.system.engine_defaults import DEFAULT_BUDGET
from rooflab.physics.system.layout import DP

_SMALL_CHUNK = 2048
_RANKS_SHARING_BUDGET = where(variable("dp_splits_budget"), DP, 1)
# A prefill worker stalls nobody's decoding, so each of its ranks is given the whole default.
_default_budget = where(ONLY_PREFILLS, DEFAULT_BUDGET * _RANKS_SHARING_BUDGET, DEFAULT_BUDGET)
_lowered_budget = minimum(_default_budget, _SMALL_CHUNK * _RANKS_SHARING_BUDGET)


def _max_cache_bytes(budget: Num) -> Sym:
    """The cache that fits at a prefill budget, if the engine takes all the memory that is safe."""
    peak = footprint.peak_activations(budget / _RANKS_SHARING_BUDGET, 1)
    # Rebinding the stage lets every stage share this value.
    used = at(
        max_over_stages(footprint.LOADED_WEIGHTS + peak + footprint.margin(peak)), stage=WHOLE_MODEL
    )
    return footprint.FREE_BEFORE_LOADING - footprint.WORKSPACE - used


CHUNK_LOWERED = (
    variable("chunk").eq(0)
    & (_max_cache_bytes(_lowered_budget) > 0)
    & (_max_cache_bytes(_lowered_budget) > 2 * _max_cache_bytes(_default_budget))
)
"""Whether the default chunk is lowered, because its activations would halve the cache."""

PREFILL_BUDGET = named(
    "prefill_budget",
    where(
        variable("chunk") > 0,
        variable("chunk"),
        where(CHUNK_LOWERED, _lowered_budget, _default_budget),
    ),
)
CHUNK = named("chunk_tokens", maximum(1, floor(PREFILL_BUDGET / _RANKS_SHARING_BUDGET)))
"""The prompt tokens that one attention-DP rank takes in a step."""
