"""Search layouts and concurrencies: the twin of templates/pages/infer_deploy/search.js.

A job is the variables of a layout and a schedule. Every job's concurrencies are tried together,
first on a ladder that doubles, then between the rungs that matter.
"""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

import numpy as np

from rooflab.formula import Bindings, Sym, evaluate
from rooflab.physics.serving import planning
from rooflab.physics.serving.planning import LARGEST_REPLICA, LIMITS, Goal
from rooflab.physics.system.inputs import LAYOUT, MAX_STAGES
from rooflab.physics.system.layout import GPUS

Job: TypeAlias = Mapping[str, float]

SHORTLIST = 24
"""A layout is dropped once this many others are sure to beat it, unless it is a usual one."""
NEAR = 0.99
"""A schedule with this share of the throughput of its layout's best is as good."""
START = {
    "stride": planning.CONCURRENCY_STEP,
    "top": planning.CONCURRENCY_BOUND,
    "everyone": planning.CONCURRENCY_FOR_ALL_USERS,
    "gpus": GPUS,
    "usual": planning.USUAL,
    "complexity": planning.COMPLEXITY,
    "sure_share": planning.CLEAR_WIN_RATIO,
}
IMPOSSIBLE = ("memory", "concurrency")
"""The limits that no other target would lift."""
PIECES = ((24, 8), (12, 32), (0, 128))
"""With more jobs than the first number, a round cuts a gap into up to the second. A round has a
fixed cost, so few jobs take many points each."""


def _divisors(number: int, most: int = LARGEST_REPLICA) -> list[int]:
    return [each for each in range(1, min(number, most) + 1) if number % each == 0]


def replica_sizes(gpus: int) -> list[int]:
    """Sizes that use all the GPUs, and powers of two, which may leave some over."""
    powers = (size for size in _divisors(LARGEST_REPLICA) if size <= gpus)
    return sorted({*_divisors(gpus), *powers})


