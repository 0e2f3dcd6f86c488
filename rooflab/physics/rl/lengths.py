"""Response lengths: independent and log-normal, cut off at a cap."""

from __future__ import annotations

from rooflab.formula import Num, Sym, exp, log, maximum, minimum, named, sqrt, total, where
from rooflab.physics.rl import normal
from rooflab.physics.rl.inputs import given

CAP, AFTER_CAP = given("max_response"), given("mean_response")
SPREAD = where(AFTER_CAP <= 0.999 * CAP, given("response_spread"), 0)
"""If the mean after the cap is within a thousandth of it, all responses are equally long."""
_SIGMA = named("length_sigma", maximum(1e-9, sqrt(log(1 + SPREAD**2))))
NEWTON_STEPS = 5


def _before_cap() -> Sym:
    """The mean that the cap cuts down to `AFTER_CAP`.

    Newton's method works on the log-odds of the mean's share of the cap, which are nearly linear
    in the logarithm of the mean.
    """
    wanted = AFTER_CAP / CAP
    mean = wanted
    for _ in range(NEWTON_STEPS):
        z = named("normal_score", _SIGMA / 2 - log(mean) / _SIGMA)
        uncut = mean * normal.below(z - _SIGMA)
        share = named("share_of_cap", minimum(1 - 1e-12, uncut + normal.below(-z)))
        gap = log(wanted * (1 - share) / (share * (1 - wanted)))
        mean = named("mean_over_cap", mean * exp(gap * share * (1 - share) / uncut))
    return CAP * mean


MEAN = named(
    "mean_before_cap",
    where(AFTER_CAP, where(SPREAD, _before_cap(), AFTER_CAP), given("response_tokens")),
)
_MEDIAN = named("median_response", MEAN * exp(-(_SIGMA**2) / 2))


def exceeded_by(share: Num) -> Sym:
    """The length that this share of the responses exceeds."""
    score = named("normal_score", normal.exceeded_by(share))
    return minimum(CAP, _MEDIAN * exp(_SIGMA * score))


def _score(length: Sym) -> Sym:
    return named("normal_score", log(maximum(length, 1e-9) / _MEDIAN) / _SIGMA)


def tokens_by(length: Sym) -> Sym:
    """A response's mean length, if it is cut off at `length`."""
    z = _score(length)
    return named("tokens_so_far", MEAN * normal.below(z - _SIGMA) + length * normal.below(-z))


def positions_by(length: Sym) -> Sym:
    """The sum of those tokens' positions: half the mean of the squared length."""
    z = _score(length)
    squares = MEAN**2 * exp(_SIGMA**2) * normal.below(z - 2 * _SIGMA) + length**2 * normal.below(-z)
    return named("positions_so_far", squares / 2)


CAPPED_MEAN = named("mean_response", maximum(1, tokens_by(CAP)))
MEAN_POSITION = named("mean_position", positions_by(CAP) / CAPPED_MEAN)
"""The mean position of a generated token. Long responses have more, so it exceeds half the mean."""
CAPPED_SPREAD = named("capped_spread", sqrt(maximum(0, 2 * MEAN_POSITION / CAPPED_MEAN - 1)))
TRUNCATED = where(SPREAD, normal.below(-_score(CAP)), AFTER_CAP.eq(CAP))


def longest_of(count: Sym) -> Sym:
    """The expected longest of `count` responses, averaged over four quantiles of that maximum."""
    lengths = (exceeded_by(1 - (eighths / 8) ** (1 / count)) for eighths in (1, 3, 5, 7))
    return named("longest_response", maximum(CAPPED_MEAN, total(lengths) / 4))


def excess_of_largest(groups: Sym, count: Sym) -> Sym:
    """The share by which the largest of some groups has more tokens than the mean group."""
    blom_score = normal.exceeded_by(0.625 / (groups + 0.25))
    return where(groups > 1, blom_score * CAPPED_SPREAD / sqrt(count), 0)
