"""`rooflab.simulate`."""

from __future__ import annotations

import os
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from rooflab.catalog import load_catalog
from rooflab.catalog.catalog import Name
from rooflab.errors import RooflabError, suggestion
from rooflab.estimate.options import encode, encode_all
from rooflab.estimate.outputs import outputs
from rooflab.estimate.setup import DEFAULT_GPU, DEFAULT_MODEL, Setup
from rooflab.files.dates import PER_SECOND
from rooflab.files.source import naming_file
from rooflab.files.table import unused_columns_note
from rooflab.physics.system.inputs import MAX_BATCH, QUESTION, Input, choice
from rooflab.simulate import batching, inputs
from rooflab.simulate.batching_records import batching_records
from rooflab.simulate.estimates import estimate_records
from rooflab.simulate.load import load_of
from rooflab.simulate.paged_kv import POOL, kv_record
from rooflab.simulate.records import Record, Text
from rooflab.simulate.requests import POLICIES, Request
from rooflab.simulate.rows import Document
from rooflab.simulate.ticks import TickRules
from rooflab.text import say

KINDS = {"batching": "scheduler", "paged-kv": "kv", "estimates": "estimates"}
"""Each kind of simulation, and its key in the fixtures."""

_NOT_OF_A_RUN = ("phase", "batch", "context", "overlap")
STEP_OPTIONS = {name: entry for name, entry in QUESTION.items() if name not in _NOT_OF_A_RUN}
TICK_RULES = {
    entry.name: entry
    for entry in (
        Input("slots", 4, high=256),
        Input("units_per_tick", 4, high=10**6),
        Input("bonus_per_extra_request", 1, low=0, high=10**6),
        Input("static_wait", 2, low=0, high=10**9),
        Input("prefill_chunk", 4, high=10**6),
        Input("decode_reserve", 2, low=0, high=10**6),
        Input("ttft_objective", 18, low=0, high=10**9),
        Input("latency_objective", 36, low=0, high=10**9),
    )
}
TIMED_RULES = {
    entry.name: entry
    for entry in (
        Input("slots", 0, low=0, high=MAX_BATCH),
        Input("concurrency", 0, low=0, high=MAX_BATCH),
        Input("speedup", 1, low=0.001, high=10**6, whole=False),
        Input("static_wait", 0.1, low=0, high=10**6, whole=False),
        Input("ttft_objective", 2, low=0, high=10**6, whole=False),
        Input("tpot_objective", 0.05, low=0, high=10**6, whole=False),
    )
}
POLICY, TIME_UNIT = choice("policy", *POLICIES), choice("time_unit", *PER_SECOND)
_SETUP = ("model", "hw", "topology", "engine", "layout", "specs")
_TRACE_OPTIONS = ("policy", "time_unit", "skip_bad_rows")
_ALL_OPTIONS = {*_SETUP, *_TRACE_OPTIONS, *STEP_OPTIONS, *TICK_RULES, *TIMED_RULES, *POOL}


@dataclass(frozen=True)
class Simulation:
    """The answer of `simulate`."""

    records: list[Record]
    notes: list[str]
    """How the file was read, and what was left out."""
    experiment: batching.Experiment | None = field(default=None, repr=False)
    """Every policy's requests, if batching ran."""

    def to_dict(self) -> dict[str, Any]:
        return {"records": [record.to_dict() for record in self.records], "notes": self.notes}


def simulate(kind: str | None = None, file: Name | None = None, **options: Any) -> Simulation:
    """Run `batching`, `paged-kv` or `estimates` on a file or on the fixtures; by default all.

    `options` are the flags of `rooflab simulate`, with underscores. Given `model` or `hw`,
    batching runs in seconds, and otherwise in ticks. Bad input raises `RooflabError`.
    """
    return simulate_in(say, kind, file, **options)


def simulate_in(t: Text, kind: str | None, file: Name | None, /, **options: Any) -> Simulation:
    """Like `simulate`, with the records in the language of `t`."""
    given = {name: x for name, x in options.items() if x is not None and x is not False}
    for name in given.keys() - _ALL_OPTIONS:
        raise RooflabError(
            say("error.option", name=name, fix=suggestion(name, sorted(_ALL_OPTIONS)))
        )
    if kind is not None:
        kind = _parse_choice(choice("kind", *KINDS), str(kind).replace("_", "-"))
    if not isinstance(file, str | os.PathLike | None):
        raise RooflabError(say("table.not_a_path", kind=type(file).__name__))
    with naming_file(file):
        source = inputs.fixtures() if file is None else inputs.load(Path(file), kind)
    if kind is None:
        _refuse_other_options((), given, "kind")
        kinds = [k for k, key in KINDS.items() if isinstance(source, dict) and key in source]
        parts = [_run(t, each, file, source, {}) for each in kinds or ["batching"]]
        records = [record for part in parts for record in part.records]
        return replace(parts[0], records=records, notes=[n for part in parts for n in part.notes])
    return _run(t, kind, file, source, given)


