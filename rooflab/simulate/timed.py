"""Batching in seconds: a trace as it came, or traffic at a steady rate, on a deployment."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from statistics import fmean
from typing import Any

import numpy as np

from rooflab.catalog import load_catalog
from rooflab.errors import RooflabError
from rooflab.estimate.options import encode_all
from rooflab.estimate.outputs import outputs
from rooflab.estimate.serving import check_accept_length
from rooflab.estimate.setup import DEFAULT_GPU, DEFAULT_MODEL, Setup
from rooflab.physics.system.inputs import QUESTION
from rooflab.simulate import options
from rooflab.simulate.batching import Environment, Experiment, Outcome, example_requests, outcome_of
from rooflab.simulate.deployment import Deployment, Servers
from rooflab.simulate.engine import run_pools
from rooflab.simulate.generator import Generator
from rooflab.simulate.load import load_of
from rooflab.simulate.options import among, parse_choice, parse_numbers
from rooflab.simulate.requests import POLICIES, Request
from rooflab.simulate.steady import Steady, is_overloaded
from rooflab.simulate.traffic import TraceTraffic, Traffic
from rooflab.text import say

MAX_CHUNKS = 2_000_000
_EXCLUDES = {
    "rate": ("speedup", "concurrency"),
    "sweep": ("concurrency",),
    "prefill_workers": ("replicas", "policy"),
}
_NEEDS = {"decode_workers": "prefill_workers", "prefill_layout": "prefill_workers"}


@dataclass(frozen=True)
class Timed:
    """A question, bound to its traffic and its servers."""

    traffic: Traffic
    deployment: Deployment
    given: Mapping[str, Any]
    trace: Sequence[Request] | None
    """The requests to replay as they came. Without them, the traffic runs at a steady rate."""

    @staticmethod
    def of(trace: Sequence[Request] | None, given: Mapping[str, Any]) -> Timed:
        generates = trace is None and bool(among((*options.GENERATED, *options.STEADY), given))
        _refuse_conflicts({**given, **({"rate": 0} if generates else {})}, trace is not None)
        options.refuse_arrays(among((*options.STEP_OPTIONS, *options.GENERATED), given))
        names: dict[str, Any] = {"model": DEFAULT_MODEL, "hw": DEFAULT_GPU} | among(
            options.SETUP, given
        )
        catalog = load_catalog(names.pop("specs", ()))
        traffic: Traffic
        if generates:
            model = catalog.model_entry(names["model"])
            traffic = Generator.of(given, model.variables["max_context"])
        else:
            trace = trace or example_requests()
            traffic = TraceTraffic(sorted(trace, key=lambda request: request.arrival))
        trace = None if "rate" in given else trace
        sample = trace or traffic.sample
        step = encode_all(options.STEP_OPTIONS, among(options.STEP_OPTIONS, given))
        rules = parse_numbers(options.TIMED_RULES, among(options.TIMED_RULES, given))
        pools = parse_numbers(options.POOLS, among(options.POOLS, given))
        asked: dict[str, Any] = {**step, **load_of(sample, rules)}
        setup = Setup.of(catalog, **names, asked=asked, goal=outputs()["serve"]["goal"])
        check_accept_length(setup.bind(step))
        slots = rules["slots"] or rules["concurrency"]
        servers = [Servers(setup, pools["replicas"], "both", slots)]
        if pools["prefill_workers"]:
            layout = given.get("prefill_layout", "auto")
            layout = setup.layout if str(layout).lower() == "auto" else layout
            prefilling = Setup.of(catalog, **{**names, "layout": layout})
            servers = [
                Servers(prefilling, pools["prefill_workers"], "prefill"),
                Servers(setup, pools["decode_workers"], "decode", slots),
            ]
        deployment = Deployment(
            servers,
            step,
            sample,
            router=options.router_for(given),
            static_wait=rules["static_wait"],
            clients=rules["concurrency"],
        )
        return Timed(traffic, deployment, given, trace)

    @property
    def steady(self) -> dict[str, Any]:
        return parse_numbers(options.STEADY, among(options.STEADY, self.given))

    @property
    def rules(self) -> dict[str, Any]:
        return parse_numbers(options.TIMED_RULES, among(options.TIMED_RULES, self.given))

    def _policies(self) -> Sequence[str]:
        """All three are compared only where one server replays a trace."""
        if "policy" in self.given:
            return [parse_choice(options.POLICY, self.given["policy"])]
        pools = self.deployment.pools
        is_alone = sum(pool.replicas for pool in pools) == 1
        return POLICIES if self.trace and is_alone else [pools[0].policy]

    def _run(self, policy: str) -> Steady:
        rate, seed, count = self.steady.values()
        requests = self.trace or self.traffic.sample
        tokens = fmean(r.prompt - r.skipped for r in requests) * (count or len(requests))
        if tokens > MAX_CHUNKS * (chunk := self.deployment.pools[0].limits.chunk):
            raise RooflabError(say("error.simulate.chunks", limit=f"{MAX_CHUNKS:,}", chunk=chunk))
        if not self.trace:
            return self.deployment.run_at(self.traffic, policy, rate, seed, scored=count)
        speedup, sent = self.rules["speedup"], self.trace
        if speedup != 1:
            sent = [r._replace(arrival=r.arrival / speedup) for r in sent]
        run = run_pools(sent, *self.deployment.under(policy))
        return Steady(run, is_overloaded(run.served))

    def experiment(self) -> Experiment:
        outcomes, runs, pool = {}, {}, self.deployment.pools[-1]
        for policy in self._policies():
            runs[policy] = self._run(policy)
            outcomes[policy] = self._outcome(runs[policy])
        detailed = pool.policy if pool.policy in runs else next(iter(runs))
        steady = runs[detailed]
        requests = self.trace or [*(s.request for s in steady.run.served), *steady.run.rejected]
        configuration = {
            **self.rules,
            "slots": pool.limits.slots,
            "chunk": self.deployment.pools[0].limits.chunk,
            **({} if self.trace else {**self.steady, "requests": len(requests)}),
        }
        rejected = [request.id for request in steady.run.rejected]
        environment = self._environment(steady)
        return Experiment(requests, outcomes, detailed, configuration, environment, rejected)

    def _outcome(self, steady: Steady) -> Outcome:
        run, rules = steady.run, self.rules
        max_ttft, max_tpot = rules["ttft_objective"], rules["tpot_objective"]
        good = sum(s.ttft <= max_ttft and (s.tpot or 0) <= max_tpot for s in run.served)
        # In a steady state, requests are answered as fast as they arrive.
        is_steady = not (self.trace or steady.overloaded)
        seconds = len(run.served) / self.steady["rate"] if is_steady else 0
        outcome = outcome_of(run.served, good, timed=True, seconds=seconds)
        errors = np.concatenate([timing.errors() for timing in self.deployment.timings])
        raw = [
            ("rejected_requests", len(run.rejected), "requests"),
            ("steps", run.steps, "steps"),
            ("peak_running", run.peak_running, "requests"),
            ("peak_cache_use", min(1.0, run.peak_cache_share), "fraction"),
            ("evictions", run.preemptions, "requests"),
            ("recomputed_tokens", run.recomputed_tokens, "tokens"),
        ]
        derived = [
            ("prefix_hit_share", run.hit_share, "fraction"),
            ("mean_table_error", float(errors.mean()), "fraction"),
            ("max_table_error", float(errors.max()), "fraction"),
        ]
        return replace(outcome, raw=outcome.raw + raw, derived=outcome.derived + derived)

    def _environment(self, steady: Steady) -> Environment:
        *prefill, last = self.deployment.servers
        setup, basis = last.setup, QUESTION["basis"]
        environment: Environment = {
            "method": "simulation",
            "clock": "s",
            "model": setup.model.id,
            "hw": setup.gpu.id,
            "uncalibrated": setup.gpu.uncalibrated,
            "corrections": setup.corrections,
            "gpus": self.deployment.gpus,
            "topology": setup.topology.id,
            "engine": setup.engine.id,
            "layout": setup.layout,
            "basis": parse_choice(basis, self.given.get("basis", basis.default)),
            "fits": not steady.run.rejected,
            "overloaded": steady.overloaded and not self.rules["concurrency"],
            "replicas": last.count,
            "router": self.deployment.pools[0].router,
        }
        for each in prefill:
            environment |= {"prefill_workers": each.count, "prefill_layout": each.setup.layout}
        return environment

    def notes(self, experiment: Experiment) -> Iterator[str]:
        if experiment.environment["overloaded"]:
            yield say("cli.simulate.note.overloaded")
        if rejected := experiment.rejected:
            yield say("cli.simulate.note.rejected", count=f"{len(rejected):,}", first=rejected[0])
        most = self.deployment.servers[0].setup.model.variables["max_context"]
        if long := sum(r.prompt + r.output > most for r in experiment.requests):
            yield say("cli.simulate.note.too_long", count=f"{long:,}", most=f"{most:,.0f}")
        if isinstance(self.traffic, Generator):
            yield from self.traffic.notes()


def _refuse_conflicts(given: Mapping[str, Any], has_trace: bool) -> None:
    for name, others in _EXCLUDES.items():
        for other in among(others, given) if name in given else ():
            raise RooflabError(say("error.simulate.excludes", name=name, other=other))
    needs = _NEEDS | (dict.fromkeys(("requests",), "rate") if has_trace else {})
    for name in among(needs, given):
        if needs[name] not in given:
            raise RooflabError(say("error.simulate.needs", name=name, other=needs[name]))
    for name in among(options.GENERATED, given) if has_trace else ():
        raise RooflabError(say("error.traffic.with_trace", name=name))
