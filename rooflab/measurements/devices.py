"""Which of the catalog's GPUs a driver's device name stands for."""

from __future__ import annotations

import re

from rooflab.catalog import Catalog
from rooflab.catalog.hardware import GpuSpec

_OTHER_PARTS = {"pcie", "nvl", "40gb", "laptop", "max", "workstation", "3e", "d", "mig"}
"""Words that mark a sibling with other peaks, unless the spec's own name has them."""


def _words(text: str) -> list[str]:
    return re.findall("[a-z0-9]+", text[:200].lower())


def gpu_named(catalog: Catalog, device: str | None) -> GpuSpec | None:
    """`NVIDIA H100 80GB HBM3` is the H100. An H100 PCIe is not, and an H200 is no H20."""
    words = _words(device or "")
    runs = {"".join(words[start : start + n]) for start in range(len(words)) for n in (1, 2, 3, 4)}
    found = [
        gpu
        for gpu in catalog.gpus
        if "".join(_words(gpu.id)) in runs
        and not _OTHER_PARTS.intersection(words).difference(_words(f"{gpu.id} {gpu.name}"))
    ]
    return max(found, key=lambda gpu: len(gpu.id), default=None)
