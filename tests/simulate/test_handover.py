"""What a request waits between a prefill pool and a decode pool, by hand and against `serve`."""

from statistics import fmean

import numpy as np
import pytest

import rooflab
from rooflab.simulate.engine import Limits, Pool, Request, run_pools

LIMITS = Limits(slots=4, transfer_s=lambda _: 3, handover_s=lambda step_s: 1 + 5 * step_s)
PREFILL = Pool(lambda _: 10, "continuous", LIMITS, role="prefill")
DECODE = Pool(lambda step: 2 * step.seqs, "continuous", LIMITS, role="decode")


def times(count, *pools):
    served = run_pools([Request(str(i), 0, 8, 4) for i in range(count)], *pools).served
    return [(each.ttft, each.latency) for each in served]


def test_the_first_token_waits_for_some_steps_of_its_decode_worker():
    # A prefill of 10, a transfer of 3 and a handover of 1 + 5 x 2, and then three steps of 2.
    assert times(1, PREFILL, DECODE) == [(24, 30)]


def test_a_pool_that_is_simulated_alone_has_only_its_own_part():
    assert times(1, PREFILL) == [(13, 13)]
    # Two requests make a step of 4, and so a handover of 21.
    assert times(2, DECODE) == [(21, 33)] * 2


@pytest.mark.parametrize(
    ("options", "within"),
    [
        ({"concurrency": 1}, 0.02),
        ({"concurrency": 1, "basis": "ideal"}, 0.02),
        ({"concurrency": 64}, 0.1),
        ({"concurrency": 64, "engine": "trtllm", "drafter": "eagle3"}, 0.1),
    ],
)
def test_serve_and_simulate_agree_on_two_pools(tmp_path, options, within):
    shares = np.random.default_rng(0).permutation(np.linspace(0.8, 1, 10 * options["concurrency"]))
    rows = [f"0,{1000 * share:.0f},{500 * share:.0f}" for share in shares]
    trace = tmp_path / "requests.csv"
    trace.write_text("\n".join(["arrival,isl,osl", *rows]))
    asked = {"model": "llama31_8b", "hw": "H100", "layout": "tp1", "prefill_workers": 2, **options}
    formula = rooflab.serve(**asked, isl=1000, osl=500, min_length_ratio=0.8, rounds=10)
    run = rooflab.simulate("batching", trace, **asked).experiment
    served = run.outcomes[run.detailed].served
    assert fmean(each.ttft for each in served) == pytest.approx(formula.ttft_s, rel=within)
    assert fmean(each.tpot for each in served) == pytest.approx(formula.tpot_s, rel=within)


def test_a_decode_worker_takes_in_one_request_at_a_time():
    pool = Pool(lambda _: 2, "continuous", Limits(slots=4, intake_s=5), role="decode")
    assert times(3, pool) == [(0, 6), (5, 11), (10, 16)]
