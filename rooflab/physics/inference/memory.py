"""The fullest GPU's memory, as the engine sees it, with `batch` sequences of `context` tokens."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from rooflab.formula import (
    Num,
    Sym,
    at,
    ceil,
    const,
    maximum,
    minimum,
    named,
    or_else,
    variable,
    where,
)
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

_GIVEN_FRACTION = variable("memory_fraction")
_REQUEST_LIMIT = variable("request_limit")
"""The running limit on each rank that the server was launched with, if it is known."""
_IS_MEASURED_RUN = variable("as_run")
"""A measured run that gives no memory fraction is taken to have used the default, if that starts.

Recipes for text benchmarks do, however, reclaim what SGLang reserves for a model's images.
"""
_RECLAIMS_VISION_RESERVE = _IS_MEASURED_RUN & BEFORE_LOADING & (variable("vision_params") > 0)
_LONGEST = or_else(variable("longest_request"), CONTEXT)


def _when_running(sequences: Num, value: Sym) -> Sym:
    """A value on a server that runs that many sequences on each rank."""
    return at(value, batch=DP * minimum(maximum(1, sequences), MAX_BATCH))


@dataclass(frozen=True)
class Cache:
    """The cache that fits beside some weights, under the engine's defaults if they leave enough.

    Otherwise the server is launched as an expert would launch it: with buffers for no more
    sequences than it runs, and with a higher memory fraction that is still safe. A fraction that
    the user gives is always kept.
    """

    weights: Sym
    per_sequence: Sym
    """The bytes that one sequence holds, apart from its recurrent state."""
    drafts: Num = 0

    def _server(self, max_num_seqs: Sym) -> Server:
        running = or_else(_REQUEST_LIMIT, RANK_SEQS)
        return Server(self.weights, running, or_else(_REQUEST_LIMIT, max_num_seqs), self.drafts)

    @cached_property
    def _default_server(self) -> Server:
        return self._server(maximum(RANK_SEQS, DEFAULT_REQUESTS))

    @cached_property
    def _minimal_server(self) -> Server:
        return self._server(RANK_SEQS)

    @cached_property
    def _default_fraction(self) -> Sym:
        server = self._default_server
        return or_else(
            _GIVEN_FRACTION,
            minimum(server.default_fraction, server.highest_fraction),
        )

    @cached_property
    def _max_fraction(self) -> Sym:
        return or_else(_GIVEN_FRACTION, self._minimal_server.highest_fraction)

    @cached_property
    def bytes_per_request(self) -> Sym:
        """The bytes of a running request, including the spare copies of its recurrent state."""
        state = variable("state_slots") * STATE_PER_SEQ
        return maximum(1, self.per_sequence + state, state / variable("state_pool_share"))

    @staticmethod
    def _for_one_request(value: Sym) -> Sym:
        """Settings are chosen for one request, so that a smaller batch never fits less well."""
        return at(value, batch=1, context=_LONGEST, stage=WHOLE_MODEL)

    @cached_property
    def _default_cache_ratio(self) -> Sym:
        """The default settings' cache, divided by what the tightest settings would add, up to 1.

        Below 1 the fraction is raised. The cache then gets as much as the defaults would have
        wasted, so that lighter weights never give a smaller cache.
        """
        default = min_over_stages(self._default_server.room(self._default_fraction))
        gain = min_over_stages(self._minimal_server.room(self._max_fraction)) - default
        return where(
            _IS_MEASURED_RUN,
            1,
            self._for_one_request(minimum(1, maximum(0, default) / maximum(1, gain))),
        )

    @cached_property
    def _raised_fraction(self) -> Sym:
        span = self._max_fraction - self._default_fraction
        raised = self._max_fraction - self._default_cache_ratio * span
        return or_else(_GIVEN_FRACTION, thousandths(raised))

    @cached_property
    def _needs_max_fraction(self) -> Sym:
        """Whether even the raised fraction leaves no space for one request."""
        raised = self._minimal_server.room(self._raised_fraction)
        default = self._default_server.room(self._default_fraction)
        room = where(self._default_cache_ratio < 1, raised, default)
        spare = min_over_stages(room - self.bytes_per_request)
        return _RECLAIMS_VISION_RESERVE | self._for_one_request(spare < 0)

    @cached_property
    def needs_tight_memory(self) -> Sym:
        """Whether the server needs tighter memory settings than the engine's defaults."""
        return (self._default_cache_ratio < 1) | self._needs_max_fraction

    @cached_property
    def fraction(self) -> Sym:
        raised = where(self._default_cache_ratio < 1, self._raised_fraction, self._default_fraction)
        return named(
            "effective_fraction", where(self._needs_max_fraction, self._max_fraction, raised)
        )

    @cached_property
    def server(self) -> Server:
        return self._server(
            where(self.needs_tight_memory, RANK_SEQS, maximum(RANK_SEQS, DEFAULT_REQUESTS))
        )

    @cached_property
    def room(self) -> Sym:
        return named("cache_capacity_bytes", self.server.room(self.fraction), "B")

    @cached_property
    def fits_one_request(self) -> Sym:
        """Whether one request of `context` tokens fits."""
        return _when_running(1, min_over_stages(self.room / self.bytes_per_request)) >= 1

    @cached_property
    def max_running(self) -> Sym:
        """How many requests of `context` tokens one rank can run. It need not be a whole number.

        Buffers grow nearly in proportion to the running sequences, and take memory from the cache.
        A line through two loads therefore gives a guess. Each guess is then cut to the number that
        fits beside its own buffers.
        """
        in_pool = min_over_stages(self.server.pool(self.fraction) / self.bytes_per_request)
        most = _when_running(1, in_pool)

        def improved(guess: Sym) -> Sym:
            lost = maximum(0, most - _when_running(guess, in_pool))
            return most / (1 + lost / minimum(maximum(1, guess), MAX_BATCH))

        first = improved(most)
        guesses = (first, improved(first), 0.9 * improved(first) - 16)
        found = maximum(1, *(minimum(guess, _when_running(guess, in_pool)) for guess in guesses))
        return where(
            self.fits_one_request,
            where(_GIVEN_FRACTION, minimum(found, self._max_running_by_buffers), found),
            0,
        )

    @cached_property
    def _max_running_by_buffers(self) -> Sym:
        """The most sequences whose buffers fit outside a given memory fraction, to within 5%."""
        fits = min_over_stages(self.server.free_for_cache - self.server.pool(self.fraction)) >= 0
        found = const(1)
        for power in (8, 4, 2, 1, 1 / 2, 1 / 4, 1 / 8, 1 / 16):
            found = where(_when_running(found * 2**power, fits), found * 2**power, found)
        return where(_when_running(MAX_BATCH, fits), MAX_BATCH, found)

    def findings(self, fits: Sym) -> list[Finding]:
        """Remarks on the settings that were chosen, and on a given fraction that cannot work."""
        server, given, tight = self.server, _GIVEN_FRACTION, self.needs_tight_memory
        raised = tight & ~given & ~MEASURES_HEADROOM
        too_large = max_over_stages(server.pool(self.fraction) > maximum(0, server.free_for_cache))
        needed = RANK_SEQS * (self.per_sequence + STATE_PER_SEQ)
        spare_at_max = min_over_stages(self._minimal_server.room(self._max_fraction) - needed)
        higher_would_fit = ~fits & ~given & ~MEASURES_HEADROOM & (spare_at_max >= 0)
        fits_without_limit = at(self.fits_one_request, request_limit=0)
        return [
            remark("higher_fraction_fits", higher_would_fit, fraction=self._max_fraction),
            remark("fraction_raised", fits & raised, fraction=self.fraction),
            remark("limit_lowered", fits & tight & ~_REQUEST_LIMIT, most=RANK_SEQS),
            remark("chunk_lowered", fits & CHUNK_LOWERED, tokens=PREFILL_BUDGET),
            remark("fraction_too_high", given & too_large, most=server.highest_fraction),
            remark("limit_too_high", ~fits & _REQUEST_LIMIT & fits_without_limit),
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
_fullest_stage = max_over_stages(where(_USED >= USED * (1 - 1e-12), STAGE, 0))
MEMORY = {
    **{name: where(PP > 1, at(part, stage=_fullest_stage), part) for name, part in _PARTS.items()},
    "used_bytes": USED,
    "capacity_bytes": CAPACITY,
}
