"""The GPU architectures on which an engine's spec can override its defaults."""

from rooflab.formula import Num, Sym, const, lookup, variable, where
from rooflab.physics.system.formats import PEAK_FP4, PEAK_FP8

ON_PCIE = variable("on_pcie")
ON_BLACKWELL_NVLINK = (PEAK_FP4 > 0) & ~ON_PCIE & ~variable("on_mesh")

ARCHITECTURES = {"ampere": PEAK_FP8.eq(0), "blackwell": ON_BLACKWELL_NVLINK}
"""A GPU's spec names no architecture, so each is recognised by its tensor cores and its links."""


def with_overrides(setting: str, default: Num) -> Sym:
    """One of the engine's settings on this GPU. In the table of overrides, 0 means none."""
    value = const(default)
    for index, applies in enumerate(ARCHITECTURES.values()):
        override = lookup(f"engine.override.{setting}", variable("engine_index"), index)
        value = where(applies & override, override, value)
    return value
