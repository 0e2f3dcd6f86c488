"""Seeded serving commands: the planner's own, and any other server that it could choose."""

from __future__ import annotations

import itertools
import json
import random
import re
from collections.abc import Iterator
from typing import Any

import numpy as np

import rooflab
from engine_checks import checkpoints
from engine_checks.case import CAPABILITIES, Case
from rooflab.catalog import load_catalog
from rooflab.catalog.model import ModelSpec
from rooflab.errors import RooflabError
from rooflab.estimate.layouts import layout_name, parse_layout
from rooflab.estimate.options import encode_all
from rooflab.estimate.serving import OPTIONS
from rooflab.estimate.setup import Setup
from rooflab.formula import evaluate
from rooflab.launch.engine_command import in_role, launch_of
from rooflab.physics.inference import engine_limits, phases
from rooflab.physics.inference.chunking import CHUNK
from rooflab.physics.serving import benchmark, launch, planning
from rooflab.physics.system import engine_defaults
from rooflab.physics.system.formats import CACHE_FORMATS
from rooflab.physics.system.inputs import LAYOUT
from rooflab.physics.system.layout import PP

ENGINES = ("sglang", "vllm")
FIXED_PLANS: list[dict[str, Any]] = [
    {},
    {"engine": "vllm"},
    {"model": "dsv3", "gpus": 32, "engine": "vllm"},
    {"model": "dsv3", "hw": "GB200", "gpus": 16, "engine": "vllm", "layout": "tp8dp2ep16"},
    {"model": "dsv3", "gpus": 16, "layout": "dp16ep16", "min_speed": 15, "drafter": "mtp"},
    {"model": "qwen3_235b", "hw": "H100", "engine": "vllm", "layout": "tp8dcp2"},
    {"model": "qwen3_32b", "hw": "RTX4090", "gpus": 1, "weights": "int4", "min_speed": 0},
    {"model": "llama31_8b", "hw": "A100", "gpus": 1, "engine": "vllm", "kv": "fp8"}
    | {"isl": 64, "osl": 64, "min_speed": 2},
]
"""The default plans, and some that reach a limit of their engine."""

_EXPRESSIBLE = {
    "both": engine_limits.SUPPORTED,
    "prefill": engine_limits.PREFILL_WORKER_SUPPORTED,
    "decode": engine_limits.DECODE_WORKER_SUPPORTED,
}
_SIZES = (1, 2, 4, 8, 16, 32)
_LAYOUTS = [
    {"tp": tp, "dp": dp, "ep": ep, "dcp": dcp, "pp": pp}
    for tp, dp, ep, dcp, pp in itertools.product(_SIZES, _SIZES, _SIZES, (1, 2, 8), (1, 2, 3, 4))
    if tp * dp * pp <= 32 and ep <= tp * dp and dcp <= tp
]


def as_flags(command: str, options: dict[str, Any]) -> str:
    flags = (f"--{name.replace('_', '-')} {value}" for name, value in options.items())
    return " ".join(["rooflab", command, *flags]).replace(" True", "")


def _case(asked: str, setup: Setup, command: str, drafter: str, priced: dict[str, Any]) -> Case:
    model = setup.model.spec
    if not (config := checkpoints.config_of(model)):
        return Case(asked, setup.engine.id, setup.gpu.id, command, {}, obstacle="no config.json")
    stand_ins = {model.hf_ids[0]: config}
    # A checkpoint in two formats stands in as one in its experts'.
    if other := re.search(rf"/path/to/{model.id}-(?:\w+-(?=\w+-))?(\w+)\S*", command):
        stand_ins = {other[0]: checkpoints.in_format(config, other[1])}
    if "DRAFTER" in command:
        stand_ins["DRAFTER"] = checkpoints.drafter_of(model, drafter)
    yarn = {"rope_type": "yarn", "factor": 16.0, "rope_theta": 1e6}
    yarn["original_max_position_embeddings"] = model.max_context
    words = {"ROPE_SCALING": [json.dumps({"rope_parameters": yarn})]}
    return Case(asked, setup.engine.id, setup.gpu.id, command, priced, stand_ins, words)


