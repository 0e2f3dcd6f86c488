"""The ways to split GPUs for training: the twin of templates/js/estimate/training/meshes.js.

A mesh is the sizes that place ranks, and a schedule is the virtual stages and the micro-batch.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from itertools import product

LABEL_ORDER = ("tp", "cp", "ep", "etp", "pp", "vpp", "fsdp")
SCHEDULES = {"vpp": (1, 2, 3, 4, 5, 6, 8), "micro_batch": (1, 2, 4, 8, 16)}
SHARD_GROUPS = (8, 64)
"""HSDP is tried over these many GPUs, and over a scale-up domain."""


def meshes(limits: Mapping[str, float], held: Mapping[str, int]) -> Iterator[dict[str, int]]:
    """Each with what is held, and else one virtual stage. The first splits nothing more."""
    gpus = int(limits["gpus"])
    divisors = [size for size in range(1, min(gpus, 2**12) + 1) if gpus % size == 0]

    def sizes(axis: str) -> list[int]:
        most, whole = limits[axis], limits[f"{axis}_of"]
        return (
            [held[axis]] if axis in held else [n for n in divisors if n <= most and not whole % n]
        )

    least = {**dict.fromkeys(LABEL_ORDER, 1), **held}
    yield least
    for tp, pp, cp, ep in product(*map(sizes, ("tp", "pp", "cp", "ep"))):
        if gpus % (tp * pp * cp) or gpus % (pp * ep):
            continue
        replicas = gpus // (tp * pp)
        groups = (group / tp for group in (*SHARD_GROUPS, limits["domain"]))
        shards = sorted({1, replicas, *(int(n) for n in groups if n in divisors)})
        for etp, fsdp in product(
            [held["etp"]] if "etp" in held else sorted({1, min(tp, int(limits["ep"]))}),
            [held["fsdp"]] if "fsdp" in held else [n for n in shards if replicas % n == 0],
        ):
            mesh = {**least, "tp": tp, "cp": cp, "ep": ep, "etp": etp, "pp": pp, "fsdp": fsdp}
            if mesh != least:
                yield mesh
