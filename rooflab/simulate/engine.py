"""Serve requests on simulated engines: one alone, replicas behind a router, or two pools."""

from __future__ import annotations

import heapq
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from rooflab.simulate.front_end import FrontEnd
from rooflab.simulate.limits import Limits
from rooflab.simulate.replica import Replica
from rooflab.simulate.requests import Request, RequestState, Served
from rooflab.simulate.routers import router_of
from rooflab.simulate.scheduler import Scheduler, Step
from rooflab.workers import without_collector

__all__ = ["Limits", "Pool", "Request", "Run", "Step", "run_pools", "run_steps"]


@dataclass(frozen=True)
class Pool:
    """Equal engines behind a router. `step_s` gives a step's time, above zero."""

    step_s: Callable[[Step], float]
    policy: str
    limits: Limits
    replicas: int = 1
    router: str = "load"
    role: str = "both"
    """`both`, `prefill` or `decode`."""

    def holds(self, request: Request) -> bool:
        length = request.prompt + (1 if self.role == "prefill" else request.output)
        return self.limits.cache_share(length) <= self.limits.largest_share


@dataclass(frozen=True)
class Run:
    served: list[Served]
    """In the order in which the requests were given."""
    rejected: list[Request]
    """The requests that are too long for the cache even alone."""
    steps: int
    peak_running: int
    """On the fullest replica, as is `peak_cache_share`."""
    peak_cache_share: float
    preemptions: int
    recomputed_tokens: int
    hit_tokens: list[int]
    """For each that was served, the prompt tokens that a prefix cache held."""

    @property
    def hit_share(self) -> float:
        return sum(self.hit_tokens) / max(1, sum(each.request.prompt for each in self.served))


def run_steps(
    requests: Sequence[Request], step_s: Callable[[Step], float], policy: str, limits: Limits
) -> Run:
    """Serve requests by priority, then arrival. `step_s` gives a step's time, above zero.

    `static` runs a batch to its end before it forms the next. `continuous` admits at any step,
    and decoding waits for prompts. `chunked` decodes in the same steps as it prefills.
    """
    return run_pools(requests, Pool(step_s, policy, limits))


@without_collector()
def run_pools(requests: Sequence[Request], *pools: Pool, under_way: Sequence[Request] = ()) -> Run:
    """Serve requests on one pool, or on a prefill pool and then a decode pool.

    A prefill pool alone is done with a request once its cache is sent. Requests reach a decode
    pool alone with their cache. So do those `under_way`, which only load the last pool.
    """
    cluster = _Cluster(pools, has_prefixes=any(request.prefix for request in requests))
    longest = max(requests, key=lambda request: request.prompt + request.output, default=None)
    all_fit = not longest or all(
        pool.limits.cache_share(longest.prompt + longest.output) <= pool.limits.largest_share
        for pool in pools
    )
    states, rejected = [], []
    for index, request in enumerate(requests):
        if all_fit or all(pool.holds(request) for pool in pools):
            states.append(_state_in(pools[0].role, index, request))
        else:
            rejected.append(request)
    for index, request in enumerate(filter(pools[-1].holds, under_way), len(requests)):
        states.append(_state_in("decode", index, request, admitted=0))
    cluster.run(FrontEnd(states, pools[0].limits), len(requests))
    hit_tokens = [state.hit_tokens for state in states if state.index < len(requests)]
    schedulers, served = [replica.scheduler for replica in cluster.replicas], cluster.served
    cluster.served = {}  # the cluster and its replicas form a cycle, which is freed late
    return Run(
        served=[served[index] for index in sorted(served) if index < len(requests)],
        rejected=rejected,
        steps=sum(replica.steps for replica in cluster.replicas),
        peak_running=max(each.peak_running for each in schedulers),
        peak_cache_share=max(each.block_manager.peak_usage for each in schedulers),
        preemptions=sum(each.preemptions for each in schedulers),
        recomputed_tokens=sum(each.recomputed_tokens for each in schedulers),
        hit_tokens=hit_tokens,
    )


