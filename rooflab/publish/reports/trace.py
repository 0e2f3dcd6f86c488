"""A trace's result as one offline page."""

from __future__ import annotations

from rooflab.estimate.result import jsonable
from rooflab.profiles.pytorch.report import Trace
from rooflab.publish.reports.standalone import standalone
from rooflab.text import say


def page(result: Trace) -> str:
    comparison = result.comparison
    data = {
        "ranks": [
            {**jsonable(rank), "groups": [], "steps": [], "top_kernels": []}
            for rank in result.ranks
        ],
        "rank": jsonable(result.rank),
        "group": {**jsonable(result.group), "_timeline": result.group._timeline},
        "comparison": jsonable(comparison),
    }
    return standalone(
        result.rank.file,
        "reports/trace/report.html",
        "reports/trace/report.js",
        data,
        files=("profile_trace",),
        device=result.rank.device,
        setup=say("cli.trace.setup", **comparison.settings) if comparison else "",
        notes=[
            *result.notes,
            *([say("cli.extrapolated")] if comparison and comparison.extrapolated else []),
        ],
    )
