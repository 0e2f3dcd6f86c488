"""The records of a batching experiment: one policy in detail, and a comparison of all that ran."""

from __future__ import annotations

from typing import Any

from rooflab.simulate.batching import Experiment
from rooflab.simulate.records import Record, Text, Value, labelled, shown
from rooflab.simulate.requests import Served
from rooflab.text import quantity

_MAX_LISTED_REQUESTS = 1000


def batching_records(experiment: Experiment, t: Text) -> list[Record]:
    records = [_policy_record(experiment, t)]
    if len(experiment.outcomes) > 1 and experiment.outcomes[experiment.detailed].served:
        records.append(_comparison_record(experiment, t))
    return records


def _record_id(experiment: Experiment, name: str) -> str:
    return f"batching-{name}-{'timed-v1' if experiment.timed else 'v1'}"


def _common_fields(experiment: Experiment, t: Text) -> dict[str, Any]:
    requests = experiment.requests
    workload: dict[str, object] = {
        "count": len(requests),
        "prompt_tokens": sum(r.prompt for r in requests),
        "cached_tokens": sum(r.cached for r in requests),
        "output_tokens": sum(r.output for r in requests),
    }
    if len(requests) <= _MAX_LISTED_REQUESTS:
        workload["requests"] = [r.fields() for r in requests]
    limits = ["steps", "host", "queue"] if experiment.timed else ["units", "tokens"]
    if experiment.timed and any(r.prefix or r.cached for r in requests):
        limits.append("prefix" if any(r.prefix for r in requests) else "cached")
    return {
        "workload": workload,
        "environment": experiment.environment,
        "limitations": [t(f"cli.record.batching.limit_{name}") for name in limits],
        **({"sources": []} if experiment.timed else {}),
    }


def _policy_record(experiment: Experiment, t: Text) -> Record:
    policy = experiment.detailed
    outcome, name = experiment.outcomes[policy], t(f"batching.policy.{policy}")
    conclusion = t("cli.record.batching.none_fit")
    if experiment.environment.get("overloaded"):
        conclusion = t("cli.record.batching.overloaded", count=f"{len(experiment.requests):,}")
    elif outcome.served:
        conclusion = t(
            "cli.record.batching.conclusion",
            policy=name,
            good=f"{outcome.values['good_requests']:,}",
            count=f"{len(experiment.requests):,}",
            ttft=_duration(experiment, outcome.values["p95_ttft"], t),
        )
    return Record(
        record_id=_record_id(experiment, policy),
        title=t("cli.record.batching.title", policy=name),
        hypothesis=t("cli.record.batching.hypothesis"),
        conclusion=conclusion,
        configuration={"policy": policy, **experiment.configuration},
        artifacts={
            "per_request": [_per_request(s, timed=experiment.timed) for s in outcome.served],
            "rejected": experiment.rejected,
        },
        **labelled("simulated", outcome.raw, outcome.derived),
        **_common_fields(experiment, t),
    )


def _comparison_record(experiment: Experiment, t: Text) -> Record:
    def of_each_policy(*names: str) -> list[Value]:
        return [
            (f"{policy}_{name}", value, unit)
            for wanted in names
            for policy, outcome in experiment.outcomes.items()
            for name, value, unit in outcome.derived
            if name == wanted
        ]

    raw = of_each_policy("p95_ttft")
    derived = of_each_policy("output_throughput", "goodput", "p95_tpot")
    return Record(
        record_id=_record_id(experiment, "comparison"),
        title=t("cli.record.comparison.title"),
        hypothesis=t("cli.record.comparison.hypothesis"),
        conclusion=_comparison_conclusion(experiment, t),
        configuration={"policies": [*experiment.outcomes], **experiment.configuration},
        artifacts={"policies": {name: each.values for name, each in experiment.outcomes.items()}},
        **labelled("simulated", raw, derived),
        **_common_fields(experiment, t),
    )


def _per_request(s: Served, *, timed: bool) -> dict[str, object]:
    times = {"admitted": s.admitted, "ttft": s.ttft, "completed": s.completed}
    return s.request.fields() | times | ({"tpot": s.tpot} if timed else {})


def _duration(experiment: Experiment, value: float, t: Text) -> str:
    return quantity(value, "s") if experiment.timed else t("cli.record.ticks", count=shown(value))


def _best(experiment: Experiment, name: str, sign: int, t: Text) -> tuple[str, float]:
    """The policies that do best on a figure, and the figure."""
    values = {policy: each.values[name] for policy, each in experiment.outcomes.items()}
    best = min(values.values(), key=lambda value: sign * value)
    names = [t(f"batching.policy.{policy}") for policy, value in values.items() if value == best]
    return " = ".join(names), best


def _comparison_conclusion(experiment: Experiment, t: Text) -> str:
    quickest, ttft = _best(experiment, "p95_ttft", 1, t)
    busiest, rate = _best(experiment, "output_throughput", -1, t)
    return t(
        f"cli.record.comparison.conclusion_{experiment.environment['clock']}",
        quickest=quickest,
        ttft=_duration(experiment, ttft, t),
        busiest=busiest,
        rate=quantity(rate),
    )
