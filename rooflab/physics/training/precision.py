"""One training step under each precision recipe."""

from __future__ import annotations

from rooflab.formula import Sym, at, named, total, variable, where
from rooflab.physics.training import figures, recipes, step
from rooflab.physics.training.forward import FORWARD
from rooflab.physics.training.inputs import AXES, PRECISIONS, TITAN, chosen
from rooflab.physics.training.passes import COMPUTE, Pass

PRODUCTS = ("forward", "dgrad", "wgrad")
_QUANTISED = {(kind, x.name) for kind, f in FORWARD.items() for x in f.linears if x.quantised}
_COVERED = [x for x in COMPUTE if x.role == "matmul" and (x.kind, x.name) in _QUANTISED]


def _seconds(passes: list[Pass]) -> Sym:
    return figures.figure(step.summed(passes))


_products_s = named("recipe_products_s", _seconds(_COVERED), "s")
_NAMED_PARTS = {
    "products": _products_s,
    "casts": named(
        "casts_s", _seconds([x for x in COMPUTE if x.name in ("cast", "weight_cast")]), "s"
    ),
    "attention": named("cores_s", _seconds([x for x in COMPUTE if x.role == "core"]), "s"),
    "communication": figures.PHASE_S["communication"],
}
PARTS = {**_NAMED_PARTS, "rest": figures.STEP_S - total(_NAMED_PARTS.values())}
"""These parts add up to the step. A recipe speeds up `products`, and adds `casts`."""


def _in(recipe: str, value: Sym) -> Sym:
    return at(value, train_precision=PRECISIONS.index(recipe))


_RATE = figures.HEADLINE["tokens_per_s_per_gpu"]
_BF16_RATE = named(
    "bf16_training_rate",
    at(_in("bf16", _RATE), **{f"train_{axis}": variable(f"bf16_{axis}") for axis in AXES}),
)
"""The BF16 rate on BF16's own best layout, or on the layout that is given."""
_BF16_PRODUCTS_S = named("bf16_products_s", _in("bf16", _products_s), "s")

FIGURES = {
    "runs": ~recipes.LACKS_CORES,
    "dropped": TITAN & (chosen("precision", "fp8") | chosen("precision", "fp8_block")),
    "peak": recipes.PEAK,
    "value_bits": 8 * recipes.VALUE_BYTES,
    "weight_bits": 8 * recipes.WEIGHT_BYTES,
    "cast_bytes": where(recipes.LOW_PRECISION, recipes.CAST_BYTES, 0),
    "copy_bytes": where(recipes.LOW_PRECISION, recipes.COPIES * recipes.WEIGHT_BYTES, 0),
    **{f"{phase}_s": _seconds([x for x in _COVERED if x.phase == phase]) for phase in PRODUCTS},
    "products_speedup": _BF16_PRODUCTS_S / _products_s,
    "casts_s": PARTS["casts"],
    "speedup": _RATE / _BF16_RATE,
    **{name: figures.HEADLINE[name] for name in ("step_s", "tokens_per_s_per_gpu", "mfu")},
    **{name: figures.MEMORY[name] for name in ("weights_bytes", "activation_bytes", "used_bytes")},
    "fits": figures.FITS,
    "has_headroom": figures.HAS_HEADROOM,
    "recompute": figures.SETTINGS["recompute"],
}
BF16_SHARE = _BF16_PRODUCTS_S / _in("bf16", figures.STEP_S)
"""How much of a BF16 step any recipe can speed up."""


def of_recipe(recipe: str) -> dict[str, Sym]:
    return {name: _in(recipe, value) for name, value in FIGURES.items()}
