"""Seeded traffic: bursts, spreads of length, shared system prompts and sessions of many turns."""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from rooflab.catalog.deployment import workload_presets
from rooflab.errors import RooflabError
from rooflab.estimate.options import encode, encode_all
from rooflab.formula import Array
from rooflab.physics.system.inputs import SERVING, Input, choice
from rooflab.simulate.requests import Prefix, Request
from rooflab.simulate.traffic import SAMPLE_SIZE
from rooflab.text import say

WORKLOAD = choice("workload", "custom", *workload_presets())
RATE = Input("rate", 10, low=0.001, high=10**6, whole=False, slider=(1, 1024))
SEED = Input("seed", 0, low=0, high=2**31)
GENERATOR = {
    entry.name: entry
    for entry in (
        SERVING["isl"],
        SERVING["osl"],
        Input("isl_spread", 0.2, low=0, high=5, whole=False),
        Input("osl_spread", 0.2, low=0, high=5, whole=False),
        Input("burstiness", 1, low=0, high=20, whole=False),
        Input("prefix_share", 0, low=0, high=0.999, whole=False, slider=(0, 0.95, 0.05)),
        Input("prefix_groups", 8, high=10**4),
        Input("turns", 1, high=1000, whole=False),
        Input("turn_gap", 30, low=0.1, high=3600, whole=False, unit="s"),
    )
}
"""The options that a preset stands for, and that replace the preset's where they are given."""

_MAX_DEVIATIONS = 3.2
"""Lengths are log-normal, but no further out than about one request in 1,500."""
_MAX_SESSIONS = _MAX_WARM_UP = 20_000


def _lengths(draw: np.random.Generator, count: int, mean: float, spread: float) -> Array:
    sigma = math.sqrt(math.log1p(spread**2))
    normal = draw.standard_normal(count).clip(-_MAX_DEVIATIONS, _MAX_DEVIATIONS)
    return np.asarray(np.exp(sigma * normal) * (mean / _clipped_mean(sigma)))


def _clipped_mean(sigma: float) -> float:
    """The mean of exp(sigma z), for a standard normal z that is clipped."""

    def below(z: float) -> float:
        return (1 + math.erf(z / math.sqrt(2))) / 2

    end = _MAX_DEVIATIONS
    inside = math.exp(sigma**2 / 2) * (below(end - sigma) - below(-end - sigma))
    return inside + 2 * below(-end) * math.cosh(sigma * end)


