"""The parameters of a measured GPU or an architecture, each cell with the evidence for it."""

from __future__ import annotations

from collections import Counter

import numpy as np

from rooflab.catalog import Catalog, cells
from rooflab.catalog.calibration import evidence, timed_cells
from rooflab.catalog.engine import base_engines
from rooflab.catalog.profiles import profiles
from rooflab.physics.kernels.family import FAMILIES, Family
from rooflab.physics.kernels.matmul import GEMM
from rooflab.physics.kernels.standalone import CASES
from rooflab.physics.system.formats import TIMED_FORMATS
from rooflab.publish.scripts import JsonObject

_TABLE_OF = {
    case.work.cell.family.name: table
    for table, cases in CASES.items()
    for case in cases
    if case.work.cell
}


def _cells(catalog: Catalog, family: Family, profile: str) -> list[JsonObject]:
    """A library's variant is the same under every engine, so it is listed once, with none."""
    tables = [np.ravel(catalog.tables[f"{family.name}.{name}"]) for name in family.parameters]
    timed = timed_cells(family)
    found: dict[tuple[str, ...], JsonObject] = {}
    for index, key in enumerate(cells.keys(family)):
        if key.profile != profile:
            continue
        engine = "" if key.variant in family.library_variants else key.engine
        row = timed.get(key, {})
        found[key.link, engine, key.variant] = {
            "engine": engine,
            "variant": key.variant,
            "link": key.link,
            "rows": int(row.get("rows", 0)),
            "median_error": float(row["median_error"]) if row.get("median_error") else None,
            "slow_backend": cells.slow_backend(family, key) if row else "",
            "values": [float(table[index]) for table in tables],
        }
    return sorted(found.values(), key=lambda cell: (cell["link"], not cell["engine"]))


def _family(catalog: Catalog, family: Family, profile: str) -> JsonObject:
    return {
        "name": family.name,
        "table": _TABLE_OF.get(family.name),
        "by_format": family.variants == TIMED_FORMATS,
        "parameters": [{"name": name, "unit": p.unit} for name, p in family.parameters.items()],
        "cells": _cells(catalog, family, profile),
    }


def _timed_relatives(profile: str) -> list[str]:
    """The GPUs with kernel timings whose architectures' terms price this one's kernels."""

    def architectures(name: str) -> set[str]:
        key = cells.Key(name, base_engines()[0], GEMM.variants[0])
        return set(cells.labels(GEMM, key)["architecture"])

    timed = {row["gpu"] for row in evidence("kernels")}
    return [x for x in profiles() if x in timed and architectures(x) & architectures(profile)]


def efficiency(catalog: Catalog, profile: str) -> JsonObject:
    """The kernel families come in the tables' order. What engines add follows, with no `table`."""
    families = [FAMILIES[name] for name in dict.fromkeys((*_TABLE_OF, *FAMILIES))]
    runs: Counter[str] = Counter()
    for row in evidence("serving"):
        if row["gpu"] == profile:
            runs[row["engine"]] += int(row["rows"])
    return {
        "families": [_family(catalog, family, profile) for family in families],
        "runs": {**runs},
        "relatives": _timed_relatives(profile),
    }
