"""How many experts, or keys of sparse attention, a step needs when each token chooses its own."""

from __future__ import annotations

from rooflab.formula import Num, Sym, ceil, log, maximum, minimum, named, sqrt, where
from rooflab.physics.kernels.family import Family, Parameter
from rooflab.physics.system.inputs import QUESTION
from rooflab.physics.system.layout import ALL_TO_ALL, EP
from rooflab.physics.system.levels import Level, counts

UNPOPULAR = 1 / 4
"""The ideal basis allows for experts that draw only this share of an even load."""

IMBALANCE = Family("imbalance", expert_skew=Parameter(1, 0.05, 3, common=True))
UNBALANCED_VARIANCE = IMBALANCE("expert_skew") ** 2

MAX_PADDING = 1 / 4
"""The most copies, as a share of the experts, that are added unasked so that EP divides them."""


def expert_slots(experts: Sym) -> Sym:
    """The experts and their redundant copies, rounded up to the same number on every rank."""
    asked = QUESTION["redundant_experts"].value
    even = EP * ceil((experts + asked) / EP)
    copies = (EP > 1) & where(asked, 1, ALL_TO_ALL & (even <= (1 + MAX_PADDING) * experts))
    return named("slots_for_experts", where(copies, even, experts))


def load_variance(*, experts: Sym, slots: Sym) -> Sym:
    """The variance of the slots' popularity, relative to its mean.

    A load balancer copies the most popular experts, and an eighth more slots halves the variance.
    What it gains by moving experts between ranks is not counted, since traffic drifts.
    """
    return named("load_variance", UNBALANCED_VARIANCE / (8 * slots / experts - 7))


def experts_expected(*, tokens: Sym, experts: Sym, top_k: Sym) -> Sym:
    """The number of experts that are expected to get a token under uniform routing."""
    return experts * named("p_hit", 1 - (1 - top_k / experts) ** tokens)


def experts_touched(*, tokens: Sym, experts: Sym, top_k: Sym) -> Sym:
    """The experts that get a token: the number expected, or on the ideal basis the number certain.

    Only `top_k` are certain in the strict sense, since every token could choose the same. But no
    trained router leaves one of 8 experts idle over 200 tokens. So the ideal basis adds the rest
    by the chance that every expert is hit even when each is unpopular.
    """
    expected = experts_expected(tokens=tokens, experts=experts, top_k=top_k)
    p_all = named("p_all_hit", (1 - (1 - UNPOPULAR * top_k / experts) ** tokens) ** experts)
    certain = minimum(expected, top_k + (experts - top_k) * p_all)
    return named("experts_touched", where(counts(Level.EXPERTS_TOUCHED), expected, certain))


def experts_touched_unevenly(*, tokens: Sym, experts: Sym, top_k: Sym, variance: Sym) -> Sym:
    """The number expected when some experts are more popular than others, as in a real router.

    Popularity is taken as gamma-distributed, with that relative `variance`.
    """
    draws = maximum(0, tokens - 1) * top_k / experts
    p_idle = named("p_idle", (1 + draws * variance) ** (-1 / variance))
    return named("experts_touched", top_k + (experts - top_k) * (1 - p_idle))


def distinct_picks(stored: Num, queries: Num, top_k: Sym) -> Sym:
    """The distinct keys that a sequence's queries select. At best they all select the same ones."""
    return minimum(stored, top_k * where(counts(Level.ACCOUNTING), queries, 1))


def _expected_max(mean: Sym, variance: Num) -> Sym:
    """Approximates the expected largest of `ep` loads. The step waits for that rank."""
    spread = named("deviations_to_busiest", sqrt(log(EP)))
    return mean + spread * sqrt(variance)


def busiest_rank(*, touched: Sym, rows: Sym, experts: Sym, variance: Sym) -> tuple[Sym, Sym]:
    """One rank's experts and rows. They are the mean rank's, or with imbalance the busiest rank's.

    The largest of n normal draws lies about sqrt(ln n) deviations above their mean for the n
    used here. Loads vary by chance, and because some experts are more popular than others.
    """
    uneven = counts(Level.IMBALANCE) & (EP > 1)
    local_experts, mean_touched, mean_rows = experts / EP, touched / EP, rows / EP
    on_other_ranks = 1 - 1 / EP
    touched_variance = mean_touched * maximum(0, 1 - touched / experts) * on_other_ranks
    row_variance = (mean_rows + variance * mean_rows**2 / local_experts) * on_other_ranks
    max_touched = minimum(local_experts, touched, _expected_max(mean_touched, touched_variance))
    max_rows = minimum(rows, _expected_max(mean_rows, row_variance))
    return (
        named("experts_on_gpu", where(uneven, max_touched, mean_touched)),
        named("rows_on_gpu", where(uneven, max_rows, mean_rows)),
    )
