"""Softmax attention cores, without their projections. Head counts are one GPU's."""

from __future__ import annotations

from typing import TypedDict

from rooflab.formula import Num, Sym, ceil, const, maximum, minimum, named, sqrt, where
from rooflab.physics.kernels.family import (
    SHARPNESS,
    Cell,
    Family,
    blend,
    factor,
    seconds,
    share,
    tensor_efficiency,
)
from rooflab.physics.kernels.warm import WARM_L2, l2_miss_share
from rooflab.physics.kernels.work import (
    HBM_RATE,
    HOST,
    SMS,
    KeyReduction,
    Work,
    compute_s,
    memory_s,
)
from rooflab.physics.system.formats import BF16_BYTES, PEAK_BF16, PEAK_FP8
from rooflab.physics.system.step_tokens import Queries

_CACHES = ("bf16", "fp8")
_BASE = {
    "floor": seconds(11e-6),
    "compute_efficiency": share(0.65),
    "memory_efficiency": share(0.88),
}
DECODE = Family(
    "attention_decode",
    _CACHES,
    "attention",
    **_BASE,
    softmax_s=seconds(3e-9),
    key_s=seconds(0.2e-9),
    wide_cost=factor(0.05),
    group_s=seconds(0.5e-6),
    dim_s=seconds(10e-9),
    merge_s=seconds(6e-6),
    **WARM_L2,
)
PREFILL = Family(
    "attention_prefill",
    _CACHES,
    "attention",
    **_BASE,
    ramp_keys=factor(500),
    ramp_dims=factor(20),
    wide_cost=factor(0.1),
    tile_share=factor(0.5),
    input_passes=factor(0.5),
    token_s=seconds(0.3e-9),
    **WARM_L2,
)
LATENT_DECODE = Family(
    "mla_decode",
    _CACHES,
    "attention",
    **_BASE,
    spare_groups=factor(0.5),
    key_s=seconds(0.1e-9),
    head_s=seconds(30e-9),
    merge_s=seconds(3e-6),
)
LATENT_PREFILL = Family(
    "mla_prefill",
    _CACHES,
    "attention",
    **_BASE,
    sharpness=SHARPNESS,
    ramp_keys=factor(500),
    spare_waves=factor(0.5),
)
_LATENT_LAUNCHES = HOST("latent_launches")


class KvHeads(TypedDict):
    """What decode and prefill attention both need to know of the cache."""

    kv_heads: Sym
    head_dim: Sym
    cache_bytes: Sym


def _peak(cache_bytes: Num) -> Sym:
    """A cache narrower than BF16 allows FP8 arithmetic, though not every kernel uses it."""
    return where((PEAK_FP8 > 0) & (cache_bytes < BF16_BYTES), PEAK_FP8, PEAK_BF16)


def _widened_bytes(values: Sym, cache_bytes: Sym) -> Sym:
    """Queries and outputs are at best as narrow as the cache. Between kernels they are BF16."""
    return (BF16_BYTES - cache_bytes) * values


def _merge_s(fit: Cell, keys: Sym, split_keys: int) -> Sym:
    """Past about `split_keys` keys, a context is split among SMs and the parts are merged."""
    return fit("merge_s") * keys / (keys + split_keys)


def _wide_cost(fit: Cell, head_dim: Sym) -> Sym:
    """Heads wider than 128 get smaller tiles."""
    return fit("wide_cost") * maximum(0, head_dim / 128 - 1)


def grouped_decode(
    *,
    seqs: Sym,
    keys: Sym,
    heads: Sym,
    kv_heads: Sym,
    head_dim: Sym,
    cache_bytes: Sym,
    warm: bool = False,
) -> Work:
    """Attention with one query per sequence. It reads the cache per KV head, not per query head."""
    flops = 4 * seqs * heads * head_dim * keys
    kv_read = named("kv_read_bytes", 2 * cache_bytes * seqs * kv_heads * head_dim * keys, "B")
    min_bytes = kv_read + 2 * cache_bytes * seqs * heads * head_dim
    peak = _peak(cache_bytes)

    fit = DECODE.cell(cache_bytes < BF16_BYTES)
    groups = named("head_groups", seqs * kv_heads)
    # A group's query heads are padded to 16 rows, and each key costs an SM its softmax besides.
    padded_s = compute_s(flops, peak) * maximum(1, 16 * kv_heads / heads)
    compute = padded_s / tensor_efficiency(fit, peak) + fit("softmax_s") * keys * groups / SMS
    loading_s = memory_s(min_bytes) * l2_miss_share(fit, min_bytes, warm)
    memory = loading_s * (1 + _wide_cost(fit, head_dim)) / fit("memory_efficiency")
    # A context is split among only so many SMs, so its length counts however few the groups.
    span = keys * head_dim / 128
    busy_s = (compute**3 + memory**3 + (fit("key_s") * span) ** 3) ** (1 / 3)
    setup_s = fit("group_s") * sqrt(heads / kv_heads) * groups / SMS + fit("dim_s") * head_dim
    fitted_s = busy_s + setup_s + _merge_s(fit, span, 8192)
    extra_bytes = _widened_bytes(2 * seqs * heads * head_dim, cache_bytes)
    reduction = KeyReduction(groups, keys, heads / kv_heads * head_dim)
    return Work.fitted(fit, flops, peak, min_bytes, extra_bytes, fitted_s, reduction)


