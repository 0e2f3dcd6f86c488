"""A file that is given to the wrong command names the right one."""

import pytest

import rooflab
from rooflab.errors import RooflabError
from rooflab.files.kinds import kind_for_any_command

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


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ('{"model_type": "llama", "backend": "x"}', "model_config"),
        ('[{"model_type": "llama 7B", "avg_ts": 1, "stddev_ts": 0}]', "llama_bench"),
        ('{"producer": {}, "quantization": {"quant_algo": "FP8"}}', "quant_config"),
        ("# Mine\nspec: gpu/1\nid: x", "gpu_spec"),
        ('{"spec": "model/1"}', "model_spec"),
        ("GGUF\x03\0\0\0", "gguf"),
        ("TIMESTAMP;ContextTokens;GeneratedTokens\n0;5;6", "requests"),
        ('{"usage": {"prompt_tokens": 5, "completion_tokens": 6}}', "requests"),
        ("model,gpu,isl,osl,ttft_ms\nx,H100,5,6,7", "measured_table"),
        ("tick,action,id,tokens\n0,admit,a,4", "kv_events"),
        ('{"scheduler": {"requests": []}}', "simulation"),
        ("vllm serve org/model", "launch_command"),
        ('{"hello": 1}', "unknown"),
        ("", "unknown"),
    ],
)
def test_a_file_that_is_given_to_no_command_is_told_among_all_kinds(tmp_path, text, kind):
    (tmp_path / "file").write_text(text)
    assert kind_for_any_command(tmp_path / "file") == kind
