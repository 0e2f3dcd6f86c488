"""From files to ranks: what each GPU did, with no estimate yet."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import Any, TypedDict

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
    Annotation,
    FoundSteps,
    Group,
    Step,
    find_steps,
    is_step_annotation,
    measure_steps,
)

_SAMPLED_KERNELS = 64
_TRAINING_SHARE = 0.02


class WithCopies(TypedDict):
    """A GPU's times when its copies and memsets count as work too."""

    ops: int
    busy_s: float
    span_s: float
    idle_s: float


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
    with_copies: WithCopies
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
class _File:
    """The fields of `Rank` that all the GPUs in a file share."""

    world_size: int | None
    file: str
    trace_name: str
    device: str
    events: int
    skipped_events: int
    unclosed: bool


@dataclass(frozen=True)
class _Gpu:
    """One GPU's part of a file, before its waits for other ranks are known."""

    rank: int
    file: _File
    kernels: Kernels
    with_copies: WithCopies
    steps: FoundSteps


def _launch_times(host: Process, correlation: Column) -> Column:
    """When each kernel was launched, in microseconds; infinity if not by this process."""
    ids = host.column("launches", "correlation")
    order = np.argsort(ids, kind="stable")
    at = order[np.minimum(np.searchsorted(ids[order], correlation), len(ids) - 1)]
    known = (ids[at] == correlation) & (correlation != 0)
    return np.where(known, host.column("launches", "start")[at], np.inf)


def _host(gpu: Process, hosts: list[Process]) -> Process | None:
    """The process that launched most of a GPU's kernels.

    Tied processes take turns, as they must in a merged file.
    """
    ids = gpu.column("kernels", "correlation")
    sample = ids[:: math.ceil(len(ids) / _SAMPLED_KERNELS)]
    sample = sample[sample != 0]
    scores = [np.isin(sample, host.column("launches", "correlation")).sum() for host in hosts]
    if not any(scores):
        return None
    hosts.append(hosts.pop(int(np.argmax(scores))))
    return hosts[-1]


def _annotations(
    process: Process, table: str, names: list[str], marks_step: Column, origin: float
) -> list[Annotation]:
    kept = marks_step[process.column(table, "name")]
    start, length, name = (process.column(table, x)[kept] for x in ("start", "length", "name"))
    start = nanoseconds(start, origin)
    end = start + nanoseconds(length)
    return list(map(Annotation, start.tolist(), end.tolist(), (names[index] for index in name)))


def _kernels(gpu: Process, names: list[str], kinds: Column, origin: float) -> Kernels:
    """Move a GPU's kernels out of its process, so that only one copy is in memory."""
    order = np.argsort(gpu.column("kernels", "start"), kind="stable")

    def taken(name: str) -> Column:
        column = gpu.column("kernels", name)[order]
        del gpu.tables["kernels"][name]
        return column

    start, name = nanoseconds(taken("start"), origin), taken("name")
    end = start + nanoseconds(taken("length"))
    return Kernels(names, start, end, name, kinds[name], taken("stream"), taken("correlation"))


def _with_copies(gpu: Process, kernels: Kernels, origin: float) -> WithCopies:
    begun = nanoseconds(gpu.column("copies", "start"), origin)
    start = np.append(kernels.start, begun)
    end = np.append(kernels.end, begun + nanoseconds(gpu.column("copies", "length")))
    # Sorted apart, starts and ends still cover the same moments.
    start.sort()
    end.sort()
    busy, span = union(start, end), float(end[-1] - start[0])
    return WithCopies(ops=len(start), busy_s=busy / NS, span_s=span / NS, idle_s=(span - busy) / NS)


def _field(header: dict[str, Any], part: str, name: str) -> Any:
    return header[part].get(name) if isinstance(header.get(part), dict) else None


def _count(value: Any) -> int | None:
    found = number(value)
    return int(found) if found is not None and 0 <= found < 1e9 else None


def _describe_file(source: Source, scanner: Scanner, events: Events) -> _File:
    return _File(
        world_size=_count(_field(scanner.header, "distributedInfo", "world_size")),
        file=text(source.path.name),
        trace_name=text(scanner.header.get("traceName")),
        device=text(_field(scanner.header, "deviceProperties", "name")),
        events=events.count,
        skipped_events=events.broken + scanner.broken,
        unclosed=scanner.unclosed,
    )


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
    marks_step = np.array([is_step_annotation(name, wanted) for name in names])
    stated = _count(_field(header, "distributedInfo", "rank")) if len(gpus) == 1 else None
    file = _describe_file(source, scanner, events)
    read = []
    for index, gpu in enumerate(gpus):
        origin = math.floor(gpu.column("kernels", "start").min())
        host = _host(gpu, hosts)
        kernels = _kernels(gpu, names, kinds, origin)
        if host:
            annotations = _annotations(host, "marks", names, marks_step, origin)
            launched = nanoseconds(_launch_times(host, kernels.correlation), origin)
        else:
            annotations = _annotations(gpu, "gpu_marks", names, marks_step, origin) or [
                annotation
                for process in processes
                for annotation in _annotations(process, "marks", names, marks_step, origin)
            ]
            launched = kernels.start
        steps = find_steps(kernels, annotations, launched, wanted)
        if len(steps.steps) > LIMITS["steps"]:
            raise refusal(source, "many_steps", limit=f"{LIMITS['steps']:,}")
        del launched
        rank = first_rank + index if stated is None else stated
        read.append(_Gpu(rank, file, kernels, _with_copies(gpu, kernels, origin), steps))
    return read


def _rank(gpu: _Gpu) -> Rank:
    kernels = gpu.kernels
    times, named = kernels.times(), kernels.by_name()
    classes = kernels.by_class(kernels.end - kernels.start)
    trains = pattern(rules()["training"])
    steps, groups = measure_steps(kernels, gpu.steps.steps)
    return Rank(
        **vars(times),
        **vars(gpu.file),
        rank=gpu.rank,
        engine=gpu.steps.engine,
        steps_from=gpu.steps.method,
        with_copies=gpu.with_copies,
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
    """Read every rank, in order. `wanted` is part of the name of the annotation that marks steps.

    A file with no kernel, such as a front end's, is skipped if another has some.
    """
    gpus: list[_Gpu] = []
    for source in sources:
        gpus += _read(source, len(gpus), wanted)
    if not gpus:
        raise refusal(sources[0], "cpu_only")
    gpus.sort(key=lambda gpu: gpu.rank)
    match_waits([(gpu.rank, gpu.kernels) for gpu in gpus])
    return [_rank(gpu) for gpu in gpus]
