"""The recipes side by side, against the formats' definitions."""

import pytest

from rooflab.catalog import load_catalog
from rooflab.estimate.training.setup import TrainingSetup
from rooflab.formula import evaluate
from rooflab.physics.training import contrast, figures, precision
from rooflab.physics.training.inputs import AXES, PRECISIONS


def ask(outputs, hw="B200", **options):
    setup = TrainingSetup.of(load_catalog(), "llama31_8b", hw)
    baseline = {f"bf16_{axis}": 0 for axis in AXES}
    found = evaluate(outputs, setup.checked({"tp": 1, **options}).but(**baseline))
    return {name: float(value) for name, value in found.items()}


@pytest.mark.parametrize(
    ("recipe", "value_bits", "cast_bytes"),
    # A cast reads BF16 once, or twice if it needs the tensor's maximum, and writes two copies.
    [("bf16", 16, 0), ("fp8", 8, 6), ("mxfp8", 8.25, 4.0625), ("nvfp4", 4.5, 5.125)],
)
def test_formats_cost_what_their_definitions_say(recipe, value_bits, cast_bytes):
    found = ask(precision.of_recipe(recipe))
    assert (found["value_bits"], found["cast_bytes"]) == (value_bits, cast_bytes)


@pytest.mark.parametrize(
    ("hw", "expected"), [("A100", PRECISIONS[:1]), ("H100", PRECISIONS[:3]), ("B200", PRECISIONS)]
)
def test_a_recipe_needs_its_tensor_cores(hw, expected):
    runs = ask({name: precision.of_recipe(name)["runs"] for name in PRECISIONS}, hw)
    assert tuple(name for name in PRECISIONS if runs[name]) == expected


def test_ideal_products_run_at_the_peak_and_the_step_gains_less():
    # Two sequences of 8,192 tokens through 32 layers of 218,103,808 weights, at 4.5 PFLOP/s.
    product_s = 2 * (2 * 8192) * 32 * 218_103_808 / 4.5e15
    found = ask(precision.of_recipe("mxfp8"), basis="ideal", recompute="none")
    assert [found[f"{name}_s"] for name in precision.PRODUCTS] == pytest.approx([product_s] * 3)
    assert found["products_speedup"] == pytest.approx(2)
    assert 1 < found["speedup"] < 2


def test_no_part_of_the_step_is_counted_twice():
    parts = ask(precision.PARTS, precision="nvfp4", tp=2, pp=2, recompute="full")
    assert min(parts.values()) > 0


def test_recompute_counts_as_arithmetic_but_not_in_mfu():
    outputs = {"run": contrast.TRAINING["peak_share"], "mfu": figures.HEADLINE["mfu"]}
    kept, redone = (ask(outputs, basis="ideal", recompute=mode) for mode in ("none", "full"))
    assert kept["run"] == pytest.approx(kept["mfu"], rel=0.01)
    # A fourth pass over all but the head.
    assert 1.28 < redone["run"] / redone["mfu"] < 4 / 3
