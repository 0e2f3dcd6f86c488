"""What an engine has no setting for, or refuses to start. All of it can still be priced.

Each limit is a condition here. Which engines have it is data: specs/launch/limits.yaml.
"""

from __future__ import annotations

from collections.abc import Iterable

from rooflab.formula import (
    Num,
    Sym,
    field,
    floor,
    lookup,
    maximum,
    minimum,
    or_else,
    variable,
    where,
)
from rooflab.physics.blocks import Trait, has, max_over_blocks
from rooflab.physics.inference import backends
from rooflab.physics.inference.chunking import CHUNK
from rooflab.physics.inference.workers import IS_WORKER
from rooflab.physics.system import formats
from rooflab.physics.system.architectures import ON_AMD, ON_PCIE
from rooflab.physics.system.formats import KV_BYTES, KV_FORMAT, PEAK_FP4
from rooflab.physics.system.inputs import (
    DEPTH,
    HIDDEN,
    MAX_BATCH,
    MAX_WIDTH,
    QUESTION,
    SERVING,
    VOCAB,
)
from rooflab.physics.system.layout import (
    ALL_TO_ALL,
    DCP,
    DENSE_FORMAT,
    DP,
    EP,
    EXPERT_FORMAT,
    EXPERT_TP,
    GPUS,
    HAS_EXPERTS,
    PP,
    TP,
)
from rooflab.physics.system.rules import Finding, indivisible, refuse

NAMES: list[str] = []
"""The name of every limit, in the order of the table `engine.limits`."""
MAX_DISPATCH_TOKENS = 1024
"""The decode tokens that one GPU can send through DeepEP in a step."""


def shape_key(depth: Num, hidden: Num, vocab: Num) -> Num:
    """One number that tells published models apart."""
    return (vocab * MAX_WIDTH + hidden) * 256 + depth


def _engine_has(limit: str) -> Sym:
    """The table holds 0 for no limit, 1 for every model, or one model's `shape_key`."""
    NAMES.append(limit)
    entry = lookup("engine.limits", variable("engine_profile"), len(NAMES) - 1)
    return entry.eq(1) | entry.eq(shape_key(DEPTH, HIDDEN, VOCAB))


def _limit(name: str, when: Sym, **values: Num) -> Finding:
    return refuse(name, _engine_has(name) & when, **values)


def _none_of(findings: Iterable[Finding]) -> Sym:
    return ~maximum(*(finding.when for finding in findings))


def _chosen(name: str, choice: str) -> Sym:
    return {**QUESTION, **SERVING}[name].equals(choice)


HAS_STATE = has(Trait.RECURRENT_MIXER)
TWO_BATCH = _chosen("overlap", "two_batch") & ALL_TO_ALL
_speculates = ~_chosen("drafter", "none")
REPLAYS_STATE = _speculates & HAS_STATE & _chosen("spec_state", "replay")
_draft_model = _chosen("drafter", "draft_model")
_chains_drafts = _chosen("drafter", "mtp") | _chosen("drafter", "eagle3")
_reads_features = _chosen("drafter", "eagle3") | _chosen("drafter", "block")
_fp4_cache = ~_chosen("kv", "auto") & (KV_BYTES < 1) & ~KV_FORMAT.eq(variable("shipped_kv"))
_mlp_format = or_else(field("all_format"), DENSE_FORMAT)
_shard_multiple = formats.declared(_mlp_format, lambda each: each.shard_multiple)
_uncut_size = max_over_blocks(Trait.DENSE_MLP, _shard_multiple)
_cuts_blocks = max_over_blocks(
    Trait.DENSE_MLP, _shard_multiple & indivisible(field("width"), TP * _shard_multiple)
)
_partial_ep = (EP > 1) & (EXPERT_TP > 1)
_cutlass_experts = has(Trait.STATE_SPACE) | (
    formats.native_math_bits(EXPERT_FORMAT).eq(4) & ON_PCIE
)
"""Whether SGLang picks FlashInfer's CUTLASS kernel for the experts."""
_pools_index_keys = max_over_blocks(Trait.INDEXER, field("pool") > 1)
PAGE_TOKENS = where(_pools_index_keys | has(Trait.COMPRESSED_CACHE), 256, 64)
"""The largest page that SGLang may choose. A rank's chunk must be whole pages."""

