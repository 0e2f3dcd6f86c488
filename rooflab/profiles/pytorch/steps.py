"""Find a rank's steps, and the typical one of each kind."""

from __future__ import annotations

import re
from bisect import bisect_right
from dataclasses import dataclass, field
from itertools import pairwise
from statistics import median_low
from typing import NamedTuple

import numpy as np

from rooflab.profiles.pytorch.kernels import NS, Column, Kernels, KernelTotal, Times
from rooflab.profiles.pytorch.rules import pattern, rules

_MIN_GRAPH_KERNELS = 100
"""A graph of fewer kernels is taken for a piece of a step."""
_MAX_GROUPS = 24


class Annotation(NamedTuple):
    start: float
    end: float
    name: str


class StepKernels(NamedTuple):
    name: str
    chosen: Column
    """Its kernels, by index."""
    cpu_s: float | None
    sizes: dict[str, int]


class FoundSteps(NamedTuple):
    method: str
    engine: str | None
    """The engine whose annotations mark the steps, if any."""
    steps: list[StepKernels]


@dataclass(frozen=True)
class Step(Times):
    name: str
    start_s: float
    cpu_s: float | None
    """The length of its annotation, which is on the host and is not the step's time."""


@dataclass(frozen=True)
class Group:
    """Steps of one shape. The figures are those of the step whose span is the median."""

    name: str
    count: int
    phase: str | None
    batch: int | None
    context: int | None
    mixed: bool
    typical: Step
    between_s: float | None
    stall_s: float
    """One gap of more than half the span, which is no part of the step's work."""
    graphed: bool
    classes: dict[str, float]
    calls: dict[str, int]
    top_kernels: list[KernelTotal]
    _timeline: dict[str, list[int]] = field(repr=False)


def is_step_annotation(name: str, wanted: str | None) -> bool:
    known = any(pattern(kind["match"]).search(name) for kind in rules()["steps"])
    return known or bool(wanted and wanted.lower() in name.lower())


def _outermost(annotations: list[Annotation]) -> list[Annotation]:
    kept: list[Annotation] = []
    for annotation in sorted(
        annotations, key=lambda annotation: (annotation.start, -annotation.end)
    ):
        if not kept or annotation.start >= kept[-1].end:
            kept.append(annotation)
    return kept


def _stated_sizes(name: str) -> dict[str, int]:
    kinds = [kind for kind in rules()["steps"] if pattern(kind["match"]).search(name)]
    found = {k: pattern(v).search(name) for kind in kinds for k, v in kind["facts"].items()}
    return {size: int(match[1]) for size, match in found.items() if match and len(match[1]) < 13}


def _annotated_steps(
    annotations: list[Annotation], others: list[list[Annotation]], launched: Column
) -> list[StepKernels]:
    """A step holds the kernels that were launched inside its annotation."""
    order = np.argsort(launched, kind="stable")
    bounds = np.searchsorted(
        launched[order], [(annotation.start, annotation.end) for annotation in annotations]
    )
    steps = []
    for annotation, (first, last) in zip(annotations, bounds, strict=True):
        if first < last:
            middle, sizes = (annotation.start + annotation.end) / 2, dict[str, int]()
            for family in others:
                around = bisect_right(family, middle, key=lambda other: other.start)
                if around and middle < family[around - 1].end:
                    sizes |= _stated_sizes(family[around - 1].name)
            chosen = np.sort(order[first:last])
            seconds = (annotation.end - annotation.start) / NS
            steps.append(
                StepKernels(
                    annotation.name, chosen, seconds, sizes | _stated_sizes(annotation.name)
                )
            )
    return steps


def _cuda_graph_steps(kernels: Kernels) -> list[Column]:
    order = np.argsort(kernels.correlation, kind="stable")
    ids, firsts, counts = np.unique(
        kernels.correlation[order], return_index=True, return_counts=True
    )
    whole = (counts >= _MIN_GRAPH_KERNELS) & (ids != 0)
    graphs = [order[i : i + n] for i, n in zip(firsts[whole], counts[whole], strict=True)]
    return sorted(graphs, key=lambda g: g[0]) if 2 * counts[whole].sum() >= len(order) else []


