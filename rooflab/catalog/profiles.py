"""What the calibration's tables have a row for: each measured GPU, and each architecture."""

from __future__ import annotations

import functools
from typing import NamedTuple

from rooflab.catalog.architecture import bundled_architectures
from rooflab.resources import data_dir, parse_yaml


class Profile(NamedTuple):
    architecture: str
    gpu: str = ""
    """Blank in the row for an architecture's unmeasured GPUs, which has no GPU's correction."""
    in_racks: bool = False
    """Whether its NVLink domain spans several hosts."""


@functools.cache
def profiles() -> dict[str, Profile]:
    """By id, in the tables' order. A bundled GPU is measured if it is calibrated as itself."""

    def read(folder: str) -> list[dict[str, str]]:
        paths = (data_dir("specs") / folder).glob("*.yaml")
        return sorted((parse_yaml(p.read_text("utf-8")) for p in paths), key=lambda s: s["order"])

    racks = {topology["id"] for topology in read("topologies") if "node_gpus" in topology}
    measured = {
        gpu["id"]: Profile(gpu["architecture"], gpu["id"], gpu["topology"] in racks)
        for gpu in read("gpus")
        if gpu.get("calibrated_as") == gpu["id"]
    }
    return measured | {name: Profile(name) for name in bundled_architectures()}
