"""The teaching scheduler: each tick deals out a budget of work units, and a token costs one."""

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
class _Active:
    order: tuple[int, int, str, int]
    """Priority, admission tick, id, and its index among the requests."""
    left: list[int]
    """Prompt tokens and output tokens."""
    first_token: int = 0


def _deal(active: Sequence[_Active], phase: int, units: int, cap: float = math.inf) -> int:
    """One pass: a unit each in turn, round after round. Gives the units left over."""
    takers = [each for each in active if each.left[phase] and not (phase and each.left[_PREFILL])]
    while takers and units and cap:
        if units < len(takers):
            takers = takers[:units]
        rounds = int(min(units // len(takers), cap, *(each.left[phase] for each in takers)))
        for each in takers:
            each.left[phase] -= rounds
        units, cap = units - rounds * len(takers), cap - rounds
        takers = [each for each in takers if each.left[phase]]
    return units


def _spend(active: Sequence[_Active], policy: str, rules: TickRules) -> None:
    budget = rules.units_per_tick + rules.bonus_per_extra_request * (len(active) - 1)
    if policy == "static":
        _deal(active, _PREFILL if any(each.left[_PREFILL] for each in active) else _DECODE, budget)
    elif policy == "continuous":
        _deal(active, _DECODE, _deal(active, _PREFILL, budget))
    else:
        reserve = min(budget, rules.decode_reserve)
        budget -= reserve - _deal(active, _DECODE, reserve)
        _deal(active, _DECODE, _deal(active, _PREFILL, budget, rules.prefill_chunk))


def _repeat(active: Sequence[_Active], before: Sequence[list[int]], most: float) -> int:
    """Deal the last tick again for as long as nobody would end a phase. Gives how often."""
    dealt = [
        (each.left, phase, was[phase] - each.left[phase])
        for each, was in zip(active, before, strict=True)
        for phase in (_PREFILL, _DECODE)
        if was[phase] != each.left[phase]
    ]
    times = int(max(0, min(most, *((left[phase] - 1) // units for left, phase, units in dealt))))
    for left, phase, units in dealt:
        left[phase] -= times * units
    return times


def run_ticks(requests: Sequence[Request], policy: str, rules: TickRules) -> list[Served]:
    """What became of each request, in the order given. Idle and identical ticks are skipped."""
    coming = sorted(range(len(requests)), key=lambda index: requests[index].arrival)
    arrivals = [*(math.ceil(requests[index].arrival) for index in coming), math.inf]
    queue: list[tuple[int, float, str, int]] = []
    active: list[_Active] = []
    admitted: set[int] = set()
    served: dict[int, Served] = {}
    tick = arrived = oldest = 0
    while len(served) < len(requests):
        while arrivals[arrived] <= tick:
            r = requests[coming[arrived]]
            heapq.heappush(queue, (r.priority, r.arrival, r.id, coming[arrived]))
            arrived += 1
        free, wake = rules.slots - len(active), arrivals[arrived]
        if policy == "static" and active:
            free = 0
        elif policy == "static" and 0 < len(queue) < rules.slots:
            while coming[oldest] in admitted:
                oldest += 1
            if (due := arrivals[oldest] + rules.static_wait) > tick:
                free, wake = 0, min(wake, due)
        for _ in range(min(free, len(queue))):
            priority, _, name, index = heapq.heappop(queue)
            sizes = [requests[index].prompt - requests[index].skipped, requests[index].output]
            active.append(_Active((priority, tick, name, index), sizes))
            admitted.add(index)
        if not active:
            tick = int(wake)
            continue

        active.sort(key=lambda each: each.order)
        before = [each.left.copy() for each in active]
        _spend(active, policy, rules)
        tick += 1
        for each in active:
            _, start, _, index = each.order
            if not each.first_token and each.left[_DECODE] < requests[index].output:
                each.first_token = tick
            if not each.left[_DECODE]:
                served[index] = Served(requests[index], start, each.first_token, tick)
        admits = policy != "static" and len(active) < rules.slots
        tick += _repeat(active, before, wake - tick if admits else math.inf)
        active = [each for each in active if each.left[_DECODE]]
    return [served[index] for index in range(len(requests))]
