"""Which measured GPU, engine and variant is nearest to one without measurements."""

from __future__ import annotations

from rooflab.catalog.engine import library_engine

ARCHITECTURES = {
    "H100": "hopper",
    "H200": "hopper",
    "B200": "blackwell",
    "B300": "blackwell",
    "GB200": "blackwell",
    "GB300": "blackwell",
    "RTXPRO6000": "workstation",
    "L40S": "workstation",
    "A100": "ampere",
}
_SAME_CHIP = ({"B200", "GB200"}, {"B300", "GB300"})
_ALIKE_VARIANTS = {
    frozenset(("fp8", "fp8_block")): 2,
    # An engine runs each of these pairs through one kernel, so they are nearer than another engine.
    frozenset(("mxfp4", "int4")): 0.9,
    frozenset(("mxfp4_a8", "nvfp4")): 0.9,
}
_ARITHMETIC = {"fp8_block": "fp8", "mxfp4_a8": "fp8", "mxfp4": "unpacked", "int4": "unpacked"}


def arithmetic(variant: str) -> str:
    """What a variant's matmuls run as. Weight-only formats are unpacked to BF16 first."""
    return _ARITHMETIC.get(variant, variant)


def gpu_distance(a: str, b: str) -> float:
    if a == b:
        return 0
    if ARCHITECTURES[a] == ARCHITECTURES[b]:
        return 0.5 if {a, b} in _SAME_CHIP else 0.8
    return 4 if b == "H100" else 5


def _variant_distance(a: str, b: str) -> float:
    if a == b:
        return 0
    return _ALIKE_VARIANTS.get(frozenset((a, b)), 3 if b == "bf16" else 10)


def _engine_distance(a: str, b: str, variant: str) -> float:
    """The engine whose kernels stand for the libraries' is slightly nearer than the others."""
    if a == b:
        return 0
    return 1 if b == library_engine(variant) else 1.05


def distance(a: tuple[str, str, str], b: tuple[str, str, str]) -> float:
    """From the cell `a` to `b`, each a GPU, an engine and a variant.

    Engines share kernel libraries, so another engine is nearer than another precision, and that
    is nearer than another architecture. Weight-only formats multiply as BF16 does.
    """
    by_engine = _engine_distance(a[1], b[1], a[2])
    return gpu_distance(a[0], b[0]) + by_engine + _variant_distance(a[2], b[2])
