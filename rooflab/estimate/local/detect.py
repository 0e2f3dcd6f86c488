"""Finds out which machine the command runs on, by asking its drivers' own programs."""

from __future__ import annotations

import platform
import re
import subprocess
from typing import NamedTuple

from rooflab.catalog.devices import ANY_CPU, Device, bare_name, listed_device, machines
from rooflab.errors import RooflabError, suggestion
from rooflab.text import say

GIB = 2**30
_TIMEOUT_S = 10


class Detected(NamedTuple):
    device: Device
    options: dict[str, float]
    """The options of `local` that describe this machine."""


def _output(*command: str) -> str:
    """Nothing if the program is absent or fails, as it does without its kind of GPU."""
    try:
        done = subprocess.run(
            command, capture_output=True, errors="replace", timeout=_TIMEOUT_S, check=True
        )
    except (OSError, subprocess.SubprocessError):
        return ""
    return done.stdout


def _listed(name: str) -> Device:
    if found := listed_device(name):
        return found
    nearest = suggestion(bare_name(name), machines().devices)
    raise RooflabError(say("error.local.unlisted", name=name[:80], fix=nearest))


def _mac(ram_gib: float) -> Detected:
    chip = _listed(_output("sysctl", "-n", "machdep.cpu.brand_string").strip())
    cores = re.search(r'"gpu-core-count" = (\d+)', _output("ioreg", "-rc", "AGXAccelerator", "-d1"))
    cut = cores and machines().devices.get(f"{chip.id}_{cores[1]}c")
    wired_gib = float(_output("sysctl", "-n", "iogpu.wired_limit_mb") or 0) / 1024
    return Detected(cut or chip, {"memory": ram_gib, "usable_share": min(1, wired_gib / ram_gib)})


def _cards() -> list[tuple[str, float]]:
    """Each GPU's name, and its GiB where its driver says. Integrated ones count if listed."""
    query = ("--query-gpu=name,memory.total", "--format=csv,noheader,nounits")
    nvidia = re.findall(r"^(.+), (?:(\d+)|\[.*\])\s*$", _output("nvidia-smi", *query), re.MULTILINE)
    if nvidia:
        return [(name, float(mib or 0) / 1024) for name, mib in nvidia]
    vulkan = re.findall(
        r"deviceType\s*= \w+_(DISCRETE|INTEGRATED)_GPU\s+deviceName\s*= (.+)",
        _output("vulkaninfo", "--summary"),
    )
    return [(name.strip(), 0) for kind, name in vulkan if kind == "DISCRETE" or listed_device(name)]


def detect() -> Detected:
    """Of unlike cards it takes those of the kind with the most memory."""
    import psutil

    ram_gib = round(psutil.virtual_memory().total / GIB, 1)
    if (platform.system(), platform.machine()) == ("Darwin", "arm64"):
        return _mac(ram_gib)
    host = {"ram": max(1, ram_gib), "threads": psutil.cpu_count(logical=False) or 0}
    if not (cards := _cards()):
        return Detected(machines().devices[ANY_CPU], host)
    name, gib = largest = max(cards, key=lambda card: card[1])
    device = _listed(name)
    if device.unified:
        return Detected(device, {**host, "memory": ram_gib})
    return Detected(device, {**host, "memory": round(gib, 2), "gpus": cards.count(largest)})
