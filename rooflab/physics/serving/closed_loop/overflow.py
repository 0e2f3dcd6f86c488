"""Clients that need more cache than there is, on an engine that lets requests grow into it.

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
    """The preemptions on one rank. All counts are of that rank's requests."""

    clients: Clients
    grows: Sym
    """Whether the engine admits a request before there is space for all of its output."""
    reserved_share: Sym
    """The share of the output that it still reserves. If that is not 0, it evicts less."""
    requested: Sym
    max_running: Sym
    max_running_at_full_length: Sym
    """The requests that would fit if they all reached their full length at once."""
    ending_together: Sym
    """How far `max_running` already counts them at their full length, from 0 to 1."""

    @cached_property
    def _growth(self) -> Sym:
        return self.clients.output / (self.clients.prompt + self.clients.output)

    @cached_property
    def _fill(self) -> Sym:
        return where(self.grows, self.requested / maximum(1, self.max_running), 0)

    @cached_property
    def _slack(self) -> Sym:
        """An engine that reserves output admits only whole requests. Few fit a small cache."""
        return where(self.reserved_share, clamp(1 - 2 / maximum(1, self.max_running)), 1)

    @cached_property
    def eviction_prefill_s(self) -> Sym:
        """The time per decode step spent prefilling evicted requests again.

        A cache that is nearly full on average also overflows now and then.
        """
        c = self.clients
        overflows = clamp(5 * (self._fill - 1 + 0.08 * (1 - self.ending_together)))
        evictions = self._growth * where(self.reserved_share, minimum(0.2, c.output / 10_000), 0.65)
        each_s = (1 + c.output / c.prompt / 6) * c.burst_s / c.decode_steps
        return named("eviction_prefill_s", where(overflows, overflows * evictions * each_s, 0), "s")

    def clients_per_slot(self, by_capacity: Sym) -> Sym:
        """The clients that share a running slot.

        Evictions spread equal requests out, so more fit.
        """
        desynchronised = maximum(
            1, by_capacity / (1 + 0.27 * self._growth * self.ending_together * self._slack)
        )
        return where(self._fill > 1, desynchronised, by_capacity)

    def evicted_share(self, clients_per_slot: Sym) -> Sym:
        """The share of a request's wait for the cache that falls after its first token."""
        lengthening = log(1 + self.clients.output / self.clients.prompt)
        share = (
            where(self.reserved_share, 0.18, 0.36) * lengthening
            + 0.6 * self._growth * self.ending_together
        )
        falling = 1 + where(self.reserved_share, 0.6, 0.2) * (clients_per_slot - 1)
        return named(
            "evicted_share", where(self._fill > 1, self._slack * minimum(0.85, share) / falling, 0)
        )

    def initial_overflow_s(self, residence_s: Sym) -> Sym:
        """Clients that start together overflow a cache that would hold them spread out.

        They wait until they are spread over enough of a round, once in the whole run.
        """
        c, at_full_length = self.clients, maximum(1, self.max_running_at_full_length)
        overflows = (
            self.grows & (self.requested > at_full_length) & (at_full_length + 1 < self.max_running)
        )
        needed = minimum(
            1,
            (1 / at_full_length - 1 / self.requested) / (1 / at_full_length - 1 / self.max_running),
        )
        by_lengths = 0.65 * (1 - c.min_ratio) * c.longest_output / c.output
        short = maximum(0, needed - by_lengths - c.mixes * c.burst_steps / c.decode_steps)
        return named("initial_overflow_s", where(overflows, short**2.3 * residence_s / 2, 0), "s")
