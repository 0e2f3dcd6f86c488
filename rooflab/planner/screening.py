"""Which layouts can run at all, and why the others cannot.

Its twin is pages/infer_deploy/screening.js.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from rooflab.estimate.layouts import layout_name
from rooflab.formula import Bindings, Evaluator
from rooflab.formula.evaluate import NO_ITEM
from rooflab.physics.inference import engine_limits, phases
from rooflab.physics.serving import benchmark, planning
from rooflab.physics.serving.planning import SINGLE_USER
from rooflab.physics.system.inputs import LAYOUT
from rooflab.physics.system.rules import Finding
from rooflab.planner import search
from rooflab.planner.search import Job, at_points, rounded
from rooflab.text import quantity, say

_OF_THE_ENGINE = [("", finding) for finding in engine_limits.FINDINGS]


@dataclass(frozen=True)
class Rejected:
    layout: str
    reason: str
    why: str


def name_of(job: Job) -> str:
    return layout_name({axis: int(job[axis]) for axis in LAYOUT})


def distinct_layouts(bindings: Bindings, sizes: Sequence[int]) -> list[Job]:
    jobs = search.layouts(sizes)
    found = at_points({"skipped": planning.SKIPPED}, bindings, jobs)
    return [job for job, row in zip(jobs, found, strict=True) if not row["skipped"]]


def _refusals(value: Evaluator, among: Sequence[tuple[str, Finding]], count: int) -> dict[int, str]:
    """The first reason to refuse each point that has one."""

    def each(array: Any) -> list[float]:
        return list(np.broadcast_to(array, count))

    reasons: dict[int, str] = {}
    for kind, finding in (pair for pair in among if pair[1].refuses):
        for item in value.of_kind.get(kind, ()) if kind else (NO_ITEM,):
            sizes = {name: each(value(x, item)) for name, x in finding.values.items()}
            for i in np.flatnonzero(each(value(finding.when, item))).tolist():
                numbers = {name: f"{size[i]:,.10g}" for name, size in sizes.items()}
                reasons.setdefault(i, say(f"finding.{finding.code}", **numbers))
    return reasons


def screen(bindings: Bindings, jobs: Sequence[Job]) -> tuple[list[Job], list[Rejected]]:
    """The jobs that the engine can start with room for a request, and why it cannot the others.

    Those that only the engine stops come first, then those that need the least memory.
    """
    value = Evaluator(search.columns(bindings, jobs))
    invalid, limited = (
        _refusals(value, among, len(jobs)) for among in (phases.FINDINGS, _OF_THE_ENGINE)
    )
    fits, needed, capacity = (
        np.broadcast_to(value(x), len(jobs)).tolist()
        for x in (benchmark.FITS, SINGLE_USER["needed_bytes"], SINGLE_USER["capacity_bytes"])
    )

    def short(i: int) -> str:
        memory = {"needed": quantity(needed[i], "B"), "capacity": quantity(capacity[i], "B")}
        return say("lost.memory" if needed[i] > capacity[i] else "lost.no_seat", **memory)

    valid = [i for i in range(len(jobs)) if i not in invalid]
    unfit = sorted((i for i in valid if not fits[i]), key=lambda i: rounded(needed[i]))
    lost = [
        *((i, "engine", limited[i]) for i in valid if fits[i] and i in limited),
        *((i, "memory", short(i)) for i in unfit),
        *((i, "invalid", invalid[i]) for i in sorted(invalid)),
    ]
    return (
        [jobs[i] for i in valid if fits[i] and i not in limited],
        [Rejected(name_of(jobs[i]), reason, why) for i, reason, why in lost],
    )
