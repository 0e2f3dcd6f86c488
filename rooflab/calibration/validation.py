"""The accuracy of a calibration on rows that it did not see, and the ranges that follow."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rooflab.calibration.accuracy import Accuracy, Range, Scores, TrainingAccuracy, rounded
from rooflab.calibration.fit_capacity import capacity_scores
from rooflab.calibration.fit_network import network_scores
from rooflab.catalog import Catalog
from rooflab.catalog.calibration import calibration_tables, left_out
from rooflab.formula import Array, Evaluator, Table
from rooflab.measurements.bundled import COOKBOOK, bundled
from rooflab.measurements.formats import KERNEL_FORMATS
from rooflab.measurements.scores import score
from rooflab.measurements.serving import ESTIMATES, ServingBinder
from rooflab.measurements.training import BASELINE, bind_training

RANGE_QUANTILES = (0.1, 0.9)


def _column(table: str, name: str) -> NDArray[Any]:
    return np.array([row.values[name] for row in bundled(table)])


def _range(by_group: Array, by_model: Array, groups: NDArray[Any], widen: bool = False) -> Range:
    """From measured / estimated, with groups left out and with whole models left out.

    A user's model may or may not be like those measured, so both kinds count. `coverage` tests
    each group's rows against a range that was set on the others' alone. With `widen`, the
    range of n groups is widened by (n + 1) / n, as in conformal prediction.
    """
    ratios = np.array([by_group, by_model])

    def ends(rows: NDArray[np.bool_]) -> Array:
        share = (RANGE_QUANTILES[1] - RANGE_QUANTILES[0]) * (1 + widen / len(set(groups[rows])))
        return np.quantile(ratios[:, rows], [(1 - share) / 2, (1 + share) / 2])

    low, high = ends(np.ones(len(groups), bool))
    inside = np.zeros(ratios.shape, bool)
    for group in set(groups):
        mask = groups == group
        least, most = ends(~mask)
        inside[:, mask] = (ratios[:, mask] >= least) & (ratios[:, mask] <= most)
    return {"low": round(low, 3), "high": round(high, 3), "coverage": round(inside.mean(), 3)}


def _cookbook(catalog: Catalog, folder: Path) -> list[Scores]:
    """All the runs that can be scored, then those without and with speculation."""
    tables: dict[str, Table] = {**catalog.tables, **calibration_tables(folder)}
    bind = ServingBinder(catalog)
    rows = [
        r for r in bundled(COOKBOOK) if r.values["accept_length"] or not r.values["spec_tokens"]
    ]
    values = [Evaluator(replace(bind(row), tables=tables)) for row in rows]
    pairs = {
        figure: np.array(
            [[row.values[f"{figure}_ms"] for row in rows], [v(ESTIMATES[name]) for v in values]]
        )
        for figure, name in (("tpot", "modeled"), ("ttft", "modeled_ttft"))
    }
    drafts = np.array([row.values["spec_tokens"] for row in rows])
    return [
        {figure: score(*pair[:, chosen]) for figure, pair in pairs.items()}
        for chosen in (drafts >= 0, drafts == 0, drafts > 0)
    ]


def _training(catalog: Catalog, folder: Path) -> tuple[TrainingAccuracy, dict[str, Range]]:
    """The scores of tokens per second, and the ranges of the step's time."""
    rows, measured = bundled("training"), _column("training", "tokens_per_s_per_gpu")
    by_group, by_model = left_out("training", folder).values()
    specs = [catalog.model(row.values["model"]) for row in rows]
    bound = (bind_training(catalog, m, row.values) for m, row in zip(specs, rows, strict=True))
    rule = np.array([Evaluator(bindings)(BASELINE) for bindings in bound])
    versions = _column("training", "version")
    setups = np.char.add(_column("training", "model"), _column("training", "gpu"))
    moe = np.array([spec.has_experts for spec in specs])
    capped = np.array(["+500w" in version for version in versions])
    releases = np.array([version.partition("+")[0] for version in versions])
    kinds = {"dense": ~moe, "moe": moe}
    parts = {**kinds, "dense_500w": ~moe & capped, "dense_other": ~moe & ~capped}

    def scores(estimated: Array, masks: dict[str, NDArray[np.bool_]]) -> Scores:
        return {
            n: score(measured[mask], estimated[mask]) for n, mask in masks.items() if mask.any()
        }

    report: TrainingAccuracy = {
        "groups_left_out": scores(by_group, parts),
        "models_left_out": scores(by_model, kinds),
        "baseline": scores(rule, kinds),
        "by_version": {
            kind: scores(by_group, {str(r): mask & (releases == r) for r in np.unique(releases)})
            for kind, mask in kinds.items()
        },
    }
    return report, {
        f"train_{kind}": _range(
            (by_group / measured)[mask], (by_model / measured)[mask], setups[mask], widen=True
        )
        for kind, mask in kinds.items()
    }


def validation(catalog: Catalog, folder: Path) -> Accuracy:
    kernels = {t: (_column(t, "time_us"), left_out(t, folder)["time_us"]) for t in KERNEL_FORMATS}
    estimates, models = left_out("serving", folder), _column("serving", "model")
    measured = {figure: _column("serving", f"{figure}_ms") for figure in ("tpot", "ttft")}
    by_group = {figure: estimates[f"{figure}_ms"] for figure in measured}
    by_model = {figure: estimates[f"model_out_{figure}_ms"] for figure in measured}
    outputs = _column("serving", "osl") * (1 + _column("serving", "min_length_ratio")) / 2

    def with_time_per_token(times: dict[str, Array]) -> dict[str, Array]:
        return {**times, "time_per_token": times["ttft"] + (outputs - 1) * times["tpot"]}

    truth, groups, models_out = map(with_time_per_token, (measured, by_group, by_model))
    training, training_ranges = _training(catalog, folder)
    cookbook, plain, speculative = _cookbook(catalog, folder)
    report: Accuracy = {
        "kernels": score(*np.hstack(list(kernels.values()))),
        "kernel_tables": {table: score(*pair) for table, pair in kernels.items()},
        "groups_left_out": {f: score(measured[f], by_group[f]) for f in measured},
        "models_left_out": {f: score(measured[f], by_model[f]) for f in measured},
        "each_model_left_out": {
            model: {f: score(measured[f][mask], by_model[f][mask]) for f in measured}
            for model in sorted(set(map(str, models)))
            for mask in [models == model]
        },
        "cookbook": cookbook,
        "cookbook_plain": plain,
        "cookbook_speculative": speculative,
        "network": network_scores(folder, RANGE_QUANTILES),
        "capacity": capacity_scores(folder),
        "training": training,
        "ranges": {n: _range(truth[n] / groups[n], truth[n] / models_out[n], models) for n in truth}
        | training_ranges,
    }
    return rounded(report)
