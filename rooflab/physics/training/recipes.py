"""The chosen precision recipe, which covers the three matmuls of a linear layer and no more."""

from __future__ import annotations

from collections.abc import Callable

from rooflab.formula import Sym, const, named, where
from rooflab.physics.system import formats
from rooflab.physics.system.formats import BF16_BYTES, RECIPES, Recipe
from rooflab.physics.training.inputs import chosen


def _of_recipe(value: Callable[[Recipe], float]) -> Sym:
    found = const(value(RECIPES["bf16"]))
    for name, recipe in RECIPES.items():
        found = where(chosen("precision", name), value(recipe), found)
    return found


LOW_PRECISION = ~chosen("precision", "bf16")
LACKS_CORES = LOW_PRECISION & where(
    _of_recipe(lambda recipe: recipe.needs_fp4_cores), formats.PEAK_FP4, formats.PEAK_FP8
).eq(0)
FORMAT = _of_recipe(lambda recipe: formats.code(recipe.timed_as))
PEAK = named("recipe_peak", formats.peak(formats.math_bits(FORMAT)), "FLOP/s")
VALUE_BYTES = named("bytes_per_value", _of_recipe(lambda recipe: recipe.activation), "B")
WEIGHT_BYTES = named("bytes_per_weight", _of_recipe(lambda recipe: recipe.weight), "B")
COPIES = 2
"""Each operand is quantised twice, since its two products sum over different dimensions."""
CAST_BYTES = named(
    "cast_bytes_per_value",
    BF16_BYTES * _of_recipe(lambda recipe: recipe.cast_reads) + COPIES * VALUE_BYTES,
    "B",
)
