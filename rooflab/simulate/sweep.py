"""Latency against load: a deployment's percentiles at rising rates, and the knee of their curve."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import TypedDict

from rooflab.simulate.deployment import Deployment
from rooflab.simulate.records import Record, Text, labelled
from rooflab.simulate.steady import Steady
from rooflab.simulate.traffic import Traffic
from rooflab.text import quantity

_SHARES_OF_CAPACITY = (0.05, 0.15, 0.3, 0.45, 0.6, 0.7, 0.8, 0.9, 1, 1.1, 1.25, 1.5, 2, 3)
_SCORED = 1000
PERCENTS = (50, 95, 99)


class LoadPoint(TypedDict):
    """An overloaded rate has no steady state, and so no percentiles."""

    rate: float
    overloaded: bool
    ttft_s: dict[str, float] | None
    tpot_s: dict[str, float] | None
    latency_s: dict[str, float] | None


def _point(rate: float, steady: Steady) -> LoadPoint:
    if steady.overloaded:
        return LoadPoint(rate=rate, overloaded=True, ttft_s=None, tpot_s=None, latency_s=None)
    ttft_s, tpot_s, latency_s = (
        {f"p{percent}": at(percent) for percent in PERCENTS}
        for at in (steady.ttft_s, steady.tpot_s, steady.latency_s)
    )
    return LoadPoint(rate=rate, overloaded=False, ttft_s=ttft_s, tpot_s=tpot_s, latency_s=latency_s)


def knee(rates: Sequence[float], latencies: Sequence[float]) -> int:
    """The point with the most rate for its latency. Past it, latency grows faster than the rate."""
    return max(range(len(rates)), key=lambda i: rates[i] / latencies[i])


def load_record(
    deployment: Deployment, traffic: Traffic, policy: str, seed: int, t: Text, *, like: Record
) -> Record:
    """Rates rise until one is overloaded. `like` is the record of one run on the deployment."""
    points, tails = [], []
    for share in _SHARES_OF_CAPACITY:
        rate = float(f"{share * deployment.capacity:.3g}")
        steady = deployment.run_at(traffic, policy, rate, seed, fewest=_SCORED)
        points.append(_point(rate, steady))
        tails.append(steady.latency_s(99))
        if steady.overloaded and len(points) > 1:
            break
    rates = [point["rate"] for point in points]
    at_knee = knee(rates, [p["ttft_s"]["p99"] if p["ttft_s"] else math.inf for p in points])
    highest = max((point["rate"] for point in points if not point["overloaded"]), default=0)
    unit, figures = "requests per second", {"latency": quantity(tails[at_knee], "s")}
    return Record(
        record_id="batching-load-timed-v1",
        title=t("cli.record.load.title"),
        hypothesis=t("cli.record.load.hypothesis"),
        conclusion=t(
            "cli.record.load.conclusion",
            knee=quantity(rates[at_knee]),
            highest=quantity(highest),
            **figures,
        ),
        artifacts={"points": points},
        **labelled(
            "simulated",
            [("highest_steady_rate", highest, unit)],
            [("knee_rate", rates[at_knee], unit), ("p99_latency_at_knee", tails[at_knee], "s")],
        ),
        workload={"requests_at_each_rate": _SCORED, "seed": seed},
        environment={**like.environment, "overloaded": False},
        configuration={"policy": policy},
        limitations=like.limitations,
        sources=[],
    )
