"""`rooflab.fleet`: shortlist recipes by formula, size each by simulation, and rank them by cost."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from rooflab.catalog.catalog import Name
from rooflab.estimate.setup import DEFAULT_MODEL
from rooflab.planner.fleet import candidates, sizing
from rooflab.planner.fleet.demand import api_of, demand_of
from rooflab.planner.fleet.question import Question
from rooflab.planner.fleet.records import Blocked, Fleet, FleetCandidate, TrafficSummary
from rooflab.planner.fleet.shortlist import Recipe, shortlist
from rooflab.planner.fleet.sizing import QUICK, THOROUGH, Effort, Sized
from rooflab.simulate.generator import WORKLOAD
from rooflab.simulate.options import parse_choice
from rooflab.text import quantity, say
from rooflab.workers import in_parallel


@dataclass(frozen=True)
class _Outcome:
    sizes: list[Sized]
    shown: FleetCandidate | Blocked
    slowdown: float
    """The high end of the 80% range of its GPU time, as a multiple of the estimate."""


def _order(candidate: FleetCandidate) -> tuple[float, ...]:
    """Cheapest first. At one cost, the recipe that changes least wins, and then the roomiest."""
    recipe = candidate.recipe
    extras = len(candidate.changes_quality), recipe.disaggregated, recipe.drafter != "none"
    room = min(pool.servers * pool.max_rate for pool in recipe.pools)
    return round(candidate.cost_per_month or math.inf, 6), candidate.gpus, *extras, -room


class _Search:
    def __init__(self, question: Question, on_result: Callable[[Fleet], None] | None) -> None:
        self.question, self.on_result = question, on_result
        self.shortlist = shortlist(question)
        self.outcomes: dict[Recipe, _Outcome] = {}

    def _size(self, recipes: Sequence[Recipe], effort: Effort) -> None:
        question = self.question

        def outcome(recipe: Recipe) -> _Outcome:
            near = self.outcomes[recipe].sizes if recipe in self.outcomes else ()
            sizes = sizing.size(question, recipe, effort, near)
            if not all(each.met for each in sizes):
                return _Outcome(sizes, candidates.blocked(question, recipe, sizes), 1)
            shown = candidates.candidate(question, recipe, sizes, effort.seeds)
            return _Outcome(sizes, shown, candidates.time_factors(question, recipe, sizes[-1])[1])

        for recipe, found in zip(recipes, in_parallel(outcome, recipes), strict=True):
            self.outcomes[recipe] = found
            if self.on_result and self._ranked():
                self.on_result(self.answer(is_final=False))

    def _ranked(self) -> list[tuple[Recipe, FleetCandidate]]:
        shown = ((recipe, outcome.shown) for recipe, outcome in self.outcomes.items())
        met = [(recipe, each) for recipe, each in shown if isinstance(each, FleetCandidate)]
        return sorted(met, key=lambda pair: _order(pair[1]))

    def _next_reserves(self) -> list[Recipe]:
        served = {each.hw for _, each in self._ranked()}
        waiting = self.shortlist.reserves
        return [own.pop(0) for gpu, own in waiting.items() if own and gpu not in served]

    def run(self) -> Fleet:
        """The cheapest is sized again with more care, until the cheapest is one that has been."""
        self._size(self.shortlist.first, QUICK)
        while True:
            if reserves := self._next_reserves():
                self._size(reserves, QUICK)
            elif (ranked := self._ranked()) and ranked[0][1].seeds < THOROUGH.seeds:
                self._size([r for r, each in ranked[:2] if each.seeds < THOROUGH.seeds], THOROUGH)
            else:
                return self.answer(is_final=True)

    def _candidates(self) -> list[FleetCandidate]:
        """Those within the cheapest one's error tie with it."""
        if not (ranked := self._ranked()):
            return []
        shown, slowdown = [each for _, each in ranked], self.outcomes[ranked[0][0]].slowdown
        limit = (shown[0].cost_per_month or 0) * slowdown
        tied = [(each.cost_per_month or math.inf) <= limit for each in shown]
        return [
            replace(each, tied=x and sum(tied) > 1) for each, x in zip(shown, tied, strict=True)
        ]

    def _rejected(self, served: set[str]) -> list[Blocked]:
        targets, nearest = self.question.targets, dict[str, Blocked]()

        def excess(each: Blocked) -> float:
            if each.ttft_s is None or each.tpot_s is None:
                return math.inf
            return max(each.ttft_s / targets.ttft_s, each.tpot_s / targets.tpot_s)

        missed = [each.shown for each in self.outcomes.values() if isinstance(each.shown, Blocked)]
        missed += [candidates.cannot_run(self.question, *x) for x in self.shortlist.reasons.items()]
        for each in sorted(missed, key=excess):
            nearest.setdefault(each.hw, each)
        return [each for gpu, each in nearest.items() if gpu not in served]

    def answer(self, *, is_final: bool) -> Fleet:
        question, found = self.question, self._candidates()
        asked, profile, setup = question.demand, question.profile, question.offers[0].setup
        rejected = self._rejected({each.hw for each in found}) if is_final else []
        demand = demand_of(question, found)
        preset = parse_choice(WORKLOAD, question.given.get("workload", WORKLOAD.default))
        return Fleet(
            model=setup.model.id,
            engine=setup.engine.id,
            **{name: asked[name] for name in ("rate", "peak", "spare", "percentile", "min_speed")},
            max_ttft=question.targets.ttft_s if math.isfinite(question.targets.ttft_s) else 0,
            traffic=TrafficSummary(
                source="trace" if "trace" in question.given else preset,
                isl=profile.mean_prompt,
                osl=profile.mean_output,
                prefix_share=profile.cached_tokens / profile.mean_prompt,
            ),
            candidates=found,
            rejected=rejected,
            closest=None if found else next(iter(rejected), None),
            demand=demand,
            api=api_of(question, demand),
            notes=[*question.notes, *(_notes(found[0]) if found else ())],
        )


def _notes(best: FleetCandidate) -> Iterator[str]:
    if best.recipe.drafter != "none":
        yield say("fleet.note.drafter", length=quantity(best.recipe.accept_length))
    if best.may_miss:
        yield say("fleet.note.may_miss")


def fleet(
    model: Name = DEFAULT_MODEL,
    hw: Name | Sequence[Name] = (),
    *,
    on_result: Callable[[Fleet], None] | None = None,
    **options: Any,
) -> Fleet:
    """Rank fleets for some traffic. `options` are the flags of `rooflab fleet`, with underscores.

    `on_result` is given the answer so far after each recipe. Bad input raises `RooflabError`;
    finding nothing is an answer.
    """
    return _Search(Question.of({"model": model, "hw": hw, **options}), on_result).run()
