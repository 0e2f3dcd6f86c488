"""Cost against demand, for the candidates and for an API."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from rooflab.formula import Array, Bindings, evaluate, variable
from rooflab.physics.serving import fleet
from rooflab.planner.fleet.question import Question
from rooflab.planner.fleet.records import Api, Demand, FleetCandidate

_MULTIPLES = 10 ** np.linspace(-3, 1, 161)
"""Of the rate that was asked for, which is among them."""
_SERVERS = fleet.servers_for(variable("capacity"))


def _cost(candidate: FleetCandidate, bindings: Bindings) -> Array:
    gpus = sum(
        pool.gpus_each * evaluate({"n": _SERVERS}, bindings.but(capacity=pool.max_rate))["n"]
        for pool in candidate.recipe.pools
    )
    priced = bindings.but(gpus=gpus, price=candidate.price or 0)
    return evaluate({"cost": fleet.COST_PER_MONTH}, priced)["cost"]


def demand_of(question: Question, candidates: Sequence[FleetCandidate]) -> Demand | None:
    rates = question.demand["rate"] * _MULTIPLES
    bindings, by_gpu = Bindings({**question.demand, "rate": rates}), dict[str, Array]()
    for each in (each for each in candidates if each.price):
        by_gpu[each.hw] = np.minimum(by_gpu.get(each.hw, np.inf), _cost(each, bindings))
    if not by_gpu:
        return None
    return Demand(
        rates=rates.tolist(),
        cost_per_month={gpu: costs.tolist() for gpu, costs in by_gpu.items()},
        cheapest=np.min(list(by_gpu.values()), axis=0).tolist(),
    )


def api_of(question: Question, demand: Demand | None) -> Api | None:
    asked = question.demand
    if not (asked["api_price"] or asked["api_input_price"]):
        return None
    bindings, break_even = Bindings({**asked, **vars(question.profile)}), None
    if demand:
        rates = np.array(demand["rates"])
        fleets = bindings.but(cost_per_month=demand["cheapest"])
        even = evaluate({"rate": fleet.BREAK_EVEN_RATE}, fleets)["rate"]
        dearer = np.flatnonzero(even > rates)
        last = dearer[-1] if dearer.size else 0
        break_even = float(min(even[last], rates[last + 1])) if last + 1 < len(rates) else None
    return Api(
        price=asked["api_price"],
        input_price=asked["api_input_price"],
        cost_per_month=float(evaluate({"cost": fleet.API_COST_PER_MONTH}, bindings)["cost"]),
        break_even_rate=break_even,
    )
