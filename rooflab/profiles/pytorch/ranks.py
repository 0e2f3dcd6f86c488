"""From files to ranks: what each GPU did, with no estimate yet."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import Any

import numpy as np

from rooflab.files.source import Source
from rooflab.profiles.pytorch.events import Events, Process, number, text
from rooflab.profiles.pytorch.kernels import (
    CLASSES,
    NS,
    Column,
    Kernels,
    KernelTotal,
    Times,
    match_waits,
    nanoseconds,
    union,
)
from rooflab.profiles.pytorch.rules import LIMITS, classify, pattern, refusal, rules
from rooflab.profiles.pytorch.scanner import Scanner
from rooflab.profiles.pytorch.steps import (
    Found,
    Group,
    Mark,
    Step,
    find_steps,
    may_mark_a_step,
    measure,
)

_SAMPLED_KERNELS = 64
_TRAINING_SHARE = 0.02


@dataclass(frozen=True)
class Rank(Times):
    rank: int
    world_size: int | None
    file: str
    trace_name: str
    device: str
    engine: str | None
    events: int
    skipped_events: int
    unclosed: bool
    streams: int
    with_copies: dict[str, float]
    """`ops`, `busy_s`, `span_s` and `idle_s`, counting copies and memsets too."""
    training: bool
    classes: dict[str, float]
    """Summed durations. They add up to `sum_s`."""
    classified: float
    top_kernels: list[KernelTotal]
    unrecognised: list[KernelTotal]
    steps_from: str
    steps: list[Step]
    groups: list[Group]


@dataclass(frozen=True)
class _Gpu:
    facts: dict[str, Any]
    kernels: Kernels
    found: list[Found]


def _launch_times(host: Process, correlation: Column) -> Column:
    """When each kernel was launched, in microseconds; infinity if not by this process."""
    ids = host.column("launches", "correlation")
    order = np.argsort(ids, kind="stable")
    at = order[np.minimum(np.searchsorted(ids[order], correlation), len(ids) - 1)]
    known = (ids[at] == correlation) & (correlation != 0)
    return np.where(known, host.column("launches", "start")[at], np.inf)


def _host(gpu: Process, hosts: list[Process]) -> Process | None:
    """The process that launched most of a GPU's kernels. Equals take turns, as in a merged file."""
    ids = gpu.column("kernels", "correlation")
    sample = ids[:: math.ceil(len(ids) / _SAMPLED_KERNELS)]
    sample = sample[sample != 0]
    scores = [np.isin(sample, host.column("launches", "correlation")).sum() for host in hosts]
    if not any(scores):
        return None
    hosts.append(hosts.pop(int(np.argmax(scores))))
    return hosts[-1]


def _marks(
    process: Process, table: str, names: list[str], useful: Column, origin: float
) -> list[Mark]:
    kept = useful[process.column(table, "name")]
    start, length, name = (process.column(table, x)[kept] for x in ("start", "length", "name"))
    start = nanoseconds(start, origin)
    end = start + nanoseconds(length)
    return list(map(Mark, start.tolist(), end.tolist(), (names[index] for index in name)))


def _kernels(gpu: Process, names: list[str], kinds: Column, origin: float) -> Kernels:
    """They are taken out of the process, so that only one copy is held."""
    order = np.argsort(gpu.column("kernels", "start"), kind="stable")

    def taken(name: str) -> Column:
        column = gpu.column("kernels", name)[order]
        del gpu.tables["kernels"][name]
        return column

    start, name = nanoseconds(taken("start"), origin), taken("name")
    end = start + nanoseconds(taken("length"))
    return Kernels(names, start, end, name, kinds[name], taken("stream"), taken("correlation"))


def _with_copies(gpu: Process, kernels: Kernels, origin: float) -> dict[str, float]:
    begun = nanoseconds(gpu.column("copies", "start"), origin)
    start = np.append(kernels.start, begun)
    end = np.append(kernels.end, begun + nanoseconds(gpu.column("copies", "length")))
    # Sorted apart, starts and ends still cover the same moments.
    start.sort()
    end.sort()
    busy, span = union(start, end), float(end[-1] - start[0])
    times = {"busy_s": busy, "span_s": span, "idle_s": span - busy}
    return {"ops": len(start), **{name: value / NS for name, value in times.items()}}


