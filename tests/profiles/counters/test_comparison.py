"""Counter files beside the estimate of a step."""

import pytest

import rooflab

SUMMARY = """Time (%),Total Time (ns),Instances,Name
75.0,30000000,1280,nvjet_tst_64x8_64x16_4x1_v_bz_TNT
25.0,10000000,320,flash_fwd_splitkv_kernel
"""
STEP = {"model": "llama31_8b", "hw": "H100", "layout": "tp1", "batch": 1, "context": 1024}


@pytest.fixture
def summary(tmp_path):
    (tmp_path / "kernels.csv").write_text(SUMMARY)
    return tmp_path / "kernels.csv"


def test_times_are_per_step_once_the_steps_are_counted(summary):
    found = rooflab.trace(summary, step_count=10, **STEP).comparison
    matmul, attention, *_ = found.rows
    assert (matmul.name, attention.name) == ("matmul", "attention")
    assert (matmul.measured_s, attention.measured_s) == pytest.approx((3e-3, 1e-3))
    # The matrices hold 15 GB, which take 4.5 ms at the 3.35 TB/s of an H100.
    assert 4.5e-3 < matmul.estimated_s < found.estimated_s < rooflab.infer(**STEP).step_s


def test_without_a_count_only_shares_are_compared(summary):
    result = rooflab.trace(summary, **STEP)
    rows = result.to_dict()["comparison"]["rows"]
    assert [(x["measured_share"], x["measured_s"]) for x in rows[:2]] == [
        (0.75, None),
        (0.25, None),
    ]
    assert sum(row["estimated_share"] for row in rows) == pytest.approx(1)
    assert "--step-count" in result.notes[-1]


def test_it_asks_for_what_is_missing(summary):
    result = rooflab.trace(summary, hw="H100")
    assert result.comparison is None
    assert result.notes[-1].startswith("Give --model to")
