"""The timed scheduler, on step times simple enough to follow by hand."""

from unittest import mock

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rooflab.simulate.engine import Limits, Step, run_steps
from rooflab.simulate.requests import POLICIES, Request
from rooflab.simulate.scheduler import Scheduler


def toy(step):
    """A second a step, and one more for each 100 prompt tokens."""
    return 1 + step.tokens / 100


def times(run):
    return [served[1:] for served in run.served]


@pytest.mark.parametrize(
    ("policy", "expected"),
    [
        # a prefills until 2, then has four tokens to go. b arrives during the first of them.
        ("static", [(0, 2, 6), (6, 10, 11)]),
        ("continuous", [(0, 2, 10), (3, 7, 8)]),
        ("chunked", [(0, 2, 8), (3, 7, 8)]),
    ],
)
def test_a_late_prompt_waits_stalls_or_shares(policy, expected):
    requests = [Request("a", 0, 100, 5), Request("b", 2.5, 200, 2)]
    assert times(run_steps(requests, toy, policy, Limits(slots=2, chunk=100))) == expected


def test_a_growing_context_is_summed_exactly():
    run = run_steps([Request("a", 0, 10, 1001)], lambda s: s.context, "chunked", Limits(slots=1))
    assert times(run) == [(0, 1, 1 + sum(range(11, 1011)))]
    assert run.steps == 1001


def test_prompts_spread_over_lanes_and_the_busiest_sets_the_pace():
    seen = []
    requests = [Request(name, 0, size, 1) for name, size in zip("abc", (80, 30, 10), strict=True)]
    run_steps(requests, lambda s: seen.append(s) or 1, "chunked", Limits(3, chunk=50, lanes=2))
    assert seen == [Step(0, 1, 50, 50, 0, False, 90 / 50), Step(0, 1, 30, 30, 50, True, 1)]


def test_a_full_cache_evicts_the_newest_or_makes_it_wait():
    requests = [Request("a", 0, 39, 21), Request("b", 0, 39, 21), Request("huge", 0, 100, 1)]
    cache = {"slots": 2, "cache_share": lambda length: length / 100}
    run = run_steps(requests, lambda _: 1, "continuous", Limits(**cache))
    # Both hold 50 tokens after 11 steps. b is evicted, and comes back when a ends.
    assert times(run) == [(0, 1, 21), (0, 1, 31)]
    assert (run.preemptions, run.recomputed_tokens, run.rejected) == (1, 50, requests[2:])
    run = run_steps(requests, lambda _: 1, "continuous", Limits(**cache, reserves_output=True))
    assert times(run) == [(0, 1, 21), (21, 22, 42)]


def test_clients_send_when_answered_and_priority_jumps_the_queue():
    requests = [Request("a", 0, 1, 3), Request("b", 0, 1, 3), Request("c", 9, 1, 3, priority=-1)]
    run = run_steps(requests, lambda _: 1, "continuous", Limits(slots=1, clients=2))
    assert [(s.request.arrival, s.admitted) for s in run.served] == [(0, 0), (0, 6), (3, 3)]


@given(
    st.lists(st.tuples(st.integers(0, 300), st.integers(1, 90), st.integers(1, 90)), min_size=1),
    st.sampled_from(POLICIES),
    st.integers(1, 6),
)
def test_adding_steps_up_equals_taking_them_one_by_one(rows, policy, slots):
    requests = [Request(str(i), *row) for i, row in enumerate(rows)]
    limits = Limits(slots, chunk=32, cache_share=lambda length: length / 256, static_wait=3)

    def step_s(step):
        return 0.2718281 + (step.seqs * step.context + step.tokens) / 3141.59

    run = run_steps(requests, step_s, policy, limits)
    with mock.patch.object(Scheduler, "max_decode_steps", return_value=1):
        slow = run_steps(requests, step_s, policy, limits)
    assert times(run) == [pytest.approx(each) for each in times(slow)]
    assert (len(run.served), run.steps) == (len(requests), slow.steps)
    assert run.peak_running <= slots
    assert run.peak_cache_share <= 1 + 1e-9


def test_cached_tokens_are_not_prefilled():
    steps = []
    request = Request("a", 0, 1000, 1, cached=600)
    run_steps([request], lambda step: steps.append(step) or 1, "chunked", Limits(slots=1))
    assert [(step.tokens, step.past) for step in steps] == [(400, 600)]


def test_a_request_waits_for_the_steps_that_are_planned_already():
    requests = [Request("a", 0, 1, 20), Request("b", 2.5, 1, 1)]
    for ahead, first_token in ((0, 4), (3, 7)):
        run = run_steps(requests, lambda _: 1, "chunked", Limits(slots=2, steps_ahead=ahead))
        assert run.served[1].ttft == first_token - 2.5


def test_a_cautious_engine_admits_only_those_whose_outputs_fit():
    requests = [Request(name, 0, 10, 40) for name in "abcd"]
    limits = {"slots": 4, "cache_share": lambda tokens: tokens / 100}
    eager, cautious = (
        run_steps(requests, lambda _: 1, "continuous", Limits(**limits, output_reserve=reserve))
        for reserve in (0, 0.7)
    )
    assert (eager.peak_running, cautious.peak_running) == (4, 2)
    assert eager.preemptions > cautious.preemptions == 0