def _field(header: dict[str, Any], part: str, name: str) -> Any:
    return header[part].get(name) if isinstance(header.get(part), dict) else None


def _count(value: Any) -> int | None:
    found = number(value)
    return int(found) if found is not None and 0 <= found < 1e9 else None


def _read(source: Source, first_rank: int, wanted: str | None) -> list[_Gpu]:
    scanner, events = Scanner(source), Events(source)
    for event in scanner.events():
        events.add(event)
    processes, header, names = list(events.processes.values()), scanner.header, list(events.names)
    gpus = [process for process in processes if process.count("kernels")]
    if not gpus and (events.broken or scanner.broken or not events.count):
        raise refusal(source, "malformed" if events.broken or scanner.broken else "no_events")
    hosts = [process for process in processes if process.count("launches")]
    kinds = np.array([CLASSES.index(classify(name)) for name in names], np.int8)
    useful = np.array([may_mark_a_step(name, wanted) for name in names])
    stated = _count(_field(header, "distributedInfo", "rank")) if len(gpus) == 1 else None
    read = []
    for index, gpu in enumerate(gpus):
        origin = math.floor(gpu.column("kernels", "start").min())
        host = _host(gpu, hosts)
        kernels = _kernels(gpu, names, kinds, origin)
        if host:
            marks = _marks(host, "marks", names, useful, origin)
            launched = nanoseconds(_launch_times(host, kernels.correlation), origin)
        else:
            marks = _marks(gpu, "gpu_marks", names, useful, origin) or [
                mark
                for process in processes
                for mark in _marks(process, "marks", names, useful, origin)
            ]
            launched = kernels.start
        method, engine, found = find_steps(kernels, marks, launched, wanted)
        if len(found) > LIMITS["steps"]:
            raise refusal(source, "many_steps", limit=f"{LIMITS['steps']:,}")
        del launched
        facts = {
            "rank": first_rank + index if stated is None else stated,
            "world_size": _count(_field(header, "distributedInfo", "world_size")),
            "file": text(source.path.name),
            "trace_name": text(header.get("traceName")),
            "device": text(_field(header, "deviceProperties", "name")),
            "engine": engine,
            "events": events.count,
            "skipped_events": events.broken + scanner.broken,
            "unclosed": scanner.unclosed,
            "with_copies": _with_copies(gpu, kernels, origin),
            "steps_from": method,
        }
        read.append(_Gpu(facts, kernels, found))
    return read


def _rank(gpu: _Gpu) -> Rank:
    kernels = gpu.kernels
    times, named = kernels.times(), kernels.by_name()
    classes = kernels.by_class(kernels.end - kernels.start)
    trains = pattern(rules()["training"])
    steps, groups = measure(kernels, gpu.found)
    return Rank(
        **vars(times),
        **gpu.facts,
        streams=len(np.unique(kernels.stream)),
        training=sum(k.sum_s for k in named if trains.search(k.name))
        > _TRAINING_SHARE * times.sum_s,
        classes=classes,
        classified=1 - classes["unrecognised"] / times.sum_s if times.sum_s else 1,
        top_kernels=named,
        unrecognised=[k for k in named if k.kernel_class == "unrecognised"],
        steps=steps,
        groups=groups,
    )


def read_ranks(sources: list[Source], wanted: str | None = None) -> list[Rank]:
    """In order of rank. `wanted` is part of the name of an annotation that marks the steps.

    A file with no kernel, such as a front end's, is passed over if another has some.
    """
    gpus: list[_Gpu] = []
    for source in sources:
        gpus += _read(source, len(gpus), wanted)
    if not gpus:
        raise refusal(sources[0], "cpu_only")
    gpus.sort(key=lambda gpu: gpu.facts["rank"])
    match_waits([(gpu.facts["rank"], gpu.kernels) for gpu in gpus])
    return [_rank(gpu) for gpu in gpus]
