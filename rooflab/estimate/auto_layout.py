"""Choose a layout for a question: the twin of templates/js/estimate/auto_layout.js."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

import numpy as np

from rooflab.estimate.layouts import AUTO_LAYOUTS, parse_layout
from rooflab.formula import Array, Bindings, Sym, evaluate
from rooflab.physics.inference import phases
from rooflab.physics.inference.auto_layout import Goal
from rooflab.physics.system.inputs import LAYOUT

TIE = 1e-9
"""Closer values are equal, so that the last bits of two evaluators cannot choose differently."""
_SAMPLE = 256
"""Of a larger array, this many points are timed, and screen out what does not fit."""


class _Trial(NamedTuple):
    layout: str
    limits: float
    unfit_share: float
    shortfall: float
    gpus: float


def _gpus(layout: str) -> int:
    return math.prod(parse_layout(layout)[axis] for axis in ("tp", "dp", "pp"))


def _across(
    outputs: Mapping[str, Sym], bindings: Bindings, layouts: Sequence[str]
) -> dict[str, Array]:
    """By [layout, point]. The bindings' arrays are flat."""
    sizes = {axis: [[parse_layout(name)[axis]] for name in layouts] for axis in LAYOUT}
    return evaluate(outputs, bindings.but(**sizes))


def _trials(goal: Goal, bindings: Bindings, layouts: Sequence[str]) -> list[_Trial]:
    outputs = {"refused": phases.REFUSED, "limits": goal.limits, "shortfall": goal.shortfall}
    refused, limits, short = _across(outputs, bindings, layouts).values()
    return [
        _Trial(name, limits[i].max(), (short[i] > 0).mean(), short[i].max(), _gpus(name))
        for i, name in enumerate(layouts)
        if not refused[i].any()
    ]


def _least(values: Sequence[float]) -> list[int]:
    return [i for i, value in enumerate(values) if value <= min(values) + TIE]


def auto_layout(goal: Goal, bindings: Bindings) -> str:
    """The fastest layout on the fewest GPUs that fit every point; failing that, the nearest."""
    arrays = {name: value for name, value in bindings.variables.items() if np.ndim(value)}
    flat = dict(zip(arrays, map(np.ravel, np.broadcast_arrays(*arrays.values())), strict=True))
    points = min((len(values) for values in flat.values()), default=1)
    picked = np.linspace(0, points - 1, min(points, _SAMPLE)).astype(int)
    sample = bindings.but(**{name: values[picked] for name, values in flat.items()})
    trials: list[_Trial] = []
    for _, layouts in groupby(AUTO_LAYOUTS if points else (), _gpus):
        found = _trials(goal, sample, list(layouts))
        if points > _SAMPLE and (hopeful := [t.layout for t in found if not t.shortfall]):
            found = _trials(goal, bindings.but(**flat), hopeful)
        trials += found
        if any(not trial.limits and not trial.shortfall for trial in trials):
            break
    for name in _Trial._fields[1:]:
        trials = [trials[i] for i in _least([getattr(trial, name) for trial in trials])]
    names = [trial.layout for trial in trials] or [AUTO_LAYOUTS[0]]
    if len(names) == 1:
        return names[0]
    seconds = _across({"seconds": goal.seconds}, sample, names)["seconds"]
    return names[_least(np.log(seconds).sum(axis=1).tolist())[0]]
