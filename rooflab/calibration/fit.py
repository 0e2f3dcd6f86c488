"""`rooflab fit`: rebuild the calibration from the bundled tables, and measure its error.

Kernels come first, each family on its own table. What engines and training add is then fitted on
their runs with the kernels held fixed. Every fit is repeated with groups of rows left out, and only
those repeats' estimates are ever reported as accuracy.
"""

from __future__ import annotations

import csv
import json
import shutil
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

import numpy as np
from rich.console import Console

from rooflab.calibration.accuracy import Accuracy
from rooflab.calibration.fit_capacity import capacity_files
from rooflab.calibration.fit_kernels import FamilyFit, fit_family, table_of
from rooflab.calibration.fit_network import network_files
from rooflab.calibration.fit_output import CsvFiles, fitting_into
from rooflab.calibration.fit_serving import ENGINE_FAMILIES, ServingProblem, tables_of
from rooflab.calibration.fit_training import training_files
from rooflab.calibration.validation import validation
from rooflab.catalog import Catalog, load_catalog
from rooflab.catalog.calibration import calibration_dir, calibration_tables, table_shape
from rooflab.catalog.catalog import Name
from rooflab.catalog.engine import base_engines
from rooflab.catalog.hardware import GPU_PROFILES
from rooflab.errors import RooflabError, suggestion
from rooflab.formula import Array
from rooflab.measurements.bundled import FOLDS, bundled, folds
from rooflab.physics.kernels.family import FAMILIES, Family
from rooflab.text import say
from rooflab.workers import in_parallel

DIGITS = 4
"""Fewer than a solver's last digits, which differ between machines."""


def fit(
    out: Name | None = None, *, only: str | None = None, force: bool = False, progress: bool = False
) -> Accuracy:
    """Write the calibration to `out`, by default over the bundled one, and give its accuracy.

    With `only`, the other parts are kept as they are. Nothing is written unless the fit completes.
    With `force`, replace even a table that no fit wrote, or that was edited since.
    """
    if only not in (None, *_FITS):
        fix = suggestion(str(only), _FITS)
        raise RooflabError(say("error.choice", name="only", value=only, fix=fix))
    target = calibration_dir() if out is None else Path(out)
    console, catalog = Console(stderr=True, quiet=not progress), load_catalog()
    with fitting_into(target, force=force) as folder:
        if only:
            shutil.copytree(calibration_dir(), folder, dirs_exist_ok=True)
        for part, fit_part in _FITS.items():
            if only in (None, part):
                console.print(say(f"cli.stage.{part}"))
                fit_part(catalog, folder)
        report = validation(catalog, folder)
        (folder / "accuracy.json").write_text(json.dumps(report, indent=1) + "\n", "utf-8")
    return report


def _write(path: Path, header: Sequence[object], rows: Iterable[Sequence[object]]) -> None:
    path.parent.mkdir(exist_ok=True)
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file, lineterminator="\n")
        writer.writerow(header)
        writer.writerows(
            [f"{v:.{DIGITS}g}" if isinstance(v, float) else v for v in row] for row in rows
        )


def _write_all(folder: Path, files: CsvFiles) -> None:
    for name, (header, *rows) in files.items():
        _write(folder / name, header, rows)


def _names(family: Family, key: Sequence[int]) -> tuple[str, str, str]:
    return GPU_PROFILES[key[0]], base_engines()[key[1]], family.variants[key[2]]


def write_family(folder: Path, found: FamilyFit) -> None:
    family = FAMILIES[found.family]
    _write(
        folder / f"{family.name}.csv",
        ("gpu", "engine", "variant", "rows", "median_error", "borrowed_from", *family.parameters),
        (
            (
                *_names(family, key),
                cell.rows,
                found.errors.get(key, ""),
                "" if cell.rows else " ".join(_names(family, cell.source)),
                *cell.values,
            )
            for key, cell in found.cells.items()
        ),
    )


def _fit_kernels(catalog: Catalog, folder: Path) -> None:
    names = [name for name, family in FAMILIES.items() if family.role]
    left_out_s: dict[str, Array] = {}
    for found in in_parallel(lambda name: fit_family(catalog, name), names):
        write_family(folder, found)
        table = table_of(FAMILIES[found.family])
        left_out_s[table] = left_out_s.get(table, 0) + found.left_out_s
    for table, seconds in left_out_s.items():
        _write(folder / "left_out" / f"{table}.csv", ["time_us"], 1e6 * seconds[:, None])


def _fit_serving(catalog: Catalog, folder: Path) -> None:
    rows = bundled("serving")
    problem = ServingProblem(catalog, rows, {**catalog.tables, **calibration_tables(folder)})
    by_group = [folds(rows) == fold for fold in range(FOLDS)]
    by_model = [problem.models == model for model in dict.fromkeys(problem.models)]
    held = [np.zeros(len(rows), bool), *by_group, *by_model]
    logs, *repeats = in_parallel(lambda mask: problem.fit(~mask), held)

    estimates = np.zeros((2, 2, len(rows)))
    for index, (mask, repeat) in enumerate(zip(held[1:], repeats, strict=True)):
        estimates[int(index >= FOLDS)][:, mask] = problem.estimates(repeat, mask)[:, 0]
    columns = ("tpot_ms", "ttft_ms", "model_out_tpot_ms", "model_out_ttft_ms")
    _write(folder / "left_out" / "serving.csv", columns, estimates.reshape(4, -1).T)

    tables, runs = tables_of(logs), Counter(problem.cells)
    for family in ENGINE_FAMILIES:
        _write(
            folder / f"{family.name}.csv",
            ("gpu", "engine", "variant", "rows", *family.parameters),
            (
                (
                    *_names(family, key),
                    runs[key[0] * len(base_engines()) + key[1]],
                    *(tables[f"{family.name}.{name}"][key] for name in family.parameters),
                )
                for key in np.ndindex(table_shape(family))
            ),
        )


_FITS: dict[str, Callable[[Catalog, Path], None]] = {
    "kernels": _fit_kernels,
    "network": lambda catalog, folder: _write_all(folder, network_files(catalog)),
    "capacity": lambda catalog, folder: _write_all(folder, capacity_files(catalog)),
    "serving": _fit_serving,
    "training": lambda catalog, folder: _write_all(folder, training_files(catalog, folder)),
}
"""In the order in which they run, since serving and training build on the kernels."""
