"""The results of `vllm bench serve` and of SGLang's `server_traffic`, as JSON or JSON Lines.

Only numbers and known choices are taken. A result also holds prompts, paths, hosts and API keys.
"""

from __future__ import annotations

import json
import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from rooflab.catalog import Catalog, Entry
from rooflab.catalog.model import ModelSpec
from rooflab.catalog.siblings import checkpoints
from rooflab.errors import RooflabError
from rooflab.measurements.results.server import positive, server_of, settings
from rooflab.measurements.serving import layout_of
from rooflab.text import say

MAX_RUNS = 5000
_ENGINES = {"vllm": "vllm", "sglang": "sglang", "trt": "trtllm", "tensorrt": "trtllm"}
_FORMAT_WORDS = ("bf16", "fp8", "mxfp8", "fp4", "nvfp4", "mxfp4", "int4", "awq", "gptq", "w4a16")
_BETWEEN = re.compile(r"[\s,\[\]]*")


@dataclass(frozen=True)
class Run:
    """One benchmark's figures, as the client saw them. None is absent from the file."""

    line: int
    tool: str
    request_rate: float | None
    """The offered requests per second. None means unlimited."""
    max_concurrency: float | None
    completed: float
    failed: float | None
    mean_input_len: float
    mean_output_len: float
    output_tokens_per_s: float | None
    mean_in_flight: float | None
    mean_latency_ms: float | None
    mean_ttft_ms: float | None
    mean_tpot_ms: float | None
    median_ttft_ms: float | None
    median_tpot_ms: float | None
    median_itl_ms: float | None
    p99_ttft_ms: float | None


def documents(text: str) -> Iterator[tuple[int, Any]]:
    """Each run with its position from 1. One that is not valid JSON is None."""
    decoder, place = json.JSONDecoder(), 0
    for number in range(1, MAX_RUNS + 2):
        if gap := _BETWEEN.match(text, place):
            place = gap.end()
        if place >= len(text):
            return
        try:
            document, place = decoder.raw_decode(text, place)
        except (ValueError, RecursionError):
            document, place = None, text.find("\n{", place) + 1 or len(text)
        yield number, document
    raise RooflabError(say("error.results.too_many", limit=f"{MAX_RUNS:,}"))


def is_result(document: object) -> bool:
    return isinstance(document, dict) and {"completed", "total_output_tokens"} <= document.keys()


def run_of(line: int, result: Mapping[str, Any]) -> Run:
    """Lengths are totals over requests, since the nominal ones can be upper limits."""
    totals = {n: positive(result, n) for n in ("total_input_tokens", "total_output_tokens")}
    completed, (read, written) = positive(result, "completed"), totals.values()
    if not completed:
        raise RooflabError(say("error.results.none_completed"))
    if not read or not written:
        name = next(name for name, total in totals.items() if not total)
        raise RooflabError(say("error.results.no_total", name=name))
    if result.get("request_rate") == "trace":
        raise RooflabError(say("error.results.replayed"))
    duration = positive(result, "duration")
    latency = positive(result, "mean_e2e_latency_ms", "mean_e2el_ms")
    times = [f"{kind}_{name}_ms" for kind in ("mean", "median") for name in ("ttft", "tpot")]
    return Run(
        line,
        "sglang" if "total_output_tokens_retokenized" in result else "vllm",
        request_rate=positive(result, "request_rate"),
        max_concurrency=positive(result, "max_concurrency"),
        completed=completed,
        failed=positive(result, "failed"),
        mean_input_len=read / completed,
        mean_output_len=written / completed,
        output_tokens_per_s=written / duration if duration else None,
        mean_in_flight=latency / 1e3 * completed / duration if latency and duration else None,
        mean_latency_ms=latency,
        **{name: positive(result, name) for name in (*times, "median_itl_ms", "p99_ttft_ms")},
    )


def model_name(result: Mapping[str, Any]) -> str:
    names = (server_of(result).get("model_path"), result.get("model_id"), result.get("model"))
    return next((name[:1000] for name in names if name and isinstance(name, str)), "")


def _checkpoint(result: Mapping[str, Any]) -> str:
    """The last part of a Hugging Face id, or the folder of a local copy or of the hub's cache."""
    path = model_name(result).lower().partition("/snapshots/")[0].rstrip("/\\")
    return re.split(r"[/\\]|--", path)[-1]


def _model(catalog: Catalog, checkpoint: str) -> str | None:
    def among(models: Sequence[Entry[ModelSpec]]) -> str | None:
        known = {
            each.name.lower(): each.hf_id if each.sibling else model.id
            for model in models
            for each in checkpoints(model)
        }
        return (known | {model.id.lower(): model.id for model in models}).get(checkpoint)

    return among(catalog.model_entries) or among(catalog.more_model_entries)


def precision_named(result: Mapping[str, Any]) -> str | None:
    """The format in a checkpoint's name, as in `Llama-3.3-70B-Instruct-FP8`."""
    words = re.split(r"[^a-z\d]", _checkpoint(result))
    return next((word for word in words if word in _FORMAT_WORDS), None)


def stated_conditions(
    catalog: Catalog, result: Mapping[str, Any], overridden: Collection[str] = ()
) -> dict[str, object]:
    """The conditions that a result states. `backend` names an engine only if it is not an API."""
    stated = settings(result, overridden)
    backend = re.split("[-_]", str(result.get("backend")).lower())[0]
    formats = {name: stated.get(name) for name in ("weights", "expert_weights", "kv")}
    drafts = positive(result, "spec_decode_num_drafts")
    drafted = drafts and round((positive(result, "spec_decode_draft_tokens") or 0) / drafts)
    tokens = stated.get("spec_tokens") or drafted or int("drafter" in stated)
    return {
        "model": _model(catalog, _checkpoint(result)),
        "hw": stated.get("gpu"),
        "engine": stated.get("engine") or _ENGINES.get(backend),
        "layout": layout_of(stated) if "tp" in stated else None,
        **{name: value for name, value in formats.items() if value != "auto"},
        "drafter": stated.get("drafter"),
        "spec_tokens": int(tokens) or None,
        "accept_length": positive(result, "accept_length", "spec_decode_acceptance_length"),
    }
