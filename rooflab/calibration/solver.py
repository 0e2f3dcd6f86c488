"""Robust least squares on logarithms, with a prior."""

from __future__ import annotations

from collections.abc import Callable, Iterable

import numpy as np

from rooflab.errors import RooflabError
from rooflab.formula import Array
from rooflab.physics.kernels.family import Parameter

STEP = 1e-4
"""For finite differences in a parameter's logarithm."""
ROBUST_SCALE = 0.08
"""Log errors beyond this count linearly, not by their square, so bad runs do not steer a fit."""


def log_bounds(parameters: Iterable[Parameter]) -> tuple[Array, Array]:
    low, high = np.log([(parameter.low, parameter.high) for parameter in parameters]).T
    return low, high


def solve(
    errors: Callable[[Array], tuple[Array, Array]],
    prior: Array,
    prior_weight: Array,
    bounds: tuple[Array, Array],
    *,
    tolerance: float = 1e-4,
) -> Array:
    """Minimise the robust loss of `errors` plus the squares of `prior_weight` x (x - prior).

    `errors` gives the log errors and their Jacobian together.
    """
    try:
        from scipy.optimize import least_squares
    except ImportError:
        raise RooflabError("fitting needs scipy: pip install scipy") from None

    last: dict[bytes, tuple[Array, Array]] = {}

    def both(x: Array) -> tuple[Array, Array]:
        if x.tobytes() not in last:
            found, jacobian = errors(x)
            last.clear()
            last[x.tobytes()] = (
                np.concatenate([found, prior_weight * (x - prior)]),
                np.vstack([jacobian, np.diag(prior_weight)]),
            )
        return last[x.tobytes()]

    def soft_l1_on_errors(squares: Array) -> Array:
        root = np.sqrt(1 + squares)
        loss = np.array([2 * (root - 1), 1 / root, -0.5 / root**3])
        loss[:, -len(prior) :] = [squares[-len(prior) :], np.ones(len(prior)), np.zeros(len(prior))]
        return loss

    result = least_squares(
        lambda x: both(x)[0],
        np.clip(prior, bounds[0] + 1e-6, bounds[1] - 1e-6),
        lambda x: both(x)[1],
        bounds=bounds,
        loss=soft_l1_on_errors,
        f_scale=ROBUST_SCALE,
        ftol=tolerance,
        max_nfev=80,
    )
    return np.asarray(result.x)
