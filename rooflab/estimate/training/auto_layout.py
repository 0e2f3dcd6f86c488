"""Choose a training layout, and its GPUs, for the settings given.

Its twin is js/estimate/training/auto_layout.js.

It tries the search's meshes, but prices only those of the best grade, and gives virtual stages
only to the most promising. Several cases, such as the splits of an RL question, go at once.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence

from rooflab.estimate.points import (
    Point,
    columns_at,
    firsts,
    highest,
    rising,
    value_at,
    values_at,
    where_holds,
)
from rooflab.estimate.training.meshes import LABEL_ORDER, SCHEDULES, meshes
from rooflab.formula import Bindings, Sym
from rooflab.physics.training import layout_choice
from rooflab.physics.training.inputs import USUAL_GPUS

Criteria = Mapping[str, Sym]
"""As `layout_choice.criteria` makes them."""

COUNTS: tuple[int, ...] = tuple(2**power for power in range(13))
"""The numbers of GPUs that are tried."""
INTERLEAVED = 16
"""How many pipelines are tried with virtual stages."""
VARIABLES = tuple(f"train_{axis}" for axis in LABEL_ORDER)


def roomiest(criteria: Criteria, bindings: Bindings, cases: Sequence[Point]) -> list[Point]:
    """Each case's meshes of the highest grade, of those that start, or else of those that run."""
    limits = {k.removeprefix("limit_"): x for k, x in criteria.items() if k.startswith("limit_")}
    every = [
        {**case, **dict(zip(VARIABLES, mesh.values(), strict=True))}
        for case, most in zip(cases, values_at(limits, bindings, cases), strict=True)
        for mesh in meshes(most, {})
    ]
    valid = where_holds(criteria["mesh"], bindings, every)
    started = {point["case"] for point in valid}
    valid += where_holds(criteria["runs"], bindings, [p for p in every if p["case"] not in started])
    return highest(criteria["grade"], bindings, valid)


def _by_cost(criteria: Criteria, bindings: Bindings, points: Sequence[Point]) -> list[Point]:
    """Those that start, with some of them interleaved, fastest first; then the others."""
    found = columns_at({k: criteria[k] for k in ("cost", "promise", "launches")}, bindings, points)
    pipelines = [point for point in rising(points, found["promise"]) if point["train_pp"] > 1]
    tried = [
        {**point, "train_vpp": vpp}
        for point in firsts(pipelines, INTERLEAVED)
        for vpp in SCHEDULES["vpp"][1:]
    ]
    tried = where_holds(criteria["launches"], bindings, tried)
    grades = value_at(criteria["grade"], bindings, tried)
    tried = [point for point, grade in zip(tried, grades, strict=True) if grade >= point["grade"]]
    starts = [i for i, holds in enumerate(found["launches"]) if holds]
    costs = [found["cost"][i] for i in starts] + value_at(criteria["cost"], bindings, tried)
    return rising([points[i] for i in starts] + tried, costs) + rising(points, found["cost"])


def fastest(criteria: Criteria, bindings: Bindings, cases: Sequence[Point]) -> list[Point]:
    """Each case with its fastest layout that fits, or else the nearest; left out if none runs."""
    points = roomiest(criteria, bindings, cases)
    unfit = [point for point in points if point["grade"] == layout_choice.NEAREST]
    fitting = [point for point in points if point["grade"] > layout_choice.NEAREST]
    nearest = rising(unfit, value_at(criteria["used_bytes"], bindings, unfit))
    chosen = firsts(_by_cost(criteria, bindings, fitting) + nearest)
    typed = values_at({name: criteria[name] for name in VARIABLES}, bindings, chosen)
    return [point | axes for point, axes in zip(chosen, typed, strict=True)]


def room_on(points: Sequence[Point]) -> float:
    """The best grade among some points, up to that of room to spare; -1 if there are none."""
    return min(layout_choice.HAS_HEADROOM, max((point["grade"] for point in points), default=-1))


def fewest_gpus(grade: Callable[[int], float], least: int = 1) -> int:
    """The first count with room to spare; failing that, the best from the usual number up."""
    found: dict[int, float] = {}
    for gpus in (gpus for gpus in COUNTS if gpus >= least):
        found[gpus] = grade(gpus)
        if found[gpus] >= layout_choice.HAS_HEADROOM:
            return gpus
    return max((gpus for gpus in found if gpus >= USUAL_GPUS), key=found.__getitem__)


def training_gpus(bindings: Bindings, case: Point, least: int = 1) -> int:
    def grade(gpus: int) -> float:
        return room_on(roomiest(layout_choice.CRITERIA, bindings, [{**case, "train_gpus": gpus}]))

    return fewest_gpus(grade, least)
