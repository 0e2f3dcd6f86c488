"""Run the batching policies on a trace, in ticks or in seconds, and write their records."""

from __future__ import annotations

import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from typing import Any

from numpy.typing import ArrayLike

from rooflab.errors import RooflabError
from rooflab.estimate.setup import Setup
from rooflab.simulate.engine import run_steps
from rooflab.simulate.records import Record, Text, Value, labelled, shown
from rooflab.simulate.requests import Request, Served, makespan, percentile
from rooflab.simulate.ticks import TickRules, run_ticks
from rooflab.simulate.timing import Timing
from rooflab.text import quantity, say

MAX_CHUNKS = 2_000_000
_LISTED = 1000
"""A record's workload lists this many requests at most."""
_COMPARED = ("p95_ttft",), ("output_throughput", "goodput", "p95_tpot")


@dataclass(frozen=True)
class Outcome:
    """One policy's run."""

    served: list[Served]
    raw: list[Value]
    derived: list[Value]

    @property
    def values(self) -> dict[str, float]:
        return {name: value for name, value, _ in (*self.raw, *self.derived)}


@dataclass(frozen=True)
class Experiment:
    requests: Sequence[Request]
    outcomes: dict[str, Outcome]
    detailed: str
    """The policy that has a record of its own."""
    configuration: dict[str, Any]
    environment: dict[str, Any]
    rejected: list[str] = field(default_factory=list)

    @property
    def timed(self) -> bool:
        return bool(self.environment["clock"] == "s")


def example_requests() -> list[Request]:
    """Chat at four requests a second, in which every eighth prompt is a long document."""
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
    environment = {"method": "simulation", "clock": "ticks"}
    return Experiment(requests, outcomes, policies[-1], asdict(rules), environment)


def in_seconds(
    requests: Sequence[Request],
    policies: Sequence[str],
    setup: Setup,
    options: Mapping[str, ArrayLike],
    rules: Mapping[str, float],
    basis: str,
) -> Experiment:
    """`options` are the step's, encoded, and `rules` the scheduler's."""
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
        met = (
            s.ttft <= rules["ttft_objective"] and (s.tpot or 0) <= rules["tpot_objective"]
            for s in run.served
        )
        outcomes[policy] = outcome = _outcome(run.served, sum(met), timed=True)
        outcome.raw.extend(
            [
                ("rejected_requests", len(run.rejected), "requests"),
                ("steps", run.steps, "steps"),
                ("peak_running", run.peak_running, "requests"),
                ("peak_cache_use", min(1.0, run.peak_cache_share), "fraction"),
                ("evictions", run.preemptions, "requests"),
                ("recomputed_tokens", run.recomputed_tokens, "tokens"),
            ]
        )
        errors = timing.errors()
        outcome.derived.append(("mean_table_error", float(errors.mean()), "fraction"))
        outcome.derived.append(("max_table_error", float(errors.max()), "fraction"))
    own = "chunked" if timing.settings["mixes_prefill"] else "continuous"
    environment = {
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
    detailed = own if own in policies else policies[0]
    rejected = [r.id for r in run.rejected]
    return Experiment(requests, outcomes, detailed, configuration, environment, rejected)


def _per_request(s: Served, *, timed: bool) -> dict[str, Any]:
    times = {"admitted": s.admitted, "ttft": s.ttft, "completed": s.completed}
    return s.request._asdict() | times | ({"tpot": s.tpot} if timed else {})


def _amount(experiment: Experiment, value: float, t: Text) -> str:
    return quantity(value, "s") if experiment.timed else t("cli.record.ticks", count=shown(value))


def _best(experiment: Experiment, name: str, sign: int, t: Text) -> tuple[str, float]:
    """The policies that do best on a figure, and the figure."""
    values = {policy: each.values[name] for policy, each in experiment.outcomes.items()}
    best = min(values.values(), key=lambda value: sign * value)
    names = [t(f"batching.policy.{policy}") for policy, value in values.items() if value == best]
    return " = ".join(names), best


def _comparison(experiment: Experiment, t: Text) -> str:
    quickest, ttft = _best(experiment, "p95_ttft", 1, t)
    busiest, rate = _best(experiment, "output_throughput", -1, t)
    return t(
        f"cli.record.comparison.conclusion_{experiment.environment['clock']}",
        quickest=quickest,
        ttft=_amount(experiment, ttft, t),
        busiest=busiest,
        rate=quantity(rate),
    )


def batching_records(experiment: Experiment, t: Text) -> list[Record]:
    """One policy's record, then a comparison if several ran."""
    timed, policy, requests = experiment.timed, experiment.detailed, experiment.requests
    outcome, version = experiment.outcomes[policy], "timed-v1" if timed else "v1"
    prefix = "cached" if any(r.cached for r in requests) else "prefix"
    limits = ["steps", "host", "queue", prefix] if timed else ["units", "tokens"]
    shared: dict[str, Any] = {
        "workload": {
            "count": len(requests),
            "prompt_tokens": sum(r.prompt for r in requests),
            "cached_tokens": sum(r.cached for r in requests),
            "output_tokens": sum(r.output for r in requests),
            **({"requests": [r._asdict() for r in requests]} if len(requests) <= _LISTED else {}),
        },
        "environment": experiment.environment,
        "limitations": [t(f"cli.record.batching.limit_{name}") for name in limits],
        **({"sources": []} if timed else {}),
    }
    conclusion = t("cli.record.batching.none_fit")
    if outcome.served:
        conclusion = t(
            "cli.record.batching.conclusion",
            policy=t(f"batching.policy.{policy}"),
            good=f"{outcome.values['good_requests']:,}",
            count=f"{len(requests):,}",
            ttft=_amount(experiment, outcome.values["p95_ttft"], t),
        )
    detail = Record(
        record_id=f"batching-{policy}-{version}",
        title=t("cli.record.batching.title", policy=t(f"batching.policy.{policy}")),
        hypothesis=t("cli.record.batching.hypothesis"),
        conclusion=conclusion,
        configuration={"policy": policy, **experiment.configuration},
        artifacts={
            "per_request": [_per_request(s, timed=timed) for s in outcome.served],
            "rejected": experiment.rejected,
        },
        **labelled("simulated", outcome.raw, outcome.derived),
        **shared,
    )
    if len(experiment.outcomes) == 1 or not outcome.served:
        return [detail]
    raw, derived = (
        [
            (f"{policy}_{name}", value, unit)
            for wanted in names
            for policy, each in experiment.outcomes.items()
            for name, value, unit in each.derived
            if name == wanted
        ]
        for names in _COMPARED
    )
    comparison = Record(
        record_id=f"batching-comparison-{version}",
        title=t("cli.record.comparison.title"),
        hypothesis=t("cli.record.comparison.hypothesis"),
        conclusion=_comparison(experiment, t),
        configuration={"policies": [*experiment.outcomes], **experiment.configuration},
        artifacts={"policies": {name: each.values for name, each in experiment.outcomes.items()}},
        **labelled("simulated", raw, derived),
        **shared,
    )
    return [detail, comparison]
