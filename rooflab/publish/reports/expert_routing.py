"""Route traces as one offline page."""

from __future__ import annotations

from rooflab.catalog.catalog import Name
from rooflab.profiles.expert_routing.api import Routes
from rooflab.profiles.expert_routing.viewed import viewed
from rooflab.publish.charts.routing import FIGURES
from rooflab.text import say


def write_viewer(result: Routes, out: Name, *, force: bool = False) -> None:
    from rooflab.publish.reports.standalone import standalone, write_page

    html = standalone(
        say("profile_routing.title"),
        "reports/expert_routing/report.html",
        "reports/expert_routing/report.js",
        [viewed(run) for run in result.runs],
        files=("profile_routing",),
        figures=FIGURES,
        notes=result.notes,
    )
    write_page(out, html, inputs=result.files, force=force)
