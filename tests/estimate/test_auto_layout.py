"""Auto takes the fewest GPUs that fit the question as asked, then the fastest layout there."""

import random

import numpy as np
import pytest
from click.testing import CliRunner

import rooflab
from profiles.pytorch.traces import kernel, saved
from rooflab.cli import main
from rooflab.estimate.layouts import AUTO_LAYOUTS, PRESETS, WIDE_PRESETS


def printed(command):
    result = CliRunner().invoke(main, command.split(), catch_exceptions=False)
    assert result.exit_code == 0, result.stderr
    return result.stdout


def on_every_layout(ask, question):
    for layout in AUTO_LAYOUTS:
        try:
            yield ask(layout=layout, **question)
        except rooflab.RooflabError:
            continue


@pytest.mark.parametrize(
    ("question", "layout"),
    [
        # 64 x 32K of latent cache is 147 GB: on every GPU under TP, an eighth of it under DP.
        ({"model": "dsv3", "batch": 64, "context": "32k"}, "dp8ep8"),
        # 16 GB of weights, and 1.07 GB for each sequence of 8K, in 25.8 GB per GPU.
        ({"model": "llama31_8b", "hw": "RTX4090", "batch": 1}, "tp1"),
        ({"model": "llama31_8b", "hw": "RTX4090", "batch": 12}, "tp2"),
        # 141 + 86 GB in 85.5 GB per GPU; in INT4, 43 + 2.7 GB for one sequence.
        ({"model": "llama31_70b", "hw": "H100"}, "tp4"),
        ({"model": "llama31_70b", "hw": "H100", "weights": "int4", "batch": 1}, "tp1"),
    ],
)
def test_layouts_worked_by_hand(question, layout):
    r = rooflab.infer(**question)
    assert (r.layout, r.fits) == (layout, True)


def test_it_chooses_from_every_preset():
    assert {*PRESETS, *WIDE_PRESETS} <= set(AUTO_LAYOUTS)


@pytest.mark.parametrize("seed", range(8))
def test_no_layout_fits_on_fewer_gpus_or_is_faster_on_as_many(seed):
    pick = random.Random(seed).choice
    question = {
        "model": pick(["qwen3_235b", "llama31_70b", "dsv3", "qwen35", "gptoss_120b"]),
        "hw": pick(["H100", "H200", "B200", "GB300"]),
        "phase": pick(["decode", "prefill"]),
        "batch": pick([1, 16, 128]),
        "context": pick([1024, 32768]),
    }
    best = min((r.gpus, r.step_s) for r in on_every_layout(rooflab.infer, question) if r.fits)
    chosen = rooflab.infer(**question)
    assert (chosen.gpus, chosen.step_s) == pytest.approx(best)
    assert rooflab.infer(**question, basis="ideal").layout == chosen.layout


def test_what_the_engine_cannot_express_is_left_out():
    # One sequence's latent cache is split only by position or by stage. TensorRT-LLM has no DCP.
    question = {"model": "dsv3", "hw": "H200", "batch": 1, "context": "1m"}
    assert rooflab.infer(**question).layout == "tp8dcp8"
    assert rooflab.infer(**question, engine="trtllm", layout="tp8dcp8").fits
    assert "dcp" not in rooflab.infer(**question, engine="trtllm").layout


@pytest.mark.parametrize("side", [2, 40])
def test_one_layout_fits_every_point_of_an_array(side):
    batches, contexts = np.c_[np.linspace(1, 64, side).round()], np.linspace(128, 32768, side)
    grid = rooflab.infer("dsv3", batch=batches, context=contexts.round())
    assert (grid.fits.all(), grid.gpus.max()) == (True, 8)


def test_one_point_among_many_decides_the_layout():
    batch = np.ones(1000)
    batch[1] = 12
    assert rooflab.infer("llama31_8b", "RTX4090", batch=batch).layout == "tp2"


def test_a_benchmark_fits_if_its_clients_are_held():
    # 32 requests of 2K tokens take 8.6 GB, and one card has under 9.7 GB for cache and buffers.
    question = {"model": "llama31_8b", "hw": "RTX4090"}
    assert rooflab.serve(**question, concurrency=4).gpus == 1
    assert rooflab.serve(**question, concurrency=32, max_requests=4).gpus == 1
    many = rooflab.serve(**question, concurrency=32)
    assert (many.gpus, many.running, many.queue_s) == (2, 32, 0)
    crowd = {**question, "concurrency": 60_000}
    most = max(r.max_running for r in on_every_layout(rooflab.serve, crowd))
    assert rooflab.serve(**crowd).max_running == most < 60_000


def test_the_drafter_counts():
    # Four more copies of each sequence's 64 MB of recurrent state make 82 GB at this batch.
    question = {"model": "qwen35", "batch": 256, "context": 1024}
    assert rooflab.infer(**question).gpus == 1
    drafted = rooflab.speculate(**question)
    assert (drafted.gpus, drafted.fits) == (2, True)


def test_a_simulation_holds_its_longest_request(tmp_path):
    def gpus(prompt):
        path = tmp_path / "requests.csv"
        path.write_text(f"arrival,prompt,output\n0,100,2\n1,{prompt},2\n")
        run = rooflab.simulate("batching", path, model="llama31_8b", hw="RTX4090", policy="chunked")
        assert run.records[0].environment["fits"]
        return run.records[0].environment["gpus"]

    assert (gpus(100), gpus(100_000)) == (1, 2)  # 13 GB of cache beside 16 GB of weights


@pytest.mark.parametrize("command", ["infer", "serve", "speculate"])
def test_not_fitting_is_said_first(command):
    first = printed(f"{command} --model kimik3 --hw RTX4090").splitlines()[0]
    assert first.startswith("Does not fit in memory in any layout that Auto tries")
    first = printed(f"{command} --model kimik3 --layout tp8").splitlines()[0]
    assert first.startswith("Does not fit in memory as tp8")


def test_the_longest_context_comes_with_the_models_own_limit():
    r = rooflab.infer("llama2_70b", batch=1)
    assert r.to_dict()["model_max_context"] == 4096 < r.max_context
    assert "Model's context limit 4,096" in " ".join(printed("infer --model llama2_70b").split())
    assert "context limit" not in printed("infer --model llama31_8b")


def test_a_trace_says_when_its_estimate_does_not_fit(tmp_path):
    path = saved(tmp_path / "run.json", [kernel("gemm", 0, 9)])
    command = f"trace {path} --model llama31_8b --hw RTX4090 --batch 12 --layout"
    assert "does not fit in memory as tp1" in printed(f"{command} tp1")
    chosen = printed(f"{command} auto")
    assert ("· tp2 ·" in chosen, "does not fit" in chosen) == (True, False)
