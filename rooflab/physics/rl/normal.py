"""The standard normal distribution, by the approximations of Abramowitz and Stegun."""

from __future__ import annotations

import math

from rooflab.formula import Num, Sym, const, exp, log, maximum, minimum, named, sqrt, where

PEAK = 1 / math.sqrt(2 * math.pi)


def _polynomial(x: Sym, *coefficients: float) -> Sym:
    """Evaluates a polynomial, whose constant term comes first."""
    first, *rest = coefficients
    return first + x * _polynomial(x, *rest) if rest else const(first)


def density(z: Sym) -> Sym:
    return PEAK * exp(-z * z / 2)


def tail_over_density(z: Sym) -> Sym:
    """The tail probability beyond |z|, divided by the density at z (formula 26.2.17)."""
    t = 1 / (1 + 0.2316419 * maximum(z, -z))
    return _polynomial(t, 0, 0.31938153, -0.356563782, 1.781477937, -1.821255978, 1.330274429)


def below(z: Sym) -> Sym:
    """The distribution function, to 1e-7."""
    tail = density(z) * tail_over_density(z)
    return named("normal_share", where(z > 0, 1 - tail, tail))


def exceeded_by(share: Num) -> Sym:
    """The score that this share of the draws exceeds, to 5e-4 (formula 26.2.23)."""
    t = sqrt(-2 * log(minimum(share, 1 - const(share))))
    z = t - _polynomial(t, 2.515517, 0.802853, 0.010328) / _polynomial(
        t, 1, 1.432788, 0.189269, 0.001308
    )
    return where(const(share) < 0.5, z, -z)
