"""The measurements behind the modeled basis, as scripts that the appendix loads on demand."""

from __future__ import annotations

from functools import partial

from rooflab.catalog import Catalog
from rooflab.measurements.bundled import TABLES
from rooflab.publish.evidence.efficiency import efficiency
from rooflab.publish.evidence.rooflines import points_by_gpu
from rooflab.publish.evidence.summary import summary
from rooflab.publish.evidence.tables import scored_table
from rooflab.publish.scripts import Files, Job, gzipped_script


def _table(catalog: Catalog, table: str) -> Files:
    return gzipped_script(f"evidence/tables/{table}", scored_table(catalog, table))


def _gpus(catalog: Catalog) -> Files:
    files: Files = {}
    for gpu, points in points_by_gpu(catalog).items():
        files |= gzipped_script(f"evidence/gpus/{gpu}", {**points, **efficiency(catalog, gpu)})
    return files


def evidence_jobs(catalog: Catalog) -> list[Job]:
    """A script for each measured GPU and architecture, one for each table, and the summary."""
    return [
        partial(_gpus, catalog),
        *(partial(_table, catalog, table) for table in TABLES),
        lambda: gzipped_script("evidence/summary", summary()),
    ]
