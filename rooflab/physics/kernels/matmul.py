"""Dense and grouped matrix products."""

from __future__ import annotations

from rooflab.formula import Num, Sym, ceil, minimum, named, where
from rooflab.physics.kernels.family import (
    SHARPNESS,
    Cell,
    Family,
    Parameter,
    blend,
    factor,
    overlapped_s,
    seconds,
    share,
)
from rooflab.physics.kernels.warm import WARM_L2, l2_miss_share
from rooflab.physics.kernels.work import HBM_RATE, SMS, Work, memory_s
from rooflab.physics.system import formats
from rooflab.physics.system.formats import BF16_BYTES, PEAK_BF16, TIMED_FORMATS

GEMM = Family(
    "gemm",
    TIMED_FORMATS,
    "matmul",
    floor=seconds(4e-6),
    compute_efficiency=share(0.7),
    memory_efficiency=share(0.85),
    sharpness=SHARPNESS,
    input_passes=factor(0.5),
    output_passes=factor(0.3),
    tile_share=factor(0.3),
    **WARM_L2,
)

EXPERTS = Family(
    "moe",
    TIMED_FORMATS,
    "experts",
    floor=seconds(20e-6),
    compute_efficiency=share(0.55),
    memory_efficiency=share(0.85),
    sharpness=SHARPNESS,
    row_passes=factor(3),
    token_passes=factor(3),
    slot_passes=factor(0.5),
    activation_passes=factor(2),
    held_expert_s=seconds(10e-9),
    spare_width=Parameter(32, 1, 1024),
    spare_rows=Parameter(16, 1, 256),
    tile_share=factor(0.3),
)


def _quantised_copy(values: Sym, bits: Sym) -> Sym:
    """The bytes moved to write a matmul's input in a narrower format and to read it back."""
    return where(bits < 16, 2 * values * bits / 8, 0)


def _one_tile_s(depth: Num, peak: Sym) -> Sym:
    """The time for one SM to compute one output tile. No matmul can be faster than that."""
    return named("one_tile_s", 2 * 128 * 128 * depth * SMS / peak, "s")


def gemm(*, m: Sym, k: Num, n: Num, weight_format: Num, groups: Num = 1, cast: bool = True) -> Work:
    """`groups` products x[m, k] @ w[k, n], from BF16 to BF16.

    The cost includes quantising x, unless `cast` is false and x arrives quantised.
    """
    k, n = named("d_in", k), named("d_out", n)
    bits = formats.math_bits(weight_format)
    peak = formats.peak(bits)
    weights = groups * k * n
    flops = 2 * m * weights
    min_bytes = formats.bytes_per_weight(weight_format) * weights + BF16_BYTES * m * groups * (
        k + n
    )

    fit = GEMM.cell(formats.timed_as(weight_format))
    tiled_s = named("tiled_compute_s", 2 * 64 * ceil(m / 64) * weights / peak, "s")
    loading_s = memory_s(min_bytes) * l2_miss_share(fit, min_bytes) / fit("memory_efficiency")
    streaming_s = blend(tiled_s / fit("compute_efficiency"), loading_s, fit("sharpness"))
    busy_s = blend(streaming_s, fit("tile_share") * _one_tile_s(k, peak), fit("sharpness"))
    passed = (fit("input_passes") * k if cast else 0) + fit("output_passes") * n
    passes_s = named("passes_s", BF16_BYTES * m * groups * passed / HBM_RATE, "s")
    extra_bytes = _quantised_copy(m * groups * k, bits) if cast else 0
    return Work.fitted(fit, flops, peak, min_bytes, extra_bytes, busy_s + passes_s)


def experts(
    *,
    tokens: Sym,
    top_k: Sym,
    rows: Sym,
    touched: Sym,
    local_experts: Sym,
    d_model: Sym,
    width: Sym,
    matrices: Num,
    weight_format: Num,
) -> Work:
    """One rank's routed experts: top-k, permute, both matmuls, activation and weighted sum.

    The group's `tokens` send `rows` token-expert pairs to `touched` of this rank's `local_experts`.
    """
    peak = formats.peak(formats.math_bits(weight_format))
    per_expert = named("weights_per_expert", matrices * d_model * width)
    weight_bytes = formats.bytes_per_weight(weight_format) * per_expert * touched
    min_bytes = weight_bytes + 2 * (BF16_BYTES * d_model) * minimum(tokens, rows)

    fit = EXPERTS.cell(formats.timed_as(weight_format))
    tiled_rows = named("tiled_rows", rows + fit("spare_rows") * touched)
    streaming_s = overlapped_s(fit, 2 * tiled_rows * per_expert / peak, memory_s(min_bytes))
    matmuls_s = streaming_s * (1 + fit("spare_width") / width)  # narrow experts are less efficient
    shuffle_s = _shuffle_s(fit, tokens=tokens, top_k=top_k, rows=rows, d_model=d_model, width=width)
    tile_s = fit("tile_share") * _one_tile_s(d_model + width, PEAK_BF16)
    # Each row's activation and its result are written once and read once.
    extra_bytes = 2 * BF16_BYTES * rows * (width + d_model)
    fitted_s = matmuls_s + shuffle_s + tile_s + fit("held_expert_s") * local_experts
    return Work.fitted(fit, 2 * rows * per_expert, peak, min_bytes, extra_bytes, fitted_s)


def _shuffle_s(fit: Cell, *, tokens: Sym, top_k: Sym, rows: Sym, d_model: Sym, width: Sym) -> Sym:
    """The time to permute tokens to their experts and back, and to apply the activation.

    Buffers have a slot for every token-expert pair, whichever rank it goes to.
    """
    per_token = fit("token_passes") + fit("slot_passes") * top_k
    shuffled = (fit("row_passes") * rows + per_token * tokens) * d_model
    activated = fit("activation_passes") * rows * width
    return named("shuffle_s", BF16_BYTES * (shuffled + activated) / HBM_RATE, "s")
