"""A whole fleet search from a new process, alone and beside AIConfigurator's search of one GPU."""

from __future__ import annotations

import os
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from statistics import median
from typing import NamedTuple

from benchmarks import peer

QUESTIONS = (
    "--model llama31_70b --rate 50 --isl 3000 --osl 300 --prefix-share 0.6",
    "--model qwen35 --rate 50 --workload chat",
    "--model dsv3 --rate 50 --isl 4000 --osl 1000",
    "--model dsv3 --rate 5000 --workload chat",
    "--model kimik3 --rate 20 --workload code",
    "--model dsv3 --rate 20 --workload reasoning",
    "--model qwen35 --rate 5 --workload agent",
)
PEER_MODELS = ("meta-llama/Meta-Llama-3.1-70B", "deepseek-ai/DeepSeek-V3")


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float


def _cost(run: Callable[[], object], repeats: int) -> Cost:
    def once() -> Cost:
        start, before = time.perf_counter(), os.times()
        run()
        return Cost(time.perf_counter() - start, sum(os.times()[2:4]) - sum(before[2:4]))

    return Cost(*map(median, zip(*(once() for _ in range(repeats)), strict=True)))


def search_cost(flags: str) -> Cost:
    command = [sys.executable, "-m", "rooflab", "fleet", *flags.split(), "--json"]
    return _cost(partial(subprocess.run, command, check=True, capture_output=True), 3)


def beside_peer(model: str) -> tuple[Cost, Cost, Cost]:
    """The peer's search on H200, ours on H200, and ours on all the default GPUs."""
    question = {
        "model_path": model,
        "system": "h200_sxm",
        "backend": "sglang",
        "target_request_rate": 50,
        "isl": 4000,
        "osl": 1000,
        "ttft": 2000,
        "tpot": 40,
    }
    flags = f"--model {model} --rate 50 --isl 4000 --osl 1000 --max-ttft 2 --min-speed 25"
    peer.ask([])  # installs it
    theirs = _cost(partial(peer.ask, [question], "search"), 1)
    return theirs, search_cost(f"{flags} --hw H200"), search_cost(flags)
