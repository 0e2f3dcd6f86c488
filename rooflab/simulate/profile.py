"""The statistics of some traffic that the formulas of an open loop read."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import NormalDist

import numpy as np

from rooflab.simulate.requests import Request

_COMMON_SHARE = 0.02
"""A part of a prefix that this share of the requests have is nearly always in use."""


@dataclass(frozen=True)
class Profile:
    """Each field is a variable of `physics.serving.open_loop`. Lengths are in tokens."""

    mean_prompt: float
    mean_output: float
    new_tokens: float
    """What the mean prompt has to prefill, if no prefix is ever evicted."""
    new_spread: float
    tail_new_tokens: float
    """The same at the percentile."""
    tail_prompt: float
    cached_tokens: float
    common_prefix: float
    """The tokens of the mean prompt whose memory it shares with other running requests."""
    running_context: float
    """The mean length of a request that is decoding. Long answers are there for longer."""
    unwritten_output: float
    """What such a request has yet to produce."""
    short_output: float
    """The answers whose TPOT varies most are the short ones. This is the first quartile."""
    longest_request: float
    tail_share: float
    """The share of requests above the percentile."""
    tail_deviations: float
    """The standard deviations above its mean at which a normal variable has that percentile."""
    reuse_s: float = 0
    """How long a session's history must stay cached between its turns, if that is known."""


def common_keys(requests: Sequence[Request]) -> set[int]:
    uses = Counter(key for request in requests for key, _ in request.prefix)
    return {key for key, count in uses.items() if count >= max(2, _COMMON_SHARE * len(requests))}


def profile_of(requests: Sequence[Request], percent: float = 99) -> Profile:
    often = common_keys(requests)
    seen: set[int] = set()
    cached, common = [], 0
    for request in requests:
        hit = 0
        for key, tokens in request.prefix:
            is_common = key in often
            common += tokens * is_common
            hit += tokens * (is_common or key in seen)
            seen.add(key)
        cached.append(min(max(hit, request.cached), request.prompt - 1))
    prompts, outputs = np.array([(r.prompt, r.output) for r in requests], float).T
    new, unwritten = prompts - cached, np.mean(outputs**2) / outputs.mean() / 2
    decoded = outputs[outputs > 1]
    return Profile(
        mean_prompt=float(prompts.mean()),
        mean_output=float(outputs.mean()),
        new_tokens=float(new.mean()),
        new_spread=float(new.std() / new.mean()),
        tail_new_tokens=float(np.percentile(new, percent)),
        tail_prompt=float(np.percentile(prompts, percent)),
        cached_tokens=float(np.mean(cached)),
        common_prefix=common / len(requests),
        running_context=float(np.average(prompts, weights=outputs) + unwritten),
        unwritten_output=float(unwritten),
        short_output=float(np.percentile(decoded, 25)) if decoded.size else 1,
        longest_request=float((prompts + outputs).max()),
        tail_share=1 - percent / 100,
        tail_deviations=NormalDist().inv_cdf(percent / 100),
    )
