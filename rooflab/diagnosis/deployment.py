"""A server as its command describes it, priced at some workloads."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

import numpy as np

from rooflab.diagnosis.case import page_link
from rooflab.estimate.layouts import parse_layout
from rooflab.estimate.options import encode_all
from rooflab.estimate.serving import OPTIONS
from rooflab.estimate.setup import Setup
from rooflab.formula import Bindings, DenseTable, Sym, evaluate
from rooflab.launch.engine_command import in_role
from rooflab.measurements.kernels import stacked
from rooflab.measurements.synonyms import UNCHUNKED_BUDGET
from rooflab.physics.inference.sizing import BASES
from rooflab.physics.serving import diagnosis
from rooflab.physics.system.engine_defaults import GIB

_AS_STATED = (
    *("weights", "expert_weights", "kv", "memory_fraction", "state", "transport", "overlap"),
    *("prefill_mode", "redundant_experts", "drafter", "spec_tokens", "acceptance", "accept_length"),
)
_NO_GRAPH = 0.5
"""A largest graph that no batch fits in."""


class Workload(NamedTuple):
    isl: int
    osl: int
    concurrency: int
    """Over all the replicas."""
    min_length_ratio: float = 0.8
    rounds: float = 10

    def worded(self) -> dict[str, str]:
        return {name: f"{value:,}" for name, value in self._asdict().items()}


@dataclass(frozen=True)
class Deployment:
    setup: Setup
    settings: Mapping[str, Any]
    """The fields of a pasted command, each in that engine's own meaning. None is the default."""
    link_shares: Mapping[str, float] = field(default_factory=dict)
    """For the variable of a link's rate, the share of it that was measured."""

    def __getitem__(self, name: str) -> Any:
        return self.settings.get(name)

    def but(self, changes: Mapping[str, Any]) -> Deployment:
        return replace(self, settings={**self.settings, **changes})

    @property
    def layout(self) -> str:
        return str(self["layout"] or "tp1")

    @property
    def replicas(self) -> int:
        return int(self["replicas"] or 1)

    @property
    def gpus(self) -> int:
        sizes = parse_layout(self.layout)
        return int(self.replicas * sizes["tp"] * sizes["dp"] * sizes["pp"])

    @property
    def limits_whole_server(self) -> bool:
        """Whether the running limit is divided among the attention-DP ranks."""
        return bool(self.setup.engine.variables["fraction_of"] == BASES.index("before_loading"))

    @property
    def request_limit(self) -> int:
        """Of one replica, or 0 for none."""
        ranks = 1 if self.limits_whole_server else parse_layout(self.layout)["dp"]
        return int(min((self["max_requests"] or 0) * ranks, OPTIONS["max_requests"].high))

    @property
    def context(self) -> int:
        """The longest request. -1 asks for the longest that fits, so any will do."""
        stated = self["context"] or self.setup.model.variables["max_context"]
        return int(min(max(0, stated), 2 * OPTIONS["isl"].high))

    @property
    def chunk(self) -> int:
        stated = self["chunk"] or 0
        if stated < 0:
            return UNCHUNKED_BUDGET
        return int(min(stated, OPTIONS["chunk"].high))

    @property
    def is_unchunked(self) -> bool:
        return (self["chunk"] or 0) < 0 or self["chunked_prefill"] is False

    @property
    def graph_cap(self) -> float | None:
        return _NO_GRAPH if self["eager"] else self["graph_cap"]

    def options(self, load: Workload) -> dict[str, Any]:
        """Those of `serve`, for one replica."""
        stated = {name: self[name] for name in _AS_STATED if self[name] is not None}
        if stated.get("drafter") not in OPTIONS["drafter"].choices:
            stated = {n: x for n, x in stated.items() if n not in ("drafter", "spec_tokens")}
        return stated | {
            **load._asdict(),
            "concurrency": math.ceil(load.concurrency / self.replicas),
            "chunk": max(self.chunk, load.isl) if self.is_unchunked else self.chunk,
            "max_requests": self.request_limit,
        }

    def bind(self, load: Workload, spare_bytes: float = 0) -> Bindings:
        setup, gpu = replace(self.setup, layout=self.layout), self.setup.gpu.variables
        offloaded = GIB * (self["cpu_offload_gib"] or 0)
        rates = {name: gpu[name] * share for name, share in self.link_shares.items()}
        if "NCCL_P2P_DISABLE" in (self["nccl_env"] or ()) and gpu["scale_up_bytes_per_s"]:
            rates["scale_up_bytes_per_s"] = gpu["pcie_bytes_per_s"]
        bindings = setup.bind(encode_all(OPTIONS, self.options(load))).but(
            **rates,
            memory_bytes=gpu["memory_bytes"] + offloaded + spare_bytes,
            offloaded_bytes=offloaded,
            all_clients=load.concurrency,
            release_unknown=False,
            launch_requests=self["max_requests"] or 0,
            launch_context=self.context,
        )
        bindings = in_role(bindings, self["role"] or "both")
        if cap := self.graph_cap:
            tables = {**bindings.tables, "engine.override.graph_cap": DenseTable([[cap]])}
            piecewise = 0 if self["eager"] else bindings.variables["piecewise_tokens"]
            bindings = replace(bindings, tables=tables)
            return bindings.but(graphs_follow_limit=0, piecewise_tokens=piecewise)
        return bindings

    def link(self, route: str, load: Workload, **more: object) -> str:
        """A page with this server on it. A link cannot hold a file of the user's."""
        model, gpu = self.setup.model, self.setup.gpu
        names = {
            "model": model.id if model.is_bundled else None,
            "hw": gpu.id if gpu.is_bundled else None,
            "engine": self.setup.engine.id,
            "layout": self.layout,
        }
        return page_link(route, **{**names, **self.options(load), **more})


