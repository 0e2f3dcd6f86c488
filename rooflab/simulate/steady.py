"""A run at a steady rate: it starts under load, and scores neither its start nor its end."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import compress
from statistics import median

import numpy as np

from rooflab.simulate.engine import Pool, Run, run_pools
from rooflab.simulate.requests import Request, Served, percentile
from rooflab.simulate.traffic import Traffic

_MAX_STARTS = 3
_MIN_WARM_UP = 50
_MIN_FOR_A_TREND = 50
_OVERLOAD_SLOPE = 0.02
"""Each second of a load that is this share above capacity adds about that much to the wait."""
_SURE_SLOPE, _SURE_GROWTH_S = 0.1, 2
"""Less growth than both of these may be a burst, or a short run that is still settling."""
_LONGER, _MOST_LENGTHENED = 4, 50_000


def _growth(served: Sequence[Served]) -> tuple[float, float]:
    """What TTFT gains from a run's first fifth to its last, if it keeps growing, and the slope."""
    if len(served) < _MIN_FOR_A_TREND:
        return 0, 0
    ordered, fifth = sorted(served, key=lambda each: each.request.arrival), len(served) // 5
    parts = ordered[:fifth], ordered[2 * fifth : 3 * fifth], ordered[-fifth:]
    first, middle, last = (median(each.ttft for each in part) for part in parts)
    seconds = parts[2][fifth // 2].request.arrival - parts[0][fifth // 2].request.arrival
    grows = seconds > 0 and last > 1.25 * first and last > middle
    return (last - first, (last - first) / seconds) if grows else (0, 0)


def is_overloaded(served: Sequence[Served]) -> bool:
    return _growth(served)[1] > _OVERLOAD_SLOPE


@dataclass(frozen=True)
class Steady:
    run: Run
    """Its `served`, `hit_tokens` and `rejected` are of the scored requests only."""

    overloaded: bool

    @cached_property
    def _times(self) -> tuple[list[float], list[float]]:
        served = self.run.served
        gaps = [(end - first) / (r.output - 1) for r, _, first, end in served if r.output > 1]
        return sorted([first - r.arrival for r, _, first, _ in served]), sorted(gaps)

    def ttft_s(self, percent: float) -> float:
        return percentile(self._times[0] or [math.inf], percent)

    def latency_s(self, percent: float) -> float:
        return percentile(sorted(each.latency for each in self.run.served) or [math.inf], percent)

    def tpot_s(self, percent: float) -> float:
        """0 if no answer has a second token."""
        return percentile(self._times[1] or [0], percent)


def _under_way(like: Sequence[Request], count: int, seed: int) -> list[Request]:
    """Requests that are partway through their answers. Long answers are the likelier to be."""
    draw, outputs = np.random.default_rng([seed, 1]), np.array([r.output for r in like])
    picked = draw.choice(len(like), count, p=outputs / outputs.sum())
    produced = (draw.random(count) * outputs[picked]).astype(int)
    found = []
    for index, tokens in zip(picked.tolist(), produced.tolist(), strict=True):
        _, _, prompt, output, _, _, prefix = like[index]
        found.append(Request("", 0, prompt + tokens, output - tokens, prefix=prefix))
    return found


def run_steady(
    traffic: Traffic,
    pools: Sequence[Pool],
    *,
    rate: float,
    running: float,
    scored: int,
    seed: int = 0,
    share: float = 1,
    give_up_s: float = math.inf,
    keep_length: bool = False,
) -> Steady:
    """Send a `share` of the traffic, with about `running` requests under way at the start.

    An overload that is in doubt is put to longer runs, unless TTFT has grown by `give_up_s`.
    With `keep_length`, those decide only whether the first run counts as overloaded.
    """

    def settled(scored: int, running: float = running) -> Steady:
        """A run that settles at a very different number of requests is started again from there."""
        for _ in range(_MAX_STARTS):
            steady = _run_from(traffic, pools, rate, running, scored, seed, share)
            served = steady.run.served
            if not served or steady.overloaded or pools[-1].role == "prefill":
                break
            found = rate * share * sum(end - first for _, _, first, end in served) / len(served)
            if abs(found - running) <= 0.15 * running + scored / 200:
                break
            running = found
        return steady

    first = steady = settled(scored)
    while steady.overloaded and (scored := _LONGER * scored) <= _MOST_LENGTHENED:
        growth_s, slope = _growth(steady.run.served)
        if growth_s > (min(give_up_s, _SURE_GROWTH_S) if slope > _SURE_SLOPE else give_up_s):
            break
        steady = settled(scored)
    return replace(first, overloaded=steady.overloaded) if keep_length else steady


def _run_from(
    traffic: Traffic,
    pools: Sequence[Pool],
    rate: float,
    running: float,
    scored: int,
    seed: int,
    share: float,
) -> Steady:
    margin = math.ceil(running / 2)
    warm_up = max(_MIN_WARM_UP, margin)
    if pools[0].role != "decode":
        warm_up = max(warm_up, traffic.warm_up(rate * share, pools[0].replicas))
    sent = traffic.requests(warm_up + scored + margin, rate, share, seed)
    under_way = _under_way(sent[: max(warm_up, 2 * margin)], round(running), seed)
    run = run_pools(sent, *pools, under_way=() if pools[0].policy == "static" else under_way)
    wanted = {id(request) for request in sent[warm_up : warm_up + scored]}
    is_scored = [id(each.request) in wanted for each in run.served]
    run = replace(
        run,
        served=list(compress(run.served, is_scored)),
        hit_tokens=list(compress(run.hit_tokens, is_scored)),
        rejected=[each for each in run.rejected if id(each) in wanted],
    )
    return Steady(run, is_overloaded(run.served))
