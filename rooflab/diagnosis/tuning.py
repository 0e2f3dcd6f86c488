"""Finds the changes that make a running server faster by more than our error.

First each stated flag is put back to its default. The layout and the cache's format are then tried
on the server so mended, so that one bad flag does not also blame the layout.
"""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeAlias

from rooflab.diagnosis.case import Case, percent
from rooflab.diagnosis.deployment import Deployment, Workload, at_start, priced
from rooflab.diagnosis.layouts import other_layouts
from rooflab.estimate.layouts import parse_layout
from rooflab.estimate.setup import findings
from rooflab.formula import values
from rooflab.physics.inference import phases
from rooflab.physics.serving.diagnosis import CLEAR_GAIN, MEMORY_ERROR_BYTES
from rooflab.physics.system.layout import ATTENTION_GROUP
from rooflab.planner.space import SPACE
from rooflab.text import quantity, say

Changes: TypeAlias = dict[str, Any]
Prices: TypeAlias = Sequence[Mapping[str, float]]
"""A server's figures at each workload."""

HOPEFUL_ACCEPTANCE = 0.85
"""Speculation is blamed only if it loses even with so good a drafter."""
LONG_PAUSE_S, SHORT_CHUNKS = 0.5, (8192, 2048)
"""A reader notices a pause of this length. It is a finding if one of these chunks halves it."""
_DEFAULTS: dict[str, tuple[str, Changes]] = {
    "eager": ("infer/step", {"eager": False}),
    "graph_cap": ("infer/step", {"graph_cap": None}),
    "memory_fraction": ("infer/serve", {"memory_fraction": None}),
    "kv_cache_bytes": ("infer/serve", {"kv_cache_bytes": None}),
    "max_total_tokens": ("infer/serve", {"max_total_tokens": None}),
    "chunk": ("infer/serve", {"chunk": None}),
    "cpu_offload_gib": ("infer/step", {"cpu_offload_gib": None}),
    "drafter": ("infer/spec", {"drafter": None, "spec_tokens": None}),
    "overlap": ("infer/step", {"overlap": None}),
    "transport": ("infer/step", {"transport": None, "overlap": None}),
    "nccl_env": ("hw/network", {"nccl_env": None}),
}
"""For each flag that can hurt, the page that explains it, and the changes that remove it."""
_NEVER_FASTER = ("eager", "graph_cap", "cpu_offload_gib", "nccl_env")
"""No load gains from these, so where the load is not known, one that loses by them is enough."""
LIGHT_LOAD, USUAL_CLIENTS = 8, 32


@dataclass(frozen=True)
class _Trial:
    code: str
    route: str
    changes: Changes


def _gain(before: Prices, after: Prices) -> float:
    """Where the workloads are assumed, a change must gain at all of them."""
    pairs = zip(before, after, strict=True)
    return min(new["tokens_per_s"] / old["tokens_per_s"] for old, new in pairs) - 1


