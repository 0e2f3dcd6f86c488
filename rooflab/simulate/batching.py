"""The outcome of each batching policy on some requests, and the experiment in ticks."""

from __future__ import annotations

import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from typing import TypedDict

from rooflab.catalog.corrections import Corrections
from rooflab.simulate.records import Value
from rooflab.simulate.requests import Request, Served, makespan, percentile
from rooflab.simulate.ticks import TickRules, run_ticks


@dataclass(frozen=True)
class Outcome:
    """One policy's run."""

    served: list[Served]
    raw: list[Value]
    derived: list[Value]

    @property
    def values(self) -> dict[str, float]:
        return {name: value for name, value, _ in (*self.raw, *self.derived)}


class Environment(TypedDict, total=False):
    """What a run was simulated on. A run in ticks has only the first two fields."""

    method: str
    clock: str
    model: str
    hw: str
    uncalibrated: bool
    corrections: Corrections | None
    gpus: int
    topology: str
    engine: str
    layout: str
    basis: str
    fits: bool
    overloaded: bool
    replicas: int
    router: str
    prefill_workers: int
    prefill_layout: str


@dataclass(frozen=True)
class Experiment:
    requests: Sequence[Request]
    outcomes: dict[str, Outcome]
    detailed: str
    """The policy whose record lists every request."""
    configuration: Mapping[str, float]
    environment: Environment
    rejected: list[str] = field(default_factory=list)

    @property
    def timed(self) -> bool:
        return self.environment["clock"] == "s"


def example_requests() -> list[Request]:
    """Chat at four requests per second, in which every eighth prompt is a long document."""
    draw, now, requests = random.Random(0).random, 0.0, []
    for index in range(1, 49):
        prompt = 16_000 + 16_000 * draw() if index % 8 == 4 else 200 + 1800 * draw()
        requests.append(Request(f"r{index}", round(now, 3), int(prompt), int(64 + 448 * draw())))
        now += draw() / 2
    return requests


def _percentiles(name: str, values: list[float], unit: str) -> Iterator[Value]:
    ordered = sorted(values)
    return ((f"p{p}_{name}", percentile(ordered, p), unit) for p in (50, 95, 99) if ordered)


def outcome_of(served: list[Served], good: int, *, timed: bool, seconds: float = 0) -> Outcome:
    """Rates are over `seconds`, or by default from the first arrival to the last token."""
    unit, per = ("s", "second") if timed else ("ticks", "tick")
    span, tokens = makespan(served) if served else 0, sum(s.request.output for s in served)
    gaps = [gap for s in served if timed and (gap := s.tpot) is not None]
    raw = [
        ("completed_requests", len(served), "requests"),
        ("completed_output_tokens", tokens, "tokens"),
        ("good_requests", good, "requests"),
        ("makespan", span, unit),
    ]
    derived = [
        *_percentiles("ttft", [s.ttft for s in served], unit),
        *_percentiles("tpot", gaps, unit),
        *_percentiles("latency", [s.latency for s in served], unit),
        ("output_throughput", tokens / (seconds or span or 1), f"tokens per {per}"),
        ("goodput", good / (seconds or span or 1), f"requests per {per}"),
    ]
    return Outcome(served, raw, derived)


def in_ticks(requests: Sequence[Request], policies: Sequence[str], rules: TickRules) -> Experiment:
    outcomes = {}
    for policy in policies:
        served = run_ticks(requests, policy, rules)
        met = (
            s.ttft <= rules.ttft_objective and s.latency <= rules.latency_objective for s in served
        )
        outcomes[policy] = outcome_of(served, sum(met), timed=False)
    environment: Environment = {"method": "simulation", "clock": "ticks"}
    return Experiment(requests, outcomes, policies[-1], asdict(rules), environment)
