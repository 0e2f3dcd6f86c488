"""How much a few runs of a setup improve the estimates of its other runs, on the bundled tables.

`python -m rooflab.calibration.few_runs` prints the table of docs/accuracy.md.
"""

from __future__ import annotations

import csv
from collections.abc import Iterator, Sequence

import numpy as np

from rooflab.calibration.own_runs import Run, bound_run, times_of
from rooflab.calibration.shrinkage import fit_logs
from rooflab.catalog import load_catalog
from rooflab.catalog.calibration import calibration_dir
from rooflab.formula import Array
from rooflab.measurements.bundled import SERVING_TABLES, bundled
from rooflab.measurements.formats import SERVING_FORMAT
from rooflab.measurements.serving import ServingBinder

GIVEN = 3
LAYOUT = SERVING_FORMAT.family_by
SERVER = (*LAYOUT, "engine_version", "weights", "expert_weights", "kv", "spec_tokens")
"""The columns that the runs of one launch command share."""


def _held_out() -> Iterator[tuple[float, float]]:
    """Each run's TPOT and TTFT, from a fit that saw no run of its model, GPU, engine and layout."""
    for table in SERVING_TABLES:
        with (calibration_dir() / "left_out" / f"{table}.csv").open(encoding="utf-8") as file:
            yield from ((float(x["tpot_ms"]), float(x["ttft_ms"])) for x in csv.DictReader(file))


def _setup_errors(runs: Sequence[Run], held_out: Array, given: Array) -> Array:
    """`given` is 1 by [draw, run] where a run is fitted on. The other runs are scored."""
    in_sample, measured = times_of(runs), np.array([run.measured for run in runs])
    unseen = held_out / in_sample(np.log([[[1.0]]]))[0]

    def times(logs: Array) -> Array:
        return np.asarray(in_sample(logs) * unseen)

    scale = np.exp(given @ np.log(measured / held_out) / GIVEN)[:, None]
    corrected = times(fit_logs(times, measured, given)[:, None])
    estimates = np.stack(np.broadcast_arrays(held_out, held_out * scale, corrected))
    return np.asarray(abs(estimates / measured - 1)[:, given == 0])


def errors(setup_by: Sequence[str] = SERVER, *, draws: int = 20, seed: int = 0) -> list[Array]:
    """For each setup with a run to spare, the errors by [method, run scored, TPOT or TTFT].

    The methods are no calibration, a scale factor for each figure, and the corrections.
    """
    rows = [row for table in SERVING_TABLES for row in bundled(table)]
    bind, random = ServingBinder(load_catalog()), np.random.default_rng(seed)
    held_out, found = np.array(list(_held_out())), []
    setups: dict[tuple[object, ...], list[int]] = {}
    for index, row in enumerate(rows):
        setups.setdefault(tuple(row.values[name] for name in setup_by), []).append(index)
    for places in (each for each in setups.values() if len(each) > GIVEN):
        runs = [bound_run("", rows[index], bind) for index in places]
        given = np.array([random.permutation(len(runs)) < GIVEN for _ in range(draws)], float)
        found.append(_setup_errors(runs, held_out[places], given))
    return found


def summary(found: Sequence[Array]) -> dict[str, Array]:
    """Each is by [method, TPOT or TTFT]."""
    together = np.concatenate(found, axis=1)
    return {
        "mean of the setups": np.mean([each.mean(axis=1) for each in found], axis=0),
        "mean of the runs": together.mean(axis=1),
        "median of the runs": np.median(together, axis=1),
    }


if __name__ == "__main__":
    for columns in (SERVER, (*SERVER, "isl", "osl"), LAYOUT):
        setups = errors(columns)
        print(f"{len(setups)} setups by {', '.join(columns)}")
        for name, table in summary(setups).items():
            print(f"| {name} |", " | ".join(f"{x:.1%}" for x in table.T.ravel()), "|")
