"""The measurements behind the modeled basis, as scripts that the appendix loads on demand."""

from __future__ import annotations

import json

from rooflab.catalog import Catalog
from rooflab.measurements.bundled import TABLES
from rooflab.publish.evidence.efficiency import efficiency
from rooflab.publish.evidence.filters import filter_inputs
from rooflab.publish.evidence.rooflines import points_by_gpu
from rooflab.publish.evidence.summary import summary
from rooflab.publish.evidence.tables import scored_table

__all__ = ["evidence_scripts", "filter_inputs"]


def evidence_scripts(catalog: Catalog) -> dict[str, str]:
    """By path: the summary, a script for each table, and one for each measured GPU."""
    files = {"evidence/summary": summary()}
    files |= {f"evidence/tables/{table}": scored_table(catalog, table) for table in TABLES}
    for gpu, points in points_by_gpu(catalog).items():
        files[f"evidence/gpus/{gpu}"] = {**points, "families": efficiency(catalog, gpu)}
    return {
        f"{name}.js": f"rooflab.receive({_compact(name)},{_compact(value)});\n"
        for name, value in files.items()
    }


def _compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), allow_nan=False)
