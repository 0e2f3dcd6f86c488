"""The questions of `rooflab local`, each from a new process."""

from __future__ import annotations

import subprocess
import sys
import time
from statistics import median

QUESTIONS = (
    "--hw RTX3060",
    "--hw M4Pro --memory 24 --engine mlx",
    "--hw RTX3090 --gpus 4 --ram 256 --context 128k",
    "--model dsv3 --min-speed 10",
    "--hw RTX3060 --model qwen35",
)


def local_seconds(flags: str, repeats: int = 5) -> float:
    def once() -> float:
        start = time.perf_counter()
        command = [sys.executable, "-m", "rooflab", "local", *flags.split()]
        subprocess.run(command, check=True, capture_output=True)
        return time.perf_counter() - start

    return median(once() for _ in range(repeats))
