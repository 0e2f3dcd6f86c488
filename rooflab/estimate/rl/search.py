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
    first_per_case,
    sorted_by_value,
    top_priority,
    value_at,
    values_at,
    where_holds,
    with_top_priority,
)
from rooflab.estimate.training import auto_layout
from rooflab.estimate.training.space import SPACE
from rooflab.formula import Bindings
from rooflab.physics.rl import iteration, layout_choice, pools
from rooflab.physics.rl.layout_choice import ROLLOUT, TRAINER
from rooflab.physics.system.inputs import LAYOUT

ROLLOUT_UNFIT = -0.5
"""How well GPUs fit on which no rollout replica does: worse than any on which one fits (0 and up),
but better than those on which nothing runs (-1)."""


def _numbered(cases: Sequence[Point]) -> list[Point]:
    return [{**case, "case": i} for i, case in enumerate(cases)]


@dataclass(frozen=True)
class Search:
    """A case is `gpus`, `placement` and `rollout_gpus`. A layout that is not open is given."""

    bindings: Bindings
    rollout_open: bool
    trainer_open: bool

    def _bound(self, *names: str) -> Point:
        return {name: float(np.asarray(self.bindings.variables[name])) for name in names}

    @cached_property
    def _layouts(self) -> list[Point]:
        """The rollout's layouts, each with its `priority`, which no count of GPUs changes."""
        sizes = [*map(parse_layout, AUTO_LAYOUTS)] if self.rollout_open else [self._bound(*LAYOUT)]
        valid = where_holds(ROLLOUT["valid"], self.bindings, [{**each} for each in sizes])
        priorities = value_at(ROLLOUT["priority"], self.bindings, valid)
        return [
            {**each, "priority": priority} for each, priority in zip(valid, priorities, strict=True)
        ]

    def _replicas(self, cases: Sequence[Point]) -> list[Point]:
        """Each case's rollout layouts of the highest priority."""
        every = [case | layout for case in cases for layout in self._layouts]
        return top_priority(where_holds(iteration.RUNS, self.bindings, every))

    def _given_trainer(self, cases: Sequence[Point]) -> list[Point]:
        every = [case | self._bound(*auto_layout.VARIABLES) for case in cases]
        valid = where_holds(TRAINER["runs"], self.bindings, every)
        return with_top_priority(TRAINER["priority"], self.bindings, valid)

    def _usable(self, cases: Sequence[Point]) -> tuple[list[Point], list[Point]]:
        """The rollout's best layouts and their cases: only those in which one fits, if any."""
        cases = _numbered(cases)
        replicas = self._replicas(cases)
        replicas = [each for each in replicas if each["priority"] >= layout_choice.FITS] or replicas
        return replicas, [cases[int(each["case"])] for each in first_per_case(replicas)]

    def with_layouts(self, cases: Sequence[Point]) -> list[Point]:
        """Each case that runs, with each side's fastest layout that fits, or else the nearest."""
        replicas, usable = self._usable(cases)
        if len(replicas) > len(usable):
            replicas = sorted_by_value(replicas, value_at(ROLLOUT["cost"], self.bindings, replicas))
        fastest = {each["case"]: each for each in first_per_case(replicas)}
        trainers = (
            auto_layout.fastest(TRAINER, self.bindings, usable)
            if self.trainer_open
            else self._given_trainer(usable)
        )
        return [fastest[each["case"]] | each for each in trainers]

    def splits(self, gpus: float) -> list[Point]:
        """The ways to split the GPUs into two pools, in order of `rollout_gpus`."""
        spacing = layout_choice.OPEN_SPLIT_STEP if self.rollout_open else pools.SPLIT_STEP
        step = int(value_at(spacing, self.bindings, [{"gpus": gpus}])[0])
        sizes = {*range(step, int(gpus), step), *self._bound("rollout_gpus").values()} - {0}
        return [{"gpus": gpus, "placement": 1, "rollout_gpus": n} for n in sorted(sizes)]

    def asked(self, gpus: float) -> list[Point]:
        """The cases to try: every split if the question leaves that open, or else just one."""
        case = {"gpus": gpus, **self._bound("placement", "rollout_gpus")}
        return self.splits(gpus) if case["placement"] and not case["rollout_gpus"] else [case]

    def _fit_on(self, gpus: int) -> float:
        replicas, usable = self._usable(self.asked(gpus))
        if self.rollout_open and usable and replicas[0]["priority"] < layout_choice.FITS:
            return ROLLOUT_UNFIT
        return auto_layout.best_fit(
            auto_layout.preferred_meshes(TRAINER, self.bindings, usable)
            if self.trainer_open
            else self._given_trainer(usable)
        )

    def fewest_gpus(self) -> int:
        """The fewest on which both sides fit, in the placement that is asked for."""
        unsplit: Point = {"gpus": SPACE.default_gpus, "placement": 0}
        never_runs = not where_holds(TRAINER["runs"], self.bindings, [unsplit])
        if self.trainer_open and never_runs:
            return SPACE.default_gpus
        return auto_layout.fewest_gpus(self._fit_on)


def fastest_split(rows: Sequence[Point]) -> list[Point]:
    """The fastest split of top priority. If no trainer fits, the one with the most GPUs for it.

    Each row has its `priority` and `iteration_s`.
    """
    most = max((row["priority"] for row in rows), default=0)
    best = [row for row in rows if row["priority"] == most]
    return (sorted_by_value(best, [row["iteration_s"] for row in best]) if most else best)[:1]


def best_split(bindings: Bindings, points: Sequence[Point]) -> list[Point]:
    if len(points) < 2:
        return list(points)
    outputs = {"priority": layout_choice.SPLIT_PRIORITY, "iteration_s": iteration.ITERATION_S}
    rows = values_at(outputs, bindings, points)
    return fastest_split([point | row for point, row in zip(points, rows, strict=True)])