def _state_in(role: str, index: int, request: Request, admitted: float = math.nan) -> RequestState:
    prompt = request.prompt
    if role == "decode":  # its first token is sent when it is admitted, so it must have a second
        final = prompt + max(2, request.output)
        return RequestState(index, request, prompt, final, prompt, admitted=admitted)
    output = 1 if role == "prefill" else request.output
    return RequestState(index, request, prompt, prompt + output, request.cached and request.skipped)


class _Cluster:
    """Runs every replica's steps and every arrival in the order of their times."""

    def __init__(self, pools: Sequence[Pool], *, has_prefixes: bool) -> None:
        self.replicas: list[Replica] = []
        self.served: dict[int, Served] = {}
        self._pools = pools
        self._routers = [
            router_of(pool.router, self._start(pool, has_prefixes), pool.role) for pool in pools
        ]

    def _start(self, pool: Pool, has_prefixes: bool) -> list[Replica]:
        """A decode worker keeps no prefixes: it is sent each prompt's whole cache."""
        caches = has_prefixes and pool.role != "decode"
        finish = {"prefill": self._hand_over, "decode": self._finish_late}.get(
            pool.role, self._finish
        )
        for _ in range(pool.replicas):
            scheduler = Scheduler(pool.policy, pool.limits, caches_prefixes=caches)
            self.replicas.append(Replica(len(self.replicas), scheduler, pool.step_s, finish))
        return self.replicas[-pool.replicas :]

    def run(self, front_end: FrontEnd, count: int) -> None:
        """Requests after the first `count` are under way already."""
        self._front_end = front_end
        in_transit, replicas = front_end.in_transit, self.replicas
        first, last = self._routers[0], self._routers[-1]
        intake_s = self._pools[-1].limits.intake_s
        wakes: list[tuple[float, int]] = []
        while in_transit or wakes:
            if wakes and not (in_transit and in_transit[0][0] <= wakes[0][0]):
                time, number = wakes[0]
                replica = replicas[number]
                if time == replica.wake:  # or else an arrival has brought it forward
                    replica.act()
                    if replica.wake < math.inf:
                        heapq.heapreplace(wakes, (replica.wake, number))
                        continue
                heapq.heappop(wakes)
            else:
                time, _, state = heapq.heappop(in_transit)
                route = last if state.computed_tokens == state.length else first
                replica = route(state.request)
                if intake_s and route is last and state.index < count:
                    state.intake_wait_s = max(0, replica.link_free - time)
                    replica.link_free = time + state.intake_wait_s + intake_s
                if replica.receive(state, time):
                    heapq.heappush(wakes, (replica.wake, replica.number))

    def _hand_over(self, replica: Replica, state: RequestState) -> None:
        """Each rank of a prefill worker sends one prompt's cache at a time."""
        request, limits = state.request, self._pools[0].limits
        if request.output == 1:
            self._finish(replica, state)
            return
        start, transfer_s = max(replica.now, replica.link_free), limits.transfer_s(request.prompt)
        replica.link_free = start + transfer_s / limits.ranks
        sent = start + transfer_s
        if len(self._pools) == 1:
            self.served[state.index] = Served(request, state.admitted, sent, sent)
            return
        decoding = _state_in("decode", state.index, request, state.admitted)
        heapq.heappush(self._front_end.in_transit, (sent, state.index, decoding))

    def _finish_late(self, replica: Replica, state: RequestState) -> None:
        """The handover holds no slot, so it only shifts a request's tokens in time.

        It is added here, where the step time of the worker that took the request is known.
        """
        handover_s = self._pools[-1].limits.handover_s(replica.decode_step_s)
        self._finish(replica, state, state.intake_wait_s + handover_s)

    def _finish(self, replica: Replica, state: RequestState, delay_s: float = 0) -> None:
        first_token, end = state.first_token + delay_s, replica.now + delay_s
        self.served[state.index] = Served(state.request, state.admitted, first_token, end)
        if self._front_end.backlog:
            self._front_end.send_next(end)
