"""The calibration agrees with physics on every GPU and engine, measured or not."""

import itertools
import random

import numpy as np
import pytest
import yaml

import rooflab
from rooflab.catalog import load_catalog
from rooflab.catalog.calibration import timed_cells
from rooflab.physics.kernels.family import FAMILIES

CATALOG = load_catalog()
SETUPS = [
    (gpu.id, engine)
    for gpu in CATALOG.gpus
    for engine in ("sglang", "vllm", "atom" if gpu.variables()["on_amd"] else "trtllm")
]
DENSE = (("llama31_8b", "tp1"), ("qwen3_32b", "tp2"), ("llama31_70b", "tp4"))
MOE = (("qwen3_30b", "tp1"), ("dsv3", "tp8"))
ROUNDING = 1.005


def points(seed):
    """Decode steps and prefills, from one short sequence to many long ones.

    The chunk is given, since a format that only just fits would otherwise get a smaller one.
    """
    rng = random.Random(seed)
    batches = [1, *(round(2 ** rng.uniform(0, 9)) for _ in range(15))]
    contexts = [256, *(round(2 ** rng.uniform(8, 15)) for _ in range(15))]
    return [
        {"phase": "decode", "batch": batches, "context": contexts},
        {"phase": "prefill", "batch": 1, "context": contexts, "chunk": 8192},
    ]


def was_timed(family, gpu, engine, variant):
    """On the GPU that it is calibrated as, or for a matmul on any GPU of its architecture."""
    alike = [each.id for each in CATALOG.gpus if each.architecture == gpu.architecture]
    gpus = alike if family in ("gemm", "moe") else [gpu.calibrated_as]
    return any((each, engine, variant, "") in timed_cells(FAMILIES[family]) for each in gpus)


def narrower_formats(gpu, model):
    """The narrow and the wider settings, the note, and the cells that could show it slower."""
    bf16 = {"weights": "bf16", "expert_weights": "bf16", "kv": "bf16"}
    has_experts = CATALOG.model(model).has_experts
    matmuls = ("gemm", "moe") if has_experts else ("gemm",)
    attention = "mla" if model == "dsv3" else "attention"
    fp8 = bf16 | {"weights": "fp8", "expert_weights": "fp8"}
    if gpu.fp8_tflops:
        variant = "fp8_block" if has_experts else "fp8"
        yield fp8, bf16, "than with BF16 weights", [(family, variant) for family in matmuls]
        cells = [(f"{attention}_{phase}", "fp8") for phase in ("decode", "prefill")]
        yield bf16 | {"kv": "fp8"}, bf16, "than with a BF16 cache", cells
    if gpu.fp4_tflops:
        native = "mxfp4" if gpu.variables()["on_amd"] else "nvfp4"
        fp4 = bf16 | {"weights": native, "expert_weights": native}
        yield fp4, fp8, "than with FP8 weights", [(family, "nvfp4") for family in matmuls]


@pytest.mark.parametrize(("hw", "engine"), SETUPS)
def test_a_narrower_native_format_is_slower_only_where_timed_and_then_says_so(hw, engine):
    gpu, rng = CATALOG.gpu(hw), random.Random(hw + engine)
    for (model, layout), point in itertools.product(
        (rng.choice(DENSE), rng.choice(MOE)), points(hw + engine)
    ):
        asked = {"model": model, "layout": layout, "hw": hw, "engine": engine, **point}
        for narrow, wider, note, cells in narrower_formats(gpu, model):
            found = rooflab.infer(**asked, **narrow)
            if (found.step_s > ROUNDING * rooflab.infer(**asked, **wider).step_s).any():
                assert any(was_timed(family, gpu, engine, variant) for family, variant in cells)
                assert any(note in each for each in found.notes), (model, narrow)


@pytest.mark.parametrize(("hw", "engine"), SETUPS)
def test_more_bandwidth_on_the_same_architecture_is_not_slower(hw, engine, tmp_path):
    gpu, rng = CATALOG.gpu(hw), random.Random(hw + engine)
    spec = gpu.model_dump(mode="json", exclude={"sources"}) | {"id": "faster"}
    spec["memory_gb_s"] *= rng.uniform(1.01, 2)
    (tmp_path / "faster.yaml").write_text(yaml.safe_dump(spec))
    model, layout = rng.choice(DENSE + MOE)
    for point in points(hw + engine):
        asked = {"model": model, "layout": layout, "engine": engine, **point}
        faster = rooflab.infer(hw=tmp_path / "faster.yaml", **asked).step_s
        assert (faster <= rooflab.infer(hw=hw, **asked).step_s * (1 + 1e-12)).all()


@pytest.mark.parametrize(
    ("better", "worse"),
    [("H200", "H100"), ("GB200", "B200"), ("GB300", "B300"), ("MI325X", "MI300X")],
)
@pytest.mark.parametrize("engine", ["sglang", "vllm"])
def test_a_sibling_with_more_bandwidth_streams_weights_no_slower(better, worse, engine):
    asked = {"model": "llama31_70b", "layout": "tp1", "batch": np.array([1, 8]), "engine": engine}
    assert (
        rooflab.infer(hw=better, **asked).step_s <= rooflab.infer(hw=worse, **asked).step_s
    ).all()


@pytest.mark.parametrize("engine", ["sglang", "vllm", "trtllm"])
@pytest.mark.parametrize(("model", "layout"), MOE)
def test_an_unmeasured_gpu_does_not_beat_its_better_sibling_in_fp8(model, layout, engine):
    asked = {"model": model, "layout": layout, "engine": engine, "weights": "fp8", "batch": [1, 16]}
    h20, h200 = (rooflab.infer(hw=hw, context="1k", **asked).step_s for hw in ("H20", "H200"))
    assert (h20 > 0.9 * h200).all()


