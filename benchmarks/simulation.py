"""The whole `rooflab.simulate` call on a long trace: reading it, and all three policies."""

from __future__ import annotations

import tempfile
import time
from pathlib import Path

import numpy as np

import rooflab

REQUESTS = 100_000
SETUPS: dict[str, dict[str, str]] = {
    "ticks": {},
    "qwen35 on an H200": {"model": "qwen35", "hw": "H200"},
    "dsv3 on 8 H200, dp8ep8": {"model": "dsv3", "hw": "H200", "layout": "dp8ep8"},
}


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
