"""The tokens of one step on the busiest attention-DP rank.

A step takes decode sequences and pieces of prompts together. Decode, prefill and serving are
all this one step with these variables rebound.
"""

from __future__ import annotations

from dataclasses import dataclass

from rooflab.formula import (
    Frame,
    Num,
    Sym,
    const,
    field,
    maximum,
    minimum,
    named,
    or_else,
    variable,
    where,
)
from rooflab.physics.system.engine_defaults import graph_size, has_graph
from rooflab.physics.system.inputs import QUESTION
from rooflab.physics.system.layout import ALL_TO_ALL
from rooflab.physics.system.levels import Level, counts

_TWO_BATCH = variable("overlap") & ALL_TO_ALL
HALF_BATCHES = where(_TWO_BATCH, variable("halves"), 1)
"""This is 2 where a step runs as two half-batches, and otherwise 1.

One half computes while the other's tokens travel. The other variables of a step then describe one
half.
"""


def step(
    *,
    decode_seqs: Num = 0,
    decode_context: Num = 1,
    drafts: Num = 0,
    prefill_seqs: Num = 0,
    prefill_new: Num = 1,
    prefill_past: Num = 0,
    prompts_ending: Num = 0,
    busy_ranks: Num = 1,
) -> Frame:
    """Binds the variables of one step. A fractional count stands for the mean over similar steps.

    Each decoding sequence brings its last token, and `drafts` guesses at the next to verify.
    Each of `prefill_seqs` prompts brings `prefill_new` tokens after `prefill_past` cached ones.
    `busy_ranks` is the whole stage's tokens over this rank's.
    """
    divisible = const(decode_seqs) + const(prefill_seqs) * prefill_new >= 2
    halves = where(_TWO_BATCH & divisible, 2, 1)
    return Frame.of(
        halves=halves,
        decode_seqs=decode_seqs / halves,
        decode_context=decode_context,
        drafts=drafts,
        prefill_seqs=prefill_seqs / halves,
        prefill_new=prefill_new,
        prefill_past=prefill_past,
        prompts_ending=prompts_ending / halves,
        busy_ranks=busy_ranks,
    )


@dataclass(frozen=True)
class Queries:
    """`seqs` sequences, each with `new` causal queries after `past` cached tokens."""

    seqs: Sym
    new: Num
    past: Num

    @property
    def tokens(self) -> Sym:
        return self.seqs * self.new

    @property
    def length(self) -> Num:
        return self.past + self.new

    def keys_per_query(self, cap: Num = 0) -> Sym:
        """The mean number of keys that a query sees.

        Unless `cap` is 0, no query sees more than that.
        """
        limit = or_else(cap, self.length)
        below_cap = maximum(0, minimum(self.new, limit - self.past))  # queries still under the cap
        pairs = below_cap * (self.past + (below_cap + 1) / 2) + (self.new - below_cap) * limit
        return named("keys_per_query", pairs / self.new)

    def keys_read(self, window: Num = 0) -> Sym:
        """The distinct keys that one sequence's queries see. A `window` of 0 is no window."""
        return named(
            "keys_read", where(window, minimum(self.past, window - 1), self.past) + self.new
        )


@dataclass(frozen=True)
class Decoding(Queries):
    """One query per sequence, and one more per draft. All are taken to see `context` keys."""

    context: Num = 1
    drafts: Num = 0

    def for_each(self, value: Num) -> Sym:
        """Multiplies a value of one query by the queries of a sequence."""
        return where(self.drafts, const(value) * self.new, value)

    @property
    def tokens(self) -> Sym:
        return self.for_each(self.seqs)

    @property
    def length(self) -> Num:
        return self.context

    def keys_per_query(self, cap: Num = 0) -> Sym:
        return named("keys_per_query", where(cap, minimum(self.context, cap), self.context))

    def keys_read(self, window: Num = 0) -> Sym:
        return self.keys_per_query(window)


def decoding(seqs: Sym, context: Sym, drafts: Num = 0) -> Decoding:
    queries = where(drafts, named("verified_tokens", const(drafts) + 1), 1)
    return Decoding(seqs, queries, context - 1, context, drafts)


DECODE = decoding(variable("decode_seqs"), variable("decode_context"), variable("drafts"))
REPLAYS_STATE = variable("spec_state")
"""Whether recurrent layers run the accepted drafts again, instead of keeping every state."""
STEP_PREFILL = Queries(variable("prefill_seqs"), variable("prefill_new"), variable("prefill_past"))
PREFILLING = STEP_PREFILL.seqs > 0
IN_GRAPH = ~PREFILLING & has_graph(HALF_BATCHES * DECODE.seqs, DECODE.new)
_all_tokens = HALF_BATCHES * (DECODE.tokens + STEP_PREFILL.tokens)
PIECEWISE = PREFILLING & (_all_tokens <= variable("piecewise_tokens"))
"""Whether the kernels between one layer's attention and the next run as a CUDA graph."""

_padded = graph_size(DECODE.seqs, speculating=DECODE.drafts)
_decode_tokens = DECODE.for_each(
    where(counts(Level.ENGINE_OVERHEAD) & IN_GRAPH, _padded, DECODE.seqs)
)
STEP_TOKENS = named("tokens", _decode_tokens + STEP_PREFILL.tokens)
SAMPLED_TOKENS = named(
    "sampled_tokens", _decode_tokens + where(PREFILLING, maximum(1, STEP_PREFILL.seqs), 0)
)

# A block with a `prefill_tail` runs on only that many tokens at the end of each prompt.
_runs_on_tail = (field("prefill_tail") > 0) & QUESTION["replay"].equals("bounded") & PREFILLING
_ending = variable("prompts_ending")
_tail = minimum(field("prefill_tail"), variable("context"))

PREFILL = Queries(
    where(_runs_on_tail, where(_ending > 0, maximum(1, _ending), 0), STEP_PREFILL.seqs),
    where(_runs_on_tail, _tail, STEP_PREFILL.new),
    where(_runs_on_tail, variable("context") - _tail, STEP_PREFILL.past),
)
"""The prompt tokens that the block being visited runs on."""

RUN_SHARE = where(_runs_on_tail & DECODE.seqs.eq(0), minimum(1, _ending), 1)
"""The share of steps like this one in which the block being visited runs at all."""

TOKENS = named("tokens", _decode_tokens + PREFILL.tokens)
"""The rows of the block's matmuls, including the padding of a CUDA graph."""

REAL_TOKENS = named("real_tokens", DECODE.tokens + PREFILL.tokens)
BUSY_RANKS = variable("busy_ranks")
