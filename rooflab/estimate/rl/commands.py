"""The options with which `infer`, `serve` and `train` give the parts of an RL iteration."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from rooflab.estimate import serving
from rooflab.formula import Bindings, Evaluator, Sym
from rooflab.physics.rl import pools, rollout, trainer
from rooflab.physics.system.inputs import SERVING, SPECULATION
from rooflab.physics.training.inputs import AXES, RECOMPUTE, TRAINING

ROLLOUT = {n: e for n, e in serving.OPTIONS.items() if n not in SERVING or n in SPECULATION}
TRAINER = {n: e for n, e in TRAINING.items() if n not in ("gpus", "seq", "global_batch")}
PREFILL = [name for name in ROLLOUT if name not in SPECULATION]


def reproduce(
    bindings: Bindings, engine: str, layout: str, changed: Mapping[str, Any]
) -> dict[str, Any]:
    """`changed` are the iteration's options that are not at their defaults."""
    value = Evaluator(bindings)

    def among(names: Iterable[str]) -> dict[str, Any]:
        return {name: changed[name] for name in names if name in changed}

    def call(outputs: Mapping[str, Sym], asked: Iterable[str], given: Mapping[str, Any]) -> Any:
        figures = {name: float(value(output)) for name, output in outputs.items()}
        options = {**given, **{name: int(figures.pop(name)) for name in asked}}
        return {"options": options, **figures}

    replica = {"engine": engine, "layout": layout}
    prefill = replica | among(PREFILL) | {"phase": "prefill"}
    decode = replica | among(ROLLOUT) | rollout.BENCHMARK
    sizes = {axis: int(value(entry.value)) for axis, entry in AXES.items()}
    step = among((*TRAINER, "basis")) | {axis: size for axis, size in sizes.items() if size}
    step["gpus"] = int(value(pools.TRAINER_GPUS))
    train = call(trainer.STEP, ("seq", "global_batch", "recompute"), step)
    train["options"]["recompute"] = RECOMPUTE[train["options"]["recompute"]]
    return {
        "infer": [
            call(each, ("batch", "context"), prefill)
            for each in rollout.PREFILLS.values()
            if value(each["times"])
        ],
        "serve": [
            call(each, ("concurrency", "isl"), decode)
            for each in rollout.STAGES
            if value(each["steps"])
        ],
        "train": train,
    }
