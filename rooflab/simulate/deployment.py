"""The servers that a timed simulation runs on: one, several replicas, or two pools."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from numpy.typing import ArrayLike

from rooflab.errors import RooflabError
from rooflab.estimate.setup import Setup
from rooflab.simulate.engine import Pool
from rooflab.simulate.load_curve import LoadCurve, load_curve
from rooflab.simulate.profile import profile_of
from rooflab.simulate.requests import Request
from rooflab.simulate.routers import best_router
from rooflab.simulate.steady import Steady, run_steady
from rooflab.simulate.timing import Timing
from rooflab.simulate.traffic import Traffic
from rooflab.text import say

MAX_UNDER_WAY = 100_000


@dataclass(frozen=True)
class Servers:
    """Some equal servers, before they are timed."""

    setup: Setup
    count: int = 1
    role: str = "both"
    slots: int = 0


def _router(asked: str, pool: Pool, sample: Sequence[Request]) -> str:
    if pool.role == "decode":  # it keeps no prefixes
        return "random" if asked == "random" else "load"
    return best_router(sample, pool.limits) if asked == "auto" else asked


class Deployment:
    """It is timed for requests like the `sample`. `options` are a step's, already encoded."""

    def __init__(
        self,
        servers: Sequence[Servers],
        options: Mapping[str, ArrayLike],
        sample: Sequence[Request],
        *,
        router: str = "load",
        static_wait: float = 0,
        clients: int = 0,
        gpus: int = 0,
    ) -> None:
        """`gpus` counts the whole deployment, if these servers are only a part of it."""
        self.servers, self.sample = servers, sample
        self.timings = [Timing(s.setup, options, sample, s.slots, s.role) for s in servers]
        pairs = list(zip(servers, self.timings, strict=True))
        self.gpus = gpus or sum(each.count * int(timing.settings["gpus"]) for each, timing in pairs)
        pools = [
            Pool(
                timing,
                timing.policy,
                timing.limits(static_wait=static_wait, clients=clients, deployment_gpus=self.gpus),
                role=each.role,
            )
            for each, timing in pairs
        ]
        self._alone = [replace(pool, router=_router(router, pool, sample)) for pool in pools]
        self.pools = [self.resized(index, each.count) for index, each in enumerate(servers)]

    def resized(self, index: int, count: int) -> Pool:
        """A pool with that many servers. A router that looks up prefixes may tokenise prompts."""
        pool, token_s = self._alone[index], self.timings[index].settings["router_token_s"]
        if count > 1 and pool.router == "prefix":
            own_s = pool.limits.front_end
            limits = replace(pool.limits, front_end=lambda prompt: own_s(prompt) + token_s * prompt)
            pool = replace(pool, limits=limits)
        return replace(pool, replicas=count)

    def under(self, policy: str) -> list[Pool]:
        return [replace(pool, policy=policy) for pool in self.pools]

    @cached_property
    def curves(self) -> list[LoadCurve]:
        shared = {**vars(profile_of(self.sample)), "deployment_gpus": self.gpus}
        return [
            load_curve(timing.bindings.but(**shared, running_limit=timing.slots))
            for timing in self.timings
        ]

    @property
    def capacity(self) -> float:
        """The requests per second at which the formulas expect it to be full."""
        pairs = zip(self.curves, self.pools, strict=True)
        return min(float(curve.rate.max()) * pool.replicas for curve, pool in pairs)

    def run_at(
        self,
        traffic: Traffic,
        policy: str,
        rate: float,
        seed: int,
        *,
        scored: int = 0,
        fewest: int = 2000,
    ) -> Steady:
        """Without `scored`, enough requests are scored to turn the load over, or the `fewest`."""
        replicas = self.pools[-1].replicas
        running = replicas * self.curves[-1].running_at(rate / replicas)
        if running > MAX_UNDER_WAY:
            raise RooflabError(say("error.simulate.under_way", limit=f"{MAX_UNDER_WAY:,}"))
        count = scored or max(fewest, math.ceil(1.5 * running))
        pools = self.under(policy)
        return run_steady(
            traffic,
            pools,
            rate=rate,
            running=running,
            scored=count,
            seed=seed,
            keep_length=bool(scored),
        )
