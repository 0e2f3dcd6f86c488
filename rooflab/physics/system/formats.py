"""Number formats: what a value costs to store, and which peak its arithmetic runs at."""

from __future__ import annotations

from dataclasses import dataclass

from rooflab.formula import Num, Sym, ceil, const, lookup, minimum, named, variable, where

BF16_BYTES = 2
FP32_BYTES = 4


@dataclass(frozen=True)
class Format:
    """A weight format. `timed_as` names the measured kernels that stand for it."""

    bytes_per_weight: float
    math_bits: int
    timed_as: str


TIMED_FORMATS = ("bf16", "fp8", "fp8_block", "nvfp4", "mxfp4", "mxfp4_a8", "int4")

# Codes are positions in this table. Code 0 means "as the checkpoint has it".
WEIGHT_FORMATS = {
    "auto": Format(2, 16, "bf16"),
    "bf16": Format(2, 16, "bf16"),
    "fp32": Format(4, 16, "bf16"),  # engines run these few small matrices on the tensor cores
    "fp8": Format(1, 8, "fp8"),  # stands for one of the next three: see `resolve`
    "fp8_tensor": Format(1, 8, "fp8"),
    "fp8_block": Format(1 + 4 / 128**2, 8, "fp8_block"),
    "fp8_block32": Format(1 + 1 / 32**2, 8, "fp8_block"),
    "mxfp8": Format(1 + 1 / 32, 8, "fp8_block"),
    "nvfp4": Format(0.5 + 1 / 16, 4, "nvfp4"),
    "mxfp4": Format(0.5 + 1 / 32, 8, "mxfp4_a8"),  # MXFP8 inputs on GPUs with FP4 cores
    "mxfp4_a16": Format(0.5 + 1 / 32, 16, "mxfp4"),
    "int4": Format(0.5 + 2 / 32, 16, "int4"),  # a BF16 scale for every 32 weights
    "int4_group128": Format(0.5 + 2 / 128, 16, "int4"),
}


@dataclass(frozen=True)
class CacheFormat:
    """Bytes a cached value takes, with its scales, in each kind of cache."""

    value: float
    index_key: float
    recent: float
    """The short window beside a compressed cache, which is never stored in four bits."""


CACHE_FORMATS = {
    "auto": CacheFormat(2, 2, 2),
    "bf16": CacheFormat(2, 2, 2),
    "fp8": CacheFormat(1, 1 + 4 / 128, 1),
    "fp4": CacheFormat(0.5 + 1 / 16, 0.5 + 1 / 32, 1 + 1 / 32),
}

TABLES: dict[str, list[float]] = {
    "format.bytes": [f.bytes_per_weight for f in WEIGHT_FORMATS.values()],
    "format.math_bits": [f.math_bits for f in WEIGHT_FORMATS.values()],
    "format.timed_as": [TIMED_FORMATS.index(f.timed_as) for f in WEIGHT_FORMATS.values()],
    "cache.value_bytes": [f.value for f in CACHE_FORMATS.values()],
    "cache.index_bytes": [f.index_key for f in CACHE_FORMATS.values()],
    "cache.recent_bytes": [f.recent for f in CACHE_FORMATS.values()],
}

PEAK_BF16 = variable("peak_bf16")
PEAK_FP8 = variable("peak_fp8")
PEAK_FP4 = variable("peak_fp4")
PEAK_VECTOR = variable("peak_fp32")


def code(name: str) -> int:
    return list(WEIGHT_FORMATS).index(name)


def bytes_per_weight(weight_format: Num) -> Sym:
    return named("bytes_per_weight", lookup("format.bytes", weight_format), "B")


def math_bits(weight_format: Num) -> Sym:
    """The width that a matmul runs at. Without cores for a format it is widened to BF16."""
    bits = lookup("format.math_bits", weight_format)
    # Cores that apply MX scales came with those for FP4.
    needs_fp4_cores = (bytes_per_weight(weight_format) < 1) | const(weight_format).eq(code("mxfp8"))
    return where(where(needs_fp4_cores, PEAK_FP4, PEAK_FP8) > 0, bits, 16)


def peak(bits: Sym) -> Sym:
    return where(bits.eq(16), PEAK_BF16, where(bits.eq(8), PEAK_FP8, PEAK_FP4))


def timed_as(weight_format: Num) -> Sym:
    """The measured format nearest to how this GPU runs the matmul."""
    index = TIMED_FORMATS.index
    widened = math_bits(weight_format) > lookup("format.math_bits", weight_format)
    fallback = where(bytes_per_weight(weight_format) < 1, index("mxfp4"), index("bf16"))
    return where(widened, fallback, lookup("format.timed_as", weight_format))


def expert_padding(weight_format: Sym, d_model: Sym, width: Sym) -> Sym:
    """Of one expert's matrix on a GPU. MXFP4 kernels take sizes in multiples of 256 and 128."""
    in_mxfp4 = weight_format.eq(code("mxfp4")) | weight_format.eq(code("mxfp4_a16"))
    added = 256 * ceil(d_model / 256) * 128 * ceil(width / 128) - d_model * width
    return where(in_mxfp4, added * bytes_per_weight(weight_format), 0)


def resolve(choice: Sym, shipped: Sym, has_experts: Sym) -> Sym:
    """The format that a choice means for matrices shipped in another.

    Plain `fp8` is the checkpoint's own FP8 recipe if it has one. Otherwise it is what public
    FP8 checkpoints mostly use: block scales for models with experts, else a scale a tensor.
    """
    usual_fp8 = where(has_experts, code("fp8_block"), code("fp8_tensor"))
    ships_fp8 = (shipped > code("fp8")) & (shipped <= code("mxfp8"))
    fp8 = where(ships_fp8, shipped, usual_fp8)
    return where(choice.eq(0), shipped, where(choice.eq(code("fp8")), fp8, choice))


# Without FP4 cores, engines keep a checkpoint's own FP4 cache in FP8.
_own_kv = minimum(variable("shipped_kv"), list(CACHE_FORMATS).index("fp8") + (PEAK_FP4 > 0))
KV_FORMAT = where(variable("kv") > 0, variable("kv"), _own_kv)
KV_BYTES = named("bytes_per_cached_value", lookup("cache.value_bytes", KV_FORMAT), "B")
INDEX_BYTES = named("bytes_per_index_value", lookup("cache.index_bytes", KV_FORMAT), "B")
RECENT_BYTES = named("bytes_per_cached_value", lookup("cache.recent_bytes", KV_FORMAT), "B")
STATE_BYTES = named("bytes_per_state_value", where(variable("state"), BF16_BYTES, FP32_BYTES), "B")
