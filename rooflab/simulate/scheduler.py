"""Which requests run in each step: admission, chunked prefill and preemption."""

from __future__ import annotations

import heapq
import math
import random
from collections import deque
from typing import NamedTuple

from rooflab.simulate.block_manager import BlockManager
from rooflab.simulate.limits import Limits
from rooflab.simulate.requests import RequestState

_RETRACT_DECODE_STEPS = 20
"""After a preemption, SGLang expects each request to produce this many more tokens."""


class Step(NamedTuple):
    """One step's load. The prompt work is that of the busiest lane."""

    seqs: int
    """How many requests decode, over all lanes."""
    context: float
    """Their mean length, counting the token that is being read."""
    tokens: int = 0
    """How many prompt tokens are prefilled."""
    new: float = 1
    """The length of the chunk that a prompt token is in, averaged over the tokens."""
    past: float = 0
    """The cached tokens before that chunk, averaged in the same way."""
    ending: bool = False
    """Whether a prompt ends in this step."""
    busy_lanes: float = 1
    """All lanes' prompt tokens divided by the busiest lane's."""


class Scheduler:
    """A request waits, then runs: first in `prefilling`, and then in `decoding`."""

    def __init__(self, policy: str, limits: Limits, *, caches_prefixes: bool = False) -> None:
        self.limits = limits
        self.is_static, self.mixes_prefill = policy == "static", policy == "chunked"
        self.block_manager = BlockManager(
            limits,
            reserves_output=limits.reserves_output or self.is_static,
            caches_prefixes=caches_prefixes,
        )
        self.waiting: list[tuple[float, float, int, RequestState]] = []
        """A heap, by priority and then arrival. Preempted requests come first."""
        self.waiting_since = 0.0
        self.prefilling: deque[RequestState] = deque()
        self.decoding: dict[int, RequestState] = {}
        """By index, in the order in which they began to decode."""
        self.last_steps: list[tuple[int, int]] = []
        """A heap of the decode step in which each decoding request will finish, and its index."""
        self.num_running = self.decode_step = 0
        self.decoding_tokens = self.tokens_per_step = 0.0
        """The lengths of the decoding requests added up, and what each step adds to that."""
        self.peak_running = self.preemptions = self.recomputed_tokens = 0
        self._gauss = random.Random(0).gauss

    def add(self, state: RequestState, now: float) -> None:
        if not self.waiting:
            self.waiting_since = now
        request = state.request
        heapq.heappush(self.waiting, (request.priority, request.arrival, state.index, state))

    def admit(self, now: float) -> bool:
        """Start the first waiting request, if there is a slot and room in the cache for it."""
        if not self.waiting or self.num_running >= self.limits.slots:
            return False
        state, is_alone = self.waiting[0][-1], not self.num_running
        if not self.block_manager.try_allocate(state, self.decode_step, is_alone):
            return False
        heapq.heappop(self.waiting)
        if math.isnan(state.admitted):
            state.admitted, state.hit_tokens = now, state.computed_tokens
        elif state.has_output:
            self.recomputed_tokens += state.length - state.computed_tokens
        self.prefilling.append(state)
        self.num_running += 1
        if self.num_running > self.peak_running:
            self.peak_running = self.num_running
        return True

    def admit_prefilled(self, now: float) -> None:
        """Start the first waiting requests that came with their cache, as from a prefill worker."""
        waiting = self.waiting
        while waiting and (state := waiting[0][-1]).computed_tokens == state.length:
            if not self.admit(now):
                return
            self.postprocess_prefill(self.prefilling.pop(), now)

    def admit_static_batch(self, now: float) -> float:
        """Start a batch that is full or has waited long enough. Otherwise, give when it is due."""
        due = self.waiting_since + self.limits.static_wait
        if len(self.waiting) < self.limits.slots and due > now:
            return due
        while self.admit(now):
            pass
        return math.inf

    def preempt_until_next_token_fits(self) -> None:
        while self.decoding and self.num_running > 1 and not self.block_manager.can_append():
            self.preempt(next(reversed(self.decoding.values())))

    def preempt(self, state: RequestState) -> None:
        """Free a decoding request's cache. It waits again, and must recompute what is lost."""
        self.block_manager.prepare_preemption()
        self._stop_decoding(state)
        self.preemptions += 1
        state.computed_tokens = 0
        heapq.heappush(self.waiting, (-math.inf, state.admitted, state.index, state))
        ratio, others = self.block_manager.new_token_ratio, self.decoding.values()
        if ratio.initial and others:
            produced = self.decoding_tokens - sum(other.request.prompt for other in others)
            expected = produced + _RETRACT_DECODE_STEPS * len(others)
            wanted = sum(other.request.output for other in others)
            ratio.reset(min(1, expected / wanted), self.decode_step)

    def schedule_prefill(self, now: float) -> tuple[Step, list[RequestState], int]:
        """The next step that prefills, the requests whose prompts it completes, and its lanes.

        Each prompt goes to the lane that has the fewest tokens so far.
        """
        budget, num_lanes, prefilling = self._token_budget(), self.limits.lanes, self.prefilling
        # A heap of each lane's tokens, their `past` and `new` added up, and whether a prompt ends.
        lanes: list[tuple[int, int, int, bool]] = []
        completed: list[RequestState] = []
        unfinished: list[RequestState] = []
        while len(lanes) < num_lanes or lanes[0][0] < budget:
            if not prefilling and (self.is_static or not self.waiting or not self.admit(now)):
                break
            state = prefilling.popleft()
            is_new_lane = len(lanes) < num_lanes
            tokens, past, new, ending = (0, 0, 0, False) if is_new_lane else heapq.heappop(lanes)
            remaining = state.length - state.computed_tokens
            chunk = min(remaining, budget - tokens)
            past, new = past + chunk * state.computed_tokens, new + chunk * chunk
            state.computed_tokens += chunk
            heapq.heappush(lanes, (tokens + chunk, past, new, ending or chunk == remaining))
            (completed if chunk == remaining else unfinished).append(state)
        if unfinished:
            prefilling.extendleft(reversed(unfinished))

        tokens, past, new, ending = max(lanes)
        busy_lanes = sum([lane[0] for lane in lanes]) / tokens if len(lanes) > 1 else 1
        seqs = len(self.decoding) if self.mixes_prefill else 0
        context = self.decoding_tokens / seqs if seqs else 1
        step = Step(seqs, context, tokens, new / tokens, past / tokens, ending, busy_lanes)
        return step, completed, len(lanes)

    def max_decode_steps(self, limit: int) -> int:
        """How many decode steps can run, up to `limit`, before a request ends or memory is full."""
        until_first_ends = self.last_steps[0][0] - self.decode_step
        return self.block_manager.steps_that_fit(min(until_first_ends, limit))

    def postprocess_prefill(self, state: RequestState, now: float) -> bool:
        """Record the token that a prompt's last chunk gives. True if that finishes the request."""
        if not state.has_output:
            state.first_token, state.has_output = now, True
        state.length += 1
        steps = remaining = state.final_length - state.length
        if remaining and self.limits.accept_length > 1:
            steps = self._speculative_steps(remaining)
            state.tokens_per_step = remaining / steps
        self.block_manager.end_prefill(state, steps)
        if not remaining:
            self.block_manager.free(state, 0)
            self.num_running -= 1
            return True
        state.first_decode_step, state.last_decode_step = self.decode_step, self.decode_step + steps
        self.tokens_per_step += state.tokens_per_step
        self.decoding[state.index] = state
        heapq.heappush(self.last_steps, (state.last_decode_step, state.index))
        self.decoding_tokens += state.length
        return False

    def _speculative_steps(self, tokens: int) -> int:
        """How many steps give that many tokens. A renewal process has this mean and variance."""
        mean, variance = self.limits.accept_length, self.limits.accept_variance
        overshoot = (variance + mean * (mean - 1)) / (2 * mean)
        steps = self._gauss((tokens + overshoot) / mean, math.sqrt(tokens * variance / mean**3))
        return max(1, min(tokens, round(steps)))

    def postprocess_decode(self, steps: int) -> list[RequestState]:
        """Advance each decoding request by some steps, and return those that finish."""
        self.decode_step += steps
        self.decoding_tokens += steps * self.tokens_per_step
        self.block_manager.append(steps)
        finished = []
        while self.last_steps and self.last_steps[0][0] <= self.decode_step:
            last_step, index = heapq.heappop(self.last_steps)
            state = self.decoding.get(index)
            if state and state.last_decode_step == last_step:  # or else it has been preempted
                self._stop_decoding(state)
                finished.append(state)
        return finished

    def _token_budget(self) -> int:
        """A cold engine takes the clients' first prompts gradually, but before any answer ends."""
        limits, state = self.limits, self.prefilling[0]
        if state.index >= limits.clients or state.has_output or not self.mixes_prefill:
            return limits.chunk
        prompt, output = state.request.prompt, state.request.output
        in_time = math.ceil(limits.clients / limits.lanes) * prompt / max(1, output - 32)
        gradual = max(prompt, limits.opening_share * limits.chunk, in_time)
        return min(limits.chunk, math.ceil(gradual))

    def _stop_decoding(self, state: RequestState) -> None:
        steps = self.decode_step - state.first_decode_step
        produced = steps * state.tokens_per_step
        self.decoding_tokens -= state.length + produced
        self.tokens_per_step -= state.tokens_per_step
        state.length += int(produced + 1e-6)
        self.block_manager.free(state, steps)
        self.num_running -= 1
        del self.decoding[state.index]
