"""Where a run's requests come from: the generator, or a trace that is replayed at some rate."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Protocol

import numpy as np

from rooflab.formula import Array
from rooflab.simulate.profile import common_keys
from rooflab.simulate.requests import Request

SAMPLE_SIZE = 3000
_CACHE_WARM_UP = 1000


class Traffic(Protocol):
    @property
    def sample(self) -> Sequence[Request]:
        """Requests like those that it sends, in order, with its longest among them."""

    def routed_by_prefix(self, share: float) -> Traffic:
        """As a `share` of the replicas sees it, if a router divides the prefixes among them all."""

    def warm_up(self, rate: float, replicas: int = 1) -> int:
        """How many requests it takes for prefix caches to hold what they would in the long run."""

    def requests(self, count: int, rate: float, share: float, seed: int) -> list[Request]:
        """The first requests in a `share` of the traffic, which as a whole has this `rate`."""


@dataclass(frozen=True)
class TraceTraffic:
    """A trace's busiest stretch, sped up or slowed down. A short trace is repeated."""

    trace: Sequence[Request]
    """By arrival."""

    @cached_property
    def rate(self) -> float:
        """Its own mean rate, or 0 if its requests all arrive at once."""
        span = self.trace[-1].arrival - self.trace[0].arrival
        return (len(self.trace) - 1) / span if span else 0

    @cached_property
    def sample(self) -> Sequence[Request]:
        longest = max(self.trace, key=lambda request: request.prompt + request.output)
        start = max(0, len(self.trace) // 2 - 2 * SAMPLE_SIZE)
        middle = self.trace[start : start + 4 * SAMPLE_SIZE]
        return middle if longest in middle else [*middle, longest]

    @cached_property
    def _shares_prefixes(self) -> bool:
        return any(request.prefix for request in self.trace)

    def routed_by_prefix(self, share: float) -> Traffic:
        """A share of a trace is always made of whole sessions."""
        return self

    def warm_up(self, rate: float, replicas: int = 1) -> int:
        return min(_CACHE_WARM_UP, len(self.trace) // 2) if self._shares_prefixes else 0

    @cached_property
    def _columns(self) -> Array:
        """Each request's arrival, tokens, and a number that the turns of its session share.

        A session is known by the first part of its prefix that is not a common one.
        """
        common = common_keys(self.trace)
        rows = [
            (
                r.arrival,
                r.prompt - r.skipped + r.output,
                next((key for key, _ in r.prefix if key not in common), -1 - index),
            )
            for index, r in enumerate(self.trace)
        ]
        columns = np.array(rows, float).T
        columns[2] = np.unique(columns[2], return_inverse=True)[1]
        return columns

    def requests(self, count: int, rate: float, share: float, seed: int) -> list[Request]:
        arrivals, tokens, sessions = self._columns
        size, draw = len(self.trace), np.random.default_rng(seed)
        laps = 1 if size * share >= 1.05 * count else math.ceil(1.1 * count / (size * share))
        index, lap = np.tile(np.arange(size), laps), np.repeat(np.arange(laps), size)
        times = (arrivals[index] - arrivals[0]) * self.rate + lap * size
        if not self.rate:
            times = draw.exponential(1, len(index)).cumsum()
        kept = draw.random((laps, size))[lap, sessions.astype(int)[index]] < share
        index, lap, times = index[kept], lap[kept], times[kept] / rate
        if len(index) < count:  # a few sessions held most of the requests
            return self.requests(count, rate * share, 1, seed)
        work = tokens[index].cumsum()
        last = slice(count - 1, None)
        starts = len(index) - count + 1
        load = (work[last] - work[:starts]) / np.maximum(1e-9, times[last] - times[:starts])
        start = int(load.argmax())
        columns = (x[start : start + count].tolist() for x in (index, lap, times - times[start]))
        return [_on_lap(self.trace[i], lap, time) for i, lap, time in zip(*columns, strict=True)]


def _on_lap(request: Request, lap: int, arrival: float) -> Request:
    """A repeat of a trace has other text, and so hits nothing of the earlier ones."""
    name, _, prompt, output, priority, cached, prefix = request
    if lap:
        prefix = tuple((key + (lap << 40), tokens) for key, tokens in prefix)
    return Request(name, arrival, prompt, output, priority, cached, prefix)
