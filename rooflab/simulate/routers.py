"""Which replica takes a request.

The scores are those of llm-d's scheduler: each runs from 0 to 1, and the highest sum wins.
"""

from __future__ import annotations

import random
from collections.abc import Callable, Sequence
from typing import TypeAlias

from rooflab.simulate.replica import Replica
from rooflab.simulate.requests import Prefix

Router: TypeAlias = Callable[[Prefix], Replica]

_PREFIX_WEIGHT = 3 / 2
"""Beside the queue and the cache's use, which weigh 1 each."""


def router_of(kind: str, replicas: Sequence[Replica]) -> Router:
    draw = random.Random(0).random
    managers = [each.scheduler.block_manager for each in replicas]
    queues = [(each.scheduler.waiting, each.input_queue) for each in replicas]
    caches = [each.prefix_cache for each in managers if each.prefix_cache and kind == "prefix"]

    def by_score(prefix: Prefix) -> Replica:
        scores = [-manager.usage for manager in managers]
        waiting = [len(seen) + len(unseen) for seen, unseen in queues]
        if spread := max(waiting) - min(waiting):
            scores = [score - count / spread for score, count in zip(scores, waiting, strict=True)]
        if caches and prefix:
            hits = [cache.hit_tokens(prefix) for cache in caches]
            if spread := max(hits) - min(hits):
                weight = _PREFIX_WEIGHT / spread
                scores = [score + weight * hit for score, hit in zip(scores, hits, strict=True)]
        best = max(scores)
        if scores.count(best) == 1:
            return replicas[scores.index(best)]
        tied = [each for each, score in zip(replicas, scores, strict=True) if score == best]
        return tied[int(draw() * len(tied))]

    if len(replicas) == 1:
        return lambda _: replicas[0]
    return (lambda _: replicas[int(draw() * len(replicas))]) if kind == "random" else by_score
