"""Questions to `rooflab local` and `rooflab diagnose`, each from a new process."""

from __future__ import annotations

import shlex
import subprocess
import sys
import time
from statistics import median

LOCAL = (
    "local --hw RTX3060",
    "local --hw M4Pro --memory 24 --engine mlx",
    "local --hw RTX3090 --gpus 4 --ram 256 --context 128k",
    "local --model dsv3 --min-speed 10",
    "local --hw RTX3060 --model qwen35",
)
DIAGNOSE = (
    "diagnose --hw H100 --text 'vllm serve meta-llama/Llama-3.1-8B-Instruct --enforce-eager'",
    "diagnose --hw H100 --text 'vllm serve meta-llama/Llama-3.1-405B-Instruct -tp 2'",
    "diagnose --hw H200 --text 'sglang serve --model-path deepseek-ai/DeepSeek-V3 --tp 32'",
    "diagnose --hw RTX4090 --text 'llama-server -hf unsloth/Qwen3-30B-A3B-GGUF -ngl 20'",
)


def answer_seconds(question: str, repeats: int = 5) -> float:
    def once() -> float:
        start = time.perf_counter()
        command = [sys.executable, "-m", "rooflab", *shlex.split(question)]
        subprocess.run(command, check=True, capture_output=True)
        return time.perf_counter() - start

    return median(once() for _ in range(repeats))
