"""One GPU's kernels in order of their start, and how its time divides.

Times are whole nanoseconds held in doubles, so sums are exact and the browser's are the same.
"""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from rooflab.profiles.pytorch.rules import rules

Column: TypeAlias = NDArray[Any]
NS = 1e9
CLASSES: list[str] = list(rules()["classes"])
COMMUNICATION = CLASSES.index("communication")
_TIMELINE_CELLS = 1000


def nanoseconds(microseconds: Column, origin: float = 0) -> Column:
    return np.floor((microseconds - origin) * 1000 + 0.5)


def exclusive_starts(start: Column, end: Column) -> Column:
    """The moment at which each interval stops overlapping the earlier ones, or else its end."""
    begins = start.copy()
    np.maximum(start[1:], np.maximum.accumulate(end)[:-1], out=begins[1:])
    return np.minimum(begins, end, out=begins)


def union(start: Column, end: Column) -> float:
    """The length covered by intervals in order of their start."""
    return float((end - exclusive_starts(start, end)).sum())


@dataclass(frozen=True)
class Times:
    """`span_s` = `compute_s` + `exposed_comm_s` + `idle_s`."""

    kernels: int
    sum_s: float
    busy_s: float
    span_s: float
    idle_s: float
    compute_s: float
    comm_kernels: int
    comm_sum_s: float
    comm_s: float
    exposed_comm_s: float
    wait_s: float | None
    """Of `comm_sum_s`, the part spent waiting for a slower rank. Unknown with one rank."""


@dataclass(frozen=True)
class KernelTotal:
    name: str
    kernel_class: str
    calls: int
    sum_s: float


@dataclass
class Kernels:
    names: list[str]
    start: Column
    end: Column
    name: Column
    kind: Column
    """An index into `CLASSES`."""
    stream: Column
    correlation: Column
    wait: Column | None = None

    def __getitem__(self, chosen: Column) -> Kernels:
        columns = (self.start, self.end, self.name, self.kind, self.stream, self.correlation)
        start, end, name, kind, stream, correlation = (column[chosen] for column in columns)
        wait = None if self.wait is None else self.wait[chosen]
        return Kernels(self.names, start, end, name, kind, stream, correlation, wait)

    def times(self) -> Times:
        start, end, is_comm = self.start, self.end, self.kind == COMMUNICATION
        busy, span = union(start, end), float(end.max() - start[0])
        compute = union(start[~is_comm], end[~is_comm])
        return Times(
            kernels=len(start),
            sum_s=float((end - start).sum()) / NS,
            busy_s=busy / NS,
            span_s=span / NS,
            idle_s=(span - busy) / NS,
            compute_s=compute / NS,
            comm_kernels=int(is_comm.sum()),
            comm_sum_s=float((end[is_comm] - start[is_comm]).sum()) / NS,
            comm_s=union(start[is_comm], end[is_comm]) / NS,
            exposed_comm_s=(busy - compute) / NS,
            wait_s=None if self.wait is None else float(self.wait.sum()) / NS,
        )

    def by_class(self, weights: Column | None = None) -> dict[str, Any]:
        """Each class's number of calls, or with `weights` in nanoseconds, their sum in seconds."""
        sums = np.bincount(self.kind, weights, len(CLASSES))
        return dict(zip(CLASSES, (sums if weights is None else sums / NS).tolist(), strict=True))

    def wall_by_class(self) -> dict[str, float]:
        """Busy time, with each moment given to one class.

        In a stream it goes to the earlier kernel, for which a later one is launched early only to
        wait. Across streams it goes to compute before communication, then to the earlier kernel.
        """
        begins = self.start.copy()
        order = np.argsort(self.stream, kind="stable")
        for chosen in np.split(order, np.flatnonzero(np.diff(self.stream[order])) + 1):
            begins[chosen] = exclusive_starts(self.start[chosen], self.end[chosen])
        order = np.flatnonzero((self.kind != COMMUNICATION) & (begins < self.end))
        order = order[np.argsort(begins[order], kind="stable")]
        exclusive = self.end[order] - exclusive_starts(begins[order], self.end[order])
        sums = np.bincount(self.kind[order], exclusive, len(CLASSES)).astype(float)
        sums[COMMUNICATION] = union(self.start, self.end) - exclusive.sum()
        return dict(zip(CLASSES, (sums / NS).tolist(), strict=True))

    def by_name(self) -> list[KernelTotal]:
        """Each kernel name's totals, with the longest total time first."""
        used, first, calls = np.unique(self.name, return_index=True, return_counts=True)
        sums = np.bincount(self.name, self.end - self.start)[used]
        return [
            KernelTotal(
                self.names[used[i]], CLASSES[self.kind[first[i]]], int(calls[i]), sums[i] / NS
            )
            for i in np.argsort(-sums, kind="stable")
        ]

    def longest_gap(self) -> float:
        return float((self.start[1:] - np.maximum.accumulate(self.end)[:-1]).max(initial=0))

    def timeline(self, stall: float) -> dict[str, list[int]]:
        """By class, the cells at which it starts and stops running, with a stall cut out."""
        gaps = np.append(0, self.start[1:] - np.maximum.accumulate(self.end)[:-1])
        shift = self.start[0] + np.where(np.arange(len(gaps)) >= gaps.argmax(), stall, 0)
        cell = max(1, (self.end - shift).max()) / _TIMELINE_CELLS
        first = np.minimum(np.floor((self.start - shift) / cell + 0.5), _TIMELINE_CELLS - 1)
        last = np.maximum(np.floor((self.end - shift) / cell + 0.5), first + 1)
        lanes = {}
        for kind in np.unique(self.kind):
            begun, ended = (
                np.bincount(x[self.kind == kind].astype(int), minlength=_TIMELINE_CELLS + 1)
                for x in (first, last)
            )
            running = np.cumsum(begun - ended) > 0
            lanes[CLASSES[kind]] = np.flatnonzero(np.diff(running, prepend=False)).tolist()
        return lanes


def match_waits(ranks: list[tuple[int, Kernels]]) -> None:
    """A collective's wait is its duration minus that of the same call on the fastest rank.

    Calls are matched by name and order, among ranks that make equally many. Where a rank has
    several files, its first goes with the first of the others.
    """
    calls: dict[tuple[str, int, int], list[tuple[Kernels, Column]]] = {}
    files = Counter[int]()
    for rank, kernels in ranks:
        files[rank] += 1
        collectives = np.flatnonzero(kernels.kind == COMMUNICATION)
        names = kernels.name[collectives]
        for name in np.unique(names):
            chosen = collectives[names == name]
            key = (kernels.names[name], len(chosen), files[rank])
            calls.setdefault(key, []).append((kernels, chosen))
    for peers in calls.values():
        if len(peers) > 1:
            lengths = [kernels.end[chosen] - kernels.start[chosen] for kernels, chosen in peers]
            least = np.min(lengths, axis=0)
            for (kernels, chosen), length in zip(peers, lengths, strict=True):
                if kernels.wait is None:
                    kernels.wait = np.zeros(len(kernels.start))
                kernels.wait[chosen] = length - least
