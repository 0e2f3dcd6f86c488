"""Chooses a layout for a question. templates/js/estimate/auto_layout.js does the same."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from rooflab.estimate.layouts import AUTO_LAYOUTS, parse_layout
from rooflab.estimate.outputs import outputs
from rooflab.formula import Bindings, Sym, Value, log, values

TIE = 1e-9
"""Closer values are equal, so that the last bits of two evaluators cannot choose differently."""
_SAMPLE_POINTS = 256
"""Of a larger array, only this many points are timed, and they rule out what does not fit."""


class _Trial(NamedTuple):
    """A layout that can run. The least of each figure wins, in this order."""

    layout: str
    limits: float
    unfit_share: float
    shortfall: float
    gpus: float


def _gpus(layout: str) -> int:
    sizes = parse_layout(layout)
    return sizes["tp"] * sizes["dp"] * sizes["pp"]


def _largest(value: Value) -> float:
    return value if isinstance(value, float) else float(value.max())


def _mean(value: Value) -> float:
    return value if isinstance(value, float) else float(value.mean())


def _trials(goal: Mapping[str, Sym], bindings: Bindings, layouts: Sequence[str]) -> list[_Trial]:
    wanted = {"limits": goal["limits"], "short": goal["shortfall"], "unfit": goal["shortfall"] > 0}
    trials = []
    for layout in layouts:
        sizes = parse_layout(layout)
        if not _largest(values({"refused": outputs()["refused"]}, bindings, **sizes)["refused"]):
            limits, short, unfit = values(wanted, bindings, **sizes).values()
            trial = _Trial(layout, _largest(limits), _mean(unfit), _largest(short), _gpus(layout))
            trials.append(trial)
    return trials


def _least(figures: Sequence[float]) -> list[int]:
    return [i for i, figure in enumerate(figures) if figure <= min(figures) + TIE]


def _sample(bindings: Bindings) -> tuple[Bindings, int]:
    """Gives evenly spaced points of a question, and how many points it has in all."""
    arrays = bindings.arrays
    if not arrays:
        return bindings, 1
    import numpy as np

    whole = dict(zip(arrays, np.broadcast_arrays(*arrays.values()), strict=True))
    points = math.prod(next(iter(whole.values())).shape)
    picked = np.linspace(0, points - 1, min(points, _SAMPLE_POINTS)).astype(int)
    return bindings.but(**{name: array.flat[picked] for name, array in whole.items()}), points


def auto_layout(goal: Mapping[str, Sym], bindings: Bindings) -> str:
    """Gives the fastest layout on the fewest GPUs that fit every point, or else the nearest."""
    sample, points = _sample(bindings)
    trials: list[_Trial] = []
    for _, layouts in groupby(AUTO_LAYOUTS if points else (), _gpus):
        found = _trials(goal, sample, list(layouts))
        if points > _SAMPLE_POINTS and (fitting := [t.layout for t in found if not t.shortfall]):
            found = _trials(goal, bindings, fitting)
        trials += found
        if any(not trial.limits and not trial.shortfall for trial in trials):
            break
    for name in _Trial._fields[1:]:
        trials = [trials[i] for i in _least([getattr(trial, name) for trial in trials])]
    names = [trial.layout for trial in trials] or [AUTO_LAYOUTS[0]]
    if len(names) == 1:
        return names[0]
    timed = {"log_s": log(goal["seconds"])}
    logs = [_mean(values(timed, sample, **parse_layout(name))["log_s"]) for name in names]
    return names[_least(logs)[0]]
