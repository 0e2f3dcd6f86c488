"""A scheduler that works as engines do: a token a request a step, and steps that take time.

A prompt's last chunk gives its first token. The time that a run takes grows with the number of
requests and of prefill steps, because decode steps between two events are added up at once.
"""

from __future__ import annotations

import heapq
import math
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rooflab.simulate.requests import Request, Served


class Step(NamedTuple):
    """One step's load. Prompt work is that of the busiest lane."""

    seqs: int
    """Requests that decode, over all lanes."""
    context: float
    """Their mean length, with the token being read."""
    tokens: int = 0
    """Prompt tokens."""
    new: float = 1
    """The length of the piece of prompt that a token is in, averaged over tokens."""
    past: float = 0
    """The cached tokens before that piece, averaged likewise."""
    ending: bool = False
    """Whether a prompt ends."""
    busy_lanes: float = 1
    """All lanes' prompt tokens over this one's."""


@dataclass(frozen=True)
class Limits:
    slots: int
    """Requests that may run at once."""
    chunk: int = 8192
    """Prompt tokens that a lane takes in a step."""
    lanes: int = 1
    """Attention-DP ranks times pipeline micro-batches. They step together."""
    cache_share: Callable[[int], float] = lambda _: 0.0
    """The share of the whole cache that a request of some length takes."""
    largest_share: float = 1
    """A request must fit on one rank."""
    reserves_output: bool = False
    """Admission sets the whole output aside. Otherwise a full cache evicts the newest request."""
    output_reserve: float = 0
    """If not 0, a request is admitted only if its whole output fits, beside about this share of
    what the running ones have yet to write. SGLang's rule, in `_Reserve`."""
    static_wait: float = 0
    clients: int = 0
    """If not 0, arrivals are ignored: this many clients each send when last answered."""
    front_end: Callable[[int], float] = lambda _: 0.0
    """By prompt length, the time from sending to reaching the queue. Requests that are sent at
    the same moment take the first one's."""
    steps_ahead: float = 0
    """The steps that a busy engine has already planned when a request reaches it, on average."""
    opening_share: float = 1
    """Of `chunk`, what a step that also decodes takes of the clients' first prompts."""


@dataclass(frozen=True)
class Run:
    served: list[Served]
    """In the order given."""
    rejected: list[Request]
    """Too long for the cache even alone."""
    steps: int
    peak_running: int
    peak_cache_share: float
    preemptions: int
    recomputed_tokens: int


@dataclass(slots=True)
class _Job:
    index: int
    request: Request
    made: int = 0
    """Output tokens so far. While it decodes, as of when it began to."""
    cached: int = 0
    share: float = 0
    last_share: float = 0
    """What `share` comes to with the whole output."""
    growth: float = 0
    """Of `share`, a token."""
    last_step: int = -1
    admitted: float = math.nan
    first_token: float = math.nan

    @property
    def length(self) -> int:
        return self.request.prompt + self.made


@dataclass
class _Reserve:
    """The share of running requests' remaining output that admission sets aside.

    It falls to 14% of its first value over 600 decode steps, and an eviction raises it again.
    """

    first: float
    latest: float
    since: int = 0

    def at(self, step: int) -> float:
        return max(0.14 * self.first, self.latest - 0.86 * self.first * (step - self.since) / 600)


_FULL = 1 + 1e-9
_GOLDEN = (5**0.5 - 1) / 2
"""Its multiples' fractions are spread evenly, so they round a mean up or down without bias."""
_STRAIGHT_STEPS = 64
"""Step time is taken as linear over this many decode steps, or an eighth of the context."""


def run_steps(
    requests: Sequence[Request], step_s: Callable[[Step], float], policy: str, limits: Limits
) -> Run:
    """Serve requests by priority, then arrival. `step_s` gives a step's time, above zero.

    `static` runs a batch to its end before it forms the next. `continuous` admits at any step,
    and decoding waits for prompts. `chunked` decodes in the same steps as it prefills.
    """
    return _Engine(requests, step_s, policy, limits).run()


