"""Simulated runs as the browser replays them, on the site or in one offline page."""

from __future__ import annotations

from pathlib import Path

from rooflab.catalog.catalog import Name
from rooflab.publish.charts.load import LOAD_FIGURES
from rooflab.publish.scripts import JsonObject
from rooflab.simulate.api import Simulation
from rooflab.simulate.records import Record, tables
from rooflab.simulate.replay import load_chart, timeline
from rooflab.text import say


def block_map(record: Record) -> JsonObject:
    changes = {mode: run["changes"] for mode, run in record.artifacts.items()}
    return {**record.configuration, "events": record.workload["events"], "changes": changes}


def replay(result: Simulation) -> JsonObject:
    pool = next((record for record in result.records if "blocks" in record.configuration), None)
    ran = result.experiment and result.experiment.outcomes[result.experiment.detailed].served
    return {
        "timeline": timeline(result.experiment) if result.experiment and ran else None,
        "pool": None if pool is None else block_map(pool),
    }


def write_replay(result: Simulation, out: Name, file: Name | None, *, force: bool = False) -> None:
    from rooflab.publish.reports.standalone import standalone, write_page

    data = {**replay(result), "records": tables(result.records), "load": load_chart(result)}
    html = standalone(
        say("infer_batching.title") if file is None else Path(file).name,
        "reports/replay/report.html",
        "reports/replay/report.js",
        data,
        files=("infer_batching",),
        figures=LOAD_FIGURES if data["load"] else None,
        notes=result.notes,
        has=data,
    )
    write_page(out, html, inputs=[] if file is None else [file], force=force)
