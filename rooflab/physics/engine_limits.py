"""What an engine cannot express, or refuses to start. All of it can still be priced.

Each limit is a condition, and holds for the engines that are calibrated as one that has it.
"""

from __future__ import annotations

from collections.abc import Iterable

from rooflab.formula import Num, Sym, field, maximum, over, variable, where
from rooflab.physics.formats import KV_FORMAT, PEAK_FP4, code
from rooflab.physics.inputs import QUESTION, SERVING
from rooflab.physics.layout import ALL_TO_ALL, DCP, DENSE_FORMAT, DP, EP, EXPERT_TP, PP, TP
from rooflab.physics.rules import Finding, indivisible, refuse

SGLANG, VLLM, TRTLLM = (variable("engine_profile").eq(index) for index in range(3))
ON_AMD = variable("on_mesh")
FP8_BLOCK = 128
MOST_DISPATCHED = 1024
"""The decode tokens that one GPU can send through DeepEP in a step."""


def _chosen(name: str, choice: str) -> Sym:
    entry = {**QUESTION, **SERVING}[name]
    return entry.value.eq(entry.choices.index(choice))


def has(*kinds: str) -> Sym:
    return maximum(0, *(over(kind, 1, "max") for kind in kinds))


def _limit(name: str, engines: Sym, when: Sym, **values: Num) -> Finding:
    return refuse(name, engines & when, **values)


def _none_of(findings: Iterable[Finding]) -> Sym:
    return ~maximum(*(finding.when for finding in findings))


HAS_STATE = has("gdn", "kda", "mamba2")
TWO_BATCH = _chosen("overlap", "two_batch") & ALL_TO_ALL
_speculates = ~_chosen("drafter", "none")
_draft_model = _chosen("drafter", "draft_model")
_mlp_format = where(field("all_format"), field("all_format"), DENSE_FORMAT)
_cuts_blocks = over(
    "mlp", _mlp_format.eq(code("fp8_block")) & indivisible(field("width"), TP * FP8_BLOCK), "max"
)
_pools_index_keys = over("indexer", field("pool") > 1, "max")
PAGE_TOKENS = where(_pools_index_keys | has("shared_kv"), 256, 64)
"""The largest page that SGLang may choose. A rank's chunk must be whole pages."""

_OF_A_LAYOUT = [
    _limit("partial_ep", VLLM, (EP > 1) & (EXPERT_TP > 1), ep=EP, gpus=TP * DP),
    _limit("mixed_attention", TRTLLM, (TP > 1) & (DP > 1)),
    _limit("no_dcp", TRTLLM, DCP > 1),
    _limit("dcp_with_pooled_keys", SGLANG, (DCP > 1) & _pools_index_keys),
    _limit("tp_cuts_fp8_blocks", SGLANG | VLLM, (TP > 1) & _cuts_blocks, tp=TP, size=FP8_BLOCK),
    _limit("a2a_without_dp", VLLM, ALL_TO_ALL & DP.eq(1)),
    _limit("overlap_in_pipeline", VLLM, TWO_BATCH & (PP > 1)),
    _limit("overlap_with_state", SGLANG | VLLM, TWO_BATCH & HAS_STATE),
    _limit("no_overlap", TRTLLM, TWO_BATCH),
]
LAYOUT_EXPRESSIBLE = _none_of(_OF_A_LAYOUT)
"""Needs only the settings of a step, and leaves out what no other layout would mend."""

FINDINGS = [
    *_OF_A_LAYOUT,
    _limit("nvidia_only", TRTLLM, ON_AMD),
    _limit("always_mixes", VLLM | TRTLLM, _chosen("prefill_mode", "separate")),
    _limit("drafter_in_pipeline", SGLANG | TRTLLM, _speculates & (PP > 1)),
    _limit("draft_model_with_dp", SGLANG, _draft_model & (DP > 1)),
    _limit("draft_model_mixed", SGLANG, _draft_model & _chosen("prefill_mode", "mixed")),
    _limit(
        "fp4_cache_needs_cores",
        SGLANG | VLLM | TRTLLM,
        _chosen("kv", "fp4") & ~KV_FORMAT.eq(variable("shipped_kv")) & PEAK_FP4.eq(0),
    ),
]
"""For one ordinary server."""
EXPRESSIBLE = _none_of(FINDINGS)

_OF_A_WORKER = [
    _limit("worker_partial_dcp", VLLM, (DCP > 1) & (DCP < TP), dcp=DCP, tp=TP),
    _limit("worker_dcp_needs_latent", VLLM, (DCP > 1) & has("gqa")),
    _limit("worker_dcp_with_indexer", SGLANG, (DCP > 1) & has("indexer")),
]
PREFILL_WORKER_FINDINGS = [
    *_OF_A_WORKER,
    _limit("prefill_worker_dcp", SGLANG, DCP > 1),
    _limit("worker_pipeline_hybrid", VLLM, (PP > 1) & (HAS_STATE | has("shared_kv"))),
]
DECODE_WORKER_FINDINGS = [
    *_OF_A_WORKER,
    _limit("decode_worker_pipeline", SGLANG | VLLM, PP > 1),
]
"""These two are the further limits on disaggregated workers."""
PREFILL_WORKER_EXPRESSIBLE = EXPRESSIBLE & _none_of(PREFILL_WORKER_FINDINGS)
DECODE_WORKER_EXPRESSIBLE = EXPRESSIBLE & _none_of(DECODE_WORKER_FINDINGS)