FINDINGS = [
    _limit("no_mtp_layer", _chosen("drafter", "mtp") & variable("lacks_mtp")),
    _limit("partial_ep", _partial_ep, ep=EP, gpus=TP * DP),
    _limit("partial_ep_in_kernel", _partial_ep & _cutlass_experts),
    _limit("mixed_attention", (TP > 1) & (DP > 1)),
    _limit("no_dcp", DCP > 1),
    _limit("dcp_needs_latent", (DCP > 1) & has(Trait.KV_HEADS)),
    _limit("dcp_with_fast_backend", (DCP > 1) & backends.REPLACED["sglang_fp8_mla"]),
    _limit("dcp_with_pooled_keys", (DCP > 1) & _pools_index_keys),
    _limit("tp_cuts_fp8_blocks", (TP > 1) & _cuts_blocks, tp=TP, size=_uncut_size),
    _limit("shared_kv_in_pipeline", (PP > 1) & has(Trait.COMPRESSED_CACHE)),
    _limit("dcp_with_shared_kv", (DCP > 1) & has(Trait.COMPRESSED_CACHE)),
    _limit("dcp_with_window", (DCP > 1) & max_over_blocks(Trait.KV_HEADS, field("window") > 0)),
    _limit("model_without_pipeline", PP > 1),
    _limit("model_without_dp", HAS_EXPERTS & (DP > 1) | ALL_TO_ALL),
    _limit("model_needs_full_ep", (EXPERT_TP > 1) & ((EP * DP > 1) | PEAK_FP4.eq(0))),
    _limit("a2a_without_dp", ALL_TO_ALL & DP.eq(1)),
    _limit("a2a_on_pcie", ALL_TO_ALL & ON_PCIE),
    _limit("dp_in_pipeline", (DP > 1) & (PP > 1)),
    _limit("one_node", GPUS > variable("node_gpus")),
    _limit("overlap_in_pipeline", TWO_BATCH & (PP > 1)),
    _limit("overlap_with_state", TWO_BATCH & HAS_STATE),
    _limit("overlap_with_shared_kv", TWO_BATCH & has(Trait.COMPRESSED_CACHE)),
    _limit("overlap_with_vision", TWO_BATCH & (variable("vision_layers") > 0)),
    _limit("no_overlap", TWO_BATCH),
    _limit("nvidia_only", ON_AMD),
    _limit("amd_only", ~ON_AMD),
    _limit("always_mixes", _chosen("prefill_mode", "separate")),
    _limit("never_mixes", _chosen("prefill_mode", "mixed")),
    _limit("chunk_below_page", CHUNK < PAGE_TOKENS, tokens=CHUNK, page=PAGE_TOKENS),
    _limit("no_host_tables", _chosen("tables", "host") & has(Trait.LOOKUP_TABLE)),
    _limit("drafter_in_pipeline", _speculates & (PP > 1)),
    _limit("features_in_pipeline", _reads_features & (PP > 1)),
    _limit(
        "drafter_with_shared_kv",
        _speculates & ~_chosen("drafter", "block") & has(Trait.COMPRESSED_CACHE),
    ),
    _limit("no_draft_model", _draft_model),
    _limit("few_drafts", _chains_drafts & (SERVING["spec_tokens"].value > 4), most=4),
    _limit("draft_model_with_dp", _draft_model & (DP > 1)),
    _limit("draft_model_mixed", _draft_model & _chosen("prefill_mode", "mixed")),
    _limit("no_state_replay", REPLAYS_STATE),
    _limit("replay_in_pipeline", REPLAYS_STATE & (PP > 1)),
    _limit("no_fp4_cache", _fp4_cache),
    _limit("fp4_cache_needs_cores", _fp4_cache & PEAK_FP4.eq(0)),
    _limit("fp4_cache_with_latent", _fp4_cache & has(Trait.LATENT_CACHE) & ~has(Trait.INDEXER)),
    _limit("fp4_cache_with_indexer", _fp4_cache & has(Trait.INDEXER)),
    _limit("fp4_cache_with_drafter", _fp4_cache & (_draft_model | _chosen("drafter", "block"))),
]
"""The limits on a server that both prefills and decodes."""
SUPPORTED = _none_of(FINDINGS)

_OF_A_WORKER = [
    _limit("worker_partial_dcp", (DCP > 1) & (DCP < TP), dcp=DCP, tp=TP),
    _limit("worker_dcp_needs_latent", (DCP > 1) & has(Trait.KV_HEADS)),
    _limit("worker_dcp_with_indexer", (DCP > 1) & has(Trait.INDEXER)),
    _limit("worker_fp4_cache", _fp4_cache),
    _limit("worker_state_replay", REPLAYS_STATE),
]
PREFILL_WORKER_FINDINGS = [
    *_OF_A_WORKER,
    _limit("prefill_worker_dcp", DCP > 1),
    _limit("worker_pipeline_hybrid", (PP > 1) & (HAS_STATE | has(Trait.COMPRESSED_CACHE))),
]
DECODE_WORKER_FINDINGS = [*_OF_A_WORKER, _limit("decode_worker_pipeline", PP > 1)]
"""Disaggregated prefill and decode workers have these further limits."""
PREFILL_WORKER_SUPPORTED = SUPPORTED & _none_of(PREFILL_WORKER_FINDINGS)
DECODE_WORKER_SUPPORTED = SUPPORTED & _none_of(DECODE_WORKER_FINDINGS)

_verified = where(_speculates, SERVING["spec_tokens"].value + 1, 1)
_max_decode_tokens = minimum(
    where(
        _engine_has("dispatch_buffer") & ALL_TO_ALL, MAX_DISPATCH_TOKENS * TP, MAX_BATCH * _verified
    ),
    where(_engine_has("decoding_takes_budget") & ~IS_WORKER, CHUNK, MAX_BATCH * _verified),
)
ENGINE_MAX_RUNNING = maximum(1, floor(_max_decode_tokens / _verified))
"""The most requests per rank that the engine can run, however large its cache is.

A decode worker's token budget is raised to suit, and so is no limit.
"""
