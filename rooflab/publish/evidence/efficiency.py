"""One GPU's fitted parameters, each cell with the evidence for it."""

from __future__ import annotations

from rooflab.catalog import Catalog
from rooflab.catalog.calibration import cells
from rooflab.catalog.hardware import GPU_PROFILES
from rooflab.formula import Bindings, Evaluator
from rooflab.physics.kernels.family import FAMILIES, Family
from rooflab.physics.kernels.standalone import CASES
from rooflab.publish.scripts import JsonObject

_TABLE_OF = {
    case.work.cell.family.name: table
    for table, cases in CASES.items()
    for case in cases
    if case.work.cell
}


def _family(family: Family, profile: str) -> JsonObject:
    fitted = [cell for cell in cells(family) if cell["gpu"] == profile]
    names = [name for name in family.parameters if fitted and name in fitted[0]]
    return {
        "name": family.name,
        "table": _TABLE_OF.get(family.name),
        "gpu": profile,
        "parameters": [{"name": name, "unit": family.parameters[name].unit} for name in names],
        "cells": [
            {
                "engine": cell["engine"],
                "variant": cell["variant"],
                "rows": int(cell["rows"]),
                "median_error": float(cell["median_error"]) if cell.get("median_error") else None,
                "borrowed_from": cell.get("borrowed_from", "").split(),
                "values": [float(cell[name]) for name in names],
            }
            for cell in fitted
        ],
    }


def efficiency(catalog: Catalog, gpu_id: str) -> list[JsonObject]:
    """Kernel families in the tables' order, then what engines add, which has no `table`.

    A family's `gpu` is another one where the GPU's links are priced by that one's.
    """
    gpu = catalog.gpu(gpu_id)
    variables = {**gpu.variables(), **catalog.topology(gpu.topology).variables()}
    value = Evaluator(Bindings(variables, (), catalog.tables))
    families = [FAMILIES[name] for name in dict.fromkeys((*_TABLE_OF, *FAMILIES))]
    return [_family(family, GPU_PROFILES[int(value(family.by))]) for family in families]
