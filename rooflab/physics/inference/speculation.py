"""Speculative decoding: draft some tokens, verify them in one step, and commit those accepted.

Verifying is the ordinary step with more queries per sequence. The times here are those of a step
whose `drafts` is `DRAFTS`.
"""

from __future__ import annotations

from rooflab.formula import Sym, at, maximum, minimum, named, over, total, where
from rooflab.physics.inference import drafters, footprint, memory, step
from rooflab.physics.inference.drafters import (
    BLOCK,
    DRAFTER,
    FEATURES_S,
    HEAD_S,
    LAYERS_S,
    MTP,
    with_launch_overhead,
)
from rooflab.physics.inference.stages import STAGE, WHOLE_MODEL, max_over_stages
from rooflab.physics.kernels.pointwise import pointwise
from rooflab.physics.system.engine_defaults import CAPACITY
from rooflab.physics.system.inputs import SPECULATION
from rooflab.physics.system.layout import PP
from rooflab.physics.system.levels import Level, counts
from rooflab.physics.system.rules import remark
from rooflab.physics.system.step_tokens import DECODE, HALF_BATCHES, REPLAYS_STATE

ON = DRAFTER > 0
DRAFTS = named("drafts", where(ON, SPECULATION["spec_tokens"].value, 0))
_RATE, _GIVEN = SPECULATION["acceptance"].value, SPECULATION["accept_length"].value

_expected = where(_RATE < 1, (1 - _RATE ** (DRAFTS + 1)) / (1 - _RATE), DRAFTS + 1)
_in_range = minimum(maximum(1, _GIVEN), DRAFTS + 1)
ACCEPT_LENGTH = named("accept_length", where(ON, where(_GIVEN, _in_range, _expected), 1))
"""The tokens emitted per step: the drafts before the first rejected one, and one from the model."""

ADVANCES_EVENLY = ACCEPT_LENGTH.eq(1) | ACCEPT_LENGTH.eq(DRAFTS + 1)
"""Whether every sequence advances alike. Otherwise even equal requests drift apart."""


def _draft_s() -> Sym:
    """The first pass takes every verified position, to fill the drafter's cache for them."""
    first_s = named("first_pass_s", FEATURES_S + LAYERS_S, "s")
    next_s = named("next_pass_s", at(LAYERS_S + where(MTP, FEATURES_S, 0), drafts=0), "s")
    serial_s = (DRAFTS - 1) * next_s + DRAFTS * at(HEAD_S, drafts=0)
    # The first pass and the rest are graphs of their own, each prepared as a step is.
    graphs = named("drafter_graphs", where(BLOCK | DRAFTS.eq(1), 1, 2))
    overhead_s = where(counts(Level.ENGINE_OVERHEAD), graphs * step.STEP_OVERHEAD_S, 0)
    passes_s = first_s + where(BLOCK, at(HEAD_S, drafts=DRAFTS - 1), serial_s)
    return passes_s + named("scheduling", overhead_s, "s")


def _commit_s() -> Sym:
    """Find each sequence's first rejected draft, and set its recurrent state to that point."""
    compare = pointwise(extra_bytes=2 * 8 * DECODE.tokens)  # 64-bit ids
    state_bytes = 2 * DECODE.seqs * memory.STATE_PER_SEQ
    # An engine could point at the kept state instead of copying it. A replay cannot be avoided.
    copy = pointwise(extra_bytes=state_bytes)
    replay_s = total(
        over(call.kind, call.seconds) for call in step.CALLS if call.kernel.name == "recurrent_step"
    )
    state_s = where(
        REPLAYS_STATE, at(replay_s, drafts=0), where(state_bytes, HALF_BATCHES * copy.seconds, 0)
    )
    return with_launch_overhead(
        named("accept_s", HALF_BATCHES * compare.seconds, "s")
        + named("state_commit_s", state_s, "s"),
        HALF_BATCHES * (1 + (state_bytes > 0)),
    )


def _on_last_stage(seconds: Sym) -> Sym:
    """The drafter is on a pipeline's last stage, which every micro-batch waits for."""
    return where(PP > 1, step.MICRO_BATCHES * seconds, seconds)


CYCLE = {
    name: named(name, seconds, "s")
    for name, seconds in {
        "draft_s": _on_last_stage(_draft_s()),
        "verify_s": step.STEP_S,
        "commit_s": _commit_s(),
    }.items()
}

_prompt_s = named("drafter_prefill_s", at(FEATURES_S + LAYERS_S, decode_seqs=0), "s")
PREFILL_STEP_S = where(ON, step.STEP_S + _on_last_stage(_prompt_s), step.STEP_S)
"""A prefill step takes longer with a drafter, which reads each prompt too."""

_on_this_stage = STAGE.eq(WHOLE_MODEL) | STAGE.eq(PP - 1)
WEIGHTS = where(ON & _on_this_stage, drafters.WEIGHTS, 0)
KV_PER_SEQ = where(ON & _on_this_stage, drafters.KV_PER_SEQ, 0)
KEPT_STATE = named(
    "kept_state_bytes", where(ON & ~REPLAYS_STATE, (DRAFTS + 1) * memory.STATE_PER_SEQ, 0), "B"
)
"""One sequence's recurrent states after each verified position. One of them is committed."""
CACHE_PER_SEQ = where(ON, memory.KV_PER_SEQ + KV_PER_SEQ + KEPT_STATE, memory.KV_PER_SEQ)
"""The bytes that one sequence holds, apart from its own recurrent state."""
CACHE = memory.Cache(footprint.LOADED_WEIGHTS + WEIGHTS, CACHE_PER_SEQ, DRAFTS)
CACHE_ROOM = CACHE.room
_needed = memory.RANK_SEQS * (CACHE_PER_SEQ + memory.STATE_PER_SEQ)
USED = max_over_stages(CAPACITY - CACHE_ROOM + _needed)
FITS = USED <= CAPACITY

_DENSE = ON & ~MTP
MATTERS = {
    "spec_tokens": ON,
    "acceptance": ON & _GIVEN.eq(0),
    "accept_length": ON,
    "draft_layers": _DENSE,
    "draft_hidden": _DENSE,
    "spec_state": ON & memory.STATE_PER_SEQ,
}

OUT_OF_RANGE = remark(
    "accept_length_range",
    ON & (_GIVEN > 0) & ((_GIVEN < 1) | (_GIVEN > DRAFTS + 1)),
    given=_GIVEN,
    drafts=DRAFTS,
    most=DRAFTS + 1,
)
"""In a link, an accept length that is out of range is clamped. The API refuses it."""

_any_option_set = maximum(
    *(
        ~entry.value.eq(0 if entry.choices else float(entry.default or 0))
        for entry in SPECULATION.values()
    )
)
FINDINGS = [OUT_OF_RANGE, remark("no_drafter", ~ON & _any_option_set)]
