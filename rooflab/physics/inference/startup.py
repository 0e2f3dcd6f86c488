"""What an engine's start-up log reports, for a launch whose settings are all taken as given."""

from __future__ import annotations

from rooflab.formula import Sym, at, ceil, floor, maximum, minimum, named, or_else, variable, where
from rooflab.physics.blocks import Block
from rooflab.physics.inference import footprint, memory
from rooflab.physics.inference.sizing import BEFORE_LOADING, OF_TOTAL, Server
from rooflab.physics.inference.stages import min_over_stages, over_layers
from rooflab.physics.system.engine_defaults import DEFAULT_BUDGET, DEFAULT_REQUESTS, GIB
from rooflab.physics.system.layout import DP, PP

_given = variable("launch_requests")
# SGLang's limit is the whole server's. Its logs also give one that it derived, which is far above
# its largest graph.
_SEQUENCES = where(
    _given,
    where(BEFORE_LOADING, minimum(ceil(_given / DP), DEFAULT_REQUESTS), _given),
    DEFAULT_REQUESTS,
)
_SERVER = Server(footprint.LOADED_WEIGHTS, _SEQUENCES, _SEQUENCES)
_fraction = or_else(variable("memory_fraction"), _SERVER.default_fraction)
_POOL = _SERVER.pool(_fraction)

# vLLM refuses to start unless its cache holds one request of the longest length.
_longest = variable("launch_context")
_one_request = at(memory.KV_PER_SEQ + memory.STATE_PER_SEQ, context=_longest)
_spare = minimum(
    _POOL - where(OF_TOTAL & _longest, _one_request, 0),
    where(
        BEFORE_LOADING,
        footprint.FREE_BEFORE_LOADING - footprint.LOADED_WEIGHTS - _POOL - _SERVER.graphs,
        _POOL,
    ),
)
_STARTS = min_over_stages(_spare) > 0


def _layers_with(size: str) -> Sym:
    return over_layers(lambda block: where(getattr(block, size), 1, 0))


def _windowed(block: Block) -> Sym:
    return where(block.cache_per_token, 0, block.cache_bytes)


def _tokens() -> Sym:
    """The cache's tokens as engines count them.

    A window layer is charged for all or a share of them.
    """
    long = 2**20
    growing = at(memory.KV_PER_SEQ - over_layers(_windowed), context=long) / long
    each = growing + variable("window_share") * at(over_layers(_windowed), context=1)
    caching, recurrent = (at(_layers_with(n), context=1) for n in ("cache_bytes", "state_bytes"))
    # Recurrent state has a pool of its own, or else takes as many pages a layer as attention.
    pool_share = variable("state_pool_share")
    share = where(pool_share < 1, 1 - pool_share, caching / (caching + recurrent))
    tokens = where(recurrent, share, 1) * _POOL / maximum(1e-3, each)
    return named("cache_tokens", where(caching, tokens, 1e15))


def _of_first_stage(value: Sym) -> Sym:
    """Only the first rank logs its sizes."""
    return where(PP > 1, at(value, stage=0), value)


_FIGURES = {
    "weights_gib": _of_first_stage(footprint.LOADED_WEIGHTS) / GIB,
    "kv_gib": _of_first_stage(_POOL) / GIB,
    "kv_tokens": where(
        at(_layers_with("cache_bytes"), context=1),
        floor(maximum(0, min_over_stages(_tokens()))),
        0,
    ),
    "started": _STARTS,
}

# Of a launch that names no release, the most cautious rule is taken that would let it start.
_starts_sorting, _starts_without = (at(_STARTS, sampler_sorts=each) for each in (1, 0))
_sorts = where(
    variable("release_unknown"),
    variable("sampler_sorts") & (_starts_sorting | ~_starts_without),
    variable("sampler_sorts"),
)
_chunk = or_else(variable("chunk"), DEFAULT_BUDGET)
FIGURES = {
    name: at(at(value, sampler_sorts=_sorts), chunk=_chunk) for name, value in _FIGURES.items()
}
"""The figures of a start-up log, by the columns of a capacity table."""
