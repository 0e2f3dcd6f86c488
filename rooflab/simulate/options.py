"""The options of `rooflab simulate`, and which kinds of run take them."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from rooflab.errors import RooflabError
from rooflab.estimate.options import encode, encode_all
from rooflab.files.dates import PER_SECOND
from rooflab.physics.system.inputs import MAX_BATCH, QUESTION, ROUTERS, SPECULATION, Input, choice
from rooflab.simulate.generator import GENERATOR, RATE, SEED, WORKLOAD
from rooflab.simulate.requests import POLICIES
from rooflab.text import say

MAX_REPLICAS = 4096


def _by_name(*entries: Input) -> dict[str, Input]:
    return {entry.name: entry for entry in entries}


_NOT_OF_A_RUN = ("phase", "batch", "context", "overlap")
STEP_OPTIONS = {n: e for n, e in {**QUESTION, **SPECULATION}.items() if n not in _NOT_OF_A_RUN}
TICK_RULES = _by_name(
    Input("slots", 4, high=256),
    Input("units_per_tick", 4, high=10**6),
    Input("bonus_per_extra_request", 1, low=0, high=10**6),
    Input("static_wait", 2, low=0, high=10**9),
    Input("prefill_chunk", 4, high=10**6),
    Input("decode_reserve", 2, low=0, high=10**6),
    Input("ttft_objective", 18, low=0, high=10**9),
    Input("latency_objective", 36, low=0, high=10**9),
)
TIMED_RULES = _by_name(
    Input("slots", 0, low=0, high=MAX_BATCH),
    Input("concurrency", 0, low=0, high=MAX_BATCH),
    Input("speedup", 1, low=0.001, high=10**6, whole=False),
    Input("static_wait", 0.1, low=0, high=10**6, whole=False),
    Input("ttft_objective", 2, low=0, high=10**6, whole=False),
    Input("tpot_objective", 0.05, low=0, high=10**6, whole=False),
)
POOLS = _by_name(
    Input("replicas", 1, high=MAX_REPLICAS, slider=(1, 64)),
    Input("prefill_workers", 0, low=0, high=MAX_REPLICAS),
    Input("decode_workers", 1, high=MAX_REPLICAS),
)
ROUTER = choice("router", "auto", *ROUTERS)
STEADY = _by_name(RATE, SEED, Input("requests", 0, low=0, high=500_000))
"""A run at a steady rate, of a trace or of generated traffic."""
GENERATED = {WORKLOAD.name: WORKLOAD, **GENERATOR}
POLICY, TIME_UNIT = choice("policy", *POLICIES), choice("time_unit", *PER_SECOND)
SETUP = ("model", "hw", "topology", "engine", "layout", "specs")
OF_A_TRACE = ("policy", "time_unit", "skip_bad_rows")
TIMED = (
    *(*SETUP, *STEP_OPTIONS, *TIMED_RULES, *POOLS, *STEADY, *GENERATED),
    *(ROUTER.name, "prefill_layout", "block_tokens", "sweep"),
)


def parse_choice(entry: Input, value: Any) -> str:
    return entry.choices[int(encode(entry, value))]


def refuse_arrays(given: Mapping[str, Any]) -> None:
    for name, value in given.items():
        if not isinstance(value, str) and hasattr(value, "__len__"):
            raise RooflabError(say("error.simulate.array", name=name))


def parse_numbers(registry: Mapping[str, Input], given: Mapping[str, Any]) -> dict[str, Any]:
    refuse_arrays(given)
    values = encode_all(registry, given)
    return {name: int(x) if registry[name].whole else float(x) for name, x in values.items()}


def among(
    names: Mapping[str, object] | tuple[str, ...], given: Mapping[str, Any]
) -> dict[str, Any]:
    return {name: given[name] for name in names if name in given}


def router_for(given: Mapping[str, Any]) -> str:
    return parse_choice(ROUTER, given.get("router", "auto"))