def _run(
    t: Text, kind: str, file: Name | None, source: Document, given: dict[str, Any]
) -> Simulation:
    if kind == "batching":
        return _batching(t, file, source, given)
    _refuse_other_options(POOL if kind == "paged-kv" else (), given, "other")
    with naming_file(file):
        if kind == "estimates":
            estimates = inputs.part(source, "estimates")
            records = estimate_records(estimates, t)
            unused = [
                k for r in records for k in estimates[r.record_id]["inputs"] if k not in r.workload
            ]
            return Simulation(records, [unused_columns_note(unused)] if unused else [])
        events, sizes, notes = inputs.event_trace(source)
        _parse_numbers(POOL, sizes)
    return Simulation([kv_record(events, t, **_parse_numbers(POOL, sizes | given))], notes)


def _batching(t: Text, file: Name | None, source: Document, given: dict[str, Any]) -> Simulation:
    timed = "model" in given or "hw" in given
    rules = TIMED_RULES if timed else TICK_RULES
    allowed = (*_TRACE_OPTIONS, *rules, *((*_SETUP, *STEP_OPTIONS) if timed else ()))
    _refuse_other_options(_ALL_OPTIONS - POOL.keys(), given, "other")
    _refuse_other_options(allowed, given, "seconds" if timed else "ticks")
    policies = [_parse_choice(POLICY, given["policy"])] if "policy" in given else POLICIES
    unit = _parse_choice(TIME_UNIT, given["time_unit"]) if "time_unit" in given else None
    with naming_file(file):
        trace = inputs.request_trace(source, time_unit=unit, skip_bad="skip_bad_rows" in given)
        _parse_numbers(TICK_RULES, trace.parameters)
    notes = trace.notes
    if timed:
        requests = batching.example_requests() if file is None else trace.requests
        experiment, setup = _timed_experiment(requests, policies, given)
        notes += _timed_notes(experiment, setup, bool(file is not None and trace.parameters))
    else:
        chosen = {name: given[name] for name in rules if name in given}
        tick_rules = TickRules(**_parse_numbers(rules, {**trace.parameters, **chosen}))
        experiment = batching.in_ticks(trace.requests, policies, tick_rules)
        if file is not None and not trace.parameters:
            notes.append(say("cli.simulate.note.ticks"))
    return Simulation(batching_records(experiment, t), notes, experiment)


def _timed_experiment(
    requests: Sequence[Request], policies: Sequence[str], given: Mapping[str, Any]
) -> tuple[batching.Experiment, Setup]:
    step, rules, names = (
        {name: given[name] for name in group if name in given}
        for group in (STEP_OPTIONS, TIMED_RULES, _SETUP)
    )
    _parse_numbers(STEP_OPTIONS, step)  # refuses arrays, which `encode_all` would take
    options, rules = encode_all(STEP_OPTIONS, step), _parse_numbers(TIMED_RULES, rules)
    asked: dict[str, Any] = {**options, **load_of(requests, rules)}
    names = {"model": DEFAULT_MODEL, "hw": DEFAULT_GPU} | names
    goal = outputs()["serve"]["goal"]
    setup = Setup.of(load_catalog(names.pop("specs", ())), **names, asked=asked, goal=goal)
    basis = _parse_choice(QUESTION["basis"], step.get("basis", QUESTION["basis"].default))
    return batching.in_seconds(requests, policies, setup, options, rules, basis), setup


def _timed_notes(experiment: batching.Experiment, setup: Setup, has_rules: bool) -> Iterator[str]:
    if has_rules:
        yield say("cli.simulate.note.tick_rules")
    if rejected := experiment.rejected:
        yield say("cli.simulate.note.rejected", count=f"{len(rejected):,}", first=rejected[0])
    max_context = setup.model.variables["max_context"]
    if long := sum(r.prompt + r.output > max_context for r in experiment.requests):
        yield say("cli.simulate.note.too_long", count=f"{long:,}", most=f"{max_context:,.0f}")


def _refuse_other_options(allowed: Collection[str], given: Mapping[str, Any], why: str) -> None:
    for name in given:
        if name not in allowed:
            raise RooflabError(say(f"error.simulate.{why}", name=name))


def _parse_choice(entry: Input, value: Any) -> str:
    return entry.choices[int(encode(entry, value))]


def _parse_numbers(registry: Mapping[str, Input], given: Mapping[str, Any]) -> dict[str, Any]:
    for name, value in given.items():
        if not isinstance(value, str) and hasattr(value, "__len__"):
            raise RooflabError(say("error.simulate.array", name=name))
    values = encode_all(registry, given)
    return {name: int(x) if registry[name].whole else float(x) for name, x in values.items()}
