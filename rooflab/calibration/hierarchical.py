"""A robust fit of shared terms, in which similar cells share what they learn."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from rooflab.calibration.solver import STEP
from rooflab.catalog.terms import Labels, Term, Terms, bounded, design
from rooflab.errors import RooflabError
from rooflab.formula import Array
from rooflab.physics.kernels.family import Parameter

SPREAD_LIMITS = (0.01, 0.8)
"""The least and greatest standard deviation that a level's terms are found to have."""
SMALLEST_TERM = 0.015
"""A term that changes its parameter by less than this is dropped."""
MAX_SLOPE = 4
"""A steeper response to a parameter is a jump in the estimate, such as one more step."""
INNER_STEPS = 3
"""How often the robust weights are renewed between two evaluations of the slopes."""


@dataclass(frozen=True)
class Prior:
    spreads: Mapping[tuple[str, ...], float]
    """For each level, the labels that its terms name, and their standard deviation in log units.

    Where terms of two levels apply to the same cells, only the earlier level's is fitted.
    """
    noise: float
    """The scale of a row's error. It is above the scatter, since similar rows err together."""
    robust_scale: float
    """Errors beyond this count linearly, not by their square, so bad runs do not steer a fit."""
    steps: tuple[int, int]
    """The Gauss-Newton steps with every term, and then those that drop the needless ones."""
    learns_spreads: bool = False
    """Whether each parameter's spread at each level is learned from the rows (empirical Bayes)."""
    sparsity: float = 1
    """How hard the last steps pull a term to 0. At 1 the prior is Laplace's, of the same spread."""


def _candidates(cells: Sequence[Labels], levels: Sequence[tuple[str, ...]]) -> dict[Term, int]:
    """The terms that the cells can tell apart, each with the index of its level."""
    found = {
        tuple(zip(level, values, strict=True)): index
        for index, level in enumerate(levels)
        for cell in cells
        for values in itertools.product(*(cell.get(label, ()) for label in level))
    }
    first: dict[bytes, Term] = {}
    for term, column in zip(found, design(cells, list(found)).T, strict=True):
        first.setdefault(column.tobytes(), term)
    return {term: found[term] for term in first.values()}


