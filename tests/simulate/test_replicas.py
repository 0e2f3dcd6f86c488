"""Routers, two pools and speculation, on step times simple enough to follow by hand."""

from collections import Counter
from statistics import fmean

import pytest

from rooflab.simulate.engine import Limits, Pool, run_pools, run_steps
from rooflab.simulate.replica import Replica
from rooflab.simulate.requests import Request
from rooflab.simulate.routers import best_router, router_of
from rooflab.simulate.scheduler import Scheduler

CACHE = {"cache_share": lambda length: length / 10**5, "token_share": 10**-5}


def toy(step):
    return 1 + step.tokens / 100


def routed(requests, router):
    return run_pools(requests, Pool(toy, "chunked", Limits(1, **CACHE), 4, router))


def test_the_load_router_finds_an_idle_replica_and_the_random_one_may_not():
    # Each takes 11 s, so at most three others are running when one arrives.
    requests = [Request("", 3 * i, 100, 10) for i in range(100)]
    assert {each.ttft for each in routed(requests, "load").served} == {2}
    assert fmean(each.ttft for each in routed(requests, "random").served) > 10


def test_the_prefix_router_prefills_each_prefix_once():
    requests = [Request("", 50 * i, 110, 1, prefix=((i % 5, 100),)) for i in range(400)]
    assert sum(routed(requests, "prefix").hit_tokens) == 100 * (400 - 5)
    assert sum(routed(requests, "random").hit_tokens) == 100 * (400 - 5 * 4)


def test_a_short_shared_prefix_does_not_crowd_one_replica():
    # 30 of 100 tokens score 0.45, which is less than a longer queue costs.
    requests = [Request("", 4 * i, 100, 10, prefix=((0, 30),)) for i in range(200)]
    assert max(each.ttft for each in routed(requests, "prefix").served) < 25


def test_a_prefill_worker_in_the_middle_of_a_step_counts_as_busy():
    pool = Pool(toy, "continuous", Limits(8, chunk=100, **CACHE), 4, "load", "prefill")
    run = run_pools([Request("", 0.6 * i, 100, 5) for i in range(100)], pool)
    assert [each.ttft for each in run.served] == pytest.approx([2] * 100)


@pytest.mark.parametrize(
    ("groups", "tokens", "router"),
    [(0, 0, "load"), (8, 1000, "load"), (8, 10_000, "prefix"), (500, 10, "prefix")],
)
def test_auto_routes_by_load_while_every_replica_can_hold_the_prefixes(groups, tokens, router):
    prefixes = [((i % groups, tokens),) if groups else () for i in range(1000)]
    sample = [Request("", 0, tokens + 100, 1, prefix=prefix) for prefix in prefixes]
    assert best_router(sample, Limits(1, **CACHE)) == router


def test_a_cache_crosses_the_link_before_its_first_token_and_stalls_no_decode():
    link = Limits(8, chunk=100, transfer_s=lambda prompt: prompt / 20)
    pools = Pool(toy, "continuous", link, role="prefill")
    pools = (pools, Pool(toy, "continuous", Limits(8, handover_s=lambda _: 0.5), role="decode"))
    a, b = run_pools([Request("a", 0, 100, 11), Request("b", 0, 100, 3)], *pools).served
    # The prefills end at 2 and 4. Each transfer takes 5, and the second waits for the first.
    assert (a.first_token, a.tpot) == (7.5, 1)
    assert (b.first_token, b.tpot) == (12.5, 1)


def test_a_decode_worker_preempts_requests_that_have_prefixes():
    small = Limits(8, cache_share=lambda n: n / 300, token_share=1 / 300, keeps_preempted=True)
    requests = [Request("", 0, 100, 100, prefix=((0, 50),))] * 2
    run = run_pools(requests, Pool(toy, "continuous", small, role="decode"))
    assert (len(run.served), run.preemptions) == (2, 1)


def test_idle_replicas_are_chosen_evenly_however_much_they_have_served():
    replicas = [Replica(n, Scheduler("chunked", Limits(4)), toy, print) for n in range(4)]
    replicas[0].scheduler.block_manager.usage = -1e-15  # what adding and subtracting leaves
    route = router_of("load", replicas, "both")
    used = Counter(route(Request("", 0, 10, 1)).number for _ in range(400))
    assert min(used[n] for n in range(4)) > 70


def test_speculation_gives_the_accept_length_per_step():
    requests = [Request("", 1000 * i, 1, 601) for i in range(200)]
    limits = Limits(1, accept_length=2.5, accept_variance=1.2)
    tpots = [each.tpot for each in run_steps(requests, lambda _: 1, "chunked", limits).served]
    assert fmean(tpots) == pytest.approx(1 / 2.5, rel=0.01)
    assert max(tpots) > 1.04 / 2.5
