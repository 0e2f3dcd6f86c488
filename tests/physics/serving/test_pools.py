"""Fixed pools of prefill and decode workers, against `infer` and values worked by hand."""

import numpy as np
import pytest

import rooflab
from rooflab.errors import RooflabError

SMALL = {"model": "llama31_8b", "hw": "H100", "layout": "tp1"}
STEADY = {**SMALL, "basis": "operator", "rounds": 10**6, "isl": 8192}
"""No fitted delay, and so many rounds that the initial burst does not count."""


def prefill_s(**options):
    return rooflab.infer(**SMALL, phase="prefill", batch=1, context=8192, **options).step_s


def test_one_client_waits_only_for_its_prefill_and_its_cache():
    r = rooflab.serve(**STEADY, osl=100, concurrency=1, prefill_workers=1, decode_workers=1)
    step_s = rooflab.infer(**SMALL, basis="operator", batch=1, context=8192 + 50).step_s
    # 32 layers of 8 heads of 128, keys and values in BF16, over NVLink.
    assert r.transfer_s == pytest.approx(8192 * 32 * 8 * 128 * 2 * 2 / 450e9)
    assert r.ttft_s == pytest.approx(prefill_s(basis="operator") + r.transfer_s)
    assert (r.tpot_s, r.latency_s) == pytest.approx((step_s, r.ttft_s + 99 * step_s))
    assert r.tokens_per_s_per_gpu == pytest.approx(100 / r.latency_s / 2)
    assert (r.gpus, r.running, r.limit) == (2, 1, "clients")


def test_clients_beyond_the_slots_wait_whole_responses():
    pools = {"prefill_workers": 4, "decode_workers": 2, "max_requests": 3}
    r = rooflab.serve(**STEADY, **pools, osl=4001, concurrency=18)
    step_s = rooflab.infer(**SMALL, basis="operator", batch=3, context=8192 + 2000).step_s
    # 18 clients take turns in 6 slots, so a request lasts three responses.
    assert r.latency_s == pytest.approx(3 * 4000 * step_s, rel=1e-3)
    assert (r.running, r.limit) == (6, "decode_slots")
    assert "wait for a slot" in r.notes[0]


def test_the_cache_limits_the_slots_too():
    r = rooflab.serve(**STEADY, osl=8192, concurrency=500, prefill_workers=4, decode_workers=2)
    assert (r.limit, r.running) == ("decode_slots", r.max_running)
    # Two GPUs have under 64 GB each beside the weights, and a request ends at 16,384 x 128 KiB.
    assert 0.75 < r.max_running / (2 * 64e9 / (16384 * 2**17)) < 1


def test_a_saturated_prefill_pool_sets_the_rate_and_empties_the_decode_batch():
    r = rooflab.serve(**STEADY, osl=129, concurrency=2000, prefill_workers=2, decode_workers=4)
    rate = 2 / prefill_s(basis="operator")
    assert (r.requests_per_s, r.latency_s) == pytest.approx((rate, 2000 / rate), rel=0.01)
    assert r.running == pytest.approx(rate * 128 * r.tpot_s, abs=1)  # Little's law
    assert r.limit == "prefill"


def test_clients_that_start_together_wait_for_half_of_the_others():
    once = {**STEADY, "rounds": 1, "osl": 4096, "prefill_workers": 1, "decode_workers": 4}
    assert rooflab.serve(**once, concurrency=21).queue_s == pytest.approx(
        10 * prefill_s(basis="operator")
    )


def test_a_rate_cap_paces_the_clients():
    pools = {"prefill_workers": 2, "decode_workers": 2, "osl": 128, "concurrency": 1000}
    capped, free = (rooflab.serve(**STEADY, **pools, request_rate_cap=cap) for cap in (1, 0))
    assert (capped.requests_per_s, capped.limit) == (pytest.approx(1), "rate_cap")
    assert capped.ttft_s < 2 * capped.prefill_s < free.ttft_s / 50


def test_the_parts_add_up_and_more_clients_never_wait_less():
    question = {"model": "dsv3", "hw": "GB200", "layout": "dp48ep48", "prefill_layout": "dp8ep8"}
    r = rooflab.serve(**question, prefill_workers=3, concurrency=2 ** np.arange(15))
    assert r.ttft_s == pytest.approx(r.queue_s + r.prefill_s + r.handover_s + r.slot_wait_s)
    assert np.all(np.diff(r.latency_s) > 0)
    assert np.all(r.gpus == 72)
    for name, ends in r.ranges.items():
        assert np.all((ends["low"] < getattr(r, name)) & (getattr(r, name) < ends["high"])), name


def test_speculation_divides_the_step_by_the_accepted_length():
    r = rooflab.serve(**SMALL, decode_workers=1, drafter="eagle3", accept_length=2.5)
    assert r.tpot_s == pytest.approx((r.draft_s + r.verify_s + r.commit_s) / 2.5)


def test_a_prefill_worker_gives_each_rank_the_default_chunk():
    question = {"model": "dsv3", "hw": "H100", "layout": "dp32ep32"}
    assert rooflab.serve(**question).settings["chunk"] == 8192 / 32
    assert rooflab.serve(**question, prefill_workers=1).settings["chunk"] == 8192


def test_a_gpu_without_such_runs_gets_a_wider_range():
    def spread(hw):
        r = rooflab.serve("dsv3", hw, layout="tp8", prefill_workers=1)
        return r.rests_on, r.ranges["tpot_s"]["high"] / r.ranges["tpot_s"]["low"]

    (measured, narrow), (other, wide) = spread("B200"), spread("MI355X")
    assert (measured, other) == ("runs_and_kernels", "other_layouts")
    assert narrow < wide


def test_a_worker_that_does_not_fit_is_named():
    r = rooflab.serve("llama31_70b", "H100", layout="tp4", prefill_layout="tp1")
    assert not r.fits
    assert r.notes[0].startswith("A prefill worker cannot hold")


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"prefill_layout": "tp3"}, "cannot run as tp3"),
        ({"prefill_layout": "wide"}, "cannot read the layout"),
        ({"decode_workers": 0}, "decode_workers is '0'"),
        ({"request_rate_cap": 5}, "only to disaggregated"),
    ],
)
def test_bad_pools_are_refused(options, reason):
    with pytest.raises(RooflabError, match=reason):
        rooflab.serve(**SMALL, **options)


def test_a_formula_shows_the_waits():
    formula = rooflab.serve(**SMALL, prefill_workers=1).explain("ttft_s", 2)
    assert formula.startswith("ttft_s = prefill_queue_s + idle_prefill_s + to_decode_s + slot_wait")
