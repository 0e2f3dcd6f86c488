"""The fullest GPU's memory, as the engine sees it, with `batch` sequences of `context` tokens."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from rooflab.formula import Num, Sym, at, ceil, const, maximum, minimum, named, variable, where
from rooflab.physics.inference import footprint
from rooflab.physics.inference.chunking import CHUNK_LOWERED, PREFILL_BUDGET
from rooflab.physics.inference.sizing import BEFORE_LOADING, MEASURES_HEADROOM, Server, thousandths
from rooflab.physics.inference.stages import (
    STAGE,
    WHOLE_MODEL,
    max_over_stages,
    min_over_stages,
    over_layers,
)
from rooflab.physics.system.engine_defaults import CAPACITY, DEFAULT_REQUESTS
from rooflab.physics.system.inputs import BATCH, CONTEXT, MAX_BATCH
from rooflab.physics.system.layout import DP, PP
from rooflab.physics.system.rules import Finding, remark

RANK_SEQS = named("sequences_per_rank", ceil(BATCH / DP))

KV_PER_SEQ = named("kv_per_sequence", over_layers(lambda block: block.cache_bytes, "B"), "B")
STATE_PER_SEQ = named("state_per_sequence", over_layers(lambda block: block.state_bytes, "B"), "B")

_GIVEN = variable("memory_fraction")
_LIMIT = variable("request_limit")
"""The running limit on each rank that the server was launched with, if it is known."""
_AS_RUN = variable("as_run")
"""A measured run that does not give its fraction is taken to have used the default, if it starts.
Recipes for text benchmarks do take back what SGLang keeps for a multimodal model's images."""
_TUNED = _AS_RUN & BEFORE_LOADING & (variable("vision_params") > 0)
_LONGEST = where(variable("longest_request"), variable("longest_request"), CONTEXT)


def _running(sequences: Num, value: Sym) -> Sym:
    """On a server that runs that many on each rank."""
    return at(value, batch=DP * minimum(maximum(1, sequences), MAX_BATCH))


