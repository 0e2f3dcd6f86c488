"""Which replica takes a request.

The scores are those of llm-d's scheduler: each runs from 0 to 1, and the highest sum wins. The
prefix's score is the share of the prompt that a replica holds.
"""

from __future__ import annotations

import math
import random
from collections import Counter
from collections.abc import Callable, Sequence
from typing import TypeAlias

from rooflab.simulate.limits import Limits
from rooflab.simulate.replica import Replica
from rooflab.simulate.requests import Request

Router: TypeAlias = Callable[[Request], Replica]

_PREFIX_WEIGHT = 3 / 2
"""Beside the queue and the cache's use, which weigh 1 each."""
_MANY_USES, _SMALL_SHARE = 50, 0.25


def best_router(sample: Sequence[Request], limits: Limits) -> str:
    """By prefix, unless the shared prefixes are so few and so often used that all can hold them.

    Routing by such prefixes would only crowd the replicas that happened to see them first.
    """
    uses = Counter(part for request in sample for part in request.prefix)
    shared = [(tokens, count) for (_, tokens), count in uses.items() if count > 1]
    held, read = sum(tokens for tokens, _ in shared), sum(tokens * n for tokens, n in shared)
    are_few = read >= _MANY_USES * held and held * limits.token_share <= _SMALL_SHARE
    return "load" if are_few else "prefix"


def router_of(kind: str, replicas: Sequence[Replica], role: str) -> Router:
    draw = random.Random(0).random
    managers = [each.scheduler.block_manager for each in replicas]
    queues = [(each.scheduler.waiting, each.input_queue) for each in replicas]
    caches = [each.prefix_cache for each in managers if each.prefix_cache and kind == "prefix"]

    def by_score(request: Request) -> Replica:
        scores = [-manager.usage for manager in managers]
        waiting = [len(seen) + len(unseen) for seen, unseen in queues]
        if role == "prefill":  # it holds no running requests, so the step under way is its load
            waiting = [
                n + (each.wake < math.inf) for n, each in zip(waiting, replicas, strict=True)
            ]
        if spread := max(waiting) - min(waiting):
            scores = [score - count / spread for score, count in zip(scores, waiting, strict=True)]
        if caches and (prefix := request.prefix):
            weight, pairs = _PREFIX_WEIGHT / request.prompt, zip(scores, caches, strict=True)
            scores = [score + weight * cache.hit_tokens(prefix) for score, cache in pairs]
        best = max(scores) - 1e-9  # an idle replica's usage is 0 but for rounding errors
        tied = [each for each, score in zip(replicas, scores, strict=True) if score >= best]
        return tied[int(draw() * len(tied))] if len(tied) > 1 else tied[0]

    if len(replicas) == 1:
        return lambda _: replicas[0]
    return (lambda _: replicas[int(draw() * len(replicas))]) if kind == "random" else by_score
