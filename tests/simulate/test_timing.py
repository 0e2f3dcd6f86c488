"""Runs in seconds, against `infer` and `serve`."""

import random
from statistics import mean

import pytest

import rooflab
from rooflab.simulate.scheduler import Step
from rooflab.simulate.step_table import Span, StepTable


def trace(tmp_path, rows):
    path = tmp_path / "trace.csv"
    path.write_text("arrival,prompt,output\n" + "".join(f"{a},{p},{o}\n" for a, p, o in rows))
    return path


def test_the_tables_are_exact_where_attention_adds_to_the_rest():
    def paces(seqs, context, tokens, new, past, ending, busy):
        gpu_s = 5 + 2 * seqs + seqs * context / 100 + tokens * busy + tokens * past / 1000
        return gpu_s, 300.0 * (tokens > 0)

    table = StepTable(paces, Span(500, 700, 9000, chunk=2048, lanes=4, has_tail=False))
    assert table(Step(37, 1500)) == pytest.approx(5 + 74 + 555)
    assert table.decode_s(37, 1500)[1] == pytest.approx(0.37)
    assert table(Step(37, 1500, 900, 900, 3000, True, 2.5)) == pytest.approx(634 + 2250 + 2700)
    assert table(Step(1, 100, 10, 10)) == pytest.approx(300)  # the host sets the pace
    assert table.errors().max() < 1e-9


@pytest.mark.parametrize(
    ("model", "layout"), [("llama31_70b", "tp2pp2"), ("dsv3", "dp8ep8"), ("dsv41f", "tp8")]
)
def test_a_lone_request_takes_what_infer_says(tmp_path, model, layout):
    setup = {"model": model, "hw": "H200", "layout": layout, "basis": "operator"}
    path = trace(tmp_path, [(0, 20_000, 201)])
    [record] = rooflab.simulate("batching", path, policy="continuous", **setup).records
    prefill = rooflab.infer(phase="prefill", batch=1, context=20_000, **setup)
    decode = rooflab.infer(batch=1, context=20_100, **setup)
    assert record["p50_ttft"] == pytest.approx(prefill.step_s, rel=0.02)
    assert record["p50_tpot"] == pytest.approx(decode.step_s, rel=0.005)


@pytest.mark.parametrize(("engine", "policy"), [("sglang", "continuous"), ("vllm", "chunked")])
def test_a_closed_loop_agrees_with_serve(tmp_path, engine, policy):
    draw = random.Random(0).randint
    path = trace(tmp_path, [(0, draw(4096, 8192), draw(512, 1024)) for _ in range(640)])
    setup = {"model": "llama31_70b", "hw": "H100", "layout": "tp4", "engine": engine}
    record, _ = rooflab.simulate("batching", path, concurrency=64, **setup).records
    served = rooflab.serve(concurrency=64, isl=8192, osl=1024, min_length_ratio=0.5, **setup)
    assert record.record_id == f"batching-{policy}-timed-v1"
    tpot_s = mean(row["tpot"] for row in record.artifacts["per_request"])
    assert tpot_s == pytest.approx(served.tpot_s, rel=0.05)
    assert record["output_throughput"] / 4 == pytest.approx(served.tokens_per_s_per_gpu, rel=0.05)
    assert record["mean_table_error"] < 0.005
    assert record["max_table_error"] < 0.05


def test_the_cache_holds_as_many_requests_as_serve_says(tmp_path):
    setup = {"model": "llama31_8b", "hw": "H100", "layout": "tp1"}
    path = trace(tmp_path, [(0, 30_000, 2000)] * 64)
    [record] = rooflab.simulate("batching", path, policy="static", slots=64, **setup).records
    served = rooflab.serve(**setup, isl=30_000, osl=2000, concurrency=64)
    assert record["peak_running"] == served.max_running < 64


def test_not_fitting_is_an_answer():
    result = rooflab.simulate("batching", model="dsv3", hw="H100", layout="tp1")
    [record] = result.records
    assert (record.environment["fits"], record["rejected_requests"]) == (False, 48)
    assert "do not fit" in result.notes[0]