def _steps_by_sampling(kernels: Kernels) -> list[Column]:
    """Cut after each call of the rarest sampling kernel that repeats."""
    ends = pattern(rules()["step_end"])
    counts = np.bincount(kernels.name).tolist()
    named = [(n, i) for i, n in enumerate(counts) if n > 1 and ends.search(kernels.names[i])]
    if not named:
        return []
    cuts = np.flatnonzero(kernels.name == min(named)[1]) + 1
    return [np.arange(first, last) for first, last in pairwise([0, *cuts])]


def find_steps(
    kernels: Kernels, annotations: list[Annotation], launched: Column, wanted: str | None
) -> FoundSteps:
    """Try annotations, then CUDA graphs, then sampling kernels. Failing those, all is one step."""
    kinds = rules()["steps"]
    families = [
        _outermost(
            [
                annotation
                for annotation in annotations
                if pattern(kind["match"]).search(annotation.name)
            ]
        )
        for kind in kinds
    ]
    tried = [(kind["engine"], family) for kind, family in zip(kinds, families, strict=True)]
    if wanted and not any(wanted.lower() in m.name.lower() for f in families for m in f):
        tried.insert(
            0, (None, _outermost([m for m in annotations if wanted.lower() in m.name.lower()]))
        )
    for engine, family in tried:
        if family and (steps := _annotated_steps(family, families, launched)):
            return FoundSteps("annotations", engine, steps)
    for method, finder in (("graphs", _cuda_graph_steps), ("sampling", _steps_by_sampling)):
        if found := finder(kernels):
            steps = [StepKernels(f"{len(x)} kernels", x, None, {}) for x in found]
            return FoundSteps(method, None, steps)
    return FoundSteps("whole", None, [StepKernels("trace", np.arange(len(launched)), None, {})])


def _shape(sizes: dict[str, int]) -> tuple[str | None, int | None, int | None]:
    """Phase, batch and context."""
    for phase, tokens in (("prefill", "prefill_tokens"), ("decode", "cached_tokens")):
        if seqs := sizes.get(f"{phase}_seqs"):
            return phase, seqs, (sizes.get(tokens, 0) + seqs // 2) // seqs or None
    return None, None, None


def _label(step: StepKernels) -> str:
    phase, batch, context = _shape(step.sizes)
    if phase is None:
        return re.sub(r"[ _#:]*[0-9]+$", "", step.name) or step.name
    return f"{phase} {batch}" + (f" × {context}" if phase == "prefill" and context else "")


def measure_steps(kernels: Kernels, found: list[StepKernels]) -> tuple[list[Step], list[Group]]:
    """Every step, and their groups: decode first, then the most frequent."""
    steps, members = [], dict[str, list[int]]()
    for index, step in enumerate(found):
        step_kernels = kernels[step.chosen]
        start_s = float(step_kernels.start[0] - kernels.start[0]) / NS
        steps.append(
            Step(**vars(step_kernels.times()), name=step.name, start_s=start_s, cpu_s=step.cpu_s)
        )
        members.setdefault(_label(step), []).append(index)

    def group(name: str, indices: list[int]) -> Group:
        typical = sorted(indices, key=lambda i: steps[i].span_s)[(len(indices) - 1) // 2]
        step_kernels, sizes = kernels[found[typical].chosen], found[typical].sizes
        gaps = [
            max(0.0, steps[b].start_s - steps[a].start_s - steps[a].span_s)
            for a, b in pairwise(indices)
            if b == a + 1
        ]
        gap = step_kernels.longest_gap()
        stall = gap if 2 * gap / NS > steps[typical].span_s else 0.0
        launches = np.unique(step_kernels.correlation)
        return Group(
            name,
            len(indices),
            *_shape(sizes),
            mixed=bool(sizes.get("prefill_seqs") and sizes.get("decode_seqs")),
            typical=steps[typical],
            between_s=median_low(gaps) if gaps else None,
            stall_s=stall / NS,
            graphed=bool(launches.any() and 10 * len(launches) <= len(step_kernels.start)),
            classes=step_kernels.wall_by_class(),
            calls=step_kernels.by_class(),
            top_kernels=step_kernels.by_name(),
            _timeline=step_kernels.timeline(stall),
        )

    ranked = sorted(members.items(), key=lambda x: (not x[0].startswith("decode"), -len(x[1])))
    # Every phase keeps a place, however many shapes the other has.
    prefill = [x for x in ranked[_MAX_GROUPS:] if x[0].startswith("prefill")][:_MAX_GROUPS]
    return steps, [group(*each) for each in ranked[:_MAX_GROUPS] + prefill]
