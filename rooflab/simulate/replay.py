"""A run as a page draws it. The site's build, `--html` and the page's Run button all use it."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from rooflab.simulate.api import Simulation, simulate
from rooflab.simulate.batching import Experiment
from rooflab.simulate.traffic import TraceTraffic
from rooflab.text import say

MAX_LISTED = 20_000
"""A page is sent the times of at most this many requests, so that it stays responsive."""


def timeline(experiment: Experiment, most: int | None = None) -> dict[str, Any]:
    """Requests by arrival. A policy's times are arrival, admission, first token and end.

    Of more than `most`, it lists those around the longest TTFT, and counts the `earlier` ones.
    """
    served = experiment.outcomes[experiment.detailed].served
    order = sorted(range(len(served)), key=lambda index: served[index].request.arrival)
    earlier = 0
    if most and len(order) > most:
        worst = max(range(len(order)), key=lambda place: served[order[place]].ttft)
        earlier = min(max(0, worst - most // 2), len(order) - most)
        order = order[earlier : earlier + most]
    requests = [served[index].request for index in order]
    return {
        "environment": experiment.environment,
        "earlier": earlier,
        "count": len(served),
        "requests": [(r.id, r.prompt, r.output) for r in requests],
        "policies": [
            {
                "name": name,
                "values": outcome.values,
                "times": [
                    [round(time, 4) for time in (s.request.arrival, *s[1:])]
                    for s in map(outcome.served.__getitem__, order)
                ],
            }
            for name, outcome in experiment.outcomes.items()
        ],
    }


def _mean_rate(experiment: Experiment) -> float:
    """The rate that was asked for, or else the trace's own."""
    asked = experiment.configuration
    by_arrival = sorted(experiment.requests, key=lambda request: request.arrival)
    return asked.get("rate") or TraceTraffic(by_arrival).rate * asked["speedup"]


def load_chart(result: Simulation) -> dict[str, Any] | None:
    """The sweep with the run beside it, if there is a sweep and one of its rates is steady."""
    sweep = next((record for record in result.records if "points" in record.artifacts), None)
    if not (sweep and result.experiment and sweep["highest_steady_rate"]):
        return None
    run = result.experiment
    values = {} if run.environment["overloaded"] else run.outcomes[run.detailed].values
    return {
        "points": sweep.artifacts["points"],
        "knee": sweep["knee_rate"],
        "highest": sweep["highest_steady_rate"],
        "run": {
            "rate": _mean_rate(run),
            "ttft_s": values.get("p99_ttft"),
            "tpot_s": values.get("p99_tpot"),
        },
    }


def overview(result: Simulation) -> dict[str, Any]:
    """All that `#infer/batching` shows of a run in seconds."""
    run = result.experiment
    assert run is not None
    outcome = run.outcomes[run.detailed]
    in_headline = [say("cli.simulate.note.overloaded")]
    if not outcome.served:
        count, first = f"{len(run.rejected):,}", run.rejected[0]
        in_headline.append(say("cli.simulate.note.rejected", count=count, first=first))
    return {
        "environment": run.environment,
        "policy": run.detailed,
        "rate": _mean_rate(run),
        "count": len(run.requests),
        "values": outcome.values,
        "timeline": timeline(run, MAX_LISTED) if outcome.served else None,
        "load": load_chart(result),
        "notes": [note for note in result.notes if note not in in_headline],
        "limitations": result.records[0].limitations,
    }


def simulate_for_page(**options: Any) -> dict[str, Any]:
    """The overview of a simulation, and its `report`: what `--json` prints.

    The report of more than `MAX_LISTED` requests leaves out `per_request`.
    """
    result = simulate(**options)
    first, *others = result.records
    if len(first.artifacts["per_request"]) > MAX_LISTED:
        first = replace(first, artifacts={"rejected": first.artifacts["rejected"]})
    return overview(result) | {"report": replace(result, records=[first, *others]).to_dict()}
