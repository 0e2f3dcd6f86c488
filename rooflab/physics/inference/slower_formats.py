"""Remarks on a narrow format that makes a step slower than a wider one would."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from rooflab.formula import Num, Sym, at, floor, maximum, where
from rooflab.physics.inference.step import STEP_S
from rooflab.physics.system import formats
from rooflab.physics.system.formats import BF16_BYTES, KV_BYTES, UNQUANTISED
from rooflab.physics.system.layout import DENSE_FORMAT, EXPERT_FORMAT, HAS_EXPERTS
from rooflab.physics.system.rules import Finding, remark


def _is_native_fp4(weight_format: Sym) -> Sym:
    """A weight-only format computes in BF16, so it is no surprise where FP8 is faster."""
    return (formats.bytes_per_weight(weight_format) < 1) & (formats.math_bits(weight_format) < 16)


_FP8 = formats.code("fp8")
_DENSE_BYTES = formats.bytes_per_weight(DENSE_FORMAT)
_EXPERT_BYTES = where(HAS_EXPERTS, formats.bytes_per_weight(EXPERT_FORMAT), BF16_BYTES)
_IN_FP8 = {
    "weights": where(_DENSE_BYTES < 1, _FP8, DENSE_FORMAT),
    "expert_weights": where(_EXPERT_BYTES < 1, _FP8, EXPERT_FORMAT),
}
_WIDER: dict[str, tuple[Sym, Mapping[str, Num]]] = {
    "slower_than_bf16": (
        (_DENSE_BYTES < BF16_BYTES) | (_EXPERT_BYTES < BF16_BYTES),
        {"weights": UNQUANTISED, "expert_weights": UNQUANTISED},
    ),
    "slower_than_fp8": (
        _is_native_fp4(DENSE_FORMAT) | HAS_EXPERTS & _is_native_fp4(EXPERT_FORMAT),
        _IN_FP8,
    ),
    "slower_than_bf16_cache": (KV_BYTES < BF16_BYTES, {"kv": formats.cache_code("bf16")}),
}
"""For each remark, whether the formats in use are narrower than some others, and those."""


def findings(modeled: Callable[[Sym], Sym]) -> list[Finding]:
    """`modeled` gives a step's value for the question asked, on the modeled basis."""
    found = []
    for code, (is_narrower, wider) in _WIDER.items():
        slowdown = where(is_narrower, modeled(STEP_S) / modeled(at(STEP_S, **wider)), 1)
        percent = maximum(1, floor(100 * slowdown - 99.5))
        found.append(remark(code, slowdown > 1.005, percent=percent))
    return found
