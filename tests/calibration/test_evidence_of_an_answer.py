"""An answer says what it rests on, and its range is wider where no run is like it."""

import pytest
from click.testing import CliRunner

import rooflab
from rooflab.calibration.accuracy import accuracy
from rooflab.cli import main

MEASURED = {"model": "llama31_70b", "hw": "H100", "engine": "vllm", "layout": "tp4"}


@pytest.mark.parametrize(
    ("changed", "rests_on", "span"),
    [
        ({}, "runs_and_kernels", "tpot"),
        ({"hw": "MI355X", "engine": "atom"}, "runs", "tpot_unmeasured"),
        (
            {"engine": "trtllm", "hw": "H200", "weights": "fp8", "kv": "fp8"},
            "runs_and_kernels",
            "tpot",
        ),
        ({"hw": "MI355X"}, "other_gpus", "tpot_unmeasured"),
        ({"hw": "H20"}, "other_gpus", "tpot_unmeasured"),
        ({"hw": "A100"}, "kernels", "tpot_unmeasured"),
        ({"layout": "tp4pp2"}, "other_layouts", "tpot_unmeasured"),
        ({"weights": "int4"}, "runs_and_kernels", "tpot_unmeasured"),
    ],
)
def test_the_range_follows_the_evidence(changed, rests_on, span):
    step, served = (ask(**MEASURED | changed) for ask in (rooflab.infer, rooflab.serve))
    assert step.rests_on == served.rests_on == rests_on
    high = accuracy()["ranges"][span]["high"]
    assert step.ranges["step_s"]["high"] == pytest.approx(high * step.step_s)
    assert served.ranges["tpot_s"]["high"] == pytest.approx(high * served.tpot_s)


def test_amds_measured_engines_are_not_extrapolated():
    asked = {"model": "dsv3", "layout": "tp8", "kv": "fp8"}
    assert not rooflab.serve(hw="MI355X", engine="atom", **asked).extrapolated
    assert not rooflab.serve(hw="MI300X", engine="sglang", **asked).extrapolated
    assert rooflab.serve(hw="MI300X", engine="sglang", weights="int4", **asked).extrapolated
    assert (
        rooflab.serve("dsv3", "MI355X", engine="atom", layout="dp8ep8").rests_on == "other_layouts"
    )
    assert rooflab.serve(hw="MI325X", engine="sglang", **asked).extrapolated


def test_the_command_line_counts_the_measurements():
    printed = CliRunner().invoke(main, ["serve", "--hw", "MI355X", "--engine", "atom"]).output
    assert "rests on 99 serving runs of ATOM on MI355X" in " ".join(printed.split())
