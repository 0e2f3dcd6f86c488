"""The fewest servers with which a recipe meets its targets, found by simulation."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from rooflab.formula import values
from rooflab.physics.serving import open_loop
from rooflab.planner.fleet.question import Question, Targets
from rooflab.planner.fleet.recipes import Server
from rooflab.planner.fleet.shortlist import Pool, Recipe
from rooflab.simulate.deployment import Deployment, Servers
from rooflab.simulate.routers import best_router
from rooflab.simulate.steady import run_steady
from rooflab.simulate.traffic import Traffic

_CLEAR_MARGIN = 1.12
_LEAST_NOISE = Targets(ttft_s=0.15, tpot_s=0.04)
"""A few seeds can agree by chance, so a percentile is taken to vary by at least this share."""
_IDLE_SHARE = 0.01
"""A server that misses the targets at this share of its highest rate never meets them."""
_IF_FASTER = 0.8
"""The running limit leaves room for steps that take this share of the formulas' time."""
_NO_AFFINITY = 32
"""Among this many servers, a request seldom finds its session's cache by chance."""
_TAIL_REQUESTS = 15
"""At least this many scored requests lie above the percentile."""


class Effort(NamedTuple):
    """Only some of a large pool's servers are simulated, with their share of the traffic."""

    seeds: int
    most_seeds: int
    """A close call gets further seeds, up to this many."""
    scored: int
    under_way: int
    """About how many running requests those servers may have."""
    most_servers: int
    turnover: float
    """At least this many requests are scored for each one that is running."""
    tolerance: float
    """A large pool is sized to within this share."""


QUICK = Effort(
    seeds=1, most_seeds=1, scored=1500, under_way=500, most_servers=8, turnover=0.5, tolerance=0.06
)
THOROUGH = Effort(
    seeds=3,
    most_seeds=10,
    scored=3000,
    under_way=1500,
    most_servers=16,
    turnover=1,
    tolerance=0.025,
)


class Trial(NamedTuple):
    """The worst figures of some runs at the percentile."""

    servers: int
    ttft_s: float
    tpot_s: float
    overloaded: bool
    hit_share: float
    seeds: int

    def excess(self, targets: Targets) -> float:
        return max(self.ttft_s / targets.ttft_s, self.tpot_s / targets.tpot_s)

    def meets(self, targets: Targets) -> bool:
        return not self.overloaded and self.excess(targets) <= 1


class Sized(NamedTuple):
    """A pool's smallest trial that met its targets or, if none did, its least loaded one."""

    trial: Trial
    met: bool
    seeds: int
    slots: int
    router: str
    capacity: float
    """The requests per second that one server takes: the formulas', kept between the trials."""


def slots_of(question: Question, pool: Pool) -> int:
    """The running limit to launch with: room for twice as many as are expected, or for as many as
    run at the slowest speed allowed."""
    server = pool.server
    if server.role == "prefill":
        return 0
    lanes, curve = int(server.sizes["dp"] * server.sizes["pp"]), pool.curve
    rate = min(pool.rate, curve.capacity(*pool.targets, _IF_FASTER) or curve.rate[-1])
    at_the_limit = 1.3 * rate * question.profile.mean_output * pool.targets.tpot_s
    wanted = min(max(2 * curve.running_at(rate), at_the_limit), 1.3 * curve.running[-1]) + 16
    bindings = server.variant.offer.setup.bind({**question.options, **server.point})
    most = values({"slots": open_loop.ENGINE_SLOTS}, bindings)["slots"]
    return int(min(most, lanes * 8 * math.ceil(wanted / lanes / 8)))


def options_of(question: Question, server: Server) -> dict[str, float]:
    return {**question.options, **server.variant.options, **server.options}


def _is_clear(runs: Sequence[Targets], limits: Targets) -> bool:
    """Whether another seed is three deviations from missing each limit."""
    means = np.mean(runs, axis=0)
    deviations = np.maximum(np.std(runs, axis=0), means * _LEAST_NOISE)
    return bool((means + 3 * deviations <= limits).all())