class HierarchicalFit:
    """One joint fit. Its unknowns are the terms' logarithms, by [parameter, term]."""

    def __init__(
        self,
        parameters: Mapping[str, Parameter],
        rows: Sequence[Labels],
        errors_of: Callable[[Array], Array],
        prior: Prior,
    ) -> None:
        """`errors_of` takes log parameters by [set, row, parameter], and gives relative errors.

        They are by [set, row], or where a row has several figures by [set, figure, row].
        """
        self.parameters, self.prior = parameters, prior
        self.errors_of = errors_of
        names = [repr(labels) for labels in rows]
        _, first, self.cell_of = np.unique(names, return_index=True, return_inverse=True)
        cells = [rows[index] for index in first]
        level_of = _candidates(cells, list(prior.spreads))
        self.terms, self.levels = list(level_of), np.array(list(level_of.values()))
        self.design = design(cells, self.terms)
        self.start = np.log([parameter.start for parameter in parameters.values()])
        weights = np.array([[parameter.prior_weight] for parameter in parameters.values()])
        self.first_spreads = np.array(list(prior.spreads.values()))[self.levels] / weights
        common = np.array([parameter.common for parameter in parameters.values()])
        self.first_spreads[np.ix_(common, self.levels > 0)] = 1e-6

    def _errors(self, logs: Array, perturbed: bool = False) -> Array:
        """By [set, figure, row]. With `perturbed`, each set after the first moves a parameter."""
        moves = STEP * np.eye(len(self.start) + 1, len(self.start), -1)[: None if perturbed else 1]
        by_cell = self.start + self.design @ logs.T + moves[:, None]
        errors = self.errors_of(bounded(by_cell, self.parameters.values())[:, self.cell_of])
        return errors.reshape(len(moves), -1, len(self.cell_of))

    def _cost(self, errors: Array, logs: Array, variances: Array) -> float:
        robust = np.hypot(self.prior.robust_scale, errors).sum() / self.prior.noise
        return float(robust + (logs**2 / variances).sum() / 2)

    def _normal_equations(
        self, errors: Array, slopes: Array, active: NDArray[np.bool_]
    ) -> tuple[Array, Array]:
        """The gradient and Gauss-Newton Hessian of the rows' cost, over the active unknowns."""
        weighted = slopes / (self.prior.noise * np.hypot(self.prior.robust_scale, errors))
        in_cell = (self.cell_of[:, None] == np.arange(len(self.design))).astype(np.float64)
        pull = (weighted * errors).sum(axis=1) @ in_cell
        curvature = np.einsum("pfr,qfr->pqr", weighted, slopes) @ in_cell
        parameter, term = np.nonzero(active)
        applies = self.design[:, term]
        hessian = [
            self.design[:, own].T @ (curvature[index, parameter].T * applies)
            for index, own in enumerate(active)
        ]
        return (pull @ self.design)[active], np.vstack(hessian)

    def _step(
        self, logs: Array, variances: Array, active: NDArray[np.bool_]
    ) -> tuple[Array, Array]:
        """Better logarithms, and the Cholesky factor of their posterior precision."""
        from scipy.linalg import cho_factor, cho_solve

        errors, *perturbed = self._errors(logs, perturbed=True)
        slopes = np.clip((np.array(perturbed) - errors) / STEP, -MAX_SLOPE, MAX_SLOPE)
        move = np.zeros(logs.shape)
        for _ in range(INNER_STEPS):
            by_row = (move @ self.design.T)[:, None, self.cell_of]
            expected = errors + (slopes * by_row).sum(axis=0)
            gradient, hessian = self._normal_equations(expected, slopes, active)
            hessian[np.diag_indices_from(hessian)] += 1 / variances[active]
            factor = cho_factor(hessian.T, lower=True, overwrite_a=True, check_finite=False)
            gradient += ((logs + move) / variances)[active]
            move[active] -= cho_solve(factor, gradient, check_finite=False)
        cost = self._cost(errors, logs, variances)
        for length in (1, 0.5, 0.2, 0.05):
            trial = logs + length * np.clip(move, -1, 1)
            if self._cost(self._errors(trial), trial, variances) < cost:
                return trial, factor[0]
        return logs, factor[0]

    def _learned_spreads(self, logs: Array, spreads: Array, factor: Array) -> Array:
        """MacKay's update: each level's fitted terms over the number that the rows determine."""
        from scipy.linalg import lapack

        posterior = np.diag(lapack.dpotri(factor, lower=True)[0]).reshape(logs.shape)
        same_level = self.levels[:, None] == self.levels
        # One imagined term of the first spread keeps a level with little evidence near it.
        squares = logs**2 @ same_level + self.first_spreads**2
        learned = np.sqrt(squares / ((1 - posterior / spreads**2) @ same_level + 1))
        return np.where(self.levels == 0, spreads, np.clip(learned, *SPREAD_LIMITS))

    def solve(self) -> Terms:
        try:
            import scipy.linalg  # noqa: F401
        except ImportError:
            raise RooflabError("fitting needs scipy: pip install scipy") from None

        logs, spreads = np.zeros(self.first_spreads.shape), self.first_spreads
        active = np.ones(logs.shape, bool)
        for step in range(self.prior.steps[0]):
            logs, factor = self._step(logs, spreads**2, active)
            if self.prior.learns_spreads and step % 2:
                spreads = self._learned_spreads(logs, spreads, factor)
        is_common = self.levels == 0
        for _ in range(self.prior.steps[1]):
            # Reweighted so, the penalty on a term is its size and not its square.
            active &= is_common | (np.abs(logs) >= SMALLEST_TERM)
            by_size = spreads * np.maximum(np.abs(logs), 1e-9) / (np.sqrt(2) * self.prior.sparsity)
            logs, _ = self._step(logs * active, np.where(is_common, spreads**2, by_size), active)
        logs[:, is_common] += self.start[:, None]
        return {
            (name, term): float(log)
            for name, row in zip(self.parameters, logs, strict=True)
            for term, log in zip(self.terms, row, strict=True)
            if not term or abs(log) >= SMALLEST_TERM
        }
