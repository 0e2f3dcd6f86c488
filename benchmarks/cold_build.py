"""The time and memory that a build takes in a new process."""

from __future__ import annotations

import itertools
import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import yaml

from rooflab.resources import data_dir

_BUILD = (sys.executable, "-m", "rooflab", "build")


@dataclass(frozen=True)
class Cost:
    seconds: float
    cpu_seconds: float
    peak_bytes: int
    """Summed over the process tree, so pages that workers share count several times."""


def peaks(pid: int) -> dict[int, int]:
    """The most memory that a process and each of its descendants have held so far."""
    held: dict[int, int] = {}
    with suppress(OSError):  # it may end at any moment
        process = Path(f"/proc/{pid}")
        if found := re.search(r"Vm(?:HWM|RSS):\s*(\d+) kB", (process / "status").read_text()):
            held[pid] = int(found[1]) * 1024
        for children in process.glob("task/*/children"):
            for child in children.read_text().split():
                held |= peaks(int(child))
    return held


def cold_build(out: Path) -> Cost:
    """Build with no compiled bytecode to start from."""
    with tempfile.TemporaryDirectory() as cache:
        return _cost([*_BUILD, "--out", out], {"PYTHONPYCACHEPREFIX": cache})


def scaled_build(times: int) -> tuple[int, Cost]:
    """The number of models, and a new build's cost, with each bundled one there `times` over."""
    models = sorted((data_dir("specs") / "models").glob("*.yaml"))
    with tempfile.TemporaryDirectory() as name:
        (specs := Path(name) / "specs").mkdir()
        for path, copy in itertools.product(models, range(1, times)):
            spec = yaml.safe_load(path.read_bytes())
            spec |= {"id": f"{spec['id']}_{copy}", "hf_ids": []}
            (specs / f"{spec['id']}.yaml").write_text(yaml.safe_dump(spec), encoding="utf-8")
        more = ["--specs", str(specs)] if times > 1 else []
        return times * len(models), _cost([*_BUILD, "--out", Path(name) / "site", *more])


def _cost(
    command: Sequence[str | Path], variables: dict[str, str] | None = None, cwd: Path | None = None
) -> Cost:
    """Memory is read from Linux's /proc."""
    environment = {**os.environ, **(variables or {})}
    before, start, peak = os.times(), time.perf_counter(), 0
    with subprocess.Popen(command, env=environment, cwd=cwd, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            peak = max(peak, sum(peaks(process.pid).values()))
            time.sleep(0.05)
    seconds, after = time.perf_counter() - start, os.times()
    if process.returncode:
        raise SystemExit("the build failed")
    return Cost(seconds, sum(after[2:4]) - sum(before[2:4]), peak)
