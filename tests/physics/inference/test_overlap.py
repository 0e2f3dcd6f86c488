"""Two-batch overlap, and prefill mixed with decode."""

import numpy as np
import pytest

import rooflab

WIDE = {"model": "dsv3", "hw": "H100", "layout": "dp64ep64", "context": 2000}


def speed_up(**question):
    return rooflab.infer(**question).step_s / rooflab.infer(**question, overlap="two_batch").step_s


def test_overlap_gains_in_large_batches_and_loses_in_small_ones():
    """LMSYS, DeepSeek-V3 on H100: +25.5% at 256 tokens per GPU, -27% at 32, prefill +27 to 35%."""
    small, large = speed_up(**WIDE, batch=np.array([8, 256]) * 64)
    assert small < 0.95
    assert 1.1 < large < 1.7
    prefill = {**WIDE, "layout": "dp32ep32", "phase": "prefill", "batch": 256, "chunk": 2**19}
    assert 1.15 < speed_up(**prefill) < 1.8


def test_overlap_needs_an_all_to_all_and_two_tokens():
    assert speed_up(model="dsv3", layout="tp8ep8") == 1
    assert speed_up(**WIDE, batch=64) == 1


@pytest.mark.parametrize("phase", ["decode", "prefill"])
@pytest.mark.parametrize("layout", ["dp32ep32", "tp2dp4ep8pp2"])
def test_overlapped_steps_keep_their_order_and_their_sums(phase, layout):
    batch = np.array([1, 33, 70, 100, 1000, 8192])
    question = {"layout": layout, "phase": phase, "batch": batch, "overlap": "two_batch"}
    for basis in ("ideal", "modeled"):
        r = rooflab.infer("dsv3", "H100", basis=basis, **question)
        assert sum(kernel.seconds for kernel in r.kernels) == pytest.approx(r.step_s)
        assert sum(r.resources.values()) == pytest.approx(r.step_s)
        assert all((seconds >= 0).all() for seconds in r.resources.values())
    assert (r.ideal_s <= r.operator_s).all()
    assert (r.operator_s <= r.modeled_s).all()
    assert sum(effect.seconds for effect in r.waterfall) == pytest.approx(r.modeled_s)


def test_the_prefill_mode_overrides_the_engines():
    def stall_s(engine, mode):
        load = {"isl": 4096, "osl": 256, "concurrency": 32, "min_length_ratio": 0.8}
        return rooflab.serve("llama31_8b", engine=engine, prefill_mode=mode, **load).stall_s

    assert stall_s("sglang", "mixed") < stall_s("sglang", "separate") == stall_s("sglang", "auto")
    assert stall_s("vllm", "auto") == stall_s("vllm", "mixed") < stall_s("vllm", "separate")
