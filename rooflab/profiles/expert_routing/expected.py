"""What the estimate expects of a router."""

from __future__ import annotations

import math

import numpy as np
from numpy.typing import ArrayLike

from rooflab.catalog.calibration import terms
from rooflab.catalog.terms import cell_logs
from rooflab.formula import Array, Bindings, Evaluator, evaluate, variable
from rooflab.formula.explain import explain
from rooflab.physics.kernels import routing
from rooflab.physics.system.levels import Level

_SIZES = {name: variable(name) for name in ("tokens", "experts", "top_k")}
_TOUCHED = {
    "uniform": routing.experts_touched(**_SIZES),
    "modeled": routing.experts_touched_unevenly(**_SIZES, variance=routing.UNBALANCED_VARIANCE),
}
_DEVIATIONS = 10


def fitted_skew() -> float:
    """The modeled basis's `expert_skew`, as all GPUs and engines have it in common."""
    parameters = routing.IMBALANCE.parameters
    [logs] = cell_logs(parameters, terms(routing.IMBALANCE.name), [{}])
    return float(np.exp(logs[list(parameters).index("expert_skew")]))


def _bound(tokens: ArrayLike, experts: int, top_k: int) -> Bindings:
    sizes = {"experts": experts, "top_k": top_k}
    fixed = {"level": int(Level.IMBALANCE), "gpu_profile": 0, "overhead_profile": 0}
    skew = {"imbalance.expert_skew": np.full((1, 1, 1), fitted_skew())}
    return Bindings({"tokens": np.asarray(tokens, float), **sizes, **fixed}, tables=skew)


def experts_touched(tokens: ArrayLike, experts: int, top_k: int) -> dict[str, Array]:
    """The experts used in one layer, under `uniform` routing and with the `modeled` skew."""
    return evaluate(_TOUCHED, _bound(tokens, experts, top_k))


def uniform_formula(tokens: float, experts: int, top_k: int) -> list[tuple[str, str, str]]:
    """Each term's name, its formula, and the same in numbers."""
    value = Evaluator(_bound(tokens, experts, top_k))
    lines = []
    terms = explain(value, _TOUCHED["uniform"]).terms
    while terms:
        term = terms.pop()
        if term.body is not None:
            formula = explain(value, term.body, term.item, term.scope)
            lines.append((term.name, formula.symbols, formula.numbers))
            terms += formula.terms
    return lines


def _binomial(trials: int, chance: float, counts: range) -> Array:
    chance = min(max(chance, 1e-300), 1 - 1e-16)
    ways = [math.lgamma(n + 1) + math.lgamma(trials - n + 1) for n in counts]
    hits = np.array(counts, float)
    logs = hits * math.log(chance) + (trials - hits) * math.log1p(-chance)
    chances: Array = np.exp(math.lgamma(trials + 1) - np.array(ways) + logs)
    return chances


def uniform_top_share(tokens: int, experts: int, top_k: int, top: int) -> float:
    """The share of a layer's rows that its `top` busiest experts take by chance alone.

    In a short run that is well above `top / experts`. The sum of the largest counts is, over
    each j, the number of experts with at least j rows, capped at `top`. Counts are taken as
    independent, which is off by a few percent where experts or tokens are few.
    """
    if experts <= top:
        return 1.0
    mean = tokens * top_k / experts
    spread = _DEVIATIONS * (math.sqrt(mean) + 1)
    counts = range(max(1, int(mean - spread)), min(tokens, int(mean + spread)) + 1)
    at_least = _binomial(tokens, top_k / experts, counts)[::-1].cumsum()
    short = top - np.arange(top)
    rows = top * (counts.start - 1) + sum(
        top - short @ _binomial(experts, chance, range(top)) for chance in at_least
    )
    return min(1.0, float(rows) / (tokens * top_k))
