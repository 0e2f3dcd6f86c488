"""The corrections that a team's serving runs give, which its site offers with one click."""

from __future__ import annotations

from collections.abc import Sequence

from rooflab.calibration.fit_runs import fit_corrections
from rooflab.calibration.own_runs import MAX_RUNS, bound_run, why_unusable
from rooflab.catalog import Catalog
from rooflab.catalog.corrections import link_value
from rooflab.measurements.serving import ServingBinder
from rooflab.measurements.team_runs import Point


def team_calibration(catalog: Catalog, points: Sequence[Point]) -> str:
    """The value of a link's `calibration`. Of too many runs, it takes an even sample."""
    gpus = {gpu.id for gpu in catalog.gpus}
    usable = [p for p in points if p.values["gpu"] in gpus and not why_unusable(p.row, p.checked)]
    binders = {folder: ServingBinder(catalog, folder) for folder in {p.folder for p in usable}}
    sample = usable[:: -(-len(usable) // MAX_RUNS) or 1]
    runs = [bound_run("", point.row, binders[point.folder]) for point in sample]
    return link_value(fit_corrections(catalog, runs))
