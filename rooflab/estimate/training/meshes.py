"""The ways to split GPUs for training: the twin of templates/js/estimate/training/meshes.js.

A mesh is the sizes that place ranks, and a schedule is the virtual stages and the micro-batch.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from itertools import product

from rooflab.estimate.training.space import SPACE


def meshes(limits: Mapping[str, float], fixed: Mapping[str, int]) -> Iterator[dict[str, int]]:
    """Every mesh that has the fixed sizes. The first leaves all the other axes at 1."""
    gpus = int(limits["gpus"])
    divisors = [size for size in range(1, min(gpus, SPACE.max_axis_size) + 1) if gpus % size == 0]

    def sizes(axis: str) -> list[int]:
        if axis in fixed:
            return [fixed[axis]]
        return [n for n in divisors if n <= limits[axis] and limits[f"{axis}_of"] % n == 0]

    unsplit = {**dict.fromkeys(SPACE.axes, 1), **fixed}
    yield unsplit
    for tp, pp, cp, ep in product(*map(sizes, ("tp", "pp", "cp", "ep"))):
        if gpus % (tp * pp * cp) or gpus % (pp * ep):
            continue
        replicas = gpus // (tp * pp)
        groups = (group / tp for group in (*SPACE.hsdp_group_gpus, limits["domain"]))
        shards = sorted({1, replicas, *(int(n) for n in groups if n in divisors)})
        for etp, fsdp in product(
            [fixed["etp"]] if "etp" in fixed else sorted({1, min(tp, int(limits["ep"]))}),
            [fixed["fsdp"]] if "fsdp" in fixed else [n for n in shards if replicas % n == 0],
        ):
            mesh = {**unsplit, "tp": tp, "cp": cp, "ep": ep, "etp": etp, "pp": pp, "fsdp": fsdp}
            if mesh != unsplit:
                yield mesh
