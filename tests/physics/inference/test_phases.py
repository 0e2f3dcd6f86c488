"""Whole steps: outside checks, and what must hold for any question."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import rooflab
from rooflab import RooflabError
from rooflab.catalog import load_catalog
from rooflab.estimate.setup import Setup
from rooflab.formula import evaluate
from rooflab.physics.inference import memory, phases
from rooflab.physics.system.inputs import QUESTION

CATALOG = load_catalog()


@pytest.mark.parametrize(
    ("engine", "hbm_bytes", "flops"), [("sglang", 23.5e9, 37.1e9), ("vllm", 27.5e9, 41.3e9)]
)
def test_kimi_k3_agrees_with_k3_inference_calculator(engine, hbm_bytes, flops):
    result = rooflab.infer("kimik3", "B300", layout="tp8", engine=engine, batch=1, basis="ideal")
    assert result.memory.weights_bytes == pytest.approx(206.6e9, rel=0.05)
    assert result.hbm_bytes == pytest.approx(hbm_bytes, rel=0.05)
    assert result.flops == pytest.approx(flops, rel=0.05)


@pytest.mark.parametrize(
    ("hw", "layout", "batch", "sliced"),
    [
        ("B300", "tp8", 12, True),
        ("B300", "tp8", 13, False),
        ("B300", "tp4", 1, False),
        ("H200", "tp8", 1, False),
    ],
)
def test_the_latent_shortcut_is_for_few_tokens_on_blackwell_at_tp8(hw, layout, batch, sliced):
    result = rooflab.infer("kimik3", hw, layout=layout, batch=batch, basis="ideal")
    assert ("latent_gather" in [k.name for k in result.kernels]) == sliced


def a800_speed_up(model, batch):
    a800, h20 = (
        rooflab.infer(model, hw, layout="tp4", batch=batch, context=128, basis="ideal").step_s
        for hw in ("A800", "H20")
    )
    return h20 / a800


def test_a800_against_h20_goes_from_the_bandwidth_ratio_to_a_win():
    small, large = a800_speed_up("llama2_70b", [1, 512])
    assert round(small, 2) == 0.51
    assert large > 1


def test_experts_keep_h20_ahead_until_a_batch_of_250_to_300():
    assert (a800_speed_up("mixtral_8x7b", np.arange(1, 251)) < 1).all()
    assert (a800_speed_up("mixtral_8x7b", np.arange(300, 1025)) > 1).all()


def test_one_token_takes_as_long_as_reading_the_weights():
    result = rooflab.infer("llama31_8b", "H100", batch=1, context=1, basis="ideal")
    weights = 2 * (8_030_261_248 - 128_256 * 4096)
    assert result.step_s == pytest.approx(weights / 3350e9, rel=1e-3)
    assert result.bound == "memory"


def test_a_pipeline_step_is_the_latency_of_one_micro_batch_through_all_stages():
    result = rooflab.infer("llama31_8b", "H100", layout="pp2", batch=2, context=1, basis="ideal")
    # Both micro-batches pass through the last stage, which is the slower: it has the head.
    last_stage = 2 * (16 * 218_103_808 + 128_256 * 4096)
    assert result.hbm_bytes == pytest.approx(2 * last_stage, rel=1e-3)
    assert result.step_s == pytest.approx(2 * last_stage / 3350e9, rel=1e-3)


@pytest.mark.parametrize(
    ("hw", "weights", "tflops"),
    [
        ("B200", "nvfp4", 9000),
        ("B200", "fp8", 4500),
        ("H100", "fp8", 1979),
        ("H100", "nvfp4", 989),
        ("A100", "fp8", 312),
    ],
)
def test_a_format_without_cores_saves_bytes_but_not_arithmetic(hw, weights, tflops):
    result = rooflab.infer("llama31_8b", hw, phase="prefill", weights=weights, basis="ideal")
    (up,) = [k for k in result.kernels if k.name == "up"]
    assert up.flops / up.busy_s == pytest.approx(tflops * 1e12)


def random_questions(model, points=400):
    """Valid questions about one model, in which every other variable is an array."""
    rng = np.random.default_rng(model.order)
    drawn = 20 * points
    arrays = {}
    for options in (
        [gpu.variables() for gpu in CATALOG.gpus],
        [topology.variables() for topology in CATALOG.topologies],
        [engine.variables for engine in CATALOG.engine_entries],
    ):
        picks = rng.integers(len(options), size=drawn)
        arrays |= {name: np.array([o[name] for o in options])[picks] for name in options[0]}
    arrays |= {
        n: rng.integers(len(e.choices), size=drawn) for n, e in QUESTION.items() if e.choices
    }
    tp, dp = rng.choice([1, 2, 4, 8, 16], drawn), rng.choice([1, 1, 2, 3, 4, 8], drawn)
    arrays |= {
        "tp": tp,
        "dp": dp,
        "ep": np.choose(rng.integers(3, size=drawn), [1, 2, tp * dp]),
        "dcp": rng.choice([1, 1, 2, 8], drawn),
        "pp": rng.choice([1, 1, 2, 3], drawn),
        "batch": np.floor(2 ** rng.uniform(0, 16, drawn)),
        "context": np.floor(2 ** rng.uniform(0, 24, drawn)),
        "chunk": np.floor(2 ** rng.uniform(0, 18, drawn)) * rng.integers(2, size=drawn),
    }
    bindings = Setup.of(CATALOG, model, "H200", layout="tp1").bind()
    refused = evaluate({"": phases.REFUSED}, bindings.but(**arrays))[""]
    valid = np.flatnonzero(refused == 0)[:points]
    assert len(valid) == points
    return bindings.but(**{name: array[valid] for name, array in arrays.items()})


@pytest.mark.parametrize("model", CATALOG.models, ids=lambda model: model.id)
def test_bases_are_ordered_and_every_breakdown_adds_up(model):
    groups = {
        "headline": phases.HEADLINE,
        "memory": memory.MEMORY,
        "waterfall": phases.WATERFALL,
        "classes": phases.CLASS_S,
        "resources": phases.RESOURCE_S,
        "kernels": {
            **phases.WAITS,
            **{
                (item, call.kernel.name): (row["seconds"], item)
                for item, kind in [*enumerate(item.kind for item in model.items), (-1, "")]
                for call, row in phases.KERNELS
                if call.kind == kind
            },
        },
    }
    outputs = {(group, name): x for group, figures in groups.items() for name, x in figures.items()}
    found = evaluate(outputs, random_questions(model))

    def summed(group):
        return sum(value for (name, _), value in found.items() if name == group)

    for name, value in found.items():
        assert (np.isfinite(value) & (value >= 0)).all(), name
    ideal, operator, modeled, chosen = (
        found["headline", f"{name}_s"] for name in ("ideal", "operator", "modeled", "step")
    )
    assert (ideal > 0).all()
    assert (ideal <= operator).all()
    assert (operator <= modeled).all()
    np.testing.assert_allclose(summed("waterfall"), modeled, rtol=1e-9)
    for group in ("kernels", "classes", "resources"):
        np.testing.assert_allclose(summed(group), chosen, rtol=1e-9, err_msg=group)
    parts = summed("memory") - found["memory", "capacity_bytes"]
    np.testing.assert_allclose(parts, 2 * found["memory", "used_bytes"], rtol=1e-9)


def ids(specs):
    return st.sampled_from([spec.id for spec in specs])


@settings(max_examples=30)
@given(
    model=ids(CATALOG.models),
    hw=ids(CATALOG.gpus),
    engine=ids(CATALOG.engines),
    layout=st.sampled_from(["tp1", "tp3", "tp8", "dp8ep8", "tp2dp4ep8", "tp8dcp2", "tp4pp2"]),
    **{
        name: st.sampled_from(QUESTION[name].choices)
        for name in ("basis", "phase", "weights", "kv")
    },
)
def test_a_question_is_answered_in_full_or_refused_with_a_reason(model, hw, layout, **options):
    try:
        result = rooflab.infer(
            model, hw, layout=layout, batch=[1, 77], context=[[5], [70_001]], **options
        )
    except RooflabError as error:
        start, _, reason = str(error).partition(". ")
        assert start == f"{model} cannot run as {layout}"
        assert len(reason) > 20
        assert "{" not in reason
        return
    for row in result.kernels:
        figures = np.array([row.calls, row.busy_s, row.flops, row.hbm_bytes, row.link_bytes])
        assert (np.isfinite(figures) & (figures >= 0)).all(), row.name
    np.testing.assert_allclose(sum(row.seconds for row in result.kernels), result.step_s, rtol=1e-9)


@pytest.mark.parametrize(
    ("model", "options", "numbers"),
    [
        ("llama31_8b", {"layout": "tp3"}, ["32", "3"]),
        ("llama31_8b", {"layout": "tp8ep8"}, ["experts"]),
        ("llama31_8b", {"layout": "tp8dcp2"}, ["DCP", "2"]),
        ("llama31_8b", {"layout": "tp16", "topology": "pcie"}, ["16", "8"]),
        ("llama31_8b", {"layout": "tp2", "hw": "L40S", "topology": "hgx"}, ["PCIe"]),
        ("mixtral_8x7b", {"layout": "dp16ep16"}, ["16", "8 experts"]),
        ("dsv3", {"layout": "tp4ep8"}, ["8", "4"]),
        ("dsv3", {"layout": "tp4dcp8"}, ["8", "4"]),
        ("dsv3", {"layout": "dp8ep4", "transport": "a2a"}, ["all-to-all"]),
        ("dsv3", {"layout": "dp128", "hw": "GB200"}, ["128", "72"]),
    ],
)
def test_a_layout_that_cannot_run_is_refused_with_its_numbers(model, options, numbers):
    with pytest.raises(RooflabError, match="cannot run as") as caught:
        rooflab.infer(model, **options)
    reason = str(caught.value).partition(". ")[2]
    assert [word for word in numbers if word not in reason] == []


def test_one_prompts_chunks_overlap_across_stages():
    """A dense model at a short context, so that its 8 chunks take nearly equal times."""
    question = {"model": "llama31_70b", "phase": "prefill", "batch": 1, "basis": "operator"}
    one, four, unchunked = (
        rooflab.infer(**question, layout=layout, context=4096, chunk=chunk)
        for layout, chunk in (("tp2", 512), ("tp2pp4", 512), ("tp2pp4", 4096))
    )
    # The last of 8 chunks leaves the last of 4 stages after 8 + 3 stage times, in place of 32.
    assert four.step_s / one.step_s == pytest.approx(11 / 32, rel=0.04)
    assert unchunked.step_s > 0.95 * one.step_s
    assert (four.steps, four.flops) == (8, pytest.approx(one.flops / 4, rel=0.01))
    assert sum(each.seconds for each in four.kernels) == pytest.approx(four.step_s)
    load = {"layout": "tp2pp4", "chunk": 512, "isl": 4096, "concurrency": 1, "basis": "operator"}
    assert rooflab.serve("llama31_70b", **load).ttft_s == pytest.approx(four.step_s, rel=0.04)


@pytest.mark.parametrize(
    ("ranks", "dispatch_us", "combine_us"), [(16, 118, 195), (32, 155, 273), (64, 173, 314)]
)
def test_a_decodes_all_to_all_between_nodes_is_near_deepeps_own_timings(
    ranks, dispatch_us, combine_us
):
    """From DeepEP's documentation: low-latency mode on H800, 128 tokens per rank. No fit saw it."""
    r = rooflab.infer("dsv3", "H800", layout=f"dp{ranks}ep{ranks}", batch=128 * ranks, context=128)
    each_us = {k.name: 1e6 * k.busy_s / k.calls for k in r.kernels if k.calls}
    assert each_us["dispatch"] == pytest.approx(dispatch_us, rel=0.3)
    assert each_us["combine"] == pytest.approx(combine_us, rel=0.3)
