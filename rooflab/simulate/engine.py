"""A simulated serving engine: it takes requests in, runs the scheduler's steps and keeps time.

A prompt's last chunk gives its first token, and each decode step gives one more. Decode steps
between two events are added up at once, so a simulation costs time only for each request and each
prefill step.
"""

from __future__ import annotations

import heapq
import math
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from rooflab.simulate.front_end import FrontEnd
from rooflab.simulate.limits import Limits
from rooflab.simulate.requests import Request, RequestState, Served
from rooflab.simulate.scheduler import Scheduler, Step

__all__ = ["Limits", "Request", "Run", "Step", "run_steps"]

_GOLDEN_RATIO = (5**0.5 - 1) / 2
"""The fractions of its multiples are spread evenly, so they round a mean without bias."""
_LINEAR_STEPS = 64
"""Step time is taken as linear over this many decode steps, or an eighth of the context if more."""


@dataclass(frozen=True)
class Run:
    served: list[Served]
    """In the order in which the requests were given."""
    rejected: list[Request]
    """The requests that are too long for the cache even alone."""
    steps: int
    peak_running: int
    peak_cache_share: float
    preemptions: int
    recomputed_tokens: int


def run_steps(
    requests: Sequence[Request], step_s: Callable[[Step], float], policy: str, limits: Limits
) -> Run:
    """Serve requests by priority, then arrival. `step_s` gives a step's time, above zero.

    `static` runs a batch to its end before it forms the next. `continuous` admits at any step,
    and decoding waits for prompts. `chunked` decodes in the same steps as it prefills.
    """
    states, rejected = [], []
    for index, request in enumerate(requests):
        if limits.cache_share(request.prompt + request.output) <= limits.largest_share:
            states.append(RequestState(index, request, computed_tokens=request.skipped))
        else:
            rejected.append(request)
    scheduler = Scheduler(policy, limits)
    engine = Engine(FrontEnd(states, limits), scheduler, step_s)
    engine.run()
    return Run(
        served=[engine.served[index] for index in sorted(engine.served)],
        rejected=rejected,
        steps=engine.steps,
        peak_running=scheduler.peak_running,
        peak_cache_share=scheduler.block_manager.peak_usage,
        preemptions=scheduler.preemptions,
        recomputed_tokens=scheduler.recomputed_tokens,
    )


class Engine:
    def __init__(
        self, front_end: FrontEnd, scheduler: Scheduler, step_s: Callable[[Step], float]
    ) -> None:
        self.front_end, self.scheduler, self.step_s = front_end, scheduler, step_s
        self.now, self.steps = 0.0, 0
        self.served: dict[int, Served] = {}
        self.input_queue: deque[tuple[int, float, RequestState]] = deque()
        """Requests that the scheduler has not seen yet, because it plans steps ahead. Each has
        the first step that was not yet planned when it was received, and the time of that."""
        self._mean_steps_ahead = 0 if scheduler.is_static else scheduler.limits.steps_ahead
        self._steps_ahead = 0
        self._must_replan = False

    def run(self) -> None:
        scheduler, in_transit = self.scheduler, self.front_end.in_transit
        while in_transit or self.input_queue or scheduler.waiting or scheduler.num_running:
            self._receive()
            next_event = in_transit[0][0] if in_transit else math.inf
            if scheduler.is_static and scheduler.waiting and not scheduler.num_running:
                next_event = min(next_event, scheduler.admit_static_batch(self.now))
            scheduler.preempt_until_next_token_fits()
            if scheduler.prefilling or (not scheduler.is_static and scheduler.admit(self.now)):
                self._prefill()
            elif scheduler.decoding:
                self._decode(math.inf if scheduler.is_static else next_event)
            else:
                self.now = next_event

    def _receive(self) -> None:
        """Hand new requests to the scheduler, once the steps planned before them have run."""
        in_transit, input_queue = self.front_end.in_transit, self.input_queue
        while in_transit and in_transit[0][0] <= self.now:
            received, _, state = heapq.heappop(in_transit)
            if not input_queue:
                self._steps_ahead = int(self._mean_steps_ahead + self.steps * _GOLDEN_RATIO % 1)
            input_queue.append((self.steps + self._steps_ahead, received, state))
        replans = self._must_replan or not self.scheduler.num_running
        self._must_replan = False
        while input_queue and (replans or input_queue[0][0] <= self.steps):
            _, received, state = input_queue.popleft()
            self.scheduler.add(state, received)

    def _prefill(self) -> None:
        scheduler = self.scheduler
        step, completed_prompts = scheduler.schedule_prefill(self.now)
        self.now += self.step_s(step)
        self.steps += 1
        # After a step without decoding, the scheduler looks for more prompts before it decodes.
        self._must_replan = not scheduler.mixes_prefill
        if step.seqs:
            for state in scheduler.postprocess_decode(1):
                self._finish(state)
        for state in completed_prompts:
            if scheduler.postprocess_prefill(state, self.now):
                self._finish(state)

    def _decode(self, next_event: float) -> None:
        """Run decode steps until the scheduler has something to decide, or until `next_event`."""
        scheduler = self.scheduler
        seqs = len(scheduler.decoding)
        context = scheduler.decoding_tokens / seqs
        limit = max(_LINEAR_STEPS, int(context) // 8)
        if self.input_queue:
            limit = min(limit, self.input_queue[0][0] - self.steps)
        steps = scheduler.max_decode_steps(limit)

        # Each step takes `slope` longer than the last, so n of them take n (base + slope n / 2).
        first, slope, time_left = self.step_s(Step(seqs, context)), 0.0, next_event - self.now
        if first >= time_left:
            steps = 1
        if steps > 1:
            slope = (self.step_s(Step(seqs, context + steps - 1)) - first) / (steps - 1)
        base = first - slope / 2
        if steps > 1 and steps * (base + slope * steps / 2) > time_left:
            root = 2 * time_left / (base + math.sqrt(max(0, base**2 + 2 * slope * time_left)))
            steps = min(steps, math.ceil(root - 1e-9))
        self.now += steps * (base + slope * steps / 2)
        self.steps += steps
        for state in scheduler.postprocess_decode(steps):
            self._finish(state)

    def _finish(self, state: RequestState) -> None:
        self.served[state.index] = Served(
            state.request, state.admitted, state.first_token, self.now
        )
        if self.front_end.backlog:
            self.front_end.send_next(self.now)
