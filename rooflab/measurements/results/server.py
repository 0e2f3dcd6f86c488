"""The server's settings in a benchmark's result: SGLang's `server_info`, or vLLM's `--metadata`.

A setting is read like the table's column of the same name. Other fields may hold secrets, so only
their names leave this module.
"""

from __future__ import annotations

import functools
import re
from collections.abc import Collection, Iterator, Mapping
from typing import Any

from rooflab.errors import RooflabError
from rooflab.measurements.formats import PRECISION_COLUMNS, SERVING_FORMAT, Values
from rooflab.measurements.rows import column_of, read_cells
from rooflab.measurements.synonyms import UNCHUNKED_BUDGET, convert_drafts, convert_layout
from rooflab.text import say

_NOT_SETTINGS = {
    *("model", "isl", "osl", "concurrency", "request_rate", "min_length_ratio", "num_prompts"),
    *("rounds", "accept_length", "gpus", "engine_version", "measured_on", "source", "url"),
    *SERVING_FORMAT.predicts,
}
"""Columns that the benchmark's own figures give, or that are no settings."""
_FIGURES_AND_LABELS = re.compile(
    r"(mean|median|std|p[\d.]+|total|spec_decode|random|sharegpt)_.*|.*(put:?|_lens|_per_s|_id)"
    r"|date|tag|label|backend|endpoint_type|model|server_info|duration|completed|failed|errors"
    r"|num_prompts|request_rate|(max_)?concurrency|max_concurrent_requests|accept_length|rtfx"
    r"|ttfts|itls|start_times|latencies|queue_times|generated_texts"
)
_RUN_DEFAULTS: dict[str, tuple[object, ...]] = {
    "burstiness": (1,),
    "total_input_vision_tokens": (0,),
    "dataset_name": ("random", "random-ids", "sharegpt"),
}
_SERVER_DEFAULTS: dict[str, tuple[object, ...]] = {
    **dict.fromkeys(
        (
            *("version", "attention_backend", "decode_attention_backend"),
            *("prefill_attention_backend", "max_total_tokens", "max_queued_requests"),
            *("prefill_max_requests", "pp_max_micro_batch_size", "moe_dense_tp_size"),
            *("max_mamba_cache_size", "lora_paths", "torchao_config", "modelopt_quant"),
            *("kt_weight_path", "dllm_algorithm", "speculative_draft_model_path"),
        ),
        (),
    ),
    **dict.fromkeys(("moe_runner_backend", "deepep_mode", "model_impl"), ("auto",)),
    **dict.fromkeys(("fp8_gemm_runner_backend", "fp4_gemm_runner_backend"), ("auto",)),
    **dict.fromkeys(("attn_cp_size", "moe_dp_size", "speculative_eagle_topk"), (1,)),
    **dict.fromkeys(("stream_interval", "scheduler_recv_interval"), (1,)),
    **dict.fromkeys(("num_continuous_decode_steps", "schedule_conservativeness"), (1,)),
    "cpu_offload_gb": (0,),
    "offload_group_size": (-1,),
    "max_prefill_tokens": (UNCHUNKED_BUDGET,),
    "schedule_policy": ("fcfs",),
    "swa_full_tokens_ratio": (0.8,),
    "mamba_full_memory_ratio": (0.9,),
    "json_model_override_args": ("{}",),
}
"""Fields that change a run's times unless they are unset or hold one of these."""
_SWITCH = re.compile(r"(enable|disable)_(?!.*(metrics|log|report|trace|parser|outlines|check))")
_GRAPH_LIMITS = ("cuda_graph_max_bs", "cuda_graph_max_bs_decode")


def positive(fields: Mapping[str, Any], *names: str) -> float | None:
    """The first of these that is a positive, finite number."""
    for value in map(fields.get, names):
        if isinstance(value, str) and re.fullmatch(r"\d{1,15}(\.\d{0,20})?", value):
            value = float(value)
        if type(value) in (int, float) and 1e-9 < value < 1e15:  # type: ignore[operator]
            return float(value)  # type: ignore[arg-type]
    return None


def server_of(result: Mapping[str, Any]) -> Mapping[str, Any]:
    server = result.get("server_info")
    return server if isinstance(server, dict) else {}


@functools.lru_cache(maxsize=4096)
def _is_setting(name: str) -> bool:
    return column_of(SERVING_FORMAT, name) not in (None, *_NOT_SETTINGS)


def settings(result: Mapping[str, Any], overridden: Collection[str] = ()) -> Values:
    """The settings by column.

    One that cannot be read refuses the run, unless a flag overrides it.
    """
    server = server_of(result)
    if server.get("disaggregation_mode") in ("prefill", "decode") or "prefill" in server:
        raise RooflabError(say("error.results.disaggregated"))
    cells: dict[str, object] = {"engine": "sglang"} if "tp_size" in server else {}
    for name, value in {**result, **server}.items():
        if not _is_setting(name):
            continue
        try:
            read_cells(SERVING_FORMAT, {name: value})
        except RooflabError:
            column = column_of(SERVING_FORMAT, name)
            if ("weights" if column in PRECISION_COLUMNS else column) not in overridden:
                raise
        else:
            cells[name] = value
    values = read_cells(SERVING_FORMAT, cells)
    if values.get("dtype") in ("auto", "bf16"):
        del values["dtype"]
    if positive(server, "chunked_prefill_size"):  # already divided among the DP ranks
        values["chunk"] = values.pop("chunked_prefill_size")
    convert_layout(values)
    convert_drafts(values)
    return values


def weights_gib(result: Mapping[str, Any]) -> float | None:
    """The memory that the weights took on the first GPU."""
    match server_of(result).get("internal_states"):
        case [{"memory_usage": dict(usage)}, *_]:
            return positive(usage, "weight")
    return None


def _unused(result: Mapping[str, Any], per_rank: float) -> Iterator[str]:
    for name, value in result.items():
        if name in _RUN_DEFAULTS:
            is_unused = value not in (None, *_RUN_DEFAULTS[name])
        else:
            is_read = _FIGURES_AND_LABELS.fullmatch(name) or _is_setting(name)
            is_unused = value is not None and not is_read
        if is_unused:
            yield name
    server = server_of(result)
    for name, value in server.items():
        if name in _SERVER_DEFAULTS:
            is_unused = value not in (None, "", [], *_SERVER_DEFAULTS[name])
        elif name in _GRAPH_LIMITS:
            is_unused = (positive(server, name) or per_rank) < per_rank
        else:
            is_unused = value is True and bool(_SWITCH.match(name)) and not _is_setting(name)
        if is_unused:
            yield name


def unused(result: Mapping[str, Any], per_rank: float) -> tuple[str, ...]:
    """The unread fields that could change the answer. `per_rank` is the concurrency per rank."""
    return tuple(_unused(result, per_rank))
