"""Price one iteration of reinforcement learning."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NoReturn

from rooflab.catalog import load_catalog
from rooflab.catalog.catalog import Name
from rooflab.errors import RooflabError
from rooflab.estimate import serving
from rooflab.estimate.answer import Answer
from rooflab.estimate.formulas import formula_tree
from rooflab.estimate.layouts import layout_name
from rooflab.estimate.options import encode_all
from rooflab.estimate.outputs import AnswerOutputs, answer_outputs
from rooflab.estimate.points import Point, value_at, values_at
from rooflab.estimate.rl import commands
from rooflab.estimate.rl.commands import ROLLOUT, TRAINER
from rooflab.estimate.rl.search import Search, best_split, fastest_split
from rooflab.estimate.setup import DEFAULT_ENGINE, DEFAULT_GPU, DEFAULT_MODEL, Setup, findings
from rooflab.estimate.training.setup import is_automatic, layout_label
from rooflab.formula import Bindings, evaluate
from rooflab.physics.rl import iteration, layout_choice, pools, trainer
from rooflab.physics.rl.inputs import RL
from rooflab.physics.system.inputs import LAYOUT, SERVING
from rooflab.physics.training.inputs import AXES, FREE_LAYOUTS, TRAINING
from rooflab.text import say

OPTIONS = {**RL, **ROLLOUT, **TRAINER}
ECHOED: tuple[str, ...] = ("basis", "placement", "schedule", "prompts", "samples", "prompt_tokens")
ECHOED += ("response_tokens", "response_spread", "max_response", "logprob_passes", "updates")
ARRANGEMENTS = (("colocated", "sync"), ("separate", "sync"), ("separate", "one_step_off"))
COMPARED = {
    "rollout_gpus": iteration.COUNTS["rollout_gpus"],
    "trainer_gpus": iteration.COUNTS["trainer_gpus"],
    **{n: iteration.HEADLINE[n] for n in ("iteration_s", "rollout_s", "trainer_s", "idle_share")},
    "fits": iteration.FITS,
}
_FIGURES = {**iteration.HEADLINE, **iteration.PARTS}


@dataclass(frozen=True)
class Arrangement:
    """The same work, with the GPUs arranged in some way."""

    placement: str
    schedule: str
    layout: str
    trainer_layout: str
    rollout_gpus: int
    trainer_gpus: int
    iteration_s: float
    rollout_s: float
    trainer_s: float
    idle_share: float
    fits: bool


@dataclass(frozen=True)
class Span:
    pool: str
    name: str
    start_s: float
    seconds: float


def _label(point: Point) -> str:
    return layout_label({axis: point[f"train_{axis}"] for axis in AXES})


def _replica(point: Point) -> str:
    return layout_name({axis: int(point[axis]) for axis in LAYOUT})


def _arrangement(row: Point) -> Arrangement:
    kinds: dict[str, Any] = {"rollout_gpus": int, "trainer_gpus": int, "fits": bool}
    return Arrangement(
        RL["placement"].choices[int(row["placement"])],
        RL["schedule"].choices[int(row["schedule"])],
        _replica(row),
        _label(row),
        **{name: kinds.get(name, float)(row[name]) for name in COMPARED},
    )


@dataclass(frozen=True)
class Iteration(Answer):
    """The answer of `rl`. `layout` is that of one rollout replica."""

    placement: str
    schedule: str
    prompts: int
    samples: int
    prompt_tokens: int
    response_tokens: int
    response_spread: float
    max_response: int
    logprob_passes: int
    updates: int
    trainer_layout: str
    rollout_gpus: int
    trainer_gpus: int
    replicas: int
    replica_prompts: int
    replica_responses: int
    replica_seats: int
    iteration_s: float
    rollout_s: float
    tail_s: float
    trainer_s: float
    idle_share: float
    tokens_per_s_per_gpu: float
    """Generated tokens, over all the GPUs and the whole iteration."""
    generated_tokens: float
    mean_response: float
    longest_response: float
    truncated_share: float
    sync_bytes: float
    bottleneck: str
    parts: dict[str, float]
    automatic: list[str]
    """Which of `gpus`, `layout` and `trainer_layout` were left open, and so were chosen."""
    _others: Search = field(repr=False)
    """How the other arrangements get their layouts."""
    _changed: dict[str, Any] = field(repr=False)
    """The options that are not at their defaults."""

    _LAZY = ("timeline", "arrangements", "splits", "best_rollout_gpus", "reproduce")

    def _outputs(self) -> AnswerOutputs:
        return answer_outputs(
            iteration.HEADLINE, iteration.RANGES, iteration.EXTRAPOLATED, iteration.REMARKS
        )

    @cached_property
    def notes(self) -> list[str]:
        """Remarks on the configuration, in English."""
        tight = evaluate({"": trainer.FITS & ~trainer.HAS_HEADROOM}, self._bindings)[""]
        only_tight = (
            [say("train.only_tight")] if tight and "trainer_layout" in self.automatic else []
        )
        return findings(self._bindings, refusals=False, among=iteration.REMARKS) + only_tight

    @cached_property
    def timeline(self) -> list[Span]:
        times = {(i, end): span[end] for i, span in enumerate(_SPANS) for end in (0, 1)}
        found = evaluate(times, self._bindings)
        return [
            Span(pool, name, float(found[i, 0]), float(found[i, 1]))
            for i, (pool, name, *_) in enumerate(iteration.TIMELINE)
            if found[i, 1] > 0
        ]

    @cached_property
    def _priced(self) -> dict[tuple[str, str], list[Point]]:
        """By arrangement, its figures at each split. One evaluation gives them all."""
        shared: Point = {"gpus": self.gpus, "placement": 0, "rollout_gpus": 0}
        search = replace(self._others, bindings=self._others.bindings.but(schedule=0))
        points = search.with_layouts([shared, *search.splits(self.gpus)])
        points = [{**p, "schedule": n} for p in points for n in range(1 + int(p["placement"]))]
        rows = values_at(
            {**COMPARED, "priority": layout_choice.SPLIT_PRIORITY}, search.bindings, points
        )
        found: dict[tuple[str, str], list[Point]] = {each: [] for each in ARRANGEMENTS}
        for point, row in zip(points, rows, strict=True):
            found[ARRANGEMENTS[int(point["placement"] + point["schedule"])]].append(point | row)
        return found

    @cached_property
    def arrangements(self) -> list[Arrangement]:
        """Colocated, and separate pools on each schedule at its best split."""
        return [_arrangement(x) for rows in self._priced.values() for x in fastest_split(rows)]

    @property
    def _split_schedule(self) -> str:
        return self.schedule if self.placement == "separate" else "one_step_off"

    @cached_property
    def splits(self) -> list[Arrangement]:
        """Separate pools of each size: on this schedule, or one step off if this is colocated."""
        return [_arrangement(row) for row in self._priced["separate", self._split_schedule]]

    @property
    def best_rollout_gpus(self) -> int | None:
        """Of `splits`; None if none fits."""
        wanted = ("separate", self._split_schedule, True)
        best = (a for a in self.arrangements if (a.placement, a.schedule, a.fits) == wanted)
        return next((each.rollout_gpus for each in best), None)

    @cached_property
    def reproduce(self) -> dict[str, Any]:
        """The options with which `infer`, `serve` and `train` give the parts."""
        return commands.reproduce(self._bindings, self.engine, self.layout, self._changed)

    def _formulas(self, name: str, depth: int) -> list[str]:
        figure = _FIGURES.get(name.removeprefix("parts."))
        return [] if figure is None else [formula_tree(name, figure, self._bindings, depth)]

    def _explained(self) -> list[str]:
        return list(_FIGURES)

    def to_dict(self) -> dict[str, Any]:
        return {name: value for name, value in super().to_dict().items() if name != "ranges"}


_SPANS = [(start, seconds) for _, _, start, seconds in iteration.TIMELINE]


def _refuse(search: Search, setup: Setup, gpus: int) -> NoReturn:
    """Name the rule that keeps every layout and split from running."""
    bindings = setup.checked({**search.bindings.variables, "gpus": gpus})
    for name, rule in iteration.RULES:
        for reason in findings(bindings, refusals=True, among=[("", rule)]):
            raise RooflabError(f"{name}: {reason}")
    [first] = value_at(pools.FIRST_SPLIT, bindings, [{"gpus": gpus}])
    reasons = findings(bindings.but(rollout_gpus=first), refusals=True, among=trainer.FINDINGS)
    raise RooflabError(say("finding.no_trainer_layout") + "".join(f" {x}" for x in reasons[:1]))


def _bind(setup: Setup, encoded: dict[str, Any]) -> Bindings:
    unused = encode_all({**SERVING, **TRAINING}, {})
    variables = {{**SERVING, **TRAINING}[name].value.data: x for name, x in unused.items()}
    bindings = setup.bind(variables | {OPTIONS[n].value.data: x for n, x in encoded.items()})
    serving.check_accept_length(bindings)
    return bindings


def _freed(search: Search, free: str) -> Search:
    return Search(
        search.bindings,
        search.rollout_open or free in ("rollout", "both"),
        search.trainer_open or free in ("trainer", "both"),
    )


def rl(
    model: Name = DEFAULT_MODEL,
    hw: Name = DEFAULT_GPU,
    *,
    topology: Name | None = None,
    engine: str = DEFAULT_ENGINE,
    layout: str | None = None,
    specs: Name | Sequence[Name] = (),
    **options: float | str | None,
) -> Iteration:
    """Price one RL iteration. `options` are the other flags of `rooflab rl`, with underscores.

    It searches, so it takes no arrays. Bad input raises `RooflabError`; not fitting is an answer.
    """
    encoded = encode_all(OPTIONS, options)
    changed: dict[str, Any] = {}
    for name, value in encoded.items():
        entry = OPTIONS[name]
        if not isinstance(value, float):
            raise RooflabError(say("error.search_array", name=name))
        number = int(value) if entry.whole else float(value)
        if (given := entry.choices[int(value)] if entry.choices else number) != entry.default:
            changed[name] = given
    rollout_open = layout is None or str(layout).lower() == "auto"
    setup = Setup.of(
        load_catalog(specs), model, hw, topology, engine, "tp1" if rollout_open else layout
    )
    search = Search(_bind(setup, encoded), rollout_open, is_automatic(encoded))
    gpus = int(encoded["gpus"]) or search.fewest_gpus()
    points = best_split(search.bindings, search.with_layouts(search.asked(gpus)))
    if not points:
        _refuse(search, setup, gpus)
    [point] = points
    setup, bindings = replace(setup, layout=_replica(point)), search.bindings.but(**point)
    is_open = {
        "gpus": not encoded["gpus"],
        "layout": rollout_open,
        "trainer_layout": search.trainer_open,
    }
    codes = {"fits": iteration.FITS, "bottleneck": iteration.BOTTLENECK}
    found = evaluate({**_FIGURES, **iteration.COUNTS, **codes}, bindings)
    return Iteration._of(
        setup,
        bindings,
        (OPTIONS[name] for name in ECHOED),
        fits=bool(found["fits"]),
        trainer_layout=_label(point),
        bottleneck=iteration.BOTTLENECKS[int(found["bottleneck"])],
        parts={name: float(found[name]) for name in iteration.PARTS},
        automatic=[name for name, left in is_open.items() if left],
        _others=_freed(search, FREE_LAYOUTS.choices[int(encoded["free_layouts"])]),
        _changed=changed,
        **{name: int(found[name]) for name in iteration.COUNTS},
        **{name: float(found[name]) for name in iteration.HEADLINE},
    )
