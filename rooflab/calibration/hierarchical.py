"""A robust fit of many cells at once, in which similar cells share what they learn."""

from __future__ import annotations

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

from rooflab.calibration.solver import STEP, log_bounds
from rooflab.errors import RooflabError
from rooflab.formula import Array
from rooflab.physics.kernels.family import Parameter

SPREAD = (0.01, 0.25, 0.8)
"""The least, first and greatest standard deviation of a level's effects, in log units."""
COMMON_SPREAD = 1.0
"""The standard deviation of the whole family around a parameter's starting value."""
NOISE = 0.2
"""The scale of a row's log error. It is above the scatter, since rows of one shape err together."""
ROBUST_SCALE = 0.05
"""Log errors beyond this count linearly, not by their square, so bad runs do not steer a fit."""
ROUNDS, STEPS = 4, 6
"""How often the spreads are estimated, and how many Gauss-Newton steps follow each time."""
EDGE = 0.04
"""Within this log distance of a bound, a parameter slows down to meet it smoothly."""


class HierarchicalFit:
    """One joint fit. Its unknowns are `shifts` from the starting values, by [parameter, cell]."""

    def __init__(
        self,
        parameters: Sequence[Parameter],
        log_errors: Callable[[Array], Array],
        cell_of: NDArray[np.intp],
        shares_effect: Array,
    ) -> None:
        """`log_errors` takes log parameters by [set, row, parameter], and gives [set, row].

        `shares_effect` is 1, by [level, cell, cell], where two cells share an effect.
        """
        self.log_errors, self.cell_of, self.shares_effect = log_errors, cell_of, shares_effect
        self.start = np.log([parameter.start for parameter in parameters])
        self.low, self.high = log_bounds(parameters)
        self.size, self.cells = len(parameters), shares_effect.shape[1]

    def logs(self, shifts: Array) -> Array:
        """Parameters within their bounds, by [..., cell, parameter]."""
        free = self.start + np.swapaxes(shifts, -1, -2)
        under, over = (np.logaddexp(0, past / EDGE) for past in (self.low - free, free - self.high))
        return np.asarray(free + EDGE * (under - over))

    def errors(self, shifts: Array) -> Array:
        """Log errors by [set, row], for sets of shifts."""
        return self.log_errors(self.logs(shifts)[:, self.cell_of])

    def cost(self, shifts: Array, precision: Array) -> float:
        robust = np.hypot(ROBUST_SCALE, self.errors(shifts[None])).sum() / NOISE
        prior = np.einsum("pi,pij,pj", shifts, precision, shifts) / 2
        return float(robust + prior)

    def linearised(self, shifts: Array, precision: Array) -> tuple[Array, Array]:
        """The cost's gradient and Gauss-Newton Hessian, over the flattened shifts."""
        perturbations = np.vstack([np.zeros(self.size), STEP * np.eye(self.size)])
        errors, *perturbed = self.errors(shifts + perturbations[:, :, None])
        slopes = (np.array(perturbed) - errors) / STEP
        weighted = slopes / (NOISE * np.hypot(ROBUST_SCALE, errors))
        gradient = np.einsum("pij,pj->pi", precision, shifts)
        hessian = np.zeros((self.size, self.cells, self.size, self.cells))
        each = np.arange(self.cells)
        for p in range(self.size):
            gradient[p] += np.bincount(self.cell_of, weighted[p] * errors)
            hessian[p, :, p, :] = precision[p]
            for q in range(self.size):
                hessian[p, each, q, each] += np.bincount(self.cell_of, weighted[p] * slopes[q])
        return gradient.ravel(), hessian.reshape(shifts.size, -1)

    def updated_variances(
        self, variances: Array, shifts: Array, precision: Array, posterior: Array
    ) -> Array:
        """MacKay's update: each level's fitted effects over the number that the rows determine.

        `posterior` is the posterior covariance of each parameter's shifts.
        """
        prior_gradient = np.einsum("pij,pj->pi", precision, shifts)
        found = np.einsum("pi,lij,pj->pl", prior_gradient, self.shares_effect, prior_gradient)
        known = np.einsum(
            "lij,pij->pl", self.shares_effect, precision - precision @ posterior @ precision
        )
        # One imagined effect of the first spread keeps a level with little evidence near it.
        updated = (variances**2 * found + SPREAD[1] ** 2) / (variances * known + 1)
        return np.asarray(np.clip(updated, SPREAD[0] ** 2, SPREAD[2] ** 2))

    def solve(self) -> Array:
        try:
            from scipy.linalg import cho_factor, cho_solve, lapack
        except ImportError:
            raise RooflabError("fitting needs scipy: pip install scipy") from None

        shifts = np.zeros((self.size, self.cells))
        variances = np.full((self.size, len(self.shares_effect)), SPREAD[1] ** 2)
        for rounds_left in reversed(range(ROUNDS)):
            precision = np.linalg.inv(
                COMMON_SPREAD**2 + np.tensordot(variances, self.shares_effect, 1)
            )
            cost = self.cost(shifts, precision)
            for _ in range(STEPS):
                gradient, hessian = self.linearised(shifts, precision)
                factor = cho_factor(hessian.T, lower=True, overwrite_a=True, check_finite=False)
                step = cho_solve(factor, gradient, check_finite=False).reshape(shifts.shape)
                step = np.clip(step, -1, 1)
                for length in (1, 0.5, 0.2, 0.05):
                    trial = shifts - length * step
                    if (lower := self.cost(trial, precision)) < cost:
                        shifts, cost = trial, lower
                        break
            if rounds_left:
                half = np.tril(lapack.dpotri(factor[0], lower=True)[0])
                posterior = np.einsum(
                    "pipj->pij", (half + np.tril(half, -1).T).reshape(shifts.shape * 2)
                )
                variances = self.updated_variances(variances, shifts, precision, posterior)
        return self.logs(shifts)