@dataclass
class _Search:
    question: Question
    pool: Pool
    targets: Targets
    effort: Effort
    deployment: Deployment

    def _slice(self, servers: int, running: float) -> tuple[int, Traffic]:
        """How many of the servers to simulate, and the traffic that they get a share of."""
        effort, whole, [pool] = self.effort, self.question.traffic, self.deployment.pools
        affordable = round(effort.under_way / (1 + running))
        count = max(1, min(servers, effort.most_servers, affordable))
        if pool.role == "decode":
            return count, whole
        if pool.router != "prefix" and self._needs_affinity:
            # A slice would keep a session on fewer servers than this router does.
            return max(count, min(servers, _NO_AFFINITY)), whole
        while True:
            traffic = whole.routed_by_prefix(count / servers) if pool.router == "prefix" else whole
            rate = self.question.peak_rate * count / servers
            if count == 1 or traffic.warm_up(rate, count) <= effort.scored:
                return count, traffic
            count -= 1

    @cached_property
    def _needs_affinity(self) -> bool:
        sample, limits = self.question.traffic.sample, self.deployment.pools[0].limits
        return self.question.router != "auto" and best_router(sample, limits) == "prefix"

    def trial(self, servers: int) -> Trial:
        """It stops at the first seed that misses the targets."""
        question, effort = self.question, self.effort
        rate, percent = question.peak_rate, question.demand["percentile"]
        running = self.pool.curve.running_at(rate / servers)
        simulated, traffic = self._slice(servers, running)
        running *= simulated
        scored = max(
            effort.scored, effort.turnover * running, 100 * _TAIL_REQUESTS / (100 - percent)
        )
        pools = [replace(self.deployment.resized(0, servers), replicas=simulated)]
        worst = Trial(servers, 0, 0, overloaded=False, hit_share=1, seeds=0)
        runs = []
        for seed in range(question.demand["seed"], question.demand["seed"] + effort.most_seeds):
            run = run_steady(
                traffic,
                pools,
                rate=rate,
                running=running,
                scored=round(scored),
                seed=seed,
                share=simulated / servers,
                give_up_s=self.targets.ttft_s,
            )
            tpot_s = 0 if self.pool.server.role == "prefill" else run.tpot_s(percent)
            ttft_s = math.inf if run.run.rejected else run.ttft_s(percent)
            runs.append(Targets(ttft_s, tpot_s))
            worst = Trial(
                servers,
                max(worst.ttft_s, ttft_s),
                max(worst.tpot_s, tpot_s),
                run.overloaded,
                min(worst.hit_share, run.run.hit_share),
                len(runs),
            )
            if not worst.meets(self.targets) or (
                worst.seeds >= effort.seeds and _is_clear(runs, self.targets)
            ):
                break
        return worst

    def _guess(self, trial: Trial) -> float:
        """The servers that the formulas ask for, once they are scaled to agree with a trial."""
        curve, rate = self.pool.curve, self.question.peak_rate
        expected_ttft_s, expected_tpot_s = curve.tails_at(rate / trial.servers)
        ttft_s = self.targets.ttft_s * expected_ttft_s / max(1e-9, trial.ttft_s)
        tpot_s = self.targets.tpot_s * expected_tpot_s / trial.tpot_s if trial.tpot_s else math.inf
        capacity = curve.capacity(ttft_s, tpot_s) if ttft_s and not trial.overloaded else 0
        return rate / capacity if capacity else math.nan

    def run(self, start: int) -> Sized:
        """Narrows the gap between the most servers that have missed and the fewest that met."""
        rate, idle_rate = self.question.peak_rate, _IDLE_SHARE * self.pool.curve.rate.max()
        most = math.ceil(rate / idle_rate)
        missed, met, servers, tries = 0, None, min(most, start), 0
        while True:
            trial, tries = self.trial(servers), tries + 1
            missed, met = (missed, trial) if trial.meets(self.targets) else (servers, met)
            if met and self._is_smallest(met, missed, tries):
                fewest = np.clip(
                    np.nan_to_num(self._guess(met), nan=np.inf), missed + 1e-6, met.servers
                )
                return Sized(met, True, met.seeds, *self._settings, rate / float(fewest))
            if missed >= most:
                return Sized(trial, False, self.effort.seeds, *self._settings, 0)
            servers = min(most, self._next(trial, missed, met, tries))

    def _is_smallest(self, met: Trial, missed: int, tries: int) -> bool:
        """The guess stands in for a trial where a pool is large, or the search is quick.

        A search drags on where more servers change less than the noise, so it grows less exact.
        """
        slack = self.effort.tolerance * met.servers * 2 ** min(2, max(0, tries - 5))
        guess = self._guess(met)
        must_miss = self.effort is QUICK and guess > _CLEAR_MARGIN * (met.servers - 1)
        is_near = slack > 2 and guess >= met.servers - slack
        return met.servers - missed <= max(1, slack) or must_miss or is_near

    def _next(self, trial: Trial, missed: int, met: Trial | None, tries: int) -> int:
        """Follows the guess, but moves ever further so that a bad one cannot stall the search."""
        tolerance = self.effort.tolerance
        guess = self._guess(trial) * (1 + tolerance / 3)
        stride = 1 + tolerance * 3 ** min(5, tries - 1)
        if not met:
            wanted = missed * (1.3 if trial.overloaded else 4) if math.isnan(guess) else guess
            return math.ceil(max(missed * stride, min(4 * missed, wanted)))
        if not missed:
            wanted = met.servers / 2 if math.isnan(guess) else guess
            return max(1, min(math.floor(met.servers / stride), math.ceil(wanted)))
        if math.isnan(guess) or tries > 3:
            guess = math.sqrt(missed * met.servers)
        return min(met.servers - 1, max(missed + 1, math.ceil(guess)))

    @property
    def _settings(self) -> tuple[int, str]:
        [pool] = self.deployment.pools
        return pool.limits.slots, pool.router


