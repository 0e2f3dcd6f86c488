"""How far a chart's interpolated step time is from the exact one."""

from __future__ import annotations

import base64
import gzip
import json
from collections import defaultdict
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

import rooflab
from rooflab.formula import Array
from rooflab.physics.blocks import CLASSES
from rooflab.physics.system.inputs import QUESTION
from rooflab.publish.grids import BATCHES, CONTEXTS, LOG_STEP, SMALLEST_S

PHASES, BASES = QUESTION["phase"].choices, QUESTION["basis"].choices
SHAPE = (len(PHASES), len(BASES), len(CLASSES), len(BATCHES), len(CONTEXTS))


def unpack(packed: str) -> Array:
    """Seconds by [phase, basis, class, batch, context], as the browser reads them."""
    low, high = np.frombuffer(gzip.decompress(base64.b64decode(packed)), np.uint8).reshape(2, -1)
    zigzag = low + 256 * high.astype(np.int64)
    differences = ((zigzag >> 1) ^ -(zigzag & 1)).reshape(SHAPE)
    codes = differences.cumsum(axis=-1).cumsum(axis=-2) % 2**16
    return np.where(codes > 0, SMALLEST_S * np.exp(codes * LOG_STEP), 0.0)


def read_grid(path: Path) -> Array:
    call = path.read_text(encoding="utf-8")
    _, packed = json.loads(f"[{call[call.index('(') + 1 : call.rindex(')')]}]")
    return unpack(packed)


def _place(axis: tuple[int, ...], values: Array) -> tuple[NDArray[np.int64], Array]:
    position = np.interp(np.log(values), np.log(axis), np.arange(len(axis)))
    below = np.minimum(position.astype(np.int64), len(axis) - 2)
    return below, position - below


def _between(a: Array, b: Array, share: Array) -> Array:
    return np.where(a * b > 0, a ** (1 - share) * b**share, a + (b - a) * share)


def interpolate(grid: Array, batch: Array, context: Array) -> Array:
    """Step times from [..., class, batch, context]: each class bilinear in log space, summed."""
    (row, down), (column, across) = _place(BATCHES, batch), _place(CONTEXTS, context)
    low, high = (
        _between(grid[..., r, column], grid[..., r, column + 1], across) for r in (row, row + 1)
    )
    return np.asarray(_between(low, high, down).sum(axis=-2))


def errors(
    site: Path, phase: str, along: str, *, files: int, points: int = 200
) -> dict[str, Array]:
    """Relative errors by basis, at seeded random points of some of a site's grids.

    The value `along` one axis is log-uniform, and the other lies on the grid.
    """
    random = np.random.default_rng(0)
    paths = sorted(site.glob("grids/*/*.js"))
    found: dict[str, list[Array]] = defaultdict(list)
    for index in random.permutation(len(paths))[:files]:
        path = paths[index]
        axes = {"batch": BATCHES, "context": CONTEXTS}
        at = {name: random.choice(axis, points).astype(float) for name, axis in axes.items()}
        ends = np.log([axes[along][0], axes[along][-1]])
        at[along] = np.exp(random.uniform(ends[0], ends[1], points)).round()
        batch, context = at["batch"], at["context"]
        gpu, _, layout = path.stem.rpartition("-")
        exact = rooflab.infer(
            path.parent.name, gpu, layout=layout, phase=phase, batch=batch, context=context
        )
        drawn = interpolate(read_grid(path)[PHASES.index(phase)], batch, context)
        for basis, times in zip(BASES, drawn, strict=True):
            found[basis].append(np.abs(times / getattr(exact, f"{basis}_s") - 1))
    return {basis: np.concatenate(each) for basis, each in found.items()}
