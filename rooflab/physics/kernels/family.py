"""Fitted parameters. Each belongs to a kernel family, a GPU, an engine and a variant."""

from __future__ import annotations

import math
from dataclasses import dataclass

from rooflab.formula import Num, Sym, lookup, minimum, named, variable, where


@dataclass(frozen=True)
class Parameter:
    """`start` is the value before any fit, and `low` and `high` bound the fit."""

    start: float
    low: float
    high: float
    unit: str = ""
    prior_weight: float = 1
    """How much more strongly than usual each of its fitted terms is pulled towards 1."""
    common: bool = False
    """Whether it is the same for every GPU and engine."""
    narrow_ratio: tuple[float, float] = (0, 1)
    """Its least and greatest ratio to the wider format's, in a narrow format that was not timed.

    Only a cell's own timings can show that a narrower format is slower.
    """


NARROW_GAIN = 1.6
"""Half the width halves the arithmetic and the bytes. Kernels may lose all of that but a fifth."""


def seconds(start: float, high: float = 1e-3) -> Parameter:
    return Parameter(start, start / 1000, high, "s")


def share(start: float) -> Parameter:
    return Parameter(start, 0.005, 1, narrow_ratio=(1 / NARROW_GAIN, math.inf))


def factor(start: float, high: float = 1e4, *, narrow: float = 1) -> Parameter:
    return Parameter(start, start / 1000, high, narrow_ratio=(0, narrow))


SHARPNESS = Parameter(2, 1, 8, narrow_ratio=(1, math.inf))

GPU_PROFILE = variable("gpu_profile")
LINKS = ("host", "pcie", "rack")
"""What joins a collective's GPUs: one host's scale-up links, PCIe, or a rack's switches."""

FAMILIES: dict[str, Family] = {}


class Family:
    """Costs that one closed form prices. Its tables are indexed [GPU, engine, variant].

    Those of collectives have the link as a fourth index, and their `library_variants` are the same
    code under every engine.

    A kernel family names its `role` in a step, and is fitted on kernels timed alone. A family
    with no role is what an engine adds to them, and is fitted on serving runs.
    """

    def __init__(
        self,
        name: str,
        variants: tuple[str, ...] = ("all",),
        role: str = "",
        library_variants: tuple[str, ...] = (),
        /,
        **parameters: Parameter,
    ) -> None:
        self.name, self.variants, self.role = name, variants, role
        self.library_variants, self.parameters = library_variants, parameters
        self.links = LINKS if role == "collective" else ()
        FAMILIES[name] = self

    def __call__(self, parameter: str) -> Sym:
        return self.cell(0)(parameter)

    def cell(self, variant: Num, link: Num = 0) -> Cell:
        return Cell(self, variant, link)

    def variant(self, name: str) -> int:
        return self.variants.index(name)


@dataclass(frozen=True)
class Cell:
    """A family's parameters for the GPU and engine in use, and one variant."""

    family: Family
    variant: Num
    link: Num = 0

    def _entry(self, table: str) -> Sym:
        # Two variables name the same engine, so that a fit can vary its costs and not its kernels.
        engine = variable("engine_profile" if self.family.role else "overhead_profile")
        keys = (GPU_PROFILE, engine, self.variant, *([self.link] if self.family.links else []))
        return lookup(f"{self.family.name}.{table}", *keys)

    def __call__(self, parameter: str) -> Sym:
        return named(parameter, self._entry(parameter), self.family.parameters[parameter].unit)

    @property
    def unmeasured(self) -> Sym:
        """Whether no kernel of this very cell was timed, so that shared terms alone price it."""
        return ~(variable("gpu_measured") & self._entry("measured"))


def blend(a: Sym, b: Sym, sharpness: Sym) -> Sym:
    """Combines two costs that partly overlap.

    They add at sharpness 1, and tend to their maximum.
    """
    return (a**sharpness + b**sharpness) ** (1 / sharpness)


def tensor_efficiency(fit: Cell, peak: Sym) -> Sym:
    """The share of its peak that a kernel reaches.

    What feeds the tensor cores is built for the chip's full rate. So a product whose rate is cut,
    such as a GeForce card's, comes that much nearer to its own peak.
    """
    cut_to = where(peak.eq(variable("peak_fp4")), 1, variable("tensor_share"))
    return minimum(variable("best_gemm_share"), fit("compute_efficiency") / cut_to)
