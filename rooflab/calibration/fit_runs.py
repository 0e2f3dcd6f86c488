"""`rooflab fit --runs`: corrections for each GPU and engine that a user's serving runs are of."""

from __future__ import annotations

import os
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any, TypedDict

import numpy as np

from rooflab.calibration.own_runs import Run, read_runs, times_of
from rooflab.calibration.shrinkage import fit_logs, left_out_logs
from rooflab.catalog import Catalog, load_catalog
from rooflab.catalog.catalog import Name
from rooflab.catalog.corrections import Corrections, link_value
from rooflab.catalog.corrections_spec import CorrectionsSpec
from rooflab.catalog.files import write_spec
from rooflab.errors import RooflabError
from rooflab.formula import Array
from rooflab.measurements.results.conditions import as_texts
from rooflab.outputs.file import check_file, reporting_os_errors
from rooflab.outputs.ownership import SPEC
from rooflab.physics.system.corrections import HIGH, LOW, NAMES
from rooflab.text import say

DIGITS = 3
FAR_OFF = 1.5
"""Runs that differ from their estimates by more than this factor get a warning."""


class Errors(TypedDict):
    """The mean of |modeled / measured - 1|. `after` is None where no other run is left to fit."""

    before: float
    after: float | None


class Figure(TypedDict):
    """In milliseconds. `after` is the estimate under corrections fitted on the other runs."""

    measured: float | None
    before: float
    after: float | None


class FittedRun(TypedDict):
    file: str
    line: int
    tpot_ms: Figure
    ttft_ms: Figure


class Fitted(Corrections):
    tpot: Errors | None
    ttft: Errors | None
    """None where no run has that figure."""
    rows: list[FittedRun]
    warnings: list[str]
    """Reasons to doubt the corrections. The answer's `notes` start with them."""


@dataclass(frozen=True)
class Calibration:
    """The answer of `fit` on a user's runs."""

    corrections: list[Fitted]
    link: str
    """The value of a link's `calibration` that puts them in force on the site."""
    files: list[str]
    """The specs that were written."""
    notes: list[str]

    def to_dict(self) -> dict[str, Any]:
        """What `rooflab fit --runs FILE --json` prints."""
        return asdict(self)


def _errors(measured: Array, before: Array, after: Array) -> Errors | None:
    if not (known := np.isfinite(measured)).any():
        return None
    was, now = (float(abs(each / measured - 1)[known].mean()) for each in (before, after))
    return Errors(before=was, after=now if len(measured) > 1 else None)


def _fitted(gpu: str, engine: str, runs: Sequence[Run]) -> Fitted:
    times, measured = times_of(runs), np.array([run.measured for run in runs])
    (logs,) = fit_logs(times, measured, np.ones((1, len(runs))))
    left_out = left_out_logs(times, measured, logs)
    before, after = times(np.stack([np.zeros_like(left_out), left_out]))

    def figure(run: int, column: int) -> Figure:
        given, was, now = (float(each[run, column]) for each in (measured, before, after))
        return Figure(
            measured=given if given > 0 else None, before=was, after=now if len(runs) > 1 else None
        )

    fitted = Fitted(
        gpu=gpu,
        engine=engine,
        runs=len(runs),
        factors={n: float(f"{x:.{DIGITS}g}") for n, x in zip(NAMES, np.exp(logs), strict=True)},
        tpot=_errors(measured[:, 0], before[:, 0], after[:, 0]),
        ttft=_errors(measured[:, 1], before[:, 1], after[:, 1]),
        rows=[
            FittedRun(file=run.file, line=run.row.line, tpot_ms=figure(i, 0), ttft_ms=figure(i, 1))
            for i, run in enumerate(runs)
        ],
        warnings=[],
    )
    fitted["warnings"] += _warnings(fitted)
    return fitted


def _warnings(fitted: Fitted) -> Iterator[str]:
    names = {"gpu": fitted["gpu"], "engine": fitted["engine"]}
    if fitted["runs"] == 1:
        yield say("cli.fit_runs.one_run", **names)
    for name, factor in fitted["factors"].items():
        if not LOW < factor < HIGH:
            correction = say(f"calibration.factors.{name}")
            yield say("cli.fit_runs.at_bound", **names, correction=correction, limit=f"{factor:g}")
    for figure, errors in (("TPOT", fitted["tpot"]), ("TTFT", fitted["ttft"])):
        if errors and (errors["after"] or 0) > errors["before"]:
            means = {"before": f"{errors['before']:.1%}", "after": f"{errors['after']:.1%}"}
            yield say("cli.fit_runs.no_gain", **names, figure=figure, **means)
    tpots = [row["tpot_ms"] for row in fitted["rows"]]
    ratio = float(np.median([(each["measured"] or 0) / each["before"] for each in tpots]))
    if max(ratio, 1 / ratio) > FAR_OFF:
        yield say("cli.fit_runs.far_off", **names, ratio=f"{ratio:.2g}")


def fit_corrections(catalog: Catalog, runs: Sequence[Run]) -> list[Fitted]:
    """One for each GPU and engine."""
    groups: dict[tuple[str, str], list[Run]] = {}
    for run in runs:
        gpu, engine = run.row.values["gpu"], run.row.values["engine"].partition("@")[0]
        ids = (catalog.gpu_entry(gpu).id, catalog.engine_entry(engine).id)
        groups.setdefault(ids, []).append(run)
    return [_fitted(*ids, group) for ids, group in groups.items()]


def _paths(files: object) -> list[Path]:
    """A file that is named twice counts once."""
    names: Sequence[Any] = files if isinstance(files, list | tuple) else [files]
    if not names or not all(isinstance(name, str | os.PathLike) for name in names):
        raise RooflabError(say("error.fit_runs.not_paths"))
    return list({os.path.abspath(name): Path(name) for name in names}.values())  # noqa: PTH100


def _write(specs: Mapping[Path, CorrectionsSpec], inputs: Sequence[Path], *, force: bool) -> None:
    """If any file may not be replaced, none is written."""
    for path in specs:
        check_file(path, SPEC, inputs=inputs, force=force)
    for path, spec in specs.items():
        with reporting_os_errors(path.parent):
            path.parent.mkdir(parents=True, exist_ok=True)
        write_spec(spec, path, inputs=inputs, force=force)


def fit_runs(
    runs: Name | Sequence[Name],
    out: Name | None = None,
    *,
    specs: Name | Sequence[Name] = (),
    force: bool = False,
    **conditions: object,
) -> Calibration:
    """Fit corrections to serving runs, and with `out`, write them there as specs.

    The fit starts from the defaults, whatever corrections `specs` holds.
    """
    paths, catalog = _paths(runs), replace(load_catalog(specs), corrections={})
    read, notes = read_runs(paths, catalog, as_texts(conditions))
    found = fit_corrections(catalog, read)
    made = (CorrectionsSpec.of(each) for each in found)
    files = {} if out is None else {Path(out) / f"{spec.id}.yaml": spec for spec in made}
    _write(files, paths, force=force)
    warnings = [text for each in found for text in each["warnings"]]
    return Calibration(found, link_value(found), list(map(str, files)), [*warnings, *notes])
