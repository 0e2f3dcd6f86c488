"""Search deployments whose GPUs both prefill and decode: the twin of pages/infer_deploy/recipes.js.

The bindings are a benchmark's, with the variables of `planning_variables`.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from rooflab.catalog import GpuSpec
from rooflab.catalog.deployment import example_prices
from rooflab.estimate.serving import OPTIONS
from rooflab.formula import Bindings, evaluate, variable
from rooflab.launch.serve_flags import option_flags
from rooflab.physics.inference import engine_limits
from rooflab.physics.serving import benchmark, planning
from rooflab.physics.serving.planning import (
    AGGREGATED,
    LARGEST_REPLICA,
    RECIPE,
    SCHEDULE,
    SINGLE_USER,
)
from rooflab.planner import search
from rooflab.planner.screening import Rejected, distinct_layouts, name_of, screen
from rooflab.planner.search import SHORTLIST, Curve, Job, at_points, rounded
from rooflab.text import quantity, say

RESCHEDULED = 3
"""Other schedules are tried for this many of the best layouts of each complexity, unless a simpler
layout is ahead of them."""
SEARCHED = ("prefill_mode", "chunk")
"""The options of `serve` that a plan chooses, where they are left to the engine."""
STARTS = {
    **SCHEDULE,
    "starts": benchmark.FITS & engine_limits.SUPPORTED,
    "cramped": planning.NEEDS_TIGHT_MEMORY,
}
LISTED = {**SCHEDULE, "checked": planning.LAYOUT_MEASURED}
UNKNOWN_AT_0 = ("cost_per_million_tokens", "joules_per_token", "break_even_price", "cost_ratio")
_COUNTS = {
    *("concurrency", "replicas", "users", "gpus", "idle_gpus", "max_running"),
    *("prefill_workers", "decode_workers"),
}


@dataclass(frozen=True)
class Candidate:
    """A layout at its best schedule and concurrency."""

    layout: str
    prefill_mode: str
    chunk: int
    overlap: str
    concurrency: int
    """Of one replica, as are `gpus`, `max_running` and the figures that `serve` also has."""
    replicas: int
    users: int
    gpus: int
    idle_gpus: int
    max_running: int
    tpot_s: float
    decode_step_s: float
    stall_s: float
    ttft_s: float
    tokens_per_s_per_user: float
    tokens_per_s_per_gpu: float
    tokens_per_s: float
    cost_per_million_tokens: float | None
    """With the idle GPUs paid for."""
    joules_per_token: float | None
    limit: str
    """What stops it from taking more clients."""
    checked: bool
    """Whether the measured runs include layouts of its kind."""
    serve_flags: list[str]
    """The words after `rooflab serve` that give one replica's figures."""


def example_price(gpu: GpuSpec) -> float:
    """0 for a user's own GPU, whose price nobody has given."""
    return 0 if gpu.uncalibrated else example_prices()[gpu.id]


def planning_variables(gpu: GpuSpec) -> dict[str, float]:
    return {
        "example_price": example_price(gpu),
        "rated_watts": gpu.tdp_w or 0,
        "quickest_s": 0,
        "concurrency": 1,
    }


def typed(figures: Mapping[str, float]) -> dict[str, Any]:
    return {
        name: int(x) if name in _COUNTS else None if name in UNKNOWN_AT_0 and not x else x
        for name, x in figures.items()
    }


def _as_asked(bindings: Bindings, layouts: Sequence[Job]) -> list[Job]:
    asked = evaluate({name: variable(name) for name in SEARCHED}, bindings)
    return [{**layout, **{name: float(x) for name, x in asked.items()}} for layout in layouts]


def _other_schedules(bindings: Bindings, jobs: Sequence[Job]) -> list[Job]:
    """The distinct schedules that the engine can start, for what each job leaves to the engine.

    A job's own is tried first. Any other that needs tight memory settings has no larger a chunk.
    """
    tried = [
        {**job, "prefill_mode": mode, "chunk": chunk}
        for job in jobs
        for mode in ([job["prefill_mode"]] if job["prefill_mode"] else (0, 1, 2))
        for chunk in ([job["chunk"]] if job["chunk"] else (0, *planning.CHUNKS))
    ]
    distinct: dict[tuple[str, float, float], Job] = {}
    own_chunk: dict[str, float] = {}
    for job, row in zip(tried, at_points(STARTS, bindings, tried), strict=True):
        larger = row["chunk"] > own_chunk.setdefault(name_of(job), row["chunk"])
        if row["starts"] and not (larger and row["cramped"]):
            distinct.setdefault((name_of(job), row["mixes"], row["chunk"]), job)
    return [job for job in distinct.values() if job not in jobs]


