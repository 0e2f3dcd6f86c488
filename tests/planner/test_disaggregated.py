"""Prefill and decode workers, against `infer` and values worked by hand."""

import pytest

import rooflab


def test_disaggregation_by_hand():
    question = {"model": "llama31_8b", "hw": "H100", "layout": "tp1"}
    load = {"isl": 8192, "osl": 1001, "min_length_ratio": 1}
    pair = rooflab.plan(**question, **load, gpus=16, min_speed=50).disaggregated
    prefill_s = rooflab.infer(**question, phase="prefill", batch=1, context=8192).step_s
    # 32 layers of 8 heads of 128, keys and values in BF16; between nodes, a 400 Gb/s NIC.
    assert pair.transfer_bytes == 8192 * 32 * 8 * 128 * 2 * 2
    assert pair.transfer_s == pytest.approx(2**30 / 50e9)
    assert pair.ttft_s == pytest.approx(prefill_s + pair.handover_s)
    assert pair.transfer_s < pair.handover_s
    decoded_per_s = pair.concurrency / (1000 * pair.tpot_s)
    assert pair.worker_ratio == pytest.approx(decoded_per_s * prefill_s)
    served = max(min(n / prefill_s, (16 - n) * decoded_per_s) for n in range(1, 16))
    assert pair.tokens_per_s_per_gpu * pair.gpus == pytest.approx(1001 * served)
    assert pair.prefill_workers + pair.decode_workers == pair.gpus == 16 - pair.idle_gpus
    assert pair.tokens_per_s_per_gpu <= pair.matched_tokens_per_s_per_gpu


@pytest.mark.parametrize(
    ("model", "layout", "users", "prompts"),
    [
        ("llama31_70b", "tp4", 1, 1),
        ("llama31_70b", "tp4", 3, 3),
        ("llama31_70b", "tp4", 50, 8),  # A chunk of 8,192 holds eight.
        ("qwen3_30b", "dp2ep2", 1, 1),
    ],
)
def test_a_prefill_worker_batches_no_more_prompts_than_there_are_users(
    model, layout, users, prompts
):
    question = {"model": model, "hw": "H100", "layout": layout}
    pair = rooflab.plan(
        **question, concurrency=users, min_length_ratio=1, min_speed=0
    ).disaggregated
    alone = rooflab.infer(**question, phase="prefill", batch=prompts, context=1024)
    assert pair.ttft_s - pair.handover_s == pytest.approx(alone.step_s)


def test_a_prefill_worker_batches_no_more_prompts_than_the_decode_workers_hold():
    question = {"model": "llama31_8b", "hw": "H100", "layout": "tp1"}
    load = {"isl": 16, "osl": 16384, "min_length_ratio": 1}
    pair = rooflab.plan(**question, **load, gpus=2).disaggregated
    assert pair.concurrency < 8192 / 16
    held = rooflab.infer(**question, phase="prefill", batch=pair.concurrency, context=16)
    assert pair.ttft_s - pair.handover_s == pytest.approx(held.step_s)
