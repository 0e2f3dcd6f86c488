"""Precision recipes. Each covers the three products of a linear layer, and nothing else."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from rooflab.formula import Sym, const, named, where
from rooflab.physics.system import formats
from rooflab.physics.system.formats import BF16_BYTES
from rooflab.physics.training.inputs import chosen


@dataclass(frozen=True)
class Recipe:
    timed_as: str
    """The weight format whose measured matmuls stand for its own."""
    value_bytes: float
    """An activation or gradient, with its share of the scales."""
    weight_bytes: float
    reads: int
    """Passes that a cast makes over its input. One scale a tensor needs its maximum first."""


RECIPES = {
    "bf16": Recipe("bf16", 2, 2, 0),
    "fp8": Recipe("fp8_tensor", 1, 1, 2),
    "fp8_block": Recipe("fp8_block", 1 + 4 / 128, 1 + 4 / 128**2, 1),
    "mxfp8": Recipe("fp8_tensor", 1 + 1 / 32, 1 + 1 / 32, 1),  # the cores apply the scales
    "nvfp4": Recipe("nvfp4", 0.5 + 1 / 16, 0.5 + 1 / 256, 2),
}


def _of_recipe(value: Callable[[Recipe], float]) -> Sym:
    found = const(value(RECIPES["bf16"]))
    for name, recipe in RECIPES.items():
        found = where(chosen("precision", name), value(recipe), found)
    return found


LOW_PRECISION = ~chosen("precision", "bf16")
FORMAT = _of_recipe(lambda recipe: formats.code(recipe.timed_as))
PEAK = named("recipe_peak", formats.peak(formats.math_bits(FORMAT)), "FLOP/s")
VALUE_BYTES = named("bytes_per_value", _of_recipe(lambda recipe: recipe.value_bytes), "B")
WEIGHT_BYTES = named("bytes_per_weight", _of_recipe(lambda recipe: recipe.weight_bytes), "B")
COPIES = 2
"""Each operand is quantised twice, since its two products sum over different dimensions."""
CAST_BYTES = named(
    "cast_bytes_per_value",
    BF16_BYTES * _of_recipe(lambda recipe: recipe.reads) + COPIES * VALUE_BYTES,
    "B",
)