def layouts(sizes: Sequence[int]) -> list[dict[str, int]]:
    """Every way to split a replica of each size, the plainest first."""
    return [
        {"tp": size // pp // dp, "dp": dp, "ep": ep, "dcp": dcp, "pp": pp}
        for size in sizes
        for pp in _divisors(size, MAX_STAGES)
        for dp in _divisors(size // pp)
        for ep in _divisors(size // pp)
        for dcp in _divisors(size // pp // dp)
    ]


def columns(bindings: Bindings, points: Sequence[Job]) -> Bindings:
    """With each variable that the points name bound to an array over them."""
    return bindings.but(**{name: np.array([p[name] for p in points], float) for name in points[0]})


def at_points(
    outputs: Mapping[str, Sym], bindings: Bindings, points: Sequence[Job]
) -> list[dict[str, float]]:
    if not points:
        return []
    found = evaluate(outputs, columns(bindings, points))
    rows = zip(*(values.tolist() for values in found.values()), strict=True)
    return [dict(zip(found, row, strict=True)) for row in rows]


def rounded(value: float) -> float:
    """For ranking, so that the last bits of two evaluators cannot order equals differently."""
    return float(f"{value:.9g}")


class Start(NamedTuple):
    """The values of `START`: what is known of a job before any concurrency is tried."""

    stride: float
    top: float
    everyone: float
    gpus: float
    usual: float
    complexity: float
    sure_share: float


class Point(NamedTuple):
    concurrency: int
    throughput: float
    speed: float
    verdict: int


@dataclass
class Curve:
    """The points tried for one job, by rising concurrency."""

    job: Job
    start: Start
    points: list[Point] = field(default_factory=list)
    best: Point | None = None
    """Of those that meet the target, the one that serves everyone, or has the most throughput."""

    def add(self, points: Sequence[Point]) -> None:
        self.points = sorted([*self.points, *points])
        meeting = (point for point in self.points if not point.verdict)
        everyone = self.start.everyone
        self.best = max(
            meeting, key=lambda p: (p.concurrency == everyone, p.throughput), default=None
        )

    @property
    def concurrency(self) -> int:
        """The best, or 0."""
        return self.best.concurrency if self.best else 0

    @property
    def throughput(self) -> float:
        return self.best.throughput if self.best else 0

    @property
    def serves_all(self) -> bool:
        return 0 < self.start.everyone == self.concurrency

    @property
    def score(self) -> tuple[bool, float, float]:
        """Of those that miss the target, the fastest for one user ranks highest."""
        return self.serves_all, self.throughput, 0 if self.best else self.points[0].speed

    @property
    def _steps(self) -> list[tuple[Point, Point]]:
        """Each point that meets the target, with the next one. The last point never does."""
        return [(a, b) for a, b in itertools.pairwise(self.points) if not a.verdict]

    @property
    def limit(self) -> str:
        """What stops more clients; or the first, if none meets the target."""
        return LIMITS[(self._steps[-1][1] if self.best else self.points[0]).verdict]

    @property
    def bound(self) -> float:
        """More clients make no request faster, so throughput grows at most in proportion."""
        return max(a.throughput * ((b.concurrency - 1) / a.concurrency) for a, b in self._steps)

    def between(self, pieces: int) -> list[int]:
        """Concurrencies to try on both sides of the best point, and up to the limit."""
        last, stride = self._steps[-1][0], int(self.start.stride)
        tries: list[int] = []
        for a, b in itertools.pairwise(self.points):
            if self.best in (a, b) or a == last:
                gap = b.concurrency - a.concurrency
                spacing = stride if gap > max(pieces, stride) else 1
                while spacing * pieces < gap:
                    spacing *= 2
                tries += range((a.concurrency // spacing + 1) * spacing, b.concurrency, spacing)
        return tries


def _pieces(jobs: int) -> int:
    return next(pieces for above, pieces in PIECES if max(jobs, 1) > above)


def _ladder(start: Start, jobs: int) -> list[int]:
    """The last rung is past the ceiling, so that it names a limit."""
    stride, ceiling = int(start.stride), int(start.top)
    rungs = {
        *range(1, _pieces(jobs) if jobs <= PIECES[1][0] else 2),
        *(stride * 2**power for power in range(17)),
    }
    return sorted({*(rung for rung in rungs if rung < ceiling), max(1, ceiling), ceiling + 1})


def opened(bindings: Bindings, jobs: Sequence[Job]) -> list[Curve]:
    """Curves with no points yet."""
    starts = at_points(START, bindings.but(concurrency=1), jobs)
    return [Curve(job, Start(**start)) for job, start in zip(jobs, starts, strict=True)]


def extend(goal: Goal, bindings: Bindings, tries: Sequence[tuple[Curve, Sequence[int]]]) -> bool:
    """Add the points at some concurrencies to each curve. False if there were none."""
    points = [{**c.job, "concurrency": each} for c, counts in tries for each in counts]
    found = iter(at_points(vars(goal), bindings, points))
    for curve, counts in tries:
        curve.add([_point(each, next(found)) for each in counts])
    return bool(points)


def _point(concurrency: int, found: Mapping[str, float]) -> Point:
    return Point(
        concurrency, rounded(found["throughput"]), rounded(found["speed"]), int(found["verdict"])
    )


def sketch(goal: Goal, bindings: Bindings, jobs: Sequence[Job]) -> list[Curve]:
    """Each job's curve, on the ladder alone."""
    curves = opened(bindings, jobs)
    extend(goal, bindings, [(curve, _ladder(curve.start, len(jobs))) for curve in curves])
    return curves


def narrow(goal: Goal, bindings: Bindings, curves: Sequence[Curve]) -> bool:
    """One round closer to each curve's best concurrency and limit. False once they are exact."""
    meeting = [curve for curve in curves if curve.best]
    return extend(goal, bindings, [(c, c.between(_pieces(len(meeting)))) for c in meeting])


def by_layout(curves: Sequence[Curve]) -> list[list[Curve]]:
    groups: dict[tuple[float, ...], list[Curve]] = {}
    for curve in curves:
        groups.setdefault(tuple(curve.job[axis] for axis in LAYOUT), []).append(curve)
    return list(groups.values())


def ranked(curves: Sequence[Curve]) -> list[Curve]:
    """The best first. Equals keep their order."""
    return sorted(curves, key=lambda curve: curve.score, reverse=True)


def _departures(curve: Curve) -> tuple[int, float]:
    """How much of the schedule is not left to the engine, then the chunk."""
    mode, chunk = curve.job.get("prefill_mode", 0), curve.job.get("chunk", 0)
    return (mode > 0) + (chunk > 0), chunk


def _scheduled(group: Sequence[Curve]) -> Curve:
    """Of one layout's schedules that are as good as its best, the nearest to the engine's own."""
    first = ranked(group)[0]
    equals = (c for c in group if c.best and c.serves_all == first.serves_all)
    near = (curve for curve in equals if curve.throughput >= NEAR * first.throughput)
    return min(near, key=_departures, default=first)


def standings(curves: Sequence[Curve]) -> list[Curve]:
    """Each layout's curve, the best first."""
    return ranked([_scheduled(group) for group in by_layout(curves)])


def contenders(curves: Sequence[Curve]) -> list[Curve]:
    """Those that may yet be chosen for their layout, and be on the shortlist."""
    table = standings(curves)
    bar = table[SHORTLIST - 1].throughput if len(table) > SHORTLIST else 0
    found = []
    for group in by_layout(curves):
        first = ranked(group)[0]
        least = NEAR * max(first.throughput, 0 if first.start.usual else bar)
        found += [curve for curve in group if curve.best and curve.bound >= least]
    return found


def climb(goal: Goal, bindings: Bindings, curves: list[Curve]) -> list[Curve]:
    """Narrow the curves until those that matter are exact."""
    while narrow(goal, bindings, contenders(curves)):
        pass
    return curves


def chosen(curves: Sequence[Curve]) -> Curve | None:
    """Of the curves that no other is sure to beat, the best of the simplest."""
    if not (meeting := [curve for curve in ranked(curves) if curve.best]):
        return None
    equals = [curve for curve in meeting if curve.serves_all == meeting[0].serves_all]
    bar = max(curve.throughput * curve.start.sure_share for curve in equals)
    tied = (curve for curve in equals if curve.throughput >= bar)
    return min(tied, key=lambda curve: curve.start.complexity)


def frontier(curves: Sequence[Curve]) -> Iterator[tuple[Curve, Point]]:
    """From the fastest, the points that fit and that no other beats on speed and throughput."""
    tried = [(c, p) for c in curves for p in c.points if LIMITS[p.verdict] not in IMPOSSIBLE]
    most = 0.0
    for curve, point in sorted(tried, key=lambda pair: (-pair[1].speed, -pair[1].throughput)):
        if point.throughput > most:
            most = point.throughput
            yield curve, point
