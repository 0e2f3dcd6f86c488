"""A made-up run, to show the viewer and to load it. Nothing in it was measured."""

from __future__ import annotations

from collections import OrderedDict

import numpy as np

from rooflab.profiles.expert_routing.metrics import Metrics
from rooflab.profiles.expert_routing.trace import HIT, MISS, PREFETCHED, Column, Trace

EXPERT_BYTES = 6 * 2**20
CACHED = 0.3
"""The share of all experts that the cache holds."""
PREFETCHED_SHARE = 0.15
"""The share of decode's misses that a prefetch turns into hits."""


def _scores(random: np.random.Generator, shape: tuple[int, int, int], bias: float) -> Column:
    """Router scores by token, layer and expert: noise, fixed popularity and a drifting topic."""
    topic = random.standard_normal(shape, np.float32)
    for token in range(1, len(topic)):
        topic[token] = 0.9 * topic[token - 1] + 0.44 * topic[token]
    depth = np.sin(np.linspace(0.5, 2.4, shape[1]))[:, None]
    popularity = random.standard_normal(shape[1:])
    scores: Column = random.gumbel(size=shape) + bias * depth * (popularity + 1.1 * topic)
    return scores


def _residency(keys: Column, capacity: int) -> Column:
    """Whether each use hits or misses in an LRU cache."""
    cache: OrderedDict[int, None] = OrderedDict()
    found = []
    for key in keys.tolist():
        found.append(HIT if key in cache else MISS)
        cache[key] = None
        cache.move_to_end(key)
        if len(cache) > capacity:
            cache.popitem(last=False)
    return np.array(found)


def synthetic(
    *,
    bias: float,
    steps: int = 128,
    prompt: int = 16,
    layers: int = 16,
    experts: int = 128,
    top_k: int = 4,
) -> tuple[Trace, Metrics]:
    """The same arguments give the same run. With no `bias` the router is uniform."""
    random = np.random.default_rng(0)
    scores = _scores(random, (prompt + steps, layers, experts), bias)
    chosen = np.argsort(-scores)[..., :top_k]
    weights = np.exp(np.take_along_axis(scores, chosen, -1) / 2)
    step, layer, slot = np.indices(chosen.shape).reshape(3, -1)
    decode = step >= prompt
    residency = _residency(layer * experts + chosen.ravel(), int(CACHED * layers * experts))
    read = EXPERT_BYTES * (residency == MISS)
    is_prefetched = decode & (read > 0) & (random.random(len(step)) < PREFETCHED_SHARE)
    columns = {
        "turn": 0 * step,
        "phase": decode.astype(int),
        "step": step,
        "layer": layer,
        "slot": slot,
        "expert": chosen.ravel(),
        "weight": (weights / weights.sum(-1, keepdims=True)).ravel().round(3),
        "residency": np.where(is_prefetched, PREFETCHED, residency),
        "expert_bytes": np.where(is_prefetched, 0, read),
    }
    read_bytes = np.bincount(step, read)[prompt:]
    faults = np.floor(random.lognormal(5, 1, steps)) * (random.random(steps) < 0.12)
    stall_ms = (read_bytes / 3e6).round(1)
    compute_ms = (random.normal(60, 2, steps) + faults / 8).round(1)
    metrics = {
        "step": np.arange(1.0, steps + 1),
        "wall_ms": stall_ms + compute_ms,
        "majflt": faults,
        "read_bytes": read_bytes,
        "stall_ms": stall_ms,
        "compute_ms": compute_ms,
    }
    trace = Trace(columns, experts, top_k, layers, dict.fromkeys(range(layers), EXPERT_BYTES))
    return trace, Metrics(metrics, {"n_prompt": str(prompt)})
