"""Simulated runs as the browser replays them, on the site or in one offline page."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from rooflab.catalog.catalog import Name
from rooflab.publish.scripts import JsonObject
from rooflab.simulate.api import Simulation
from rooflab.simulate.batching import Experiment
from rooflab.simulate.records import Record, shown
from rooflab.text import say

_WORDS = ("record_id", "title", "result_type", "hypothesis", "conclusion", "limitations", "sources")


def timeline(experiment: Experiment) -> JsonObject:
    """Requests by arrival. A policy's times are arrival, admission, first token and end."""
    served = experiment.outcomes[experiment.detailed].served
    order = sorted(range(len(served)), key=lambda index: served[index].request.arrival)
    requests = [served[index].request for index in order]
    return {
        "environment": experiment.environment,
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


def block_map(record: Record) -> JsonObject:
    changes = {mode: run["changes"] for mode, run in record.artifacts.items()}
    return {**record.configuration, "events": record.workload["events"], "changes": changes}


def tables(records: Sequence[Record]) -> list[JsonObject]:
    return [
        {
            **{name: getattr(record, name) for name in _WORDS},
            "metrics": [
                {**vars(metric), "shown": shown(metric.value)} for metric in record.metrics
            ],
        }
        for record in records
    ]


def replay(result: Simulation) -> JsonObject:
    pool = next((record for record in result.records if "blocks" in record.configuration), None)
    ran = result.experiment and result.experiment.outcomes[result.experiment.detailed].served
    return {
        "timeline": timeline(result.experiment) if result.experiment and ran else None,
        "pool": None if pool is None else block_map(pool),
    }


def write_replay(result: Simulation, out: Name, file: Name | None, *, force: bool = False) -> None:
    from rooflab.publish.reports.standalone import standalone, write_page

    data = {**replay(result), "records": tables(result.records)}
    html = standalone(
        say("infer_batching.title") if file is None else Path(file).name,
        "reports/replay/report.html",
        "reports/replay/report.js",
        data,
        files=("infer_batching",),
        notes=result.notes,
        has=data,
    )
    write_page(out, html, inputs=[] if file is None else [file], force=force)
