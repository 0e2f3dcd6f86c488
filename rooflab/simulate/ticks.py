"""The teaching scheduler: each tick has a budget of work units, and a token costs one unit."""

from __future__ import annotations

import heapq
import math
from collections.abc import Sequence
from dataclasses import dataclass

from rooflab.simulate.requests import Request, Served

_PREFILL, _DECODE = 0, 1


@dataclass(frozen=True)
class TickRules:
    slots: int
    units_per_tick: int
    bonus_per_extra_request: int
    static_wait: int
    prefill_chunk: int
    decode_reserve: int
    ttft_objective: int
    latency_objective: int


@dataclass(slots=True)
class _Running:
    order: tuple[int, int, str, int]
    """Priority, admission tick, id, and its index among the requests."""
    remaining: list[int]
    """How many prompt tokens and output tokens are left."""
    first_token: int = 0


def _round_robin(running: Sequence[_Running], phase: int, units: int, cap: float = math.inf) -> int:
    """Give each request one unit in turn, up to `cap` each, and return the units left over."""
    eligible = [
        each
        for each in running
        if each.remaining[phase] and not (phase and each.remaining[_PREFILL])
    ]
    while eligible and units and cap:
        if units < len(eligible):
            eligible = eligible[:units]
        rounds = int(
            min(units // len(eligible), cap, *(each.remaining[phase] for each in eligible))
        )
        for each in eligible:
            each.remaining[phase] -= rounds
        units, cap = units - rounds * len(eligible), cap - rounds
        eligible = [each for each in eligible if each.remaining[phase]]
    return units


def _run_tick(running: Sequence[_Running], policy: str, rules: TickRules) -> None:
    budget = rules.units_per_tick + rules.bonus_per_extra_request * (len(running) - 1)
    if policy == "static":
        _round_robin(
            running,
            _PREFILL if any(each.remaining[_PREFILL] for each in running) else _DECODE,
            budget,
        )
    elif policy == "continuous":
        _round_robin(running, _DECODE, _round_robin(running, _PREFILL, budget))
    else:
        reserve = min(budget, rules.decode_reserve)
        budget -= reserve - _round_robin(running, _DECODE, reserve)
        _round_robin(running, _DECODE, _round_robin(running, _PREFILL, budget, rules.prefill_chunk))


def _repeat_tick(running: Sequence[_Running], before: Sequence[list[int]], max_ticks: float) -> int:
    """Repeat the last tick for as long as no request would end a phase, and return how often."""
    spent = [
        (each.remaining, phase, earlier[phase] - each.remaining[phase])
        for each, earlier in zip(running, before, strict=True)
        for phase in (_PREFILL, _DECODE)
        if earlier[phase] != each.remaining[phase]
    ]
    times = int(
        max(
            0,
            min(max_ticks, *((remaining[phase] - 1) // units for remaining, phase, units in spent)),
        )
    )
    for remaining, phase, units in spent:
        remaining[phase] -= times * units
    return times


def run_ticks(requests: Sequence[Request], policy: str, rules: TickRules) -> list[Served]:
    """What became of each request, in the order given. Idle and identical ticks are skipped."""
    by_arrival = sorted(range(len(requests)), key=lambda index: requests[index].arrival)
    arrivals = [*(math.ceil(requests[index].arrival) for index in by_arrival), math.inf]
    waiting: list[tuple[int, float, str, int]] = []
    running: list[_Running] = []
    admitted: set[int] = set()
    served: dict[int, Served] = {}
    tick = arrived = oldest = 0
    while len(served) < len(requests):
        while arrivals[arrived] <= tick:
            r = requests[by_arrival[arrived]]
            heapq.heappush(waiting, (r.priority, r.arrival, r.id, by_arrival[arrived]))
            arrived += 1
        free, next_event = rules.slots - len(running), arrivals[arrived]
        if policy == "static" and running:
            free = 0
        elif policy == "static" and 0 < len(waiting) < rules.slots:
            while by_arrival[oldest] in admitted:
                oldest += 1
            if (due := arrivals[oldest] + rules.static_wait) > tick:
                free, next_event = 0, min(next_event, due)
        for _ in range(min(free, len(waiting))):
            priority, _, name, index = heapq.heappop(waiting)
            sizes = [requests[index].prompt - requests[index].skipped, requests[index].output]
            running.append(_Running((priority, tick, name, index), sizes))
            admitted.add(index)
        if not running:
            tick = int(next_event)
            continue

        running.sort(key=lambda each: each.order)
        before = [each.remaining.copy() for each in running]
        _run_tick(running, policy, rules)
        tick += 1
        for each in running:
            _, start, _, index = each.order
            if not each.first_token and each.remaining[_DECODE] < requests[index].output:
                each.first_token = tick
            if not each.remaining[_DECODE]:
                served[index] = Served(requests[index], start, each.first_token, tick)
        admits = policy != "static" and len(running) < rules.slots
        tick += _repeat_tick(running, before, next_event - tick if admits else math.inf)
        running = [each for each in running if each.remaining[_DECODE]]
    return [served[index] for index in range(len(requests))]
