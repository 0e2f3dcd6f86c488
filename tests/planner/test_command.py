"""What `rooflab plan` prints and refuses, and the flags that it gives for `rooflab serve`."""

import json
import random

import pytest

import rooflab
from planner.commands import CUSTOM_GPU, assert_reproduced, run
from rooflab.errors import RooflabError


@pytest.mark.parametrize("seed", range(8))
def test_serve_flags_reproduce_candidates_variants_and_the_other_gpu(seed):
    pick = random.Random(seed).choice
    r = rooflab.plan(
        pick(["qwen3_30b", "gptoss_120b", "llama31_8b", "qwen35"]),
        pick(["H200", "B200"]),
        vs="H100",
        engine=("sglang", "vllm", "trtllm")[seed % 3],
        gpus=pick([2, 3, 4]),
        isl=pick([300, "8k"]),
        osl=pick([128, 1024]),
        max_pp=2,
        min_speed=10,
        topology=pick([None, "roce"]),
        kv=pick([None, "fp8"]),
        basis=pick([None, "operator"]),
        chunk=pick([None, None, 3000]),
        min_length_ratio=pick([None, 1, 0.35]),
        concurrency=pick([None, None, 37]),
        **pick([{}, {"drafter": "eagle3", "acceptance": 0.6123456789}]),
    )
    for candidate in (r.candidates[0], r.candidates[-1], r.variants[-1], r.vs["best"]):
        assert_reproduced(candidate)


def test_serve_flags_name_a_users_own_files(custom_gpu, tmp_path):
    (folder := tmp_path / "specs").mkdir()
    other = {**CUSTOM_GPU, "id": "Other", "bf16_tflops": 500}
    (folder / "other.yaml").write_text(json.dumps(other))
    run("model", "llama31_8b", "--out", model := tmp_path / "model.yaml")
    r = rooflab.plan(model, custom_gpu, vs="other", specs=folder, gpus=1)
    assert_reproduced(r.candidates[0])
    assert_reproduced(r.vs["best"])


def test_the_heading_names_a_speed_only_if_there_is_a_target():
    def heading(speed):
        return run("plan", "--gpus", 1, "--min-speed", speed).splitlines()[1]

    assert "; at least 5 tokens/s per user; TTFT" in heading(5)
    assert "of that; TTFT" in heading(0)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"gpus": 0}, "gpus is '0'"),
        ({"min_speed": "fast"}, "min_speed is 'fast'"),
        ({"isl": [1, 2]}, "isl is an array"),
        ({"layout": "tp16"}, "needs 16 GPUs"),
        ({"drafter": "mtp", "accept_length": 9}, "9"),
        ({"layout": "tp8dcp8"}, "DCP 8 must divide"),
        ({"hw": "RTX4090", "topology": "hgx"}, "needs the PCIe topology"),
        ({"vs": "B20"}, "did you mean B200"),
    ],
)
def test_bad_input_names_its_cause(options, cause):
    with pytest.raises(RooflabError, match=cause):
        rooflab.plan(**options)


@pytest.mark.parametrize("line", ["--gpus 2 --vs B200 --all", "--gpus 1 --hw RTX4090 --vs H100"])
def test_the_command_prints_tables_and_strict_json(line):
    words = ["plan", *line.split()]
    found, text = json.loads(run(*words, "--json"), parse_constant=pytest.fail), run(*words)
    assert (found["closest"] or found["candidates"][0])["layout"] in text
    assert "example price" in text
    assert "{" not in text


def test_the_command_says_how_many_replicas_serve_its_users():
    text = run("plan", "--gpus", 2, "--layout", "tp1")
    assert "Best layout: 2 × tp1. Users:" in text
    assert "TTFT at most 2 s" in text
    assert "$3.50 per GPU-hour" in text