def size(
    question: Question, recipe: Recipe, effort: Effort, known: Mapping[Pool, Sized]
) -> list[Sized]:
    """Each pool of a recipe. One that is `known` is reused, or is where a longer search starts.

    The decode pool is sized first. It may use the TTFT that the formulas do not expect the prefill
    pool to need, and the prefill pool then gets what it leaves.
    """
    found: list[Sized] = []
    starts = {
        pool: known[pool].trial.servers
        if pool in known
        else math.ceil(pool.rate / (pool.capacity or _IDLE_SHARE * pool.curve.rate.max()))
        for pool in recipe.pools
    }
    gpus = sum(pool.server.gpus * start for pool, start in starts.items())
    for pool in reversed(recipe.pools):
        server, targets, earlier = pool.server, pool.targets, known.get(pool)
        if found:
            decode = found[0]
            waited_s = decode.trial.ttft_s if decode.met else recipe.pools[-1].targets.ttft_s
            targets = Targets(question.targets.ttft_s - waited_s, math.inf)
        elif (prefill := recipe.pools[0]) is not pool:
            left_s = (
                question.targets.ttft_s - prefill.curve.tails_at(pool.rate / starts[prefill])[0]
            )
            targets = targets._replace(ttft_s=max(targets.ttft_s, 0.9 * left_s))
        if (
            earlier
            and earlier.seeds >= effort.seeds
            and earlier.met == earlier.trial.meets(targets)
        ):
            found.insert(0, earlier)
            continue
        setup = replace(server.variant.offer.setup, layout=server.layout)
        deployment = Deployment(
            [Servers(setup, 1, server.role, slots_of(question, pool))],
            options_of(question, server),
            question.traffic.sample,
            router=question.router,
            gpus=gpus,
        )
        found.insert(0, _Search(question, pool, targets, effort, deployment).run(starts[pool]))
    return found
