"""Run the batching policies on a trace, in ticks or in seconds."""

from __future__ import annotations

import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from typing import TypedDict

from numpy.typing import ArrayLike

from rooflab.errors import RooflabError
from rooflab.estimate.setup import Setup
from rooflab.formula import Array
from rooflab.simulate.engine import Run, run_steps
from rooflab.simulate.records import Value
from rooflab.simulate.requests import Request, Served, makespan, percentile
from rooflab.simulate.ticks import TickRules, run_ticks
from rooflab.simulate.timing import Timing
from rooflab.text import say

MAX_CHUNKS = 2_000_000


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
    gpus: int
    topology: str
    engine: str
    layout: str
    basis: str
    fits: bool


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


def _outcome(served: list[Served], good: int, *, timed: bool) -> Outcome:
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
        ("output_throughput", tokens / (span or 1), f"tokens per {per}"),
        ("goodput", good / (span or 1), f"requests per {per}"),
    ]
    return Outcome(served, raw, derived)


def in_ticks(requests: Sequence[Request], policies: Sequence[str], rules: TickRules) -> Experiment:
    outcomes = {}
    for policy in policies:
        served = run_ticks(requests, policy, rules)
        met = (
            s.ttft <= rules.ttft_objective and s.latency <= rules.latency_objective for s in served
        )
        outcomes[policy] = _outcome(served, sum(met), timed=False)
    environment: Environment = {"method": "simulation", "clock": "ticks"}
    return Experiment(requests, outcomes, policies[-1], asdict(rules), environment)


def _timed_outcome(run: Run, rules: Mapping[str, float], table_errors: Array) -> Outcome:
    meets_objectives = (
        s.ttft <= rules["ttft_objective"] and (s.tpot or 0) <= rules["tpot_objective"]
        for s in run.served
    )
    outcome = _outcome(run.served, sum(meets_objectives), timed=True)
    raw = [
        ("rejected_requests", len(run.rejected), "requests"),
        ("steps", run.steps, "steps"),
        ("peak_running", run.peak_running, "requests"),
        ("peak_cache_use", min(1.0, run.peak_cache_share), "fraction"),
        ("evictions", run.preemptions, "requests"),
        ("recomputed_tokens", run.recomputed_tokens, "tokens"),
    ]
    derived = [
        ("mean_table_error", float(table_errors.mean()), "fraction"),
        ("max_table_error", float(table_errors.max()), "fraction"),
    ]
    return Outcome(run.served, outcome.raw + raw, outcome.derived + derived)


def in_seconds(
    requests: Sequence[Request],
    policies: Sequence[str],
    setup: Setup,
    options: Mapping[str, ArrayLike],
    rules: Mapping[str, float],
    basis: str,
) -> Experiment:
    """Run each policy on a setup. `options` are the step's, already encoded."""
    clients = int(rules["concurrency"])
    timing = Timing(setup, options, requests, int(rules["slots"]) or clients)
    limits = timing.limits(static_wait=rules["static_wait"], clients=clients)
    if sum(r.prompt for r in requests) > MAX_CHUNKS * limits.chunk:
        raise RooflabError(
            say("error.simulate.chunks", limit=f"{MAX_CHUNKS:,}", chunk=limits.chunk)
        )
    sent = [r._replace(arrival=r.arrival / rules["speedup"]) for r in requests]
    outcomes = {}
    for policy in policies:
        run = run_steps(sent, timing, policy, limits)
        outcomes[policy] = _timed_outcome(run, rules, timing.errors())
    engine_policy = "chunked" if timing.settings["mixes_prefill"] else "continuous"
    environment: Environment = {
        "method": "simulation",
        "clock": "s",
        "model": setup.model.id,
        "hw": setup.gpu.id,
        "uncalibrated": setup.gpu.uncalibrated,
        "gpus": int(timing.settings["gpus"]),
        "topology": setup.topology.id,
        "engine": setup.engine.id,
        "layout": setup.layout,
        "basis": basis,
        "fits": not run.rejected,
    }
    configuration = {**rules, "slots": limits.slots, "concurrency": clients, "chunk": limits.chunk}
    detailed = engine_policy if engine_policy in policies else policies[0]
    rejected = [r.id for r in run.rejected]
    return Experiment(requests, outcomes, detailed, configuration, environment, rejected)
