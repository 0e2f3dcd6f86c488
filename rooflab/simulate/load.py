"""A trace of requests as the load that an automatic layout must hold."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from statistics import fmean

from rooflab.physics.system.inputs import SERVING
from rooflab.simulate.requests import Request


def load_of(requests: Sequence[Request], rules: Mapping[str, float]) -> dict[str, list[float]]:
    """Two benchmarks: the longest request alone, and as many average ones as may run at once.

    With neither clients nor slots given, that is `serve`'s usual number of clients.
    """
    longest = max(requests, key=lambda request: request.prompt + request.output)
    limits = [rules[name] for name in ("concurrency", "slots") if rules[name]]
    at_once = min(len(requests), *(limits or [float(SERVING["concurrency"].default or 1)]))
    return {
        "isl": [longest.prompt, fmean(request.prompt for request in requests)],
        "osl": [longest.output, fmean(request.output for request in requests)],
        "concurrency": [1, at_once],
    }
