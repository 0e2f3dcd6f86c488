"""What engines and libraries do differently on some GPU architectures."""

from rooflab.formula import Num, Sym, floor, lookup, or_else, variable

COMPUTE_CAPABILITY = variable("compute_capability")
ON_AMD = variable("on_amd")
ON_PCIE = variable("on_pcie")
ON_BLACKWELL_NVLINK = floor(COMPUTE_CAPABILITY).eq(10) & ~ON_PCIE


def with_overrides(setting: str, default: Num) -> Sym:
    """One of the engine's settings on this GPU. In the table of overrides, 0 means none."""
    keys = (variable("engine_index"), variable("architecture_index"))
    return or_else(lookup(f"engine.override.{setting}", *keys), default)