class Tuner:
    def __init__(self, case: Case, server: Deployment, loads: Sequence[Workload]) -> None:
        self.case, self.server, self.loads = case, server, loads
        self.clear_gain = float(values({"": CLEAR_GAIN}, server.bind(loads[0]))[""])

    def _price(self, *servers: Deployment) -> list[list[dict[str, float]]]:
        return priced(servers, self.loads)

    def _running(self, server: Deployment, tried: Sequence[Changes]) -> list[Changes]:
        """Those with which it starts, and with our error to spare unless it had none before."""
        servers = [server, *(server.but(each) for each in tried)]
        own, *others = at_start(servers, self.loads[0], -MEMORY_ERROR_BYTES)
        return [
            changes
            for changes, found in zip(tried, others, strict=True)
            if found["runs"]
            or (found["valid"] and found["supported"] and found["kv_gib"] >= own["kv_gib"] > 0)
        ]

    def _report(self, trial: _Trial, server: Deployment, gain: float, **named: object) -> None:
        """`server` is the one that the change is made to."""
        changed, load = server.but(trial.changes), self.loads[0]
        (before, *_), (after, *_) = self._price(server, changed)
        clients = server.options(load)["concurrency"]
        facts = {
            **{name: f"{value:,}" for name, value in server.settings.items() if type(value) is int},
            "fraction": server["memory_fraction"],
            "running": f"{before['running']:,.0f}",
            "room": f"{before['max_running']:,.0f}",
            "clients": f"{clients:,}",
            "offloaded": server["cpu_offload_gib"],
            "layout": server.layout,
            "new_layout": changed.layout,
            "replicas": changed.replicas,
            **named,
        }
        figures = {
            f"{side}_{name}": quantity(found[name], "s" * (name != "tokens_per_s"))
            for side, found in (("old", before), ("new", after))
            for name in ("tokens_per_s", "tpot_s", "ttft_s", "pause_s")
        }
        is_pause = trial.code == "chunk_stalls"
        evidence = [
            say(f"diagnosis.evidence.{trial.code}", **facts, **figures),
            say("diagnosis.evidence.effect", **figures, **load.worded()),
        ]
        if len(self.loads) > 1 and not is_pause:
            evidence.append(say("diagnosis.evidence.least_gain", gain=percent(gain)))
        earlier = {n: x for n, x in server.settings.items() if x != self.server[n]}
        step = {"batch": round(before["running"]), "context": load.isl + load.osl // 2}
        self.case.find(
            trial.code,
            evidence,
            server.link(trial.route, load, **(step if trial.route != "infer/serve" else {})),
            gain=gain,
            figure="pause_s" if is_pause else "tokens_per_s",
            changes=earlier | trial.changes,
        )

    def _flag_trials(self) -> list[_Trial]:
        server = self.server
        trials = [
            _Trial(name, route, {n: x for n, x in changes.items() if server[n]})
            for name, (route, changes) in _DEFAULTS.items()
            if server[name]
        ]
        most = max(server.options(load)["concurrency"] for load in self.loads)
        if 0 < server.request_limit < most:
            ranks = server.request_limit // server["max_requests"]
            trials.append(
                _Trial("max_requests", "infer/serve", {"max_requests": -(-most // ranks)})
            )
        running = self._running(server, [each.changes for each in trials])
        return [each for each in trials if each.changes in running]

    def mend_flags(self, codes: Collection[str]) -> Changes:
        """One limit can hide another, so a flag is also tried with the other limits lifted."""
        server, trials = self.server, [x for x in self._flag_trials() if x.code in codes]
        if server["drafter"] and not server["accept_length"]:
            server = server.but({"acceptance": HOPEFUL_ACCEPTANCE})
        limits = ("memory_fraction", "kv_cache_bytes", "max_total_tokens", "max_requests")
        lifted = {n: x for each in trials if each.code in limits for n, x in each.changes.items()}
        mended: Changes = {}
        for trial in trials:
            others = {n: x for n, x in lifted.items() if n not in trial.changes}
            bases = [{}, others] if others and trial.code in limits else [{}]
            found = self._price(*(server.but(b | c) for b in bases for c in ({}, trial.changes)))
            for base, before, after in zip(bases, found[::2], found[1::2], strict=True):
                if (gain := _gain(before, after)) > self.clear_gain:
                    self._report(trial, self.server.but(base), gain)
                    mended |= trial.changes
                    break
        return mended

    def mend_pauses(self, server: Deployment) -> None:
        """A chunk that the planner might choose is a finding only if a smaller one costs nothing.

        For a larger one, the cost need only be inside our error.
        """
        was_chosen = not server.is_unchunked and server.chunk <= max(SPACE.chunks)
        if not server.is_unchunked and server.chunk <= max(SHORT_CHUNKS):
            return
        cut: Changes = {"chunked_prefill": True} if server["chunked_prefill"] is False else {}
        modes: list[Changes] = [{}, {"prefill_mode": "mixed"}]
        tried = [cut | mode | {"chunk": chunk} for mode in modes for chunk in SHORT_CHUNKS]
        tried = self._running(server, tried)
        before, *others = self._price(server, *(server.but(each) for each in tried))
        for changes, after in zip(tried, others, strict=True):
            old, new = before[0]["pause_s"], after[0]["pause_s"]
            if was_chosen:
                is_free = after[0]["ttft_s"] <= before[0]["ttft_s"] and _gain(before, after) >= 0
            else:
                is_free = _gain(after, before) <= self.clear_gain
            if old >= max(LONG_PAUSE_S, 2 * new) and is_free:
                self._report(
                    _Trial("chunk_stalls", "infer/batching", changes), server, old / new - 1
                )
                return

    def _why_not_this_layout(self, server: Deployment, new_layout: str) -> str:
        bindings = server.bind(self.loads[0])
        copies = [
            (k, f) for k, f in phases.FINDINGS if f.code in ("latent_copied", "kv_heads_copied")
        ]
        splits = parse_layout(new_layout)["tp"] < parse_layout(server.layout)["tp"]
        if splits and values({"": ATTENTION_GROUP.domains}, bindings)[""] > 1:
            return "tp_across_nodes"
        if splits and findings(bindings, refusals=False, among=copies):
            return "copied_cache"
        return "tp_over_pcie" if splits and bindings.variables["on_pcie"] else "layout"

    def mend_layout(self, server: Deployment) -> Deployment:
        tried = self._running(server, other_layouts(server, server.gpus))
        before, *others = self._price(server, *(server.but(each) for each in tried))
        gains = [_gain(before, after) for after in others]
        if not gains or max(gains) <= self.clear_gain:
            return server
        # The list starts with the simplest, and the first that is about as good as the best wins.
        good = max(self.clear_gain, SPACE.near_best * (1 + max(gains)) - 1)
        changes, gain = next(pair for pair in zip(tried, gains, strict=True) if pair[1] >= good)
        code = self._why_not_this_layout(server, changes["layout"])
        self._report(_Trial(code, "infer/deploy", changes), server, gain)
        return server.but(changes)

    def mend_cache(self, server: Deployment) -> None:
        """A narrower cache changes the outputs, so it is offered only where the cache is full."""
        (before,) = self._price(server)
        clients = [server.options(load)["concurrency"] for load in self.loads]
        if all(x["max_running"] < count for x, count in zip(before, clients, strict=True)):
            for changes in self._running(server, [{"kv": "fp8"}]):
                gain = _gain(before, self._price(server.but(changes))[0])
                if gain > self.clear_gain:
                    self._report(_Trial("cache_full", "infer/serve", changes), server, gain)
                    return
            room = f"{before[0]['max_running']:,.0f}"
            self.case.note("understood.cache_full", room=room, clients=f"{clients[0]:,}")

    def gain_of_links(self) -> float:
        """What the links would gain at their expected rates."""
        return _gain(*self._price(self.server, replace(self.server, link_shares={})))


def tune(case: Case, server: Deployment, loads: Sequence[Workload], *, any_load: bool) -> None:
    """With `any_load`, the number of clients is only a guess."""
    mended: Changes = {}
    light = loads[0]._replace(concurrency=min(loads[0].concurrency, LIGHT_LOAD * server.replicas))
    for load in (*loads, *([light] if any_load else [])):
        codes = [code for code in _NEVER_FASTER if server[code] and code not in mended]
        mended |= Tuner(case, server, [load]).mend_flags(codes) if codes else {}
    tuner = Tuner(case, server, loads)
    others = {*_DEFAULTS, "max_requests"} - {*_NEVER_FASTER}
    if len(loads) > 1 and server.chunk >= min(SHORT_CHUNKS):  # It suits shorter prompts.
        others.remove("chunk")
    server = server.but(mended | tuner.mend_flags(others))
    tuner.mend_pauses(server)
    server = tuner.mend_layout(server)
    if any_load:  # A limit on running requests is often far above the real load.
        usual = [x._replace(concurrency=min(x.concurrency, USUAL_CLIENTS)) for x in loads]
        tuner = Tuner(case, tuner.server, usual)
    tuner.mend_cache(server)
