"""Levels of determinism, and the time that each adds to a step and to the iteration."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from rooflab.formula import Num, Sym, at, named, over, total, where
from rooflab.physics.blocks import Trait, has
from rooflab.physics.inference import phases, step
from rooflab.physics.kernels.work import POINTWISE, KeyReduction, RankReduction, Work
from rooflab.physics.rl import fixed_order, iteration, rollout, trainer
from rooflab.physics.rl.inputs import given
from rooflab.physics.rl.overheads import ROLLOUT_PACE, TRAINER_PACE
from rooflab.physics.serving import benchmark
from rooflab.physics.system import formats
from rooflab.physics.system.inputs import MAX_CONTEXT, Input, choice
from rooflab.physics.system.layout import DENSE_FORMAT, EXPERT_FORMAT, HAS_EXPERTS
from rooflab.physics.system.levels import BASES, BASIS_CHOSEN
from rooflab.physics.system.rules import remark
from rooflab.physics.training import figures, passes, recipes
from rooflab.physics.training import step as training_step
from rooflab.physics.training.forward import FORWARD

LEVELS = ("run_to_run", "batch_invariant", "bitwise")
INPUTS = (
    choice("determinism", *LEVELS, default="batch_invariant"),
    Input("kv_split", 2048, low=0, high=MAX_CONTEXT, unit="tokens"),
    choice("linear_parity", "resync", "chunked"),
)
_LEVEL, _KV_SPLIT, _EVERY_TOKEN = (entry.value for entry in INPUTS)
_INVARIANT, _BITWISE = _LEVEL >= 1, _LEVEL >= 2

_SCANS = {c.kind: c.kernel.work for c in step.CALLS if c.kernel.name == "chunked_scan"}


def _added(call: step.Call) -> Iterator[tuple[str, Sym]]:
    """The extra time of one call of a rollout's kernel, with its cause."""
    kernel, work = call.kernel, call.kernel.work
    if w := kernel.matrix:
        sizes = {"m": kernel.rows, "k": w.d_in, "n": w.d_out, "groups": w.groups}
        yield "split_k", fixed_order.without_split_k(work, **sizes)
    elif isinstance(work.reduction, KeyReduction):
        yield (
            "kv_splits",
            fixed_order.with_kv_split(work, work.reduction, where(_BITWISE, 0, _KV_SPLIT)),
        )
    elif isinstance(work.reduction, RankReduction):
        yield "collectives", fixed_order.in_rank_order(work, work.reduction)
    elif kernel.name == "recurrent_step":
        yield (
            "scan",
            fixed_order.with_chunked_scan(work, _SCANS[call.kind], every_token=_EVERY_TOKEN),
        )
    elif work.floor_s is POINTWISE("floor"):
        yield "unfused", work.seconds  # assumed: the trainer runs it as two such kernels


def _step_causes() -> dict[str, Sym]:
    terms: dict[str, dict[str, list[Sym]]] = {}
    for call in step.CALLS:
        for cause, seconds in _added(call):
            term = named(call.kernel.name, call.times(seconds), "s")
            terms.setdefault(cause, {}).setdefault(call.kind, []).append(term)
    return {
        cause: total(over(kind, named(kind, total(each), "s")) for kind, each in by_kind.items())
        for cause, by_kind in terms.items()
    }


_APPLIES = {
    "split_k": _INVARIANT,
    "kv_splits": _INVARIANT,
    "collectives": _INVARIANT,
    "unfused": _BITWISE,
    "scan": _BITWISE,
}
_IN_STEP = _step_causes()
STEP_SHARES = {
    cause: where(
        applies, named("added_step_s", phases.figure(_IN_STEP[cause]), "s") / phases.STEP_S, 0
    )
    for cause, applies in _APPLIES.items()
}
"""The time that each cause adds to `infer`'s step, as a share of that step."""
STEP_SLOWDOWN = total(named(f"{cause}_added_share", x) for cause, x in STEP_SHARES.items())

BENCHMARK_SLOWDOWN = at(
    STEP_SLOWDOWN, phase=0, batch=benchmark.RUNNING, context=benchmark.PROMPT + benchmark.OUTPUT / 2
)
"""The slowdown of the mean decode step of `serve`'s benchmark."""
_recurrent_s = total(
    over(call.kind, call.seconds) for call in step.CALLS if call.kernel.name == "recurrent_step"
)
SCAN_SLOWDOWN = phases.figure(_IN_STEP["scan"]) / phases.figure(_recurrent_s)
"""The slowdown of the recurrent kernels alone."""