def _question(rng: random.Random, model: ModelSpec) -> dict[str, Any]:
    """Mostly defaults, as people ask."""
    isl, osl = rng.choice([(1024, 1024), (1024, 1024), (128, 128), (8192, 1024), (32768, 512)])
    config = checkpoints.config_of(model) or {}
    drafters = [
        "eagle3",
        "draft_model",
        "block",
        "block",
        *["mtp"] * 4 * checkpoints.has_mtp(config),
    ]
    choices: dict[str, tuple[float, list[Any]]] = {
        "weights": (0.35, ["fp8", "fp8", "int4", "int4_group128", "nvfp4", "mxfp8", "bf16"]),
        "kv": (0.3, ["fp8", "fp8", "bf16", "fp4"]),
        "drafter": (0.3, drafters),
        "spec_state": (0.2, ["replay"]),
        "state": (0.1, ["bf16"]),
        "tables": (0.3, ["host"]),
        "overlap": (0.15, ["two_batch"]),
        "transport": (0.15, ["gather", "a2a"]),
    }
    chosen = {name: rng.choice(of) for name, (share, of) in choices.items() if rng.random() < share}
    return {"isl": isl, "osl": osl, **chosen}


def _of_plan(options: dict[str, Any]) -> Iterator[Case]:
    try:
        plan = rooflab.plan(**options)
    except RooflabError:
        return
    setup = Setup.of(load_catalog(), plan.model, plan.hw, engine=plan.engine)
    found = {"": (plan.launch, plan.candidates[0].layout)} if plan.launch else {}
    if pair := plan.disaggregated:
        for role, worker in plan.worker_launch.items():
            found[f", {role} worker"] = (worker, getattr(pair, f"{role}_layout"))
    for role, (each, layout) in found.items():
        asked, drafter = as_flags("plan", options) + role, options.get("drafter", "")
        yield _case(asked, setup, each.command, drafter, dict(parse_layout(layout)))


def plans(rng: random.Random, models: list[ModelSpec], count: int) -> Iterator[Case]:
    """The best candidate and the two workers of the fixed plans and of `count` more."""
    for options in FIXED_PLANS:
        yield from _of_plan(options)
    for _ in range(count):
        model = rng.choice(models)
        subject = {"model": model.id, "hw": rng.choice(list(CAPABILITIES))}
        target = {"gpus": rng.choice([4, 8, 8, 16, 24, 32]), "min_speed": rng.choice([5, 30])}
        engine = rng.choice(ENGINES)
        yield from _of_plan({**subject, "engine": engine, **target, **_question(rng, model)})


def _server(rng: random.Random, models: list[ModelSpec]) -> Case | None:
    model, hw = rng.choice(models), rng.choice(list(CAPABILITIES))
    engine, role = rng.choice(ENGINES), rng.choice(["both", "both", "prefill", "decode"])
    options = _question(rng, model)
    options["chunk"] = rng.choice([0, 0, 2048, 8192, 32768])
    options |= {"prefill_mode": rng.choice(["auto", "mixed"])} if role == "both" else {}
    setup = Setup.of(load_catalog(), model, hw, engine=engine, layout="tp1")
    asked = in_role(setup.bind({**encode_all(OPTIONS, options), "max_pp": 8}), role)
    every = asked.but(**{axis: np.array([each[axis] for each in _LAYOUTS]) for axis in LAYOUT})
    allowed = ~phases.REFUSED & ~planning.SKIPPED & _EXPRESSIBLE[role]
    valid = np.flatnonzero(evaluate({"": allowed}, every.but(context=1))[""])
    if not len(valid):
        return None
    layout = _LAYOUTS[rng.choice(valid)]
    room = evaluate(
        {"fits": benchmark.FITS, "max_running": benchmark.MAX_RUNNING_PER_RANK},
        asked.but(**layout),
    )
    if not room["fits"]:
        return None
    clients = min(int(room["max_running"]), rng.choice([1, 24, 300, 4000])) * layout["dp"]
    bindings = asked.but(**layout, concurrency=min(clients, 2**16))
    facts = launch.FACTS
    sequences = facts["running_per_rank"]
    outputs = {
        **{name: facts[name] for name in ("memory_fraction", "cache", "mixes", "verified_tokens")},
        "chunk": CHUNK,
        "sequences": sequences,
        "graphed": engine_defaults.has_graph(sequences / PP, facts["verified_tokens"]),
    }
    priced: dict[str, Any] = {
        n: float(x) for n, x in evaluate(outputs, bindings.but(context=1)).items()
    }
    priced |= {**layout, "cache": list(CACHE_FORMATS)[int(priced["cache"])], "role": role}
    subject = {"model": model.id, "hw": hw, "engine": engine, "layout": layout_name(layout)}
    words = as_flags("serve", {**subject, **options, "concurrency": clients})
    words += "" if role == "both" else f", as a {role} worker"
    command = launch_of(setup, bindings, role).command
    return _case(words, setup, command, options.get("drafter", ""), priced)


def servers(rng: random.Random, models: list[ModelSpec], count: int) -> Iterator[Case]:
    """Servers and workers that fit and that their engine can express, whatever their rank."""
    return itertools.islice(filter(None, (_server(rng, models) for _ in itertools.count())), count)
