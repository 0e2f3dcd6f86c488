"""The pages show and copy what `rooflab infer`, `serve`, `speculate` and `model` give."""

from urllib.parse import urlencode

import pytest

import rooflab
from parity.compare import approximately, command_line, copied_command, leaves

QUESTIONS = [
    "",
    "model=kimik3 hw=B300 layout=tp8 batch=1 basis=ideal",
    "model=kimik3 hw=GB300 layout=tp8dcp8 engine=vllm context=128k",
    "model=glm53f hw=H100 phase=prefill batch=3 context=100000 chunk=4k basis=operator",
    "model=muse hw=GB200 layout=dp32ep32 engine=trtllm batch=777 expert_weights=nvfp4 kv=fp8",
    "model=dsv41f hw=B200 layout=tp2dp4ep8 phase=prefill tables=host replay=full",
    "model=qwen38_27b hw=RTXPRO6000 layout=tp2pp2 state=bf16 weights=fp8 memory_fraction=0.75",
    "model=dsv32 hw=H200 topology=pcie layout=dp8ep8 transport=gather batch=4096 basis=ideal",
]


@pytest.mark.parametrize("question", QUESTIONS)
def test_a_steps_figures_json_and_command(visit, roots, question):
    given = dict(pair.split("=") for pair in question.split())
    expected = command_line("infer", *(f"--{k.replace('_', '-')}={v}" for k, v in given.items()))
    query = urlencode({"src" if name == "basis" else name: v for name, v in given.items()})
    root = roots["http" if QUESTIONS.index(question) % 2 else "file"]
    reader = visit(f"?{query}#infer/step", root=root)
    assert reader.notices() == []

    shown, flat = reader.figures(), {**expected, **expected["memory"]}
    assert shown.keys() >= {"step_s", "tokens_per_s_per_gpu", "used_bytes"}
    assert shown == pytest.approx({name: flat[name] for name in shown}, rel=1e-9, abs=0)
    # The floor is for a difference of equal times, which is all rounding.
    assert leaves(reader.report()) == approximately(expected, abs=expected["modeled_s"] * 1e-14)
    assert copied_command(reader) == expected


def test_the_overview_counts_parameters_as_the_command_line_does(visit):
    shown, expected = visit("?model=muse").figures(), command_line("model", "muse")
    for name in ("total_params", "active_params", "kv_bytes_per_token"):
        assert shown[name] == expected[name]


BENCHMARKS = [
    {},
    {"model": "llama31_70b", "hw": "H100", "layout": "tp4", "isl": 8192, "concurrency": 512},
    {"model": "dsv3", "hw": "B200", "layout": "dp8ep8", "engine": "vllm", "basis": "ideal"},
    {"model": "kimik3", "hw": "GB300", "osl": 100, "min_length_ratio": 0.8, "rounds": 2.5},
]


@pytest.mark.parametrize("given", BENCHMARKS)
def test_a_benchmarks_figures_json_and_command(visit, given):
    expected = rooflab.serve(**given).to_dict()
    query = urlencode({"src" if name == "basis" else name: v for name, v in given.items()})
    reader = visit(f"?{query}&phase=prefill&batch=7&context=3#infer/serve")
    assert reader.notices() == []
    figures = reader.figures()
    assert figures.keys() >= {"tpot_s", "ttft_s", "tokens_per_s_per_gpu", "running"}
    assert figures == pytest.approx({name: expected[name] for name in figures}, rel=1e-9)
    assert leaves(reader.report()) == approximately(expected)
    assert copied_command(reader) == expected


@pytest.mark.parametrize("query", ["", "model=dsv3&drafter=eagle3&spec_tokens=5&phase=prefill"])
def test_a_speculative_steps_json_and_command(visit, query):
    reader = visit(f"?{query}#infer/spec")
    assert leaves(reader.report()) == approximately(copied_command(reader))


def test_a_models_json_and_command(visit):
    reader = visit("?model=muse&context=32k#arch/model")
    assert leaves(reader.report()) == approximately(copied_command(reader))