@dataclass(frozen=True)
class Generator:
    """Each field but the last is one of `GENERATOR`."""

    isl: float
    osl: float
    isl_spread: float
    osl_spread: float
    burstiness: float
    prefix_share: float
    prefix_groups: float
    turns: float
    turn_gap: float
    max_context: int

    @staticmethod
    def of(given: Mapping[str, object], max_context: float) -> Generator:
        """From a `workload` and the options that replace its own. Others in `given` are ignored."""
        name = WORKLOAD.choices[int(encode(WORKLOAD, given.get("workload", WORKLOAD.default)))]
        own = {key: given[key] for key in GENERATOR if key in given}
        asked = {**workload_presets().get(name, {}), **own}
        found = {key: float(x) for key, x in encode_all(GENERATOR, asked).items()}
        if own.keys() & {"isl", "osl"} and found["isl"] + found["osl"] > max_context:
            tokens = f"{found['isl'] + found['osl']:,.0f}"
            raise RooflabError(
                say("error.traffic.context", tokens=tokens, most=f"{max_context:,.0f}")
            )
        turns, share = found["turns"], found["prefix_share"]
        if "prefix_share" not in asked or ("turns" in own and "prefix_share" not in own):
            share = (turns - 1) / (turns + 1)
        fitted = {"prefix_share": share, "turns": min(turns, (1 + share) / (1 - share))}
        return Generator(**found | fitted, max_context=int(max_context))

    @cached_property
    def _system_prompt(self) -> int:
        """It supplies the part of `prefix_share` that the sessions' history does not."""
        history = (self.turns - 1) / (self.turns + 1)
        return round(self.isl * (self.prefix_share - history) / (1 - history))

    def routed_by_prefix(self, share: float) -> Generator:
        return replace(self, prefix_groups=math.ceil(self.prefix_groups * share))

    def _sessions(self, rate: float) -> int:
        return min(_MAX_SESSIONS, math.ceil(rate * self.turn_gap)) if self.turns > 1 else 0

    def warm_up(self, rate: float, replicas: int = 1) -> int:
        """Every session must have been seen, and every system prompt by nearly every replica."""
        visits = 4 * int(self.prefix_groups) if self._system_prompt else 0
        return max(self._sessions(rate), visits, min(_MAX_WARM_UP, visits * replicas))

    @cached_property
    def sample(self) -> Sequence[Request]:
        return self.requests(SAMPLE_SIZE, SAMPLE_SIZE / 2 / self.turn_gap, 1, 0)

    def notes(self) -> Iterator[str]:
        mean = sum(request.prompt for request in self.sample) / len(self.sample)
        if (
            mean < 0.9 * self.isl
            and self.turns * self.isl * (1 + self.isl_spread) > self.max_context
        ):
            sizes = {"most": self.max_context, "mean": mean, "asked": self.isl}
            yield say("cli.simulate.note.shortened", **{k: f"{x:,.0f}" for k, x in sizes.items()})

    def requests(self, count: int, rate: float, share: float, seed: int) -> list[Request]:
        """Lengths have their own streams of random numbers, so other rates see the same ones."""
        for_gaps, for_prompts, for_outputs, draw = np.random.default_rng(seed).spawn(4)
        variance = max(1e-9, self.burstiness**2)
        gaps = for_gaps.gamma(1 / variance, variance, count) + 1e-12
        arrivals = ((gaps.cumsum() - gaps[0]) / (gaps.mean() * rate * share)).round(6).tolist()
        system, room = self._system_prompt, self.max_context
        outputs = _lengths(for_outputs, count, self.osl, self.osl_spread * (self.osl > 1)).round()
        outputs = outputs.clip(1, max(self.osl, room // 2)).astype(int).tolist()
        per_turn = (self.isl - system) * 2 / (self.turns + 1)
        spread = self.isl_spread * (1 if self.turns > 1 else self.isl / max(1, per_turn))
        added = _lengths(for_prompts, count, per_turn, min(spread, 5)).round().clip(1)
        groups = draw.integers(int(self.prefix_groups), size=count).tolist()
        starts = [((group, system),) if system else () for group in groups]
        new = added.astype(int).tolist()
        if self.turns > 1:
            turns = self._turns(draw, self._sessions(rate * share), starts, new, outputs, per_turn)
        else:
            turns = ((system + tokens, 0, start) for tokens, start in zip(new, starts, strict=True))
        digits, found = len(str(count)), []
        for index, (prompt, cached, prefix) in enumerate(turns):
            output = outputs[index]
            if prompt + output > room:
                prompt = max(1, room - output)
                prefix = prefix if prompt >= sum(tokens for _, tokens in prefix) else ()
            name = f"{index + 1:0{digits}}"
            found.append(Request(name, arrivals[index], prompt, output, 0, cached, prefix))
        return found

    def _turns(
        self,
        draw: np.random.Generator,
        sessions: int,
        starts: Sequence[Prefix],
        added: Sequence[int],
        outputs: Sequence[int],
        per_turn: float,
    ) -> Iterator[tuple[int, int, Prefix]]:
        """Each request's prompt, cached tokens and prefix. Every round visits each session once.

        The first round finds the sessions under way, with their history cached. A session starts
        again after its last turn, or when it would outgrow the model's context.
        """
        count, system = len(added), self._system_prompt
        rounds = [draw.permutation(sessions) for _ in range(-(-count // sessions))]
        lengths = (self.turns + draw.random(count)).astype(int).tolist()
        fitting = max(1, min(self.turns, (self.max_context - system - self.osl) / per_turn))
        taken = (draw.random(sessions) * fitting).astype(int).tolist()
        keys = itertools.count(int(self.prefix_groups))
        under_way: dict[int, tuple[Prefix, int, int]] = {}
        for index, session in enumerate(np.concatenate(rounds)[:count].tolist()):
            cached = 0
            if session not in under_way:
                history = round(taken[session] * per_turn)
                earlier = ((next(keys), history),) if history else ()
                cached, left = system + history, lengths[index] - taken[session]
                under_way[session] = starts[index] + earlier, cached, left
            prefix, tokens, left = under_way[session]
            if left <= 0 or tokens + added[index] + outputs[index] > self.max_context:
                prefix, tokens, left, cached = starts[index], system, lengths[index], 0
            prefix, tokens = (*prefix, (next(keys), added[index])), tokens + added[index]
            under_way[session] = prefix, tokens, left - 1
            yield tokens, cached, prefix