def grouped_prefill(
    *,
    queries: Queries,
    window: Num,
    heads: Sym,
    kv_heads: Sym,
    head_dim: Sym,
    cache_bytes: Sym,
    warm: bool = False,
) -> Work:
    """Causal fused attention. The scores never reach HBM, so traffic is linear in the length."""
    keys = queries.keys_per_query(window)
    flops = 4 * queries.tokens * heads * head_dim * keys
    kv_values = 2 * queries.seqs * kv_heads * head_dim * queries.keys_read(window)
    query_values = named("query_values", queries.tokens * heads * head_dim)
    min_bytes = (
        named("kv_read_bytes", cache_bytes * kv_values, "B") + 2 * cache_bytes * query_values
    )
    peak = _peak(cache_bytes)

    fit = PREFILL.cell(cache_bytes < BF16_BYTES)
    ramp = 1 + fit("ramp_keys") / (2 * keys) * sqrt(128 / head_dim)
    tile_s = named("query_tile_s", 4 * 128 * head_dim * keys * SMS / peak, "s")
    # Narrow heads are bound by the softmax.
    slowdown = named("head_slowdown", 1 + fit("ramp_dims") / head_dim + _wide_cost(fit, head_dim))
    compute = (compute_s(flops, peak) * ramp + fit("tile_share") * tile_s) * slowdown
    cold = l2_miss_share(fit, min_bytes, warm)
    busy_s = blend(
        compute / tensor_efficiency(fit, peak),
        cold * memory_s(min_bytes) / fit("memory_efficiency"),
        const(2),
    )
    new_bytes = 2 * BF16_BYTES * queries.tokens * kv_heads * head_dim
    passes_s = cold * named("passes_s", fit("input_passes") * new_bytes / HBM_RATE, "s")
    # Writing a token to its page of the cache takes a thread block, however few its bytes.
    fitted_s = busy_s + passes_s + fit("token_s") * queries.tokens
    extra_bytes = _widened_bytes(2 * query_values, cache_bytes)
    return Work.fitted(fit, flops, peak, min_bytes, extra_bytes, fitted_s)


def latent_decode(
    *, seqs: Sym, keys: Sym, heads: Sym, qk_dim: Sym, v_dim: Sym, cache_bytes: Sym
) -> Work:
    """Absorbed MLA.

    All heads share one cached vector of `qk_dim`, whose first part is the value.
    """
    flops = 2 * seqs * heads * keys * (qk_dim + v_dim)
    kv_read = named("kv_read_bytes", cache_bytes * seqs * keys * qk_dim, "B")
    min_bytes = kv_read + cache_bytes * seqs * heads * (qk_dim + v_dim)
    peak = _peak(cache_bytes)

    fit = LATENT_DECODE.cell(cache_bytes < BF16_BYTES)
    tiles = ceil(heads / 64)
    groups = named("head_groups", seqs * tiles)
    roof_s = blend(
        compute_s(flops, peak) / tensor_efficiency(fit, peak),
        memory_s(min_bytes) / fit("memory_efficiency"),
        const(2),
    )
    busy_s = blend(roof_s * (1 + fit("spare_groups") / groups), fit("key_s") * keys, const(2))
    # Each head's query is loaded, and its parts merged and written, however short the context.
    setup_s = fit("head_s") * named("heads_per_sm", seqs * heads / SMS)
    fitted_s = busy_s + setup_s + _merge_s(fit, keys, 2048) * sqrt(heads / 32)
    extra_bytes = _widened_bytes(seqs * heads * (qk_dim + v_dim), cache_bytes)
    reduction = KeyReduction(groups, keys, heads / tiles * v_dim)
    return Work.fitted(
        fit, flops, peak, min_bytes, extra_bytes, fitted_s, reduction, _LATENT_LAUNCHES
    )


def latent_prefill(
    *, queries: Queries, heads: Sym, qk_dim: Sym, v_dim: Sym, key_values: Sym, cache_bytes: Sym
) -> Work:
    """Expanded MLA. `key_values` counts the key and value elements of one token, over all heads."""
    keys = queries.keys_per_query()
    flops = 2 * queries.tokens * heads * keys * (qk_dim + v_dim)
    values = queries.tokens * heads * (qk_dim + v_dim) + queries.seqs * queries.length * key_values
    min_bytes = cache_bytes * values
    peak = _peak(cache_bytes)

    fit = LATENT_PREFILL.cell(cache_bytes < BF16_BYTES)
    tiles = named("query_tiles", queries.tokens * heads / 128)
    ramps = (1 + fit("ramp_keys") / (2 * keys)) * (
        1 + fit("spare_waves") * minimum(SMS, SMS / tiles)
    )
    fitted_s = blend(
        compute_s(flops, peak) * ramps / tensor_efficiency(fit, peak),
        memory_s(min_bytes) / fit("memory_efficiency"),
        fit("sharpness"),
    )
    extra_bytes = _widened_bytes(values, cache_bytes)  # the expanded K and V are not cache either
    return Work.fitted(
        fit, flops, peak, min_bytes, extra_bytes, fitted_s, launches=_LATENT_LAUNCHES
    )
