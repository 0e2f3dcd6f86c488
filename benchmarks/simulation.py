"""Whole `rooflab.simulate` calls: on a long trace, and on generated traffic."""

from __future__ import annotations

import tempfile
import time
from pathlib import Path
from typing import Any

import numpy as np

import rooflab

REQUESTS = 100_000
SETUPS: dict[str, dict[str, str]] = {
    "ticks": {},
    "qwen35 on an H200": {"model": "qwen35", "hw": "H200"},
    "dsv3 on 8 H200, dp8ep8": {"model": "dsv3", "hw": "H200", "layout": "dp8ep8"},
}
_CHAT = {"model": "llama31_8b", "hw": "H100", "workload": "chat"}
GENERATED: dict[str, dict[str, Any]] = {
    "one server": {**_CHAT, "rate": 12},
    "8 replicas with sessions": {**_CHAT, "rate": 100, "replicas": 8, "turns": 4},
    "two pools with MTP": {
        "model": "dsv3",
        "hw": "B200",
        "layout": "dp8ep8",
        "drafter": "mtp",
        "workload": "chat",
        "rate": 60,
        "prefill_workers": 3,
        "decode_workers": 2,
    },
}


def generated_s(requests: int, options: dict[str, Any]) -> float:
    """CPU time to generate and simulate them, and to make the record."""
    start = time.process_time()
    rooflab.simulate("batching", requests=requests, **options)
    return time.process_time() - start


def simulation_s(requests: int, setup: dict[str, str]) -> float:
    """CPU time for Poisson arrivals, 8 per second, with log-normal lengths near 1,000 and 250."""
    random = np.random.default_rng(0)
    arrivals = random.exponential(1 / 8, requests).cumsum()
    prompts, outputs = (np.ceil(random.lognormal(np.log(x), 0.9, requests)) for x in (1000, 250))
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "trace.csv"
        rows = np.column_stack([arrivals, prompts, outputs])
        np.savetxt(path, rows, "%.4f,%d,%d", header="arrival,prompt,output", comments="")
        start = time.process_time()
        rooflab.simulate("batching", path, **setup)
        return time.process_time() - start
