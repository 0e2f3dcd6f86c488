"""Turn a row into one replica under a closed loop, with an explicit weight format."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

import numpy as np

from rooflab.catalog.engine import names_a_release
from rooflab.catalog.model import ModelSpec
from rooflab.errors import RooflabError
from rooflab.formula import evaluate
from rooflab.measurements.formats import (
    CAPACITY_FORMAT,
    PHASE_FORMAT,
    PRECISION_COLUMNS,
    SERVING_FORMAT,
    SIMULATED_FORMATS,
)
from rooflab.measurements.results.conditions import Conditions
from rooflab.measurements.rows import Row
from rooflab.measurements.serving import ESTIMATES, ServingBinder
from rooflab.physics.system.formats import BF16_BYTES, WEIGHT_FORMATS
from rooflab.physics.system.inputs import SERVING
from rooflab.text import say

ALMOST_FIXED_LENGTHS = 0.999
"""A `min_length_ratio` that keeps the mean lengths, and lets clients drift apart."""
_CONCURRENCIES_TRIED = 400


def _width(name: str) -> int:
    """Whole bytes per weight, which is 0 for the 4-bit formats."""
    return 0 if name == "fp4" else int(WEIGHT_FORMATS[name].bytes_per_weight)


def _is_quantised(name: str) -> bool:
    return _width(name) < BF16_BYTES


def _same_width(a: str, b: str) -> bool:
    if "quantised" in (a, b):
        return all(name == "quantised" or _is_quantised(name) for name in (a, b))
    return _width(a) == _width(b)


def _quantised_formats(model: ModelSpec) -> set[str]:
    return set(filter(_is_quantised, (model.weights, model.expert_weights or model.weights)))


def with_weights(row: Row, bind: ServingBinder, conditions: Conditions) -> Row:
    """Fill in `weights` from a column that gives one precision for the whole checkpoint.

    A word for the checkpoint's own format leaves it as it is, since it may be of the experts alone.
    A `dtype` of 16 bits is, as the engines mean it, that of the activations.
    """
    v = row.values
    named = [(name, v[name]) for name in PRECISION_COLUMNS if v[name] != "auto"]
    if not named:
        return row
    stated = [(name, v[name]) for name in ("weights", "expert_weights") if v[name] != "auto"]
    checkpoint_formats = _quantised_formats(bind.model(v["model"]))
    named = [each for each in named if each != ("dtype", "bf16")]
    if not named:
        if checkpoint_formats and not stated:
            conditions.note("dtype")
        return row
    source, word = next((each for each in named if each[1] != "quantised"), named[0])
    clashes = [each for each in named if not _same_width(word, each[1])]
    if v["weights"] != "auto" and not any(_same_width(word, value) for _, value in stated):
        clashes += stated
    for name, value in clashes:
        raise RooflabError(say("table.disagree", name=name, a=value, other=source, b=word))
    if v["weights"] != "auto" or any(
        word in each or word == "quantised" for each in checkpoint_formats
    ):
        return row
    if word == "quantised":
        raise RooflabError(say("table.no_format", name=source))
    left = (name for name in ("weights", "expert_weights") if v[name] == "auto")
    return replace(row, values=v | dict.fromkeys(left, "nvfp4" if word == "fp4" else word))


def _one_replica(row: Row) -> Row:
    copies = row.values["replicas"]
    counts = (name for name in ("concurrency", "num_prompts") if row.values[name])
    shares = {name: float(max(1, round(row.values[name] / copies))) for name in counts}
    return replace(row, values={**row.values, **shares})


def _at_rate(row: Row, bind: ServingBinder) -> Row:
    """The closed loop that stands for a fixed request rate, found without the measurements.

    By Little's law, requests in flight are the time that all of them take over the length of the
    run, which is the arrivals and then the last request. The fewest that satisfy it are taken.
    """
    v: dict[str, Any] = {**row.values, "num_prompts": None}
    if v["min_length_ratio"] == 1:
        v["min_length_ratio"] = ALMOST_FIXED_LENGTHS
    requests = row.values["num_prompts"] or np.inf
    limit = min(v["concurrency"] or np.inf, requests)
    clients = np.unique(
        np.geomspace(1, min(limit, SERVING["concurrency"].high), _CONCURRENCIES_TRIED).round()
    )
    # Only a run that arrives all but at once opens with a burst.
    rounds = np.where(2 * clients > requests, requests / clients, SERVING["rounds"].high)
    times = {name: ESTIMATES[name] for name in ("modeled", "modeled_ttft")}
    bindings = bind(replace(row, values={**v, "concurrency": 1}))
    found = evaluate(times, bindings.but(concurrency=clients, rounds=rounds))
    output = v["osl"] * (1 + v["min_length_ratio"]) / 2
    latency_s = (found["modeled_ttft"] + max(0, output - 1) * found["modeled"]) / 1e3
    gap_s = v["replicas"] / v["request_rate"]
    enough = clients + 0.5 >= latency_s / (gap_s + latency_s / requests)
    if not enough.any() and limit == np.inf:
        raise RooflabError(say("table.overloaded", rate=f"{v['request_rate']:g}"))
    index = int(enough.argmax()) if enough.any() else -1
    load = {"concurrency": float(clients[index]), "rounds": float(rounds[index])}
    return replace(row, values={**v, **load})


def normalise_row(row: Row, bind: ServingBinder, conditions: Conditions) -> Row:
    """A serving row becomes one replica under a closed loop. Raises `RooflabError` to refuse it."""
    if row.format is PHASE_FORMAT and row.values["engine"].lower() == "deepseek":
        conditions.note("deepseek_engine")
    if row.format not in (SERVING_FORMAT, CAPACITY_FORMAT, *SIMULATED_FORMATS):
        return row
    row = with_weights(row, bind, conditions)
    if row.format in SIMULATED_FORMATS:
        return row
    if row.format is CAPACITY_FORMAT and not names_a_release(row.values["engine_version"]):
        name = row.values["engine"]
        if "@" not in name and bind.catalog.engine(name).earlier:
            conditions.note("no_release", engine=bind.catalog.engine(name).name)
    if row.values.get("replicas", 1) > 1:
        conditions.note("replicas", count=int(row.values["replicas"]))
        row = _one_replica(row)
    if row.values.get("request_rate"):
        conditions.note("fixed_rate")
        row = _at_rate(row, bind)
    return row
