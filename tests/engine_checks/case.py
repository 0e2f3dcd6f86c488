"""One of our commands, and how a shell reads it."""

from __future__ import annotations

import json
import math
import os
import subprocess
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from engine_checks.judges.stand_ins import Gpu, Job
from rooflab.catalog import load_catalog

CAPABILITIES = {"A100": 80, "L40S": 89, "RTX4090": 89, "H100": 90, "H200": 90}
CAPABILITIES |= {"B200": 100, "GB200": 100, "RTXPRO6000": 120}
_PROGRAMS = ("vllm", "sglang", "torchrun")
_CLUSTER = {"RANK": ["0"], "HOST": ["127.0.0.1"], "HOST:PORT": ["127.0.0.1:5000"]}


@dataclass(frozen=True)
class Case:
    asked: str
    """The rooflab command that prints it."""
    engine: str
    hw: str
    command: str
    priced: dict[str, Any]
    """What the engine should come to, under the names that its judge uses."""
    checkpoints: dict[str, dict[str, Any]] = field(default_factory=dict)
    """The config.json that each model's name or path in the command stands for."""
    placeholders: dict[str, list[str]] = field(default_factory=dict)
    obstacle: str = ""
    """Why it cannot be put to the engine at all."""

    def job(self, folder: Path) -> Job:
        """Runs the command in `folder`, with a program that only reports how it was called."""
        folder.mkdir()
        report = "".join(f"{name}() {{ env >env; printf '%s\\0' \"$@\"; }}\n" for name in _PROGRAMS)
        path = {"PATH": os.environ["PATH"]}
        shell = ["sh", "-ec", report + self.command]
        called = subprocess.run(shell, cwd=folder, env=path, capture_output=True, check=True)
        env = dict(line.split("=", 1) for line in (folder / "env").read_text().splitlines())
        stands_for = _CLUSTER | self.placeholders
        for name, config in self.checkpoints.items():
            # A placeholder inside JSON is left as it is, and found relative to the folder.
            (checkpoint := folder / name.lstrip("/")).mkdir(parents=True)
            (checkpoint / "config.json").write_text(json.dumps(config))
            stands_for[name] = [str(checkpoint)]
        given = called.stdout.decode().split("\0")[:-1]
        words = [new for word in given for new in stands_for.get(word, [word])]
        if "--nproc-per-node" in words:
            sizes = [
                words[words.index(f) + 1] for f in ("--nproc-per-node", "--nnodes") if f in words
            ]
            env |= {"RANK": "0", "WORLD_SIZE": str(math.prod(map(int, sizes)))}
        return Job(words, env, str(folder), _gpu(self.hw))


def _gpu(hw: str) -> Gpu:
    catalog = load_catalog()
    gpu = catalog.gpu(hw)
    per_node = int(catalog.topology(gpu.topology).variables()["node_gpus"])
    return Gpu(f"NVIDIA {hw}", CAPABILITIES[hw], int(gpu.memory_mib), gpu.sms, per_node)
