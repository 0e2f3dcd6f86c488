"""What a build costs in a new process, and what more specs add to it."""

from __future__ import annotations

import gzip
import itertools
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import yaml

from benchmarks.release import CHECKOUT
from rooflab.resources import data_dir

_BUILD = (sys.executable, "-m", "rooflab", "build")
_SOURCES = ("rooflab", "content", "locales", "specs", "templates")
_CACHES = shutil.ignore_patterns("__pycache__", "_cache")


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


def cold_build(out: Path, checkout: Path = CHECKOUT) -> Cost:
    """Build a copy of a checkout as a new clone has it, with no bytecode or cache of its own.

    Python and the libraries have their bytecode, as they do once pip has installed them.
    """
    with tempfile.TemporaryDirectory() as name:
        copy = Path(name)
        for folder in _SOURCES:
            shutil.copytree(checkout / folder, copy / folder, ignore=_CACHES)
        return _cost([*_BUILD, "--out", out], {"PYTHONPATH": name}, cwd=copy)


@dataclass(frozen=True)
class Size:
    cpu_seconds: float
    site_bytes: int
    first_download_bytes: int
    """Of the gzipped script that every visit loads, which names the specs."""


def _write_copies(folder: Path, kind: str, count: int) -> None:
    """Specs like the bundled ones, each with a name and a size of its own."""
    paths = sorted((data_dir("specs") / kind).glob("*.yaml"))
    size = "vocab" if kind == "models" else "memory_mib"
    for number, path in zip(range(1, count + 1), itertools.cycle(paths)):
        spec = yaml.safe_load(path.read_bytes())
        spec |= {key: f"{spec[key]}-{number}" for key in ("id", "name")}
        spec |= {"featured": False, size: spec[size] + 128 * number}
        if kind == "models":
            spec["hf_ids"] = [f"{hub_id}-{number}" for hub_id in spec.get("hf_ids", [])]
        del spec["order"]
        (folder / f"{spec['id']}.yaml").write_text(yaml.safe_dump(spec), encoding="utf-8")


def build_with_more(out: Path, *, models: int = 0, gpus: int = 0) -> Size:
    """Build with some more specs, none of them featured."""
    with tempfile.TemporaryDirectory() as name:
        _write_copies(Path(name), "models", models)
        _write_copies(Path(name), "gpus", gpus)
        cost = _cost([*_BUILD, "--out", out, *(["--specs", name] if models or gpus else [])])
    return Size(
        cost.cpu_seconds,
        sum(path.stat().st_size for path in out.rglob("*") if path.is_file()),
        len(gzip.compress((out / "assets" / "data.js").read_bytes(), 6)),
    )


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
