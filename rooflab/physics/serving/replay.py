"""One step of a simulated schedule, and the cache that one of its requests takes."""

from __future__ import annotations

from rooflab.formula import Frame, ceil, maximum, minimum, mix, variable, where
from rooflab.physics.inference import memory, step
from rooflab.physics.inference.chunking import CHUNK
from rooflab.physics.serving import benchmark
from rooflab.physics.system import step_tokens
from rooflab.physics.system.engine_defaults import DEFAULT_REQUESTS
from rooflab.physics.system.layout import DP, GPUS, PP
from rooflab.physics.system.levels import BASES, BASIS_CHOSEN

# The fields of `rooflab.simulate.engine.Step`.
_SEQS, _CONTEXT, _TOKENS, _NEW, _PAST, _ENDING, _BUSY_LANES = (
    variable(f"run_{name}")
    for name in ("seqs", "context", "tokens", "new", "past", "ending", "busy_lanes")
)

_rank_seqs = ceil(_SEQS / DP)
_lane_seqs = ceil(_rank_seqs / PP)
_decoding_ranks = _SEQS / maximum(1, _rank_seqs)
_load = step_tokens.step(
    decode_seqs=_lane_seqs,
    decode_context=_CONTEXT,
    prefill_seqs=_TOKENS / _NEW,
    prefill_new=_NEW,
    prefill_past=_PAST,
    prompts_ending=_ENDING * _TOKENS / _NEW,
    busy_ranks=(_decoding_ranks * _lane_seqs + minimum(_BUSY_LANES, DP) * _TOKENS)
    / (_lane_seqs + _TOKENS),
)
_micro_batches = maximum(1, _rank_seqs / maximum(1, _lane_seqs), _BUSY_LANES / DP)
_length = where(_TOKENS > 0, _PAST + _NEW, _CONTEXT)

STEP_S = mix(
    mix(step.STEP_S, [(1, _load)]),
    [
        (chosen, Frame.of(level=int(level), micro_batches=_micro_batches, context=_length))
        for chosen, level in zip(BASIS_CHOSEN, BASES.values(), strict=True)
    ],
)

RANK_SHARE = 1 / maximum(memory.CACHE.max_running, 1e-9)
"""The share of one attention-DP rank's cache that a request of `context` tokens takes."""

SETTINGS = {
    "chunk": CHUNK,
    "ranks": DP,
    "lanes": DP * PP,
    "gpus": GPUS,
    "slots": DEFAULT_REQUESTS * DP * PP,
    "mixes_prefill": variable("mixes_prefill"),
    "reserves_output": variable("reserves_output"),
    "output_reserve": variable("output_reserve"),
    "request_s": benchmark.on_basis(benchmark.FRONT_END_S),
    "tokenise_s": benchmark.on_basis(benchmark.TOKENISE_S),
    "steps_ahead": benchmark.STEPS_AHEAD,
}