def evaluated(outputs: Mapping[str, Sym], points: Sequence[Bindings]) -> list[dict[str, float]]:
    """Points of one model are evaluated together, where they have the same largest graph."""
    groups: dict[object, list[int]] = {}
    for index, point in enumerate(points):
        cap = np.asarray(point.tables["engine.override.graph_cap"]).tobytes()
        groups.setdefault(cap, []).append(index)
    found: dict[int, dict[str, float]] = {}
    for indices in groups.values():
        variables: list[Any] = [points[index].variables for index in indices]
        together = replace(points[indices[0]], variables={**stacked(variables), "row": indices})
        columns = evaluate(outputs, together)
        for place, index in enumerate(indices):
            found[index] = {name: float(column[place]) for name, column in columns.items()}
    return [found[index] for index in range(len(points))]


def at_start(
    servers: Sequence[Deployment], load: Workload, spare_bytes: float = 0
) -> list[dict[str, float]]:
    """The figures of each one's start-up log, and as `runs` whether it gets that far."""
    found = evaluated(diagnosis.START, [each.bind(load, spare_bytes) for each in servers])
    return [x | {"runs": x["valid"] and x["supported"] and x["started"]} for x in found]


def priced(
    servers: Sequence[Deployment], loads: Sequence[Workload]
) -> list[list[dict[str, float]]]:
    """By server and by load. A cache that is held below its pool runs fewer requests."""
    pairs = [(server, load) for server in servers for load in loads]
    points = [server.bind(load) for server, load in pairs]
    for index, (server, _) in enumerate(pairs):
        if server["kv_cache_bytes"] or server["max_total_tokens"]:
            (free,) = evaluated({**diagnosis.START, **diagnosis.FIGURES}, [points[index]])
            share = min(
                (server["kv_cache_bytes"] or math.inf) / GIB / max(free["kv_gib"], 1e-9),
                (server["max_total_tokens"] or math.inf) / max(free["kv_tokens"], 1),
            )
            held = max(1, math.floor(min(1, share) * free["max_running"]))
            points[index] = points[index].but(max_requests=min(held, server.request_limit or held))
    found = evaluated(diagnosis.FIGURES, points)
    return [found[start : start + len(loads)] for start in range(0, len(found), len(loads))]
