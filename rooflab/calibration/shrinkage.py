"""Fit the corrections to a few runs, each pulled towards 1. It needs only numpy.

The runs are too few to tell six factors apart, so the fit finds the likeliest ones, given how much
each differs between the setups that were published.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeAlias

import numpy as np

from rooflab.formula import Array
from rooflab.physics.system.corrections import HIGH, LOW, NAMES

Times: TypeAlias = Callable[[Array], Array]
"""From the factors' logarithms by [set, run, factor], to times by [set, run, TPOT or TTFT].

The logarithms may have one entry for all the runs.
"""

SPREADS = {
    "decode": 0.07,
    "prefill": 0.15,
    "collectives": 0.4,
    "fixed": 0.25,
    "host": 0.25,
    "front_end": 0.2,
}
"""The standard deviation of each factor's logarithm before any run is seen."""
USUAL_OFFSET = 0.15
"""An error in TPOT beyond this, that the runs agree on, may lie in all the factors alike."""
NOISE = np.array([0.02, 0.12])
"""Of the logarithms of TPOT and TTFT. A larger error counts linearly, and not by its square."""
MOST_REFITTED = 12
"""With more runs, one run hardly moves the fit, and a single step from it leaves that run out."""
_STEP, _REWEIGHTINGS = 0.03, 12
_DAMPING = (1, 1, 0.5, 0.3)
"""The share taken of each step. A time has corners, which whole steps would jump across."""
_PARTS = MOST_REFITTED
"""Leaving all the runs out at once would take too much memory."""


def _linearised(times: Times, logs: Array, measured: Array) -> tuple[Array, Array]:
    """For each fit, the log errors by [run and figure], and their slopes in each factor.

    Both are 0 where nothing was measured.
    """
    fits, size = logs.shape
    tried = logs[:, None] + _STEP * np.eye(size + 1, size, -1)
    errors = np.log(times(tried.reshape(-1, 1, size)) / measured).reshape(fits, size + 1, -1)
    errors = np.where(np.isfinite(errors), errors, 0)
    return errors[:, 0], (errors[:, 1:] - errors[:, :1]).transpose(0, 2, 1) / _STEP


def _improved(logs: Array, errors: Array, slopes: Array, used: Array, prior: Array) -> Array:
    """One robust step of Gauss and Newton's method. `used` is 1 or 0 by [fit, run]."""
    noise, found = np.tile(NOISE, used.shape[1]), logs
    targets = (slopes @ logs[..., None])[..., 0] - errors
    precisions = used.repeat(len(NOISE), axis=1) / noise**2
    for _ in range(_REWEIGHTINGS):
        left = (slopes @ found[..., None])[..., 0] - targets
        weighted = slopes.transpose(0, 2, 1) * (precisions / np.hypot(1, left / noise))[:, None]
        found = np.linalg.solve(weighted @ slopes + prior, weighted @ targets[..., None])[..., 0]
    return np.asarray(np.clip(found, np.log(LOW), np.log(HIGH)))


def _prior(times: Times, measured: Array, used: Array) -> Array:
    """For each fit, the inverse of the covariance of the factors' logarithms."""
    errors = np.log(times(np.zeros((1, 1, len(NAMES))))[0, :, 0] / measured[:, 0])
    mean, square = (used @ x / np.maximum(1, used.sum(axis=1)) for x in (errors, errors**2))
    common = np.maximum(0, abs(mean) - 2 * np.sqrt(abs(square - mean**2)) - USUAL_OFFSET)
    own = np.diag([SPREADS[name] ** 2 for name in NAMES])
    return np.asarray(np.linalg.inv(own + common[:, None, None] ** 2))


def fit_logs(times: Times, measured: Array, used: Array) -> Array:
    """The factors' logarithms by [fit, factor], each fit on the runs where `used` is 1.

    `measured` is by [run, TPOT or TTFT], with NaN for a TTFT that was not measured.
    """
    logs, prior = np.zeros((len(used), len(NAMES))), _prior(times, measured, used)
    for share in _DAMPING:
        logs += share * (_improved(logs, *_linearised(times, logs, measured), used, prior) - logs)
    return logs


def left_out_logs(times: Times, measured: Array, logs: Array) -> Array:
    """By [run, factor], the fit on the other runs. `logs` is the fit on them all."""
    others = 1 - np.eye(len(measured))
    if len(measured) <= MOST_REFITTED:
        return fit_logs(times, measured, others)
    errors, slopes = _linearised(times, logs[None], measured)
    prior = _prior(times, measured, others)
    parts = np.array_split(np.arange(len(others)), _PARTS)
    return np.vstack([_improved(logs[None], errors, slopes, others[i], prior[i]) for i in parts])
