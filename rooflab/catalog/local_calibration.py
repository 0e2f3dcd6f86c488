"""The fitted parameters of llama.cpp and MLX, as the tables that their formulas read."""

from __future__ import annotations

import numpy as np
from numpy.typing import ArrayLike

from rooflab.catalog.calibration import calibration_dir, evidence, read_rows, terms
from rooflab.catalog.devices import Profile, machines
from rooflab.catalog.terms import Labels, cell_logs
from rooflab.formula import Array
from rooflab.physics.local.fitted import PARAMETERS


def labels(profile: Profile, *, old_build: bool) -> Labels:
    like = machines().backends[profile.backend].like
    return {
        "backend": (profile.backend, *([like] if like else [])),
        "architecture": (profile.architecture,),
        "build": ("old",) if old_build else (),
    }


def cells() -> list[Labels]:
    """In the order of the tables: current builds, then old ones."""
    return [labels(each, old_build=old) for old in (False, True) for each in machines().profiles]


def tables_of(logs: Array) -> dict[str, Array]:
    """From logarithms by [set, cell, parameter], to each table by [set, old build, profile]."""
    values = np.exp(logs).reshape(len(logs), 2, -1, len(PARAMETERS))
    return {f"local.{name}": values[..., index] for index, name in enumerate(PARAMETERS)}


def fitted_tables() -> dict[str, ArrayLike]:
    """The parameters have three digits, which is finer than the fit and short to download."""
    rounded = np.vectorize(lambda value: float(f"{value:.3g}"))
    tables = tables_of(cell_logs(PARAMETERS, terms("local"), cells())[None])
    runs = {Profile(r["backend"], r["architecture"]): int(r["rows"]) for r in evidence("local")}
    ranges = read_rows(calibration_dir() / "local_ranges.csv") or [{"low": "1", "high": "1"}]
    return {
        **{name: rounded(table) for name, table in tables.items()},
        "local.runs": [runs.get(each, 0) for each in machines().profiles],
        **{f"local.range_{end}": [float(row[end]) for row in ranges] for end in ("low", "high")},
    }