def explore(bindings: Bindings, layouts: Sequence[Job]) -> list[Curve]:
    """The curves of every layout as the engine schedules it, and of the leaders in other ways."""
    curves = search.sketch(AGGREGATED, bindings, _as_asked(bindings, layouts))
    search.narrow(AGGREGATED, bindings, search.contenders(curves))
    seen: Counter[float] = Counter()
    leaders = []
    for curve in search.ranked(curves):
        seen[curve.start.complexity] += 1
        if curve.start.complexity == min(seen) and seen[min(seen)] <= RESCHEDULED:
            leaders.append(curve.job)
    curves += search.sketch(AGGREGATED, bindings, _other_schedules(bindings, leaders))
    return search.climb(AGGREGATED, bindings, curves)


def quickest_s(bindings: Bindings, curves: Sequence[Curve]) -> float:
    """If the TTFT limit alone rules everything out, the least that one user waits; or else 0."""
    if any(curve.best for curve in curves):
        return 0
    late = [curve.job for curve in curves if curve.limit == "ttft"]
    return min(
        (rounded(row["ttft_s"]) for row in at_points(SINGLE_USER, bindings, late)), default=0
    )


def shortlist(curves: Sequence[Curve]) -> list[Curve]:
    """The chosen curve, then each other layout's that is worth listing, the best first."""
    table = [curve for curve in search.standings(curves) if curve.best]
    first = search.chosen(table)
    listed = [c for i, c in enumerate(table) if i < SHORTLIST or c.start.usual or c is first]
    return sorted(listed, key=lambda curve: curve is not first)


def candidates(bindings: Bindings, curves: Sequence[Curve], flags: list[str]) -> list[Candidate]:
    """`flags` are those of `serve` that all of them share."""
    overlap = OPTIONS["overlap"].choices[int(evaluate({"": variable("overlap")}, bindings)[""])]
    points = [{**curve.job, "concurrency": curve.concurrency} for curve in curves]
    return [
        Candidate(
            layout=name_of(curve.job),
            prefill_mode="mixed" if row["mixes"] else "separate",
            chunk=int(row["chunk"]),
            overlap=overlap,
            **typed({name: row[name] for name in RECIPE}),
            limit=curve.limit,
            checked=bool(row["checked"]),
            serve_flags=[
                *flags,
                *("--layout", name_of(curve.job), "--concurrency", str(curve.concurrency)),
                *option_flags({name: curve.job[name] for name in SEARCHED}),
            ],
        )
        for curve, row in zip(curves, at_points(RECIPE | LISTED, bindings, points), strict=True)
    ]


def variants(bindings: Bindings, curves: Sequence[Curve], best: Curve) -> list[Curve]:
    """The schedules of the best curve's layout that meet the target: its own, then the best."""
    same = [replace(curve) for curve in curves if name_of(curve.job) == name_of(best.job)]
    while search.narrow(AGGREGATED, bindings, same):
        pass
    return [best, *(c for c in search.ranked(same) if c.best and c.job != best.job)]


def losers(bindings: Bindings, curves: Sequence[Curve]) -> list[Rejected]:
    """Those that run and are no candidates: the outranked, then the nearest to the target first."""
    table, listed = search.standings(curves), {name_of(c.job) for c in shortlist(curves)}
    outranked = [
        Rejected(name, "outranked", say("lost.outranked", count=SHORTLIST))
        for name in (name_of(curve.job) for curve in table if curve.best)
        if name not in listed
    ]
    slow = [curve for curve in table if not curve.best]
    found = at_points(
        {**SINGLE_USER, "by": planning.SHORTFALL}, bindings, [curve.job for curve in slow]
    )
    missed = []
    for curve, row in sorted(zip(slow, found, strict=True), key=lambda p: rounded(p[1]["by"])):
        alone = {
            "speed": quantity(row["tokens_per_s_per_user"]),
            "ttft": quantity(row["ttft_s"], "s"),
        }
        missed.append(
            Rejected(name_of(curve.job), curve.limit, say(f"lost.{curve.limit}", **alone))
        )
    return [*outranked, *missed]


def gpus_for(users: int, recipe: Candidate) -> dict[str, Any]:
    """The `gpus` on which copies of a recipe's `layout` serve so many users."""
    return {"gpus": -(-users // recipe.concurrency) * recipe.gpus, "layout": recipe.layout}


def enough_gpus(bindings: Bindings, gpus: int) -> dict[str, Any] | None:
    """The least power of two above `gpus` at which a layout meets the target, and the fastest.

    A TTFT limit that nobody gave would be raised there, so it does not count.
    """
    bindings = bindings.but(ttft_by_prompt=0)
    for size in search.replica_sizes(LARGEST_REPLICA):
        if size > gpus:
            jobs, _ = screen(bindings, distinct_layouts(bindings, [size]))
            found = zip(jobs, at_points(vars(AGGREGATED), bindings, jobs), strict=True)
            if able := [(job, rounded(row["speed"])) for job, row in found if not row["verdict"]]:
                return {"gpus": size, "layout": name_of(max(able, key=lambda pair: pair[1])[0])}
    return None
