"""A file that is given to the wrong command names the right one."""

import pytest

import rooflab
from rooflab.errors import RooflabError

READ_BY = {
    "samples/torch-profiler/vllm-moe-decode-rocm.json.gz": "trace",
    "samples/ncu/raw-b200-int8-gemm.csv": "trace",
    "samples/ncu": "trace",
    "samples/accel-sim/gpgpusim-4.2-mvt.log": "trace",
    "samples/bench-serving/vllm-qwen3-32b-h200-tp8.json": "check",
    "samples/nccl-tests/h100_8gpu_all_reduce_no_version_line.log": "check",
    "measurements/training.csv": "check",
    "samples/route-trace/gemma.route.csv.gz": "route",
    "samples/route-trace": "route",
}


@pytest.mark.parametrize(("name", "right"), READ_BY.items())
def test_the_other_commands_name_the_right_one(shared, name, right):
    for command in sorted({"trace", "check", "route"} - {right}):
        with pytest.raises(RooflabError, match=f"read it with rooflab {right}$"):
            getattr(rooflab, command)(shared / name)


def test_the_right_command_keeps_its_own_reason(shared):
    with pytest.raises(RooflabError, match="Give --hw"):
        rooflab.check(shared / "samples/bench-serving/vllm-qwen3-32b-h200-tp8.json")