class _Engine:
    def __init__(
        self,
        requests: Sequence[Request],
        step_s: Callable[[Step], float],
        policy: str,
        limits: Limits,
    ) -> None:
        self.step_s, self.policy, self.limits = step_s, policy, limits
        fits = [limits.cache_share(r.prompt + r.output) <= limits.largest_share for r in requests]
        self.rejected = [r for r, fit in zip(requests, fits, strict=True) if not fit]
        jobs = (_Job(index, r, cached=r.skipped) for index, r in enumerate(requests) if fits[index])
        self.unsent = deque(sorted(jobs, key=lambda job: job.request.arrival))
        self.coming: list[tuple[float, int, _Job]] = []
        self.passed_over: deque[tuple[int, float, _Job]] = deque()
        """Each with the first step that was not planned yet when it came, and when it came."""
        self.queue: list[tuple[float, float, int, _Job]] = []
        self.prefilling: deque[_Job] = deque()
        self.decoding: dict[int, _Job] = {}
        """By index, in the order that they began."""
        self.endings: list[tuple[int, int]] = []
        self.served: dict[int, Served] = {}
        self.now = self.held = self.growth = self.peak_held = self.waiting_since = 0.0
        self.decode_steps = self.steps = self.tokens = 0
        self.peak_running = self.preemptions = self.recomputed = 0
        self.reserve = _Reserve(limits.output_reserve, limits.output_reserve)
        self.promised = self.starting = 0.0
        """The cache that running requests will come to, and what prefilling ones will add."""
        self.ahead, self.replans = 0, False
        self.last_sent = self.last_reached = math.nan
        for _ in range(min(limits.clients or len(self.unsent), len(self.unsent))):
            self._send()

    @property
    def running(self) -> int:
        return len(self.prefilling) + len(self.decoding)

    def run(self) -> Run:
        while self.coming or self.passed_over or self.queue or self.running:
            self._receive()
            wake = self.coming[0][0] if self.coming else math.inf
            static = self.policy == "static"
            if static and self.queue and not self.running:
                due = self.waiting_since + self.limits.static_wait
                if len(self.queue) < self.limits.slots and due > self.now:
                    wake = min(wake, due)
                else:
                    while self._admit():
                        pass
            self._make_room()
            if self.prefilling or (not static and self._admit()):
                self._prefill()
            elif self.decoding:
                self._decode(math.inf if static else wake)
            else:
                self.now = wake
        served = [self.served[index] for index in sorted(self.served)]
        counts = (self.peak_running, self.peak_held, self.preemptions, self.recomputed)
        return Run(served, self.rejected, self.steps, *counts)

    def _receive(self) -> None:
        """Queue the requests that have come, once the steps that were planned before are over."""
        ahead = 0 if self.policy == "static" else self.limits.steps_ahead
        while self.coming and self.coming[0][0] <= self.now:
            reached, _, job = heapq.heappop(self.coming)
            if not self.passed_over:
                self.ahead = int(ahead + self.steps * _GOLDEN % 1)
            self.passed_over.append((self.steps + self.ahead, reached, job))
        replans, self.replans = self.replans or not self.running, False
        while self.passed_over and (replans or self.passed_over[0][0] <= self.steps):
            _, reached, job = self.passed_over.popleft()
            self.waiting_since = self.waiting_since if self.queue else reached
            heapq.heappush(self.queue, (job.request.priority, job.request.arrival, job.index, job))

    def _send(self) -> None:
        job = self.unsent.popleft()
        if self.limits.clients:
            job.request = job.request._replace(arrival=self.now)
        if job.request.arrival != self.last_sent:
            self.last_sent = job.request.arrival
            self.last_reached = self.last_sent + self.limits.front_end(job.request.prompt)
        heapq.heappush(self.coming, (self.last_reached, job.index, job))

    def _admit(self) -> bool:
        if not self.queue or self.running >= self.limits.slots:
            return False
        job, limits = self.queue[0][-1], self.limits
        last = limits.cache_share(job.request.prompt + job.request.output)
        reserves = limits.reserves_output or self.policy == "static"
        share = last if reserves else limits.cache_share(job.length + 1)
        needed = self.held + self.growth + share
        if limits.output_reserve:
            taken = self.held + self.starting
            needed = taken + self.reserve.at(self.decode_steps) * (self.promised - taken) + last
        if self.running and needed > _FULL:
            return False
        heapq.heappop(self.queue)
        job.share, job.growth = share, (last - share) / max(1, job.request.output - job.made - 1)
        job.admitted = job.admitted if job.made else self.now
        job.last_share = last
        self.held += share
        self.promised += last
        self.starting += last - share
        self.prefilling.append(job)
        self.peak_running = max(self.peak_running, self.running)
        self.peak_held = max(self.peak_held, self.held)
        return True

    def _make_room(self) -> None:
        """Evict until the next token fits. An evicted request prefills all its tokens again."""
        while self.decoding and self.running > 1 and self.held + self.growth > _FULL:
            job = next(reversed(self.decoding.values()))
            self._stop(job)
            self.preemptions += 1
            self.recomputed += job.length
            job.cached = 0
            heapq.heappush(self.queue, (-math.inf, job.admitted, job.index, job))
            if self.reserve.first and (rest := self.decoding.values()):
                written = self.tokens + sum(20 - each.request.prompt for each in rest)
                self.reserve.latest = min(1, written / sum(each.request.output for each in rest))
                self.reserve.since = self.decode_steps

    def _chunk(self) -> int:
        """A cold engine takes the clients' first prompts gradually, but before any answer ends."""
        limits, job = self.limits, self.prefilling[0]
        if self.policy != "chunked" or job.made or job.index >= limits.clients:
            return limits.chunk
        prompt, output = job.request.prompt, job.request.output
        timely = math.ceil(limits.clients / limits.lanes) * prompt / max(1, output - 32)
        gradual = max(prompt, limits.opening_share * limits.chunk, timely)
        return min(limits.chunk, math.ceil(gradual))

    def _prefill(self) -> None:
        """One step, in which each prompt goes to the lane with the fewest tokens so far."""
        chunk = self._chunk()
        # After a step without decoding, the scheduler looks for more prompts before it decodes.
        self.replans = self.policy != "chunked"
        lanes: list[tuple[int, int, int, bool]] = []
        taken: list[_Job] = []
        while len(lanes) < self.limits.lanes or lanes[0][0] < chunk:
            if len(taken) == len(self.prefilling) and (
                self.policy == "static" or not self._admit()
            ):
                break
            job = self.prefilling[len(taken)]
            fresh = len(lanes) < self.limits.lanes
            tokens, past, new, ending = (0, 0, 0, False) if fresh else heapq.heappop(lanes)
            piece = min(job.length - job.cached, chunk - tokens)
            past, new = past + piece * job.cached, new + piece * piece
            job.cached += piece
            heapq.heappush(lanes, (tokens + piece, past, new, ending or job.cached == job.length))
            taken.append(job)
        tokens, past, new, ending = max(lanes)
        seqs = len(self.decoding) if self.policy == "chunked" else 0
        busy = sum(lane[0] for lane in lanes) / tokens
        context = self.tokens / seqs if seqs else 1
        step = Step(seqs, context, tokens, new / tokens, past / tokens, ending, busy)
        self.now += self.step_s(step)
        self.steps += 1
        if seqs:
            self._advance(1)
        for _ in taken:
            self.prefilling.popleft()
        self.prefilling.extendleft(job for job in reversed(taken) if job.cached < job.length)
        for job in [job for job in taken if job.cached == job.length]:
            self._start(job)

    def _decode(self, wake: float) -> None:
        """Steps until a request ends, the cache is full, or the step under way at `wake` ends."""
        seqs = len(self.decoding)
        context = self.tokens / seqs
        count = min(self.endings[0][0] - self.decode_steps, max(_STRAIGHT_STEPS, int(context) // 8))
        if self.passed_over:
            count = min(count, self.passed_over[0][0] - self.steps)
        if self.growth * count > _FULL - self.held and self.growth > 0:
            count = max(1, min(count, int((_FULL - self.held) / self.growth)))
        first, slope, spare = self.step_s(Step(seqs, context)), 0.0, wake - self.now
        if first >= spare:
            count = 1
        if count > 1:
            slope = (self.step_s(Step(seqs, context + count - 1)) - first) / (count - 1)
        linear = first - slope / 2
        if count > 1 and count * (linear + slope * count / 2) > spare:
            root = 2 * spare / (linear + math.sqrt(max(0, linear**2 + 2 * slope * spare)))
            count = min(count, math.ceil(root - 1e-9))
        self.now += count * (linear + slope * count / 2)
        self.steps += count
        self._advance(count)

    def _advance(self, count: int) -> None:
        self.decode_steps += count
        self.tokens += count * len(self.decoding)
        self.held += count * self.growth
        self.peak_held = max(self.peak_held, self.held)
        while self.endings and self.endings[0][0] <= self.decode_steps:
            last_step, index = heapq.heappop(self.endings)
            job = self.decoding.get(index)
            if job and job.last_step == last_step:  # not so for an entry from before an eviction
                self._stop(job)
                self._finish(job)

    def _start(self, job: _Job) -> None:
        job.first_token = job.first_token if job.made else self.now
        job.made += 1
        self.starting -= job.last_share - job.share
        if job.made == job.request.output:
            self.held -= job.share
            self.promised -= job.last_share
            self._finish(job)
            return
        job.last_step = self.decode_steps + job.request.output - job.made
        self.decoding[job.index] = job
        heapq.heappush(self.endings, (job.last_step, job.index))
        self.tokens += job.length
        self.growth += job.growth

    def _stop(self, job: _Job) -> None:
        made = job.request.output - (job.last_step - self.decode_steps)
        self.held -= job.share + job.growth * (made - job.made)
        self.growth -= job.growth
        self.promised -= job.last_share
        job.made = made
        self.tokens -= job.length
        del self.decoding[job.index]

    def _finish(self, job: _Job) -> None:
        self.served[job.index] = Served(job.request, job.admitted, job.first_token, self.now)
        if self.unsent:
            self._send()
