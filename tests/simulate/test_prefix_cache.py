"""The prefix cache and preemption, on step times simple enough to follow by hand."""

import pytest

from rooflab.simulate.block_hashes import likely_block_tokens, with_prefixes
from rooflab.simulate.engine import Limits, run_steps
from rooflab.simulate.requests import Request


def toy(step):
    return 1 + step.tokens / 100


def cache_of(tokens, **limits):
    return Limits(8, cache_share=lambda length: length / tokens, token_share=1 / tokens, **limits)


def one_by_one(*keys, tokens):
    """The tokens that each request prefills. It has 100, all of them its prefix."""
    requests = [Request("", 10 * i, 100, 1, prefix=((key, 100),)) for i, key in enumerate(keys)]
    run = run_steps(requests, toy, "chunked", cache_of(tokens))
    return [round(100 * (each.ttft - 1)) for each in run.served]


def test_a_hit_still_computes_the_last_token():
    assert one_by_one(1, 2, 1, tokens=1000) == [100, 100, 1]


def test_the_least_recently_used_prefix_goes_first():
    # Two requests of 101 tokens fit. 1 is used again, so 3 pushes 2 out.
    assert one_by_one(1, 2, 1, 3, 1, 2, tokens=202) == [100, 100, 1, 100, 1, 100]


def test_a_running_request_pushes_out_the_end_of_a_prefix():
    first = Request("", 0, 100, 1, prefix=((1, 100),))
    requests = [first, Request("", 10, 40, 200), first._replace(arrival=1000)]
    run = run_steps(requests, toy, "chunked", cache_of(300))
    assert sum(run.hit_tokens) == pytest.approx(300 - 240, abs=1)


def test_running_requests_share_the_memory_of_their_prefix():
    def peak(*keys):
        requests = [Request("", 0, 110, 10, prefix=((key, 100),)) for key in keys]
        return run_steps(requests, toy, "chunked", cache_of(200)).peak_running

    assert (peak(1, 1, 1, 1), peak(1, 2, 3, 4)) == (4, 1)


@pytest.mark.parametrize(("keeps", "recomputed"), [(False, 100), (True, 20)])
def test_a_preempted_request_recomputes_only_what_was_overwritten(keeps, recomputed):
    # Both reach 100 tokens and fill the cache. The first then grows over 20 of the second's.
    requests = [Request("a", 0, 50, 70), Request("b", 0, 50, 70)]
    run = run_steps(requests, toy, "chunked", cache_of(200, keeps_preempted=keeps))
    assert run.preemptions == 1
    assert run.recomputed_tokens == pytest.approx(recomputed, abs=1)


def test_a_cached_token_is_still_tokenised():
    limits = Limits(1, front_end=lambda prompt: prompt / 1000, cached_token_s=0.01)
    [served] = run_steps([Request("", 0, 200, 1, cached=100)], toy, "chunked", limits).served
    assert served.ttft == pytest.approx(0.2 + 1 + 2)


def test_block_hashes_give_the_parts_that_requests_share():
    requests = [Request("", 0, prompt, 1) for prompt in (1300, 1100, 600, 400)]
    hashes = [[1, 2, 3], [1, 2, 4], [1, 5], [2]]
    assert likely_block_tokens(requests, hashes) == 512
    found = [request.prefix for request in with_prefixes(requests, hashes, 512)]
    assert [[tokens for _, tokens in each] for each in found] == [[512, 512], [512, 512], [512], []]
    assert found[0] == found[1]
    assert found[2] == found[0][:1]
