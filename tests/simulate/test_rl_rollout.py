"""The rollout's long-tail formula against the scheduler, run on seeded random lengths."""

from dataclasses import replace

import numpy as np
import pytest

import rooflab
from rooflab.catalog import load_catalog
from rooflab.estimate.setup import Setup
from rooflab.simulate.engine import run_steps
from rooflab.simulate.requests import Request
from rooflab.simulate.timing import Timing

CASES = {
    # model, layout, GPUs, responses per replica, prompt, mean, spread, cap, batch limit, draws
    "one wave": ("llama31_8b", "tp1", 1, 64, 1024, 4096, 0.8, 16384, 0, 30),
    "few responses, a far cap": ("llama31_8b", "tp1", 1, 8, 256, 1024, 1, 65536, 0, 400),
    "the slowest of eight": ("qwen35", "tp1", 8, 64, 1024, 4096, 0.8, 16384, 0, 5),
    "state fills the cache": ("qwen35", "tp1", 2, 256, 1024, 2048, 0.6, 8192, 0, 4),
    "evictions": ("qwen3_32b", "tp1", 2, 256, 1024, 4096, 0.8, 16384, 0, 3),
    "evictions of equals": ("qwen3_32b", "tp1", 1, 256, 256, 8192, 0, 8192, 0, 1),
    "whole waves": ("llama31_70b", "tp4", 4, 60, 1024, 2048, 0, 4096, 48, 1),
    "nearly equal": ("llama31_70b", "tp4", 8, 128, 4096, 512, 0.1, 1024, 48, 3),
    "attention DP": ("dsv3", "dp8ep8", 16, 256, 1024, 2048, 1.5, 8192, 0, 4),
}


@pytest.mark.parametrize("case", CASES.values(), ids=CASES)
def test_the_formula_is_within_a_tenth_of_the_scheduler(case):
    model, layout, gpus, count, prompt, mean, spread, cap, limit, draws = case
    setup = Setup.of(load_catalog(), model, "H200", layout=layout)
    timing = Timing(setup, {}, [Request("", 0, prompt, cap)] * count, slots=limit or count)
    limits = replace(timing.limits(), front_end=lambda _: 0.0)
    replicas = gpus // int(timing.settings["gpus"])
    sigma, rng = np.sqrt(np.log1p(spread**2)), np.random.default_rng(0)

    def replica_s():
        drawn = mean * rng.lognormal(-(sigma**2) / 2, sigma, count)
        requests = [Request("", 0, prompt, int(n)) for n in np.clip(drawn.round(), 1, cap)]
        run = run_steps(requests, timing, "continuous", limits)
        assert len(run.served) == count
        return max(each.completed for each in run.served)

    simulated = np.mean([max(replica_s() for _ in range(replicas)) for _ in range(draws)])
    lengths = {"response_tokens": mean, "response_spread": spread, "max_response": cap}
    # The scheduler shares no prefixes, so each response has a prompt of its own.
    work = {"prompts": count * replicas, "samples": 1, "prompt_tokens": prompt, **lengths}
    work["rl_overheads"] = "none"  # the simulator is of the engine alone
    found = rooflab.rl(model, "H200", layout=layout, gpus=gpus, rollout_batch=limit, **work)
    assert found.rollout_s == pytest.approx(simulated, rel=0.1)
