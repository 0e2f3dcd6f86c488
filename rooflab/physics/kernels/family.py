"""Fitted parameters. Each belongs to a kernel family, a GPU, an engine and a variant."""

from __future__ import annotations

from dataclasses import dataclass

from rooflab.formula import Num, Sym, lookup, named, variable


@dataclass(frozen=True)
class Parameter:
    """`start` is the value before any fit, and `low` and `high` bound the fit."""

    start: float
    low: float
    high: float
    unit: str = ""
    prior_weight: float = 1
    """How much more strongly than usual a fit on whole runs is pulled towards `start`."""


def seconds(start: float, high: float = 1e-3) -> Parameter:
    return Parameter(start, start / 1000, high, "s")


def share(start: float) -> Parameter:
    return Parameter(start, 0.005, 1)


def factor(start: float, high: float = 1e4) -> Parameter:
    return Parameter(start, start / 1000, high)


SHARPNESS = Parameter(2, 1, 8)

GPU_PROFILE = variable("gpu_profile")
LINK_PROFILE = lookup("link.profile", GPU_PROFILE, variable("on_pcie"))

FAMILIES: dict[str, Family] = {}


class Family:
    """Costs that one closed form prices. Its tables are indexed [GPU, engine, variant].

    A kernel family names its `role` in a step, and is fitted on kernels timed alone. A family
    with no role is what an engine adds to them, and is fitted on serving runs.
    """

    def __init__(
        self,
        name: str,
        variants: tuple[str, ...] = ("all",),
        role: str = "",
        by: Sym = GPU_PROFILE,
        /,
        **parameters: Parameter,
    ) -> None:
        self.name, self.variants, self.role, self.by = name, variants, role, by
        self.parameters = parameters
        FAMILIES[name] = self

    def __call__(self, parameter: str) -> Sym:
        return self.cell(0)(parameter)

    def cell(self, variant: Num) -> Cell:
        return Cell(self, variant)

    def variant(self, name: str) -> int:
        return self.variants.index(name)


@dataclass(frozen=True)
class Cell:
    """A family's parameters for the GPU and engine in use, and one variant."""

    family: Family
    variant: Num

    def _entry(self, table: str) -> Sym:
        # Two variables name the same engine, so that a fit can vary its costs and not its kernels.
        engine = variable("engine_profile" if self.family.role else "overhead_profile")
        keys = (self.family.by, engine, self.variant)
        return lookup(f"{self.family.name}.{table}", *keys)

    def __call__(self, parameter: str) -> Sym:
        return named(parameter, self._entry(parameter), self.family.parameters[parameter].unit)

    @property
    def unmeasured(self) -> Sym:
        """Whether the parameters were taken from another GPU, engine or precision."""
        return ~(variable("gpu_measured") & self._entry("measured"))


def blend(a: Sym, b: Sym, sharpness: Sym) -> Sym:
    """Combines two costs that partly overlap.

    They add at sharpness 1, and tend to their maximum.
    """
    return (a**sharpness + b**sharpness) ** (1 / sharpness)


def overlapped_s(fit: Cell, compute_s: Sym, memory_s: Sym) -> Sym:
    """Combines the times at datasheet peaks, by a kernel's fitted efficiencies and overlap."""
    return blend(
        compute_s / fit("compute_efficiency"), memory_s / fit("memory_efficiency"), fit("sharpness")
    )
