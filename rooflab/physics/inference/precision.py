"""What a number format changes: bytes, the peak, one matmul, the whole step and its memory."""

from __future__ import annotations

from rooflab.formula import Frame, Sym, at, ceil, minimum, mix, named, or_else, variable, where
from rooflab.physics.inference import memory, phases
from rooflab.physics.inference.chunking import CHUNK
from rooflab.physics.kernels.matmul import GEMM, gemm
from rooflab.physics.kernels.pointwise import pointwise
from rooflab.physics.kernels.standalone import WEIGHT_DTYPES
from rooflab.physics.system import formats
from rooflab.physics.system.formats import BF16_BYTES, UNQUANTISED, WeightFormat, code
from rooflab.physics.system.inputs import CONTEXT, HIDDEN, MAX_WIDTH, Input
from rooflab.physics.system.layout import DENSE_FORMAT, PP
from rooflab.physics.system.levels import BASES, BASIS_CHOSEN
from rooflab.physics.system.rules import remark

INPUTS = (
    Input("gemm_k", 0, low=0, high=MAX_WIDTH),
    Input("gemm_n", 0, low=0, high=4 * MAX_WIDTH),
)


COMPARED = ("bf16", "fp8_tensor", "fp8_block", "mxfp8", "nvfp4", "mxfp4", "mxfp4_a16", "int4")
"""The formats that `#infer/precision` sets side by side."""

_k, _n = (entry.value for entry in INPUTS)
D_IN = or_else(_k, HIDDEN)
D_OUT = or_else(_n, 4 * D_IN)
_ROWS = variable("gemm_rows")
_seqs = ceil(memory.RANK_SEQS / PP)
STEP_ROWS = named("step_rows", where(phases.PREFILLS, minimum(CHUNK, _seqs * CONTEXT), _seqs))
"""The tokens that one matmul of the question's step takes."""

_BASES = [
    (chosen, Frame.of(level=int(level), prefill_seqs=phases.PREFILLS))
    for chosen, level in zip(BASIS_CHOSEN, BASES.values(), strict=True)
]
_BITS = named("math_bits", formats.math_bits(DENSE_FORMAT))
_GEMM = gemm(m=_ROWS, k=D_IN, n=D_OUT, weight_format=DENSE_FORMAT)
_GEMM_S = named("gemm_s", mix(_GEMM.seconds, _BASES), "s")
_GEMM_SPEEDUP = named("bf16_gemm_s", at(_GEMM_S, weights=UNQUANTISED), "s") / _GEMM_S

_BF16 = {"weights": UNQUANTISED, "expert_weights": UNQUANTISED}
BF16_STEP_S = named("bf16_step_s", at(phases.STEP_S, kv=formats.cache_code("bf16"), **_BF16), "s")
SPEEDUP = BF16_STEP_S / phases.STEP_S
_fp8_cache_s, _bf16_cache_s = (
    at(phases.STEP_S, kv=formats.cache_code(name)) for name in ("fp8", "bf16")
)
_would_be_slower = formats.KV_BYTES.eq(BF16_BYTES) & (_fp8_cache_s > 1.05 * _bf16_cache_s)
FINDINGS = [remark("fp8_cache_slower", _would_be_slower)]
"""Once a narrow cache is chosen, the step's own findings say so."""


def _quantise(weight_format: WeightFormat) -> dict[str, Sym]:
    """The cost of quantising a matmul's input, if that were not fused into the kernel before."""
    values = named("values", _ROWS * D_IN)
    scale_bytes = formats.scale_bytes(weight_format.input_scale)
    read = pointwise(min_bytes=BF16_BYTES * values)
    cast = pointwise(min_bytes=values * (BF16_BYTES + _BITS / 8 + scale_bytes))
    searches = weight_format.input_reads - 1
    return {
        "quantise_bytes": where(_BITS < 16, cast.min_bytes + searches * read.hbm_bytes, 0),
        "quantise_s": where(_BITS < 16, mix(cast.seconds + searches * read.seconds, _BASES), 0),
    }


def of_matmul(name: str) -> dict[str, Sym]:
    """A format's figures for one matmul of the step's tokens.

    Its `curve` is at `gemm_rows` rows.
    """
    widened = _BITS > formats.WEIGHT_FORMATS[name].math_bits
    timed = GEMM.cell(formats.timed_as(DENSE_FORMAT))
    figures = {
        "bits_per_weight": 8 * formats.bytes_per_weight(DENSE_FORMAT),
        "math_bits": _BITS,
        "peak": formats.peak(_BITS),
        "widened": widened,
        "borrowed": widened | timed.unmeasured | (name not in WEIGHT_DTYPES.values()),
        "gemm_s": _GEMM_S,
        "gemm_speedup": _GEMM_SPEEDUP,
        **_quantise(formats.WEIGHT_FORMATS[name]),
    }
    return {
        **{key: at(x, weights=code(name), gemm_rows=STEP_ROWS) for key, x in figures.items()},
        "curve": at(_GEMM_SPEEDUP, weights=code(name)),
    }


def of_step(name: str, kv: str) -> dict[str, Sym]:
    """The question's step with dense and expert weights in one format, and the cache in another."""
    settings = {"weights": code(name), "expert_weights": code(name), "kv": formats.cache_code(kv)}
    step_s = named("step_s", at(phases.STEP_S, **settings), "s")
    return {
        "step_s": step_s,
        "speedup": BF16_STEP_S / step_s,
        "weights_bytes": at(memory.MEMORY["weights_bytes"], **settings),
        "extrapolated": at(phases.EXTRAPOLATED, **settings) | (name not in WEIGHT_DTYPES.values()),
        "fits": at(memory.FITS, **settings),
    }
