"""Bind the rows of a kernel table to the physics."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence

import numpy as np
from numpy.typing import ArrayLike

from rooflab.catalog import Catalog
from rooflab.catalog.catalog import tables_as_timed
from rooflab.catalog.engine import base_engines
from rooflab.formula import Array, Bindings, Num, Sym, Table, const, where
from rooflab.measurements.rows import Row
from rooflab.physics.kernels import standalone
from rooflab.physics.kernels.standalone import Case

NCCL = "nccl"
"""The engine of a collective timed by nccl-tests. Every engine calls the same library."""


def _setup_variables(catalog: Catalog, row: Row) -> dict[str, float]:
    assert row.format
    gpu = catalog.gpu(row.values["gpu"])
    by_nccl = row.format.name == "collectives" and row.values["engine"].lower() == NCCL
    engine = base_engines()[0] if by_nccl else catalog.engine(row.values["engine"]).based_on
    return {
        **standalone.FIXED,
        **gpu.variables(),
        **catalog.topology(gpu.topology).variables(),
        "engine_profile": base_engines().index(engine),
        "row_by_nccl": by_nccl,
    }


def _shape_variables(row: Row) -> dict[str, float]:
    assert row.format
    even = {"row_even": row.values["routing"] == "balanced"} if row.format.name == "moe" else {}
    return even | {
        f"row_{c.name}": c.choices.index(row.values[c.name]) if c.choices else row.values[c.name]
        for c in row.format.columns
        if not c.text and c.name not in row.format.predicts
    }


def kernel_variables(catalog: Catalog, row: Row) -> dict[str, float]:
    """A row's variables, without its measurement. Raises for an unknown GPU or engine."""
    return _setup_variables(catalog, row) | _shape_variables(row)


def stacked(points: Sequence[Mapping[str, ArrayLike]]) -> dict[str, Array]:
    """Many points' variables as arrays. One that never varies stays a single number."""
    columns = {name: np.array([point[name] for point in points], np.float64) for name in points[0]}
    return {name: v if (v != v[0]).any() else v[0] for name, v in columns.items()}


def kernel_tables(catalog: Catalog) -> dict[str, Table]:
    return {**catalog.tables, **tables_as_timed()}


def bind_kernels(catalog: Catalog, rows: Sequence[Row]) -> Bindings:
    """Bind rows that all have one format."""
    keys = [(row.values["gpu"], row.values["engine"]) for row in rows]
    examples = dict(zip(keys, rows, strict=True))
    setups = {key: _setup_variables(catalog, row) for key, row in examples.items()}
    points = [setups[key] | _shape_variables(row) for key, row in zip(keys, rows, strict=True)]
    return Bindings({**stacked(points), "row": np.arange(len(rows))}, (), kernel_tables(catalog))


def of_table(table: str, figure: Callable[[Case], Num]) -> Sym:
    """A figure of whichever case each row belongs to."""
    first, *rest = standalone.CASES[table]
    chosen = const(figure(first))
    for case in rest:
        chosen = where(case.when, figure(case), chosen)
    return chosen