@dataclass(frozen=True)
class Cache:
    """The cache beside some weights, under the engine's default settings where they leave room.

    Where they do not, the server is launched as an expert would: with buffers for no more
    sequences than it runs, and a higher fraction that is still safe. A given fraction is kept.
    """

    weights: Sym
    per_sequence: Sym
    """All that one sequence holds but its recurrent state."""
    drafts: Num = 0

    def _server(self, prepared: Sym) -> Server:
        running = where(_LIMIT, _LIMIT, RANK_SEQS)
        return Server(self.weights, running, where(_LIMIT, _LIMIT, prepared), self.drafts)

    @cached_property
    def _usual(self) -> Server:
        return self._server(maximum(RANK_SEQS, DEFAULT_REQUESTS))

    @cached_property
    def _lean(self) -> Server:
        return self._server(RANK_SEQS)

    @cached_property
    def _usual_fraction(self) -> Sym:
        server = self._usual
        return where(_GIVEN, _GIVEN, minimum(server.default_fraction, server.highest_fraction))

    @cached_property
    def _lean_fraction(self) -> Sym:
        return where(_GIVEN, _GIVEN, self._lean.highest_fraction)

    @cached_property
    def each(self) -> Sym:
        """What a running request takes, where the engine keeps spare copies of its state."""
        state = variable("state_slots") * STATE_PER_SEQ
        return maximum(1, self.per_sequence + state, state / variable("state_pool_share"))

    @staticmethod
    def _alone(value: Sym) -> Sym:
        """Settings do not depend on the batch, so that a smaller one never fits less well."""
        return at(value, batch=1, context=_LONGEST, stage=WHOLE_MODEL)

    @cached_property
    def _ease(self) -> Sym:
        """The default's room over what more can be had, up to 1. Below that the default gives way.

        The cache then gets as much as the default would have wasted, so lighter weights never
        leave it less.
        """
        usual = min_over_stages(self._usual.room(self._usual_fraction))
        more = min_over_stages(self._lean.room(self._lean_fraction)) - usual
        return where(_AS_RUN, 1, self._alone(minimum(1, maximum(0, usual) / maximum(1, more))))

    @cached_property
    def _eased_fraction(self) -> Sym:
        raised = self._lean_fraction - self._ease * (self._lean_fraction - self._usual_fraction)
        return where(_GIVEN, _GIVEN, thousandths(raised))

    @cached_property
    def _needs_all(self) -> Sym:
        """Whether even that has no room for one request."""
        eased, usual = self._lean.room(self._eased_fraction), self._usual.room(self._usual_fraction)
        spare = min_over_stages(where(self._ease < 1, eased, usual) - self.each)
        return _TUNED | self._alone(spare < 0)

    @cached_property
    def tight(self) -> Sym:
        """Whether the defaults give way."""
        return (self._ease < 1) | self._needs_all

    @cached_property
    def fraction(self) -> Sym:
        eased = where(self._ease < 1, self._eased_fraction, self._usual_fraction)
        return named("fraction_in_force", where(self._needs_all, self._lean_fraction, eased))

    @cached_property
    def server(self) -> Server:
        return self._server(where(self.tight, RANK_SEQS, maximum(RANK_SEQS, DEFAULT_REQUESTS)))

    @cached_property
    def room(self) -> Sym:
        return named("cache_room_bytes", self.server.room(self.fraction), "B")

    @cached_property
    def holds_one(self) -> Sym:
        """Whether one request of `context` tokens fits."""
        return _running(1, min_over_stages(self.room / self.each)) >= 1

    @cached_property
    def seats(self) -> Sym:
        """How many requests of `context` tokens one rank can run; not a whole number.

        Buffers grow with the sequences that run, nearly in proportion. So lines through two loads
        give guesses, and of each guess no more are taken than fit beside its buffers.
        """
        held = min_over_stages(self.server.pool(self.fraction) / self.each)
        most = _running(1, held)

        def improved(guess: Sym) -> Sym:
            lost = maximum(0, most - _running(guess, held))
            return most / (1 + lost / minimum(maximum(1, guess), MAX_BATCH))

        first = improved(most)
        guesses = (first, improved(first), 0.9 * improved(first) - 16)
        found = maximum(1, *(minimum(guess, _running(guess, held)) for guess in guesses))
        return where(self.holds_one, where(_GIVEN, minimum(found, self._most_buffered), found), 0)

    @cached_property
    def _most_buffered(self) -> Sym:
        """The sequences whose buffers fit in what a given fraction leaves, to within 5%."""
        fits = min_over_stages(self.server.left - self.server.pool(self.fraction)) >= 0
        found = const(1)
        for power in (8, 4, 2, 1, 1 / 2, 1 / 4, 1 / 8, 1 / 16):
            found = where(_running(found * 2**power, fits), found * 2**power, found)
        return where(_running(MAX_BATCH, fits), MAX_BATCH, found)

    def findings(self, fits: Sym) -> list[Finding]:
        """On the settings that were chosen, and on a fraction that cannot work."""
        server = self.server
        raised = self.tight & ~_GIVEN & ~MEASURES_HEADROOM
        overfull = max_over_stages(server.pool(self.fraction) > maximum(0, server.left))
        needed = RANK_SEQS * (self.per_sequence + STATE_PER_SEQ)
        lean_spare = min_over_stages(self._lean.room(self._lean_fraction) - needed)
        could = ~fits & ~_GIVEN & ~MEASURES_HEADROOM & (lean_spare >= 0)
        return [
            remark("higher_fraction_fits", could, fraction=self._lean_fraction),
            remark("fraction_raised", fits & raised, fraction=self.fraction),
            remark("limit_lowered", fits & self.tight & ~_LIMIT, most=RANK_SEQS),
            remark("chunk_lowered", fits & CHUNK_LOWERED, tokens=PREFILL_BUDGET),
            remark("fraction_too_high", _GIVEN & overfull, most=server.highest_fraction),
            remark("limit_too_high", ~fits & _LIMIT & at(self.holds_one, request_limit=0)),
        ]


CACHE = Cache(footprint.LOADED_WEIGHTS, KV_PER_SEQ)
CACHE_ROOM = CACHE.room

_PARTS = {
    "weights_bytes": footprint.LOADED_WEIGHTS,
    "kv_bytes": named("kv_bytes", RANK_SEQS * KV_PER_SEQ, "B"),
    "state_bytes": named("state_bytes", RANK_SEQS * STATE_PER_SEQ, "B"),
    "activation_bytes": CACHE.server.peak,
    "reserve_bytes": named(
        "reserve_bytes", CAPACITY - footprint.LOADED_WEIGHTS - CACHE.server.peak - CACHE_ROOM, "B"
    ),
}
_USED = named("used_bytes", sum(list(_PARTS.values())[1:], footprint.LOADED_WEIGHTS), "B")

USED = max_over_stages(_USED)
FITS = USED <= CAPACITY

# The margin keeps rounding from hiding the stage that `USED` came from.
_fullest = max_over_stages(where(_USED >= USED * (1 - 1e-12), STAGE, 0))
MEMORY = {
    **{name: where(PP > 1, at(part, stage=_fullest), part) for name, part in _PARTS.items()},
    "used_bytes": USED,
    "capacity_bytes": CAPACITY,
}
