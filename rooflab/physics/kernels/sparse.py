"""Sparse attention: score every key, select the best, and attend to those."""

from __future__ import annotations

from rooflab.formula import Num, Sym, maximum, named, where
from rooflab.physics.kernels.family import SHARPNESS, Family, blend, seconds, share
from rooflab.physics.kernels.work import SMS, Work, compute_s, memory_s
from rooflab.physics.system.formats import BF16_BYTES, FP32_BYTES, PEAK_BF16, PEAK_FP8, PEAK_VECTOR

SPARSE = Family(
    "sparse_attention",
    ("index", "select", "attend"),
    "attention",
    floor=seconds(8e-6),
    efficiency=share(0.5),
    sharpness=SHARPNESS,
    key_s=seconds(1e-9),
    query_s=seconds(1e-6),
)


def _sparse_kernel(
    op: str, *, flops: Num, peak: Sym, min_bytes: Sym, extra_bytes: Num, queries: Sym, scan: Num
) -> Work:
    """`scan` is the number of keys that one SM walks through for a query."""
    fit = SPARSE.cell(SPARSE.variant(op))
    roof_s = maximum(compute_s(flops, peak), memory_s(min_bytes + extra_bytes))
    busy_s = blend(roof_s / fit("efficiency"), fit("key_s") * scan, fit("sharpness"))
    fitted_s = busy_s + fit("query_s") * queries / SMS
    return Work.fitted(fit, flops, peak, min_bytes, extra_bytes, fitted_s)


def score(
    *, queries: Sym, keys: Sym, stored: Sym, heads: Sym, head_dim: Sym, key_bytes: Num, scan: Num
) -> Work:
    """Each query scores `keys` of the `stored` index keys, in FP8 where the GPU has it."""
    return _sparse_kernel(
        "index",
        flops=2 * queries * keys * heads * head_dim,
        peak=where(PEAK_FP8 > 0, PEAK_FP8, PEAK_BF16),
        min_bytes=named("kv_read_bytes", stored * head_dim * key_bytes, "B")
        + queries * heads * head_dim,
        extra_bytes=FP32_BYTES * queries * keys,
        queries=queries,
        scan=scan,
    )


def select(*, queries: Sym, keys: Sym, top_k: Sym) -> Work:
    return _sparse_kernel(
        "select",
        flops=0,
        peak=PEAK_VECTOR,
        min_bytes=FP32_BYTES * queries * top_k,
        extra_bytes=FP32_BYTES * queries * keys,
        queries=queries,
        scan=keys,
    )


def attend(
    *, queries: Sym, keys: Sym, heads: Sym, qk_dim: Sym, v_dim: Sym, kv_read_bytes: Sym
) -> Work:
    """Each query attends to `keys` picked vectors that all its heads share, in BF16."""
    return _sparse_kernel(
        "attend",
        flops=2 * queries * keys * heads * (qk_dim + v_dim),
        peak=PEAK_BF16,
        min_bytes=named("kv_read_bytes", kv_read_bytes, "B")
        + BF16_BYTES * queries * heads * (qk_dim + v_dim),
        extra_bytes=0,
        queries=queries,
        scan=keys,
    )
