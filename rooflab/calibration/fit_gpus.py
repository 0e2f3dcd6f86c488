"""Estimate each measured GPU's rows as if it had never been measured.

Both its kernel timings and its serving runs are left out of the fits. The errors tell how far to
trust an estimate for a GPU that has no measurements.
"""

from __future__ import annotations

from pathlib import Path

import numpy as np

from rooflab.calibration.fit_kernels import KERNEL_FAMILIES, KernelProblem
from rooflab.calibration.fit_output import CsvFiles
from rooflab.calibration.fit_serving import ServingProblem
from rooflab.catalog import Catalog
from rooflab.catalog.calibration import calibration_tables, family_tables, terms, timed_cells
from rooflab.catalog.profiles import profiles
from rooflab.formula import Array, Table
from rooflab.workers import in_parallel

FOLDER = "left_out/gpus"


def gpu_files(catalog: Catalog, folder: Path) -> CsvFiles:
    kernels = [KernelProblem(catalog, family) for family in KERNEL_FAMILIES]
    serving, fitted = ServingProblem(catalog), calibration_tables(folder)

    def without(gpu: str) -> tuple[list[Array], Array]:
        """The estimates of each family's rows and of the serving runs, with 0 for other GPUs'."""
        tables: dict[str, Table] = {**catalog.tables, **fitted}
        seconds = [np.zeros(len(problem.gpus)) for problem in kernels]
        for problem, found in zip(kernels, seconds, strict=True):
            family, held = problem.family, problem.in_family & (problem.gpus == gpu)
            refitted = problem.fit(~held) if held.any() else terms(family.name, folder)
            timed = [key for key in timed_cells(family, folder) if key.profile != gpu]
            tables |= family_tables(family, refitted, timed)
            if held.any():
                found[held] = problem.estimates(held, refitted)
        times = np.zeros(serving.measured.shape)
        if (held := serving.gpus == gpu).any():
            times[:, held] = serving.held_out(held, tables)
        return seconds, times

    gpus = [profile.gpu for profile in profiles().values() if profile.gpu]
    seconds_by_table: dict[str, Array] = {}
    times = np.zeros(serving.measured.shape)
    for seconds, of_gpu in in_parallel(without, gpus):
        times += of_gpu
        for problem, found in zip(kernels, seconds, strict=True):
            seconds_by_table[problem.table] = seconds_by_table.get(problem.table, 0) + found
    return serving.files(FOLDER, ("tpot_ms", "ttft_ms"), times) | {
        f"{FOLDER}/{table}.csv": [("time_us",), *(1e6 * seconds[:, None]).tolist()]
        for table, seconds in seconds_by_table.items()
    }