def _over_rollout(share: Sym) -> Sym:
    def part(seconds: Sym, **load: Num) -> Sym:
        slowed = named("rollout_part_s", seconds, "s")
        return where(seconds, slowed * named("added_share", at(share, **load)), 0)

    prefill = part(
        ROLLOUT_PACE * rollout.PREFILL_S, phase=1, batch=rollout.PROMPTS, context=rollout.PROMPT
    )
    return prefill + total(
        part(stage["elapsed_s"], phase=0, batch=stage["concurrency"], context=stage["context"])
        for stage in rollout.STAGES
    )


def _over_training(chosen: list[passes.Pass], each: Callable[[passes.Pass], Sym]) -> Sym:
    """Sums an extra time over all updates.

    A forward kernel also runs in each log-probability pass.
    """

    def seconds(x: passes.Pass) -> Sym:
        runs = 1 + given("logprob_passes") * (x.phase == "forward")
        return named(x.name, x.times(each(x) * runs), "s")

    added = trainer.in_step(figures.figure(training_step.summed(chosen, seconds)))
    return TRAINER_PACE * trainer.UPDATES * named("added_step_s", added, "s")


_LINEARS = {(kind, x.name): x for kind, forward in FORWARD.items() for x in forward.linears}


def _in_fixed_tiles(each: passes.Pass) -> Sym:
    x = _LINEARS[each.kind, each.name]
    sizes = {"m": x.rows * x.load, "k": x.d_in, "n": x.d_out, "groups": x.groups}
    return fixed_order.without_split_k(each.work, **sizes)


def _passes(role: str, phases: tuple[str, ...], kernel_class: str = "") -> list[passes.Pass]:
    matching = (x for x in passes.COMPUTE if x.role == role and x.phase in phases)
    return [x for x in matching if kernel_class in ("", x.kernel_class)]


def _without_atomics(work: Work) -> Sym:
    """The queries' gradient gets a pass of its own, which redoes two of the five products."""
    return work.seconds * 2 / 5


_FORWARDS = ("forward", "recompute")
_scans = [x for x in _passes("core", _FORWARDS) if x.name == "chunked_scan"]
ROLLOUT_COSTS = {cause: _over_rollout(share) for cause, share in STEP_SHARES.items()}
TRAINER_COSTS = {
    "atomics": _over_training(
        _passes("core", ("dgrad",), "attention"), lambda x: _without_atomics(x.work)
    ),
    "trainer_tiles": where(
        _BITWISE, _over_training(_passes("matmul", _FORWARDS), _in_fixed_tiles), 0
    ),
    # To match a decode that resynchronises, a second scan runs token by token inside each chunk.
    "trainer_scan": where(
        _BITWISE & ~_EVERY_TOKEN, _over_training(_scans, lambda x: x.work.seconds), 0
    ),
}


def _sum_of(costs: dict[str, Sym]) -> Sym:
    return total(named(f"{cause}_added_s", seconds, "s") for cause, seconds in costs.items())


_rollout_s = named("added_rollout_s", _sum_of(ROLLOUT_COSTS), "s")
_trainer_s = named("added_trainer_s", _sum_of(TRAINER_COSTS), "s")
_iteration_s = iteration.iteration_s(rollout.ROLLOUT_S + _rollout_s, trainer.BUSY_S + _trainer_s)
HEADLINE = {
    "rollout_slowdown": _rollout_s / rollout.ROLLOUT_S,
    "trainer_slowdown": _trainer_s / trainer.BUSY_S,
    "iteration_slowdown": _iteration_s / named("baseline_iteration_s", iteration.ITERATION_S, "s")
    - 1,
    "deterministic_s": _iteration_s,
}


def of_level(name: str) -> dict[str, Sym]:
    every = {**ROLLOUT_COSTS, **TRAINER_COSTS, **HEADLINE}
    return {key: at(value, determinism=LEVELS.index(name)) for key, value in every.items()}


def _is_quantised(weight_format: Sym) -> Sym:
    return formats.bytes_per_weight(weight_format) < formats.BF16_BYTES


_quantised = _is_quantised(DENSE_FORMAT) | (HAS_EXPERTS & _is_quantised(EXPERT_FORMAT))
FINDINGS = [
    remark("bitwise_needs_one_format", _BITWISE & (_quantised | recipes.LOW_PRECISION)),
    remark("added_time_no_bound", BASIS_CHOSEN[list(BASES).index("ideal")]),
]
MATTERS = {"linear_parity": has(Trait.RECURRENT_MIXER)}
