"""Turn a serving benchmark's result into a row of the serving table."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, TypeAlias

from rooflab.catalog import Catalog
from rooflab.errors import RooflabError
from rooflab.formula import evaluate
from rooflab.measurements.formats import PRECISION_COLUMNS, SERVING_FORMAT, Values
from rooflab.measurements.results import bench_serving, server
from rooflab.measurements.results.bench_serving import Run
from rooflab.measurements.results.conditions import SERVING as CONDITIONS
from rooflab.measurements.results.conditions import Conditions, require
from rooflab.measurements.results.normalise import ALMOST_FIXED_LENGTHS, normalise_row, with_weights
from rooflab.measurements.results.server import positive
from rooflab.measurements.rows import Row, read_row
from rooflab.measurements.serving import ServingBinder
from rooflab.measurements.synonyms import LAYOUT_COLUMNS
from rooflab.physics.inference import footprint
from rooflab.physics.inference.stages import max_over_stages
from rooflab.physics.system.inputs import SERVING
from rooflab.text import say

RunFigures: TypeAlias = dict[str, float | str | None]
"""The fields of a `Run`, and the closed-loop load that stands for it."""

_SET_BY_CONDITIONS = (*CONDITIONS, *LAYOUT_COLUMNS, "gpu")
_LAYOUT_DEPENDENT = ("replicas", "transport", "overlap")
_LOADED = max_over_stages(footprint.LOADED_WEIGHTS)
_SIZE_SLACK = 0.15
"""Padding and a drafter's layers add less than this; another format changes far more."""


def nominal_lengths(run: Run, result: Mapping[str, Any]) -> dict[str, float]:
    """Nominal lengths whose means are the run's. Only SGLang's random data states its spread."""
    stated = result.get("dataset_name") == "random" and "random_range_ratio" in result
    spread = min(1, positive(result, "random_range_ratio") or 0) if stated else 1
    if spread == 1 and not run.mean_output_len.is_integer():
        spread = ALMOST_FIXED_LENGTHS
    means = {"isl": run.mean_input_len, "osl": run.mean_output_len}
    scale = 1 if spread == ALMOST_FIXED_LENGTHS else 2 / (1 + spread)
    nominal = {name: max(1, round(scale * mean)) for name, mean in means.items()}
    return {**nominal, "min_length_ratio": spread}


def _times(run: Run, conditions: Conditions) -> dict[str, float | None]:
    """TTFT and TPOT as means, since the estimate is a mean. Older results lack some of them."""
    ttft, tpot = run.mean_ttft_ms or run.median_ttft_ms, run.mean_tpot_ms or run.median_tpot_ms
    if (ttft and not run.mean_ttft_ms) or (tpot and not run.mean_tpot_ms):
        conditions.note("median")
    if not tpot and ttft and (run.mean_latency_ms or 0) > ttft and run.mean_output_len > 1:
        tpot = ((run.mean_latency_ms or 0) - ttft) / (run.mean_output_len - 1)
        conditions.note("derived_tpot")
    return {"ttft_ms": ttft, "tpot_ms": tpot}


def _with_logged_weight_format(
    row: Row, logged_gib: float, bind: ServingBinder, conditions: Conditions
) -> Row:
    """The row, with the weight format that matches the size which the server reports."""

    def size_gib(each: Row) -> float:
        return float(evaluate({"size": _LOADED}, bind(each))["size"]) / 2**30

    def agrees(gib: float) -> bool:
        return abs(gib - logged_gib) <= 1 + _SIZE_SLACK * gib

    if agrees(expected := size_gib(row)):
        return row
    sizes = {"logged": f"{logged_gib:.1f}", "expected": f"{expected:.1f}"}
    named = {row.values[name] for name in ("weights", "expert_weights", *PRECISION_COLUMNS)}
    for name in ("bf16", "fp8"):  # the 4-bit formats are too alike to tell apart by size
        other = replace(row, values={**row.values, "weights": name, "expert_weights": name})
        if named <= {"auto", name} and agrees(size_gib(other)):
            conditions.note("weighed", format=name, **sizes)
            return other
    conditions.note("other_weights", **sizes)
    return row


def _server_cells(result: Mapping[str, Any], conditions: Conditions, catalog: Catalog) -> Values:
    """The cells that describe the server, from the result and from the flags."""
    stated = server.settings(result, conditions.given)
    from_file = bench_serving.stated_conditions(catalog, result, conditions.given)
    found = conditions.resolve(CONDITIONS, from_file)
    name = "" if "model" in found else bench_serving.model_name(result)
    hint = " " + say("error.results.unknown_model", name=name[:120]) if name else ""
    require(found, ("model", "hw", "engine", "layout"), hint)
    kept = {name: value for name, value in stated.items() if name not in _SET_BY_CONDITIONS}
    if found["layout"] != from_file["layout"]:
        kept = {name: value for name, value in kept.items() if name not in _LAYOUT_DEPENDENT}
    for name in PRECISION_COLUMNS:
        if "weights" in conditions.given and name in kept:
            conditions.resolve(["weights"], {"weights": kept.pop(name)})
    is_stated = {"weights", *PRECISION_COLUMNS} & {*kept, *found}
    if not is_stated and not from_file["model"] and (word := bench_serving.precision_named(result)):
        conditions.note("named_format", format=word)
        kept["precision"] = word
    return {**kept, **found}


def row_of(run: Run, result: Mapping[str, Any], conditions: Conditions, bind: ServingBinder) -> Row:
    """A run as a row of the serving table. Raises `RooflabError` with the reason to refuse it."""
    cells = _server_cells(result, conditions, bind.catalog)
    if run.failed:
        conditions.note("failed")
    requests = max(1, round(run.completed))
    clients = min(requests, max(1, round(run.max_concurrency or run.completed)))
    if run.request_rate:
        clients = min(clients, int(SERVING["concurrency"].high))
    cells |= {**nominal_lengths(run, result), **_times(run, conditions)}
    cells |= {"num_prompts": requests, "concurrency": clients, "request_rate": run.request_rate}
    row = read_row(run.line, SERVING_FORMAT, cells)
    if logged := server.weights_gib(result):
        row = _with_logged_weight_format(
            with_weights(row, bind, conditions), logged, bind, conditions
        )
    row = normalise_row(row, bind, conditions)
    if run.request_rate:
        in_flight = run.mean_in_flight
        row.values["mean_in_flight"] = in_flight and in_flight / row.values["replicas"]
    per_rank = row.values["concurrency"] / row.values["attention_dp"]
    return replace(row, unused=server.unused(result, per_rank))


def read_results(
    text: str, conditions: Conditions, bind: ServingBinder
) -> tuple[list[Row], list[RunFigures]]:
    """A row for each run, and the figures of those that could be read."""
    rows, runs, any_result = [], [], False
    for line, document in bench_serving.documents(text):
        try:
            if not bench_serving.is_result(document):
                cause = "damaged" if document is None else "other_json"
                raise RooflabError(say(f"error.results.{cause}"))
            any_result = True
            run = bench_serving.run_of(line, document)
            rows.append(row_of(run, document, conditions, bind))
            load = ("isl", "osl", "min_length_ratio", "concurrency")
            runs.append({**vars(run), **{name: rows[-1].values[name] for name in load}})
        except RooflabError as error:
            rows.append(Row(line, reason=str(error)))
    if not any_result:
        raise RooflabError(rows[0].reason if rows else say("error.results.other_json"))
    conditions.note_names(
        "unused_fields", dict.fromkeys(name for row in rows for name in row.unused)
    )
    return rows, runs
