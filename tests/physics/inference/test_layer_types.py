"""A step's time by layer type."""

import pytest

import rooflab
from rooflab.catalog import load_catalog
from rooflab.estimate.setup import Setup
from rooflab.formula import evaluate
from rooflab.physics.inference.layer_types import FIGURES, SPLIT


@pytest.mark.parametrize(
    ("model", "types"),
    [
        ("llama31_70b", {"attention": ["gqa"], "mlp": ["mlp"]}),
        ("qwen35", {"attention": ["gqa"], "linear_attention": ["gdn"], "experts": ["moe"]}),
        (
            "dsv32",
            {"attention": ["mla"], "indexer": ["indexer"], "experts": ["moe"], "mlp": ["mlp"]},
        ),
    ],
)
def test_each_type_is_the_kernels_of_its_blocks(model, types):
    found = evaluate(SPLIT, Setup.of(load_catalog(), model, "H200", layout="tp1").bind())
    step = rooflab.infer(model=model, layout="tp1")
    wanted = {
        name: sum(k.seconds for k in step.kernels if k.block in kinds)
        for name, kinds in types.items()
    }
    wanted["overhead"] = step.step_s - sum(wanted.values())
    assert {name: float(s) for name, s in found.items() if s} == pytest.approx(wanted)


def test_the_cache_is_that_of_one_whole_sequence():
    found = evaluate(FIGURES, Setup.of(load_catalog(), "llama31_70b", "H200").bind())
    assert found["cache_bytes"] == 8192 * 80 * 2 * 8 * 128 * 2
