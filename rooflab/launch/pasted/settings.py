"""Turn an engine's own settings into rooflab's."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping
from typing import Any

from rooflab.catalog.launch_flags import FlagTable
from rooflab.errors import RooflabError
from rooflab.estimate.layouts import layout_name, parse_layout
from rooflab.text import say

ALL_LAYERS = 999
FIELDS = (
    *("engine", "model", "gpus", "layout", "replicas", "quantization", "weights", "kv", "context"),
    *("memory_fraction", "max_requests", "chunk", "drafter", "spec_tokens", "role", "eager"),
    *("transport", "overlap", "prefill_mode", "state", "redundant_experts", "prefix_cache"),
    *("graph_cap", "nodes", "cpu_offload_gib", "kv_cache_bytes", "max_total_tokens"),
    *("chunked_prefill", "overlap_schedule", "quant", "gpu_layers", "cpu_moe_layers", "ubatch"),
    *("cache_type", "flash_attention", "threads", "batch"),
)
"""Every setup has these. It has an engine's other settings only where they are set."""
LAYOUT_PARTS = (
    *("tp", "stage_gpus", "dp", "full_dp", "replicas", "ep", "full_ep", "expert_tp", "pp", "dcp"),
)
DRAFT_COUNTS = ("draft_steps", "verified_tokens", "draft_block")
_QUANT = re.compile(
    r"(?<![A-Za-z\d])(?:I?Q\d(?:_[A-Z\d]{1,3}){1,3}|MXFP4(?:_MOE)?|B?F16|F32)(?![A-Za-z\d])",
    re.IGNORECASE,
)


def settings_of(
    table: FlagTable, own: Mapping[str, Any], hidden: Collection[str] = ()
) -> dict[str, Any]:
    """`own` has the engine's settings by the names of its table. `hidden` ones have no value."""
    own = {name: value for name, value in own.items() if value is not None}
    internal = (*LAYOUT_PARTS, *DRAFT_COUNTS, "repository", "file", "optimization_level")
    setup = dict.fromkeys(FIELDS) | {k: v for k, v in own.items() if k not in internal}
    setup |= {"engine": table.engine, "replicas": 1, **_speculation(own)}
    if not table.of("pp"):
        return setup | _one_machine(own)
    if set(hidden).isdisjoint(LAYOUT_PARTS):
        setup |= _layout(table, own)
    if method := own.get("quantization"):
        (flag,) = table.of("quantization")
        setup["weights"] = weights if (weights := flag.meaning(method)) in flag.words else None
    if own.get("chunk", 1) < 1:
        setup["chunked_prefill"] = False
    no_graphs = own.get("graph_mode", "").upper() == "NONE" or own.get("optimization_level") == "0"
    if no_graphs or (own.get("deepep_mode") == "normal" and own.get("transport") == "a2a"):
        setup["eager"] = True
    return setup


def _layout(table: FlagTable, own: Mapping[str, Any]) -> dict[str, Any]:
    dp, replicas = own.get("dp", 1), own.get("replicas", 1)
    stage = own.get("stage_gpus", own.get("tp", 1) * (dp if table.of("tp") else 1))
    if own.get("full_dp") and dp == 1:
        dp, replicas = (replicas if table.of("replicas") else stage), 1
    elif own.get("full_dp"):
        replicas = 1
    ep = own.get("ep") or max(1, stage // own.get("expert_tp", stage))
    # Where EP is a size, an all-to-all sets it to the whole stage.
    if own.get("full_ep") or (table.of("ep") and own.get("transport") == "a2a"):
        ep = stage
    for part, size in (("dp" if "dp" in own else "replicas", dp), ("ep", ep)):
        if stage % size:
            names = {"part": table.of(part)[0].option, "whole": table.of("stage_gpus")[0].option}
            raise RooflabError(say("table.must_divide", **names, a=size, b=stage))
    sizes = {
        "tp": stage // dp,
        "dp": dp,
        "ep": ep,
        "dcp": own.get("dcp", 1),
        "pp": own.get("pp", 1),
    }
    parse_layout(layout_name(sizes))  # refuses a size beyond rooflab's range
    gpus = stage * sizes["pp"] * replicas * own.get("context_parallel", 1)
    return {"layout": layout_name(sizes), "gpus": gpus, "replicas": replicas}


def _speculation(own: Mapping[str, Any]) -> dict[str, Any]:
    drafter, model = own.get("drafter"), own.get("draft_model", "").lower()
    if drafter in (None, "mtp") and "eagle" in model:
        drafter = "eagle3"
    elif not drafter and model:
        drafter = "ngram" if "ngram" in model else "draft_model"
    elif not drafter and own.get("spec_tokens") and "gpu_layers" not in own:
        drafter = "mtp"
    tokens = own.get("spec_tokens") or own.get("verified_tokens", 1) - 1 or own.get("draft_steps")
    return {"drafter": drafter, "spec_tokens": tokens if drafter else None}


def quant_in(name: str) -> str | None:
    """The GGUF mix that a file's name states."""
    return next((found.upper() for found in reversed(_QUANT.findall(name))), None)


def _one_machine(own: Mapping[str, Any]) -> dict[str, Any]:
    repository, _, tag = own.get("repository", "").partition(":")
    found: dict[str, Any] = {
        "model": repository or own.get("model"),
        "quant": quant_in(tag or own.get("file") or own.get("model", "")),
        "max_requests": own.get("batch"),
    }
    if own.get("devices") == "none":
        found["gpu_layers"] = 0
    elif own.get("split_mode") == "none":
        found["gpus"] = 1
    elif shares := own.get("tensor_split") or own.get("devices"):
        found["gpus"] = sum(bool(share.strip("0. ")) for share in re.split("[,/]", shares)) or None
    placed = own.get("override_tensor", "")
    if re.fullmatch(r"[^\d,]*exps[^\d,]*=CPU", placed) and not re.search("up|down|gate", placed):
        found |= {"cpu_moe_layers": ALL_LAYERS, "override_tensor": None}
    return found
