"""Clients that want more cache than there is, on an engine that lets requests grow into it.

Such an engine admits more than it can keep. Those that it evicts wait between their tokens instead
of before the first, and are then prefilled again.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from rooflab.formula import Sym, log, maximum, minimum, named, where
from rooflab.physics.serving.closed_loop.clients import Clients, clamp


@dataclass(frozen=True)
class Overflow:
    """The counts are of one rank's requests."""

    clients: Clients
    grows: Sym
    """Whether the engine admits a request before all of its output has room."""
    cautious: Sym
    """Whether it still sets some of that aside, and so evicts less."""
    wanted: Sym
    seats: Sym
    whole_seats: Sym
    """If every request were at its end at once."""
    together: Sym
    """How far `seats` already counts them so."""

    @cached_property
    def _growth(self) -> Sym:
        return self.clients.output / (self.clients.prompt + self.clients.output)

    @cached_property
    def _fill(self) -> Sym:
        return where(self.grows, self.wanted / maximum(1, self.seats), 0)

    @cached_property
    def _slack(self) -> Sym:
        """A cautious engine needs room for a whole request, which a few others do not leave."""
        return where(self.cautious, clamp(1 - 2 / maximum(1, self.seats)), 1)

    @cached_property
    def prefill_again_s(self) -> Sym:
        """For each decode step. A cache that is nearly full on average overflows now and then."""
        c = self.clients
        overflows = clamp(5 * (self._fill - 1 + 0.08 * (1 - self.together)))
        evictions = self._growth * where(self.cautious, minimum(0.2, c.output / 10_000), 0.65)
        each_s = (1 + c.output / c.prompt / 6) * c.burst_s / c.decode_steps
        return named("prefill_again_s", where(overflows, overflows * evictions * each_s, 0), "s")

    def turns(self, by_seats: Sym) -> Sym:
        """The clients that share a seat. Overflow parts equal requests, so more of them fit."""
        parted = maximum(1, by_seats / (1 + 0.27 * self._growth * self.together * self._slack))
        return where(self._fill > 1, parted, by_seats)

    def evicted_share(self, turns: Sym) -> Sym:
        """Of a request's wait for a seat, what falls after its first token."""
        lengthening = log(1 + self.clients.output / self.clients.prompt)
        share = where(self.cautious, 0.18, 0.36) * lengthening + 0.6 * self._growth * self.together
        falling = 1 + where(self.cautious, 0.6, 0.2) * (turns - 1)
        return named(
            "evicted_share", where(self._fill > 1, self._slack * minimum(0.85, share) / falling, 0)
        )

    def crowding_s(self, seat_time_s: Sym) -> Sym:
        """Clients that start together overflow a cache that would hold them spread out.

        They wait until they are spread over enough of a round, once in the whole run.
        """
        c, whole = self.clients, maximum(1, self.whole_seats)
        crowds = self.grows & (self.wanted > whole) & (whole + 1 < self.seats)
        needed = minimum(1, (1 / whole - 1 / self.wanted) / (1 / whole - 1 / self.seats))
        by_lengths = 0.65 * (1 - c.min_ratio) * c.longest_output / c.output
        short = maximum(0, needed - by_lengths - c.mixes * c.burst_steps / c.decode_steps)
        return named("crowding_s", where(crowds, short**2.3 * seat_time_s / 2, 0), "s")
