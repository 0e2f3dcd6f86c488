"""Where each measured kernel lies: on its GPU's roofline, or against its message size."""

from __future__ import annotations

from typing import Any

import numpy as np

from rooflab.catalog import Catalog
from rooflab.catalog.profiles import profiles
from rooflab.formula import Array, const, evaluate
from rooflab.measurements.bundled import bundled
from rooflab.measurements.kernels import bind_kernels, of_table
from rooflab.measurements.rows import Row
from rooflab.physics.kernels.standalone import CASES
from rooflab.publish.evidence.columns import numbers, packed, published

LINK_TABLES = tuple(
    table for table, cases in CASES.items() if const(cases[0].work.link_bytes) is not const(0)
)
ROOFLINE_TABLES = tuple(table for table in CASES if table not in LINK_TABLES)


def _coordinates(catalog: Catalog, table: str, rows: list[Row]) -> dict[str, Array]:
    """The work that the physics counts, over the time that was measured."""
    counted = {
        "flops": of_table(table, lambda case: case.work.flops),
        "hbm_bytes": of_table(table, lambda case: case.hbm_bytes),
        "link_bytes": of_table(table, lambda case: case.work.link_bytes),
    }
    work = evaluate(counted, bind_kernels(catalog, rows))
    seconds = 1e-6 * np.array([row.values["time_us"] for row in rows])
    if table in ROOFLINE_TABLES:
        return {
            "intensity": work["flops"] / work["hbm_bytes"],
            "flops_per_s": work["flops"] / seconds,
        }
    sent = work["link_bytes"]
    sizes = [row.values.get("size_bytes", link) for row, link in zip(rows, sent, strict=True)]
    return {"message_bytes": np.array(sizes), "bytes_per_s": sent / seconds}


def points_by_gpu(catalog: Catalog) -> dict[str, dict[str, Any]]:
    """For each measured GPU, its rows of every kernel table. An architecture has none."""
    gpus: dict[str, dict[str, Any]] = {name: {"kernels": {}, "links": {}} for name in profiles()}
    for table in CASES:
        shown = {n: c for n, c in published(table).items() if n not in ("gpu", "source", "url")}
        for gpu, charts in gpus.items():
            kept = [index for index, name in enumerate(published(table)["gpu"]) if name == gpu]
            if not kept:
                continue
            placed = _coordinates(catalog, table, [bundled(table)[index] for index in kept])
            columns = {name: [cells[index] for index in kept] for name, cells in shown.items()}
            columns |= {name: numbers(values.tolist(), 3) for name, values in placed.items()}
            chart = charts["links" if table in LINK_TABLES else "kernels"]
            chart[table] = {"published": list(shown), "columns": packed(columns)}
    return gpus