@pytest.mark.parametrize(
    ("hw", "best_tflops"), [("MI300X", 668), ("MI325X", 785), ("MI355X", 1565)]
)
def test_amds_prefill_is_not_faster_than_its_best_measured_gemm(hw, best_tflops):
    found = rooflab.infer("llama31_70b", hw, layout="tp1", phase="prefill", batch=1, context="8k")
    [up] = (kernel for kernel in found.kernels if kernel.name == "up")
    assert up.flops / up.seconds < 1e12 * best_tflops


def test_unpacking_makes_a_weight_only_prefill_slower_than_bf16():
    asked = {"model": "llama31_8b", "hw": "H100", "phase": "prefill", "batch": 1}
    int4, bf16 = (rooflab.infer(weights=each, **asked).step_s for each in ("int4", "bf16"))
    assert 1.05 < int4 / bf16 < 1.3


def test_an_fp8_latent_cache_is_priced_on_the_backend_that_the_command_names():
    asked = {"model": "dsv3", "layout": "tp8", "batch": 64, "context": "32k"}
    fp8 = rooflab.infer(kv="fp8", **asked)
    assert fp8.step_s < rooflab.infer(kv="bf16", **asked).step_s
    assert any("flashmla" in note for note in fp8.notes)
    assert not fp8.extrapolated  # the H200 has serving runs in these formats
    assert rooflab.infer(kv="fp8", hw="H100", **asked).extrapolated


@pytest.mark.parametrize(
    ("asked", "words"),
    [
        ({"model": "dsv3", "kv": "fp8"}, "--attention-backend flashmla"),
        (
            {"model": "qwen3_30b", "engine": "vllm", "weights": "fp8_tensor"},
            "--moe-backend triton",
        ),
        ({"model": "dsv3", "engine": "trtllm", "hw": "B200"}, "moe_config: {backend: TRTLLM}"),
        (
            {"model": "llama31_8b", "hw": "RTXPRO6000", "weights": "fp8"},
            "--quantization modelopt_fp8",
        ),
    ],
)
def test_the_command_selects_the_backend_that_was_priced(asked, words):
    assert words in rooflab.plan(gpus=8, layout="tp8", **asked).launch.command
    elsewhere = rooflab.plan(gpus=8, layout="tp8", **asked | {"hw": "MI355X", "engine": "sglang"})
    assert words not in elsewhere.launch.command


def test_a_slow_backends_own_rows_are_still_priced_as_they_were_timed(tmp_path):
    table = tmp_path / "mla.csv"
    table.write_text(
        "kernel,gpu,engine,dtype,q_heads,qk_dim,v_dim,batch,context_len,time_us\n"
        + "".join(f"mla_decode,H200,sglang,{kv},16,576,512,64,16384,1\n" for kv in ("fp8", "bf16"))
    )
    fp8, bf16 = (row.modeled for row in rooflab.check(table).rows)
    assert 4 <= fp8 / bf16 <= 7  # as the measured rows have it


@pytest.mark.parametrize("engine", ["sglang", "vllm", "trtllm"])
def test_racks_with_the_same_nvlink_communicate_alike(engine):
    asked = {"model": "dsv3", "layout": "tp8", "batch": 1, "context": "1k", "engine": engine}
    gb200, gb300 = (
        [k for k in rooflab.infer(hw=hw, **asked).kernels if k.name == "all_reduce"]
        for hw in ("GB200", "GB300")
    )
    assert sum(k.seconds for k in gb300) == pytest.approx(sum(k.seconds for k in gb200), rel=0.15)
    assert all(k.borrowed for k in gb200)  # no all-reduce was timed across its trays


@pytest.mark.parametrize("engine", ["sglang", "vllm", "trtllm"])
def test_geforce_cards_gain_from_narrow_weights_and_from_their_bandwidth(engine):
    def rate(hw, weights):
        asked = {"model": "llama31_8b", "layout": "tp1", "batch": 1, "engine": engine}
        return rooflab.infer(hw=hw, weights=weights, **asked).tokens_per_s_per_user

    assert rate("RTX5090", "fp8") > 1.3 * rate("RTX5090", "bf16")
    assert rate("RTX4090", "int4") > rate("L40S", "int4")


def test_a_prefill_on_a_half_rate_card_is_near_its_reported_time(tmp_path):
    """Qwen3-4B took a reported 714 ms for 10,000 tokens on an RTX 4090."""
    sizes = {"hidden": 2560, "vocab": 151936, "depth": 36, "max_context": 40960}
    heads = {"heads": 32, "kv_heads": 8, "head_dim": 128, "qk_norm": True}
    blocks = [
        {"kind": "embedding", "layers": 0},
        {"kind": "gqa", "layers": "all", **heads},
        {"kind": "mlp", "layers": "all", "width": 9728},
        {"kind": "head", "layers": "last", "tied": True},
    ]
    spec = {"spec": "model/1", "id": "small", "name": "Small", **sizes, "blocks": blocks}
    (tmp_path / "small.yaml").write_text(yaml.safe_dump(spec))
    found = rooflab.infer(
        model=tmp_path / "small.yaml", hw="RTX4090", phase="prefill", batch=1, context=10_000
    )
    assert found.step_s == pytest.approx(0.714, rel=0.15)
    assert found.ranges["step_s"]["low"] <= 0.714
