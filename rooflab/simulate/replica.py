"""One simulated engine: it takes requests in, runs the scheduler's steps and keeps time.

A prompt's last chunk gives its first token, and each decode step gives more. Decode steps between
two events are added up at once, so a simulation costs time only for each request and each prefill
step.
"""

from __future__ import annotations

import math
from collections import deque
from collections.abc import Callable

from rooflab.simulate.requests import RequestState
from rooflab.simulate.scheduler import Scheduler, Step
from rooflab.simulate.step_table import StepTable

_GOLDEN_RATIO = (5**0.5 - 1) / 2
"""The fractions of its multiples are spread evenly, so they round a mean without bias."""
_LINEAR_STEPS = 64
"""Step time is taken as linear over this many decode steps, or an eighth of the context if more."""


class Replica:
    """`act` is to be called at the time `wake`, which `receive` may bring forward."""

    def __init__(
        self,
        number: int,
        scheduler: Scheduler,
        step_s: Callable[[Step], float],
        finish: Callable[[Replica, RequestState], None],
    ) -> None:
        self.number, self.scheduler, self.step_s, self.finish = number, scheduler, step_s, finish
        self.now, self.steps, self.wake = 0.0, 0, math.inf
        self.link_free = 0.0
        """When a prefill worker will have sent the caches of its finished prompts, or a decode
        worker will have taken in its requests."""
        self.input_queue: deque[tuple[int, float, RequestState]] = deque()
        """Requests that the scheduler has not seen yet, because it plans steps ahead. Each has
        the first step that was not yet planned when it was received, and the time of that."""
        self._decode_s = step_s.decode_s if isinstance(step_s, StepTable) else self._decode_at_ends
        self._mean_steps_ahead = 0 if scheduler.is_static else scheduler.limits.steps_ahead
        self._in_closed_loop = scheduler.limits.clients > 0
        self._steps_ahead = 0
        self._drained, self._stages_passed = 0.0, 0
        """When the chunks in a pipeline will have left it, and how far a decode has come in it."""
        self._must_replan, self._is_idle = False, True
        self._planned, self._base_s, self._slope_s = 0, 0.0, 0.0
        """The decode steps under way since `now`. n of them take n (base + slope n / 2)."""

    @property
    def decode_step_s(self) -> float:
        """The time of the first of the decode steps that were last planned."""
        return self._base_s + self._slope_s / 2

    def receive(self, state: RequestState, time: float) -> bool:
        """Take a request in. True if that has changed `wake`."""
        ran, base, slope = self._planned, self._base_s, self._slope_s
        if ran > 1:
            passed = time - self.now
            root = 2 * passed / (base + math.sqrt(max(0, base * base + 2 * slope * passed)))
            ran = min(ran, math.ceil(root - 1e-9) or 1)
        if not self.input_queue:
            self._steps_ahead = int(self._mean_steps_ahead + (self.steps + ran) * _GOLDEN_RATIO % 1)
        steps = ran + self._steps_ahead
        self.input_queue.append((self.steps + steps, time, state))
        if self._is_idle:
            self.wake, self._is_idle = time, False
            return True
        if steps < self._planned and not self.scheduler.is_static:
            self._planned, self.wake = steps, self.now + steps * (base + slope * steps / 2)
            return True
        return False

    def act(self) -> None:
        """End the decode steps that were under way, and start the next steps."""
        scheduler, input_queue = self.scheduler, self.input_queue
        self.now = now = self.wake
        if self._planned:
            self.steps += self._planned
            finished, self._planned = scheduler.postprocess_decode(self._planned), 0
            for state in finished:
                self.finish(self, state)
            if finished and self._in_closed_loop:  # their clients may send again at this moment
                return
        if input_queue:
            replans = self._must_replan or not scheduler.num_running
            while input_queue and (replans or input_queue[0][0] <= self.steps):
                _, received, state = input_queue.popleft()
                scheduler.add(state, received)
        self._must_replan = self._is_idle = False
        due = math.inf
        if scheduler.is_static and scheduler.waiting and not scheduler.num_running:
            due = scheduler.admit_static_batch(now)
        if not scheduler.block_manager.can_append():
            scheduler.preempt_until_next_token_fits()
        if scheduler.waiting:
            scheduler.admit_prefilled(now)
        if scheduler.prefilling or (
            scheduler.waiting and not scheduler.is_static and scheduler.admit(now)
        ):
            self._prefill()
        elif scheduler.decoding:
            self._plan_decode()
        else:
            self.wake, self._is_idle = due, True

    def _prefill(self) -> None:
        scheduler = self.scheduler
        step, completed_prompts, lanes = scheduler.schedule_prefill(self.now)
        if scheduler.limits.stages == 1:
            self.now, decodes = self.now + self.step_s(step), True
        else:
            decodes = self._pipeline(step, lanes, ends_prompt=bool(completed_prompts))
        self.wake = self.now
        self.steps += 1
        # After a step without decoding, the scheduler looks for more prompts before it decodes.
        self._must_replan = not scheduler.mixes_prefill
        if step.seqs and decodes:
            for state in scheduler.postprocess_decode(1):
                self.finish(self, state)
        for state in completed_prompts:
            if scheduler.postprocess_prefill(state, self.now):
                self.finish(self, state)

    def _pipeline(self, step: Step, lanes: int, *, ends_prompt: bool) -> bool:
        """Move `now` past a pipeline's prefill step. True if decoding gets a token in that time.

        A prompt's next chunk follows this one into the first stage. A last chunk must pass through
        every stage, behind the one before it, and so must each token that is decoded.
        """
        limits = self.scheduler.limits
        batches = min(limits.stages, math.ceil(lanes / (limits.lanes // limits.stages)))
        share = batches / limits.stages
        if ends_prompt or share == 1:
            seconds = self.step_s(step)
            self.now = max(self.now + seconds, self._drained + share * seconds)
            self._drained, self._stages_passed = 0, 0
            return True
        seconds = self.step_s(step._replace(busy_lanes=min(limits.lanes, step.busy_lanes / share)))
        self._drained, self.now = self.now + seconds, self.now + share * seconds
        tokens, self._stages_passed = divmod(self._stages_passed + batches, limits.stages)
        return bool(tokens)

    def _plan_decode(self) -> None:
        """Plan decode steps until the scheduler has something to decide."""
        scheduler = self.scheduler
        seqs = len(scheduler.decoding)
        context = scheduler.decoding_tokens / seqs
        limit = int(context) >> 3 if context > 8 * _LINEAR_STEPS else _LINEAR_STEPS
        if self.input_queue and self.input_queue[0][0] - self.steps < limit:
            limit = self.input_queue[0][0] - self.steps
        steps, growth = scheduler.max_decode_steps(limit), scheduler.tokens_per_step / seqs
        first, per_token = self._decode_s(seqs, context, (steps - 1) * growth)
        self._slope_s = slope = per_token * growth
        self._planned, self._base_s = steps, first - slope / 2
        self.wake = self.now + steps * (first + slope * (steps - 1) / 2)

    def _decode_at_ends(self, seqs: int, context: float, added: float) -> tuple[float, float]:
        """As `StepTable.decode_s`, for any function of a step."""
        first = self.step_s(Step(seqs, context))
        return first, (self.step_s(Step(seqs, context + added)) - first) / added if added else 0
