"""The closed-loop benchmark, against steps priced one at a time and sums worked by hand."""

import math

import numpy as np
import pytest

import rooflab

DENSE = {"model": "llama31_8b", "hw": "H100", "layout": "tp1", "basis": "operator"}


def step_s(**options):
    return rooflab.infer(**{**DENSE, **options}).step_s


def test_one_client_waits_for_its_own_prefill_and_nothing_else():
    alone = rooflab.serve(**DENSE, isl=1000, osl=200, concurrency=1)
    assert alone.ttft_s == pytest.approx(step_s(phase="prefill", batch=1, context=1000))
    # On average a sequence is half way through its output.
    assert alone.tpot_s == pytest.approx(step_s(batch=1, context=1100))
    assert alone.tokens_per_s_per_gpu == pytest.approx(200 / (alone.ttft_s + 199 * alone.tpot_s))


def test_each_token_waits_for_the_other_clients_prefills():
    # Lengths from 80% to 100% have means 900 and 1800.
    busy = rooflab.serve(
        **DENSE, isl=1000, osl=2000, concurrency=10, min_length_ratio=0.8, rounds=1e6
    )
    prefill_s = step_s(phase="prefill", batch=1, context=900)
    assert busy.decode_step_s == pytest.approx(step_s(batch=10, context=1800))
    assert busy.stall_s == pytest.approx(9 / 1800 * prefill_s, rel=0.01)


def test_clients_in_step_wait_for_half_of_the_batch():
    # Eight prompts of one chunk each finish after 1, 2, ... 8 chunks: 4.5 on average. An
    # engine may hand a token over up to a chunk late. The rest of the 8 is a stall.
    together = rooflab.serve(**DENSE, isl=8192, osl=101, concurrency=8)
    chunk_s = step_s(phase="prefill", batch=1, context=8192)
    assert 4.5 * chunk_s <= together.ttft_s <= 5.5 * chunk_s
    assert together.ttft_s + 100 * together.stall_s == pytest.approx(8 * chunk_s)


@pytest.mark.parametrize("engine", ["sglang", "vllm"])
def test_a_single_round_stalls_only_for_the_rest_of_its_burst(engine):
    once = rooflab.serve(**DENSE, engine=engine, isl=8192, osl=101, concurrency=8, rounds=1)
    chunk_s = step_s(engine=engine, phase="prefill", batch=1, context=8192)
    assert 2.5 * chunk_s <= 100 * once.stall_s <= 3.5 * chunk_s  # not all 7 others' prompts


def test_decoding_during_a_prefill_shortens_the_stall():
    load = {**DENSE, "isl": 256, "osl": 256, "concurrency": 64, "min_length_ratio": 0.8}
    assert rooflab.serve(**load, engine="vllm").stall_s < rooflab.serve(**load).stall_s


def test_a_full_cache_flattens_tpot_and_queues_the_rest():
    load = {**DENSE, "isl": 30_000, "osl": 2000, "memory_fraction": 0.8, "engine": "trtllm"}
    # 80% of the 66 GB that are left after loading, at 131,072 B a token and 32,000 tokens each.
    max_running = math.floor(0.8 * 66e9 / (131_072 * 32_000))
    full, double = (rooflab.serve(**load, concurrency=n) for n in (max_running, 2 * max_running))
    assert (full.running, double.running, full.queue_s) == (12, 12, 0)
    assert double.decode_step_s == full.decode_step_s
    assert double.tpot_s == pytest.approx(full.tpot_s, rel=0.02)  # its last round weighs less
    assert double.queue_s == pytest.approx(1999 * full.tpot_s, rel=0.1)  # one more turn
    assert double.tokens_per_s_per_gpu == pytest.approx(full.tokens_per_s_per_gpu, rel=0.05)


def test_a_model_that_does_not_fit_still_gets_an_answer():
    answer = rooflab.serve("llama31_70b", "H100", layout="tp1")
    assert not answer.fits
    assert 0 < answer.tpot_s < math.inf


@pytest.mark.parametrize(
    ("model", "layout"),
    [("qwen35", "tp2"), ("dsv3", "dp8ep8"), ("dsv41f", "tp4"), ("llama31_70b", "tp2pp2")],
)
@pytest.mark.parametrize("engine", ["sglang", "vllm", "trtllm"])
def test_figures_are_finite_and_ordered_for_any_load(model, layout, engine):
    random = np.random.default_rng(7)
    load = {
        name: np.rint(2 ** random.uniform(0, top, 200))
        for name, top in (("isl", 17), ("osl", 14), ("concurrency", 11))
    }
    load["min_length_ratio"] = random.choice([0, 0.5, 1], 200)
    ideal, modeled = (
        rooflab.serve(model, "B200", layout=layout, engine=engine, basis=basis, **load)
        for basis in ("ideal", "modeled")
    )
    for answer in (ideal, modeled):
        for figure in (answer.tpot_s, answer.ttft_s, answer.tokens_per_s_per_gpu):
            assert np.all(np.isfinite(figure) & (figure > 0))
    assert np.all(ideal.tpot_s <= modeled.tpot_s)
    assert np.all(ideal.ttft_s <= modeled.ttft_s)


def test_waiting_clients_take_no_memory():
    max_running = rooflab.serve(concurrency=np.array([1024, 16_384, 65_536])).max_running
    assert max_running[0] == max_running[1] == max_running[2] > 0


@pytest.mark.parametrize(
    ("model", "engine", "clients", "said"),
    [
        ("qwen35", "sglang", 4096, True),
        ("qwen35", "sglang", 8, True),
        ("qwen35", "vllm", 4096, False),
        ("llama31_8b", "sglang", 4096, False),
    ],
)
def test_a_cap_that_spare_copies_of_state_lower_is_explained(model, engine, clients, said):
    notes = rooflab.serve(model, engine=engine, concurrency=clients).notes
    assert any("5 copies of recurrent state" in note for note in notes) is said


@pytest.mark.parametrize("engine", ["sglang", "vllm", "trtllm"])
def test_tpot_does_not_fall_as_more_clients_wait(engine):
    load = {"isl": 8192, "osl": 8192, "concurrency": 2 ** np.arange(5, 12), "layout": "tp1"}
    tpot_s = rooflab.serve("llama31_8b", "H100", engine=engine, **load).tpot_s
    assert (tpot_s >= 0.99 * np.maximum.accumulate(tpot_s)).all()
