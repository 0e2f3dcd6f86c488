"""The clients, and their requests on the way to the engine."""

from __future__ import annotations

import heapq
import math
from collections import deque
from collections.abc import Iterable

from rooflab.simulate.limits import Limits
from rooflab.simulate.requests import RequestState


class FrontEnd:
    """Requests are sent at their arrival times, or in a closed loop if there are `clients`."""

    def __init__(self, states: Iterable[RequestState], limits: Limits) -> None:
        self.limits = limits
        self.backlog = deque(sorted(states, key=lambda state: state.request.arrival))
        """The requests that no client has sent yet."""
        self.in_transit: list[tuple[float, int, RequestState]] = []
        """A heap, by the time at which each reaches an engine."""
        self._last_sent = self._last_received = math.nan
        for _ in range(min(limits.clients or len(self.backlog), len(self.backlog))):
            self.send_next(0.0)

    def send_next(self, now: float) -> None:
        state = self.backlog.popleft()
        if self.limits.clients:
            state.request = state.request._replace(arrival=now)
        _, arrival, prompt, _, _, cached, prefix = state.request
        if arrival != self._last_sent:
            self._last_sent = arrival
            self._last_received = arrival + self.limits.front_end(prompt)
            if cached or prefix:
                cached = max(cached, sum([tokens for _, tokens in prefix]))
                self._last_received += self.limits.cached_token_s * min(cached, prompt)
        heapq.heappush(self.in_transit, (self._last_received, state.index, state))
