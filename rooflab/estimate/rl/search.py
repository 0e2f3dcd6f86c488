"""Choose what an RL question leaves open: its GPUs, their split, and each side's layout.

`templates/js/estimate/rl/search.js` is its twin.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from rooflab.estimate.layouts import AUTO_LAYOUTS, parse_layout
from rooflab.estimate.points import (
    Point,
    best_graded,
    firsts,
    highest,
    rising,
    value_at,
    values_at,
    where_holds,
)
from rooflab.estimate.training import auto_layout
from rooflab.formula import Bindings
from rooflab.physics.rl import iteration, layout_choice, pools
from rooflab.physics.system.inputs import LAYOUT
from rooflab.physics.training.inputs import USUAL_GPUS


def _numbered(cases: Sequence[Point]) -> list[Point]:
    return [{**case, "case": i} for i, case in enumerate(cases)]


@dataclass(frozen=True)
class Search:
    """A case is `gpus`, `placement` and `rollout_gpus`. A layout that is not open is as bound."""

    bindings: Bindings
    rollout_open: bool
    trainer_open: bool

    def _bound(self, *names: str) -> Point:
        return {name: float(np.asarray(self.bindings.variables[name])) for name in names}

    @cached_property
    def _layouts(self) -> list[Point]:
        """The rollout's, each with its `grade`, which is the same on any GPUs."""
        sizes = [*map(parse_layout, AUTO_LAYOUTS)] if self.rollout_open else [self._bound(*LAYOUT)]
        valid = where_holds(
            layout_choice.ROLLOUT["valid"], self.bindings, [{**each} for each in sizes]
        )
        grades = value_at(layout_choice.ROLLOUT["grade"], self.bindings, valid)
        return [{**each, "grade": grade} for each, grade in zip(valid, grades, strict=True)]

    def _replicas(self, cases: Sequence[Point]) -> list[Point]:
        """Each case's rollout layouts of the highest grade."""
        every = [case | layout for case in cases for layout in self._layouts]
        return best_graded(where_holds(iteration.RUNS, self.bindings, every))

    def _given_trainer(self, cases: Sequence[Point]) -> list[Point]:
        every = [case | self._bound(*auto_layout.VARIABLES) for case in cases]
        valid = where_holds(layout_choice.TRAINER["runs"], self.bindings, every)
        return highest(layout_choice.TRAINER["grade"], self.bindings, valid)

    def _usable(self, cases: Sequence[Point]) -> tuple[list[Point], list[Point]]:
        """The rollout's best layouts and their cases: only those in which one fits, if any."""
        cases = _numbered(cases)
        replicas = self._replicas(cases)
        replicas = [each for each in replicas if each["grade"] >= layout_choice.FITS] or replicas
        return replicas, [cases[int(each["case"])] for each in firsts(replicas)]

    def with_layouts(self, cases: Sequence[Point]) -> list[Point]:
        """Each case that runs, with each side's fastest layout that fits, or else the nearest."""
        replicas, usable = self._usable(cases)
        if len(replicas) > len(usable):
            replicas = rising(
                replicas, value_at(layout_choice.ROLLOUT["cost"], self.bindings, replicas)
            )
        fastest = {each["case"]: each for each in firsts(replicas)}
        trainers = (
            auto_layout.fastest(layout_choice.TRAINER, self.bindings, usable)
            if self.trainer_open
            else self._given_trainer(usable)
        )
        return [fastest[each["case"]] | each for each in trainers]

    def splits(self, gpus: float) -> list[Point]:
        """The ways to part the GPUs into two pools, by rising `rollout_gpus`."""
        spacing = layout_choice.OPEN_SPLIT_STEP if self.rollout_open else pools.SPLIT_STEP
        step = int(value_at(spacing, self.bindings, [{"gpus": gpus}])[0])
        sizes = {*range(step, int(gpus), step), *self._bound("rollout_gpus").values()} - {0}
        return [{"gpus": gpus, "placement": 1, "rollout_gpus": n} for n in sorted(sizes)]

    def asked(self, gpus: float) -> list[Point]:
        """The cases that the question may come to."""
        case = {"gpus": gpus, **self._bound("placement", "rollout_gpus")}
        return self.splits(gpus) if case["placement"] and not case["rollout_gpus"] else [case]

    def _grade(self, gpus: int) -> float:
        replicas, usable = self._usable(self.asked(gpus))
        if self.rollout_open and usable and replicas[0]["grade"] < layout_choice.FITS:
            return -0.5  # a larger replica may fit
        return auto_layout.room_on(
            auto_layout.roomiest(layout_choice.TRAINER, self.bindings, usable)
            if self.trainer_open
            else self._given_trainer(usable)
        )

    def fewest_gpus(self) -> int:
        """The fewest on which both sides fit, in the placement that is asked for."""
        unsplit: Point = {"gpus": USUAL_GPUS, "placement": 0}
        hopeless = not where_holds(layout_choice.TRAINER["runs"], self.bindings, [unsplit])
        if self.trainer_open and hopeless:
            return USUAL_GPUS
        return auto_layout.fewest_gpus(self._grade)


def best_priced(rows: Sequence[Point]) -> list[Point]:
    """The fastest split with the most room; if no trainer fits, the one with the most GPUs for it.

    Each has its `grade` and `iteration_s`.
    """
    most = max((row["grade"] for row in rows), default=0)
    best = [row for row in rows if row["grade"] == most]
    return (rising(best, [row["iteration_s"] for row in best]) if most else best)[:1]


def best_split(bindings: Bindings, points: Sequence[Point]) -> list[Point]:
    if len(points) < 2:
        return list(points)
    rows = values_at(
        {"grade": layout_choice.SPLIT_GRADE, "iteration_s": iteration.ITERATION_S}, bindings, points
    )
    return best_priced([point | row for point, row in zip(points, rows, strict=True)])
