"""Real counter files, against answers that were worked out apart from rooflab."""

import json

import pytest

import rooflab

PER_KERNEL = "h100-qwen2.5-layer.per_kernel_stats.excerpt.csv"
WHOLE_RUN = "h100-qwen2.5-layer.app_stats.csv"
FIELDS = {
    "time_ns": ("time_s", 1e9),
    "time_us": ("time_s", 1e6),
    "dram_GBps": ("dram_bytes_per_s", 1e-9),
    "tensor_flops": ("flops", 1),
    "flops_per_byte": ("intensity", 1),
    "TFLOPs": ("flops_per_s", 1e-12),
    "thread_insn": ("thread_instructions", 1),
}


def sample(shared, folder, name):
    place = shared / "samples" / folder
    return place / name, json.loads((place / "expected.json").read_text()).get(name)


def assert_rows(rows, expected):
    for row, known in zip(rows, expected, strict=True):
        assert row.name.startswith(known.pop("name_prefix", None) or known.pop("name"))
        known.pop("id", None)
        for key, value in known.items():
            field, scale = FIELDS.get(key, (key, 1))
            found = getattr(row, field)
            assert (found and found * scale) == pytest.approx(value, abs=0.006), key


@pytest.mark.parametrize(
    "name",
    [
        "details-b200-attention-decode.csv",
        "details-bf16-gemm-rules.csv",
        "raw-b200-int8-gemm.csv",
        "raw-vecadd-stdout.csv",
    ],
)
def test_nsight_compute(shared, name):
    path, expected = sample(shared, "ncu", name)
    result = rooflab.trace(path)
    assert [row.flops is None for row in result.rows] == ["TFLOPs" not in k for k in expected]
    assert_rows(result.rows, expected)
    assert result.evidence == "measured"


def test_the_gpu_comes_from_the_file(shared):
    assert rooflab.trace(sample(shared, "ncu", "raw-b200-int8-gemm.csv")[0]).gpu == "B200"
    old = rooflab.trace(sample(shared, "ncu", "raw-vecadd-stdout.csv")[0])
    assert (old.gpu, old.roofs.dram_bytes_per_s) == (None, pytest.approx(320e9, rel=0.002))


def test_nsight_systems(shared):
    path, known = sample(shared, "ncu", "nsys-decode_cuda_gpu_kern_sum.csv")
    result = rooflab.trace(path)
    top = result.rows[0]
    assert (len(result.rows), result.kernels) == (known["rows"], known["launches"])
    assert (round(1e9 * result.time_s), round(1e9 * top.time_s)) == (
        known["total_ns"],
        known["top_ns"],
    )
    assert (top.launches, round(100 * top.share, 2)) == (
        known["top_launches"],
        known["top_share_pct"],
    )
    assert result.classes.get("unrecognised", 0) < 0.05 * result.time_s


def test_gpgpu_sim_log(shared):
    path, known = sample(shared, "accel-sim", "gpgpusim-4.2-mvt.log")
    result = rooflab.trace(path)
    assert_rows(result.rows, known["kernels"])
    assert result.clock_hz == 1e6 * known["core_MHz"]
    assert result.roofs.dram_bytes_per_s == 1e9 * known["dram_peak_GBps"]
    assert result.evidence == "simulated"


def test_accel_sim_statistics(shared):
    path, known = sample(shared, "accel-sim", PER_KERNEL)
    assert rooflab.trace(path).time_s is None
    each, whole = rooflab.trace(path, path.with_name(WHOLE_RUN)).runs
    assert_rows(each.rows, known["kernels"])
    for run in (each, whole):
        assert (run.cycles, run.dram_bytes) == (known["total_cycles"], known["total_dram_bytes"])
        assert 1e6 * run.time_s == pytest.approx(known["total_time_us"], abs=1e-3)
    assert (whole.kernels, whole.rows[0].thread_instructions) == (96, 263858709)


def test_flops_from_shapes_place_a_simulated_kernel(shared):
    path, _ = sample(shared, "accel-sim", PER_KERNEL)
    result = rooflab.trace(path, clock=1980, flops={"128x16_64x11": 2 * 10 * 896 * 9728})
    [row] = [row for row in result.rows if row.flops]
    assert (row.intensity, row.flops_per_s) == pytest.approx((10, 23.47e12), rel=1e-3)
    assert row.bound == "memory"
