"""Number formats: their bytes, peaks and speed-ups, worked by hand."""

import pytest

import rooflab
from rooflab.catalog import load_catalog
from rooflab.estimate.options import encode_all
from rooflab.estimate.setup import Setup
from rooflab.formula import evaluate
from rooflab.physics.inference import precision
from rooflab.physics.system.inputs import QUESTION

INPUTS = {**QUESTION, **{entry.name: entry for entry in precision.INPUTS}}
SQUARE = {"gemm_k": 8192, "gemm_n": 8192, "basis": "ideal"}


def figures(outputs, hw, model="llama31_8b", **options):
    setup = Setup.of(load_catalog(), model, hw, layout="tp1")
    return evaluate(outputs, setup.checked(encode_all(INPUTS, options)))


def each(figure, hw, **options):
    outputs = {name: precision.of_matmul(name)[figure] for name in precision.COMPARED}
    return [float(value) for value in figures(outputs, hw, **options).values()]


def test_bits_include_the_scales():
    expected = [16, 8, 8.002, 8.25, 4.5, 4.25, 4.25, 4.5]
    assert each("bits_per_weight", "B200") == pytest.approx(expected, abs=1e-4)


@pytest.mark.parametrize(
    ("hw", "tflops"),
    [
        ("A100", [312] * 8),
        ("H100", [989, 1979, 1979, 989, 989, 989, 989, 989]),
        ("B300", [2250, 4500, 4500, 4500, 13500, 4500, 2250, 2250]),
    ],
)
def test_which_peak_applies(hw, tflops):
    assert each("peak", hw) == pytest.approx([1e12 * peak for peak in tflops])


def test_one_token_gains_the_ratio_of_bytes():
    expected = [16 / bits for bits in (16, 8, 8.002, 8.25, 4.5, 4.25, 4.25, 4.5)]
    assert each("gemm_speedup", "B200", batch=1, **SQUARE) == pytest.approx(expected, rel=0.002)


def test_many_tokens_gain_the_ratio_of_peaks():
    found = each("gemm_speedup", "B200", phase="prefill", **SQUARE)
    assert found == pytest.approx([1, 2, 2, 2, 4, 2, 1, 1])


def test_quantisation_traffic():
    # A value is read in BF16 (twice for a tensor's scale), and written with its share of a scale.
    per_value = [0, 5, 3 + 4 / 128, 3 + 1 / 32, 2.5 + 1 / 16, 3 + 1 / 32, 0, 0]
    found = each("quantise_bytes", "B200", batch=10, **SQUARE)
    assert found == pytest.approx([81_920 * size for size in per_value])
    assert each("quantise_s", "A100") == [0] * 8


def test_a_format_s_step_is_that_of_infer():
    def infer(weights, kv):
        given = {"weights": weights, "expert_weights": weights, "kv": kv}
        return rooflab.infer(model="qwen35", hw="B200", layout="tp1", **given)

    found = figures(precision.of_step("nvfp4", "fp8"), "B200", "qwen35", weights="int4")
    narrow, plain = infer("nvfp4", "fp8"), infer("bf16", "bf16")
    assert found["step_s"] == pytest.approx(narrow.step_s)
    assert found["speedup"] == pytest.approx(plain.step_s / narrow.step_s)


def test_a_slower_fp8_cache_is_remarked_on():
    # TensorRT-LLM's measured FP8 decode attention on this GPU is slower than its BF16 one.
    setup = Setup.of(load_catalog(), "qwen3_30b", "RTXPRO6000", None, "trtllm", "tp1")

    def remarked(**options):
        asked = encode_all(INPUTS, {"batch": 1, "context": 32768, **options})
        return evaluate({"": precision.FINDINGS[0].when}, setup.checked(asked))[""]

    assert remarked()
    assert not remarked(basis="operator")
    assert not remarked(kv="fp8")
