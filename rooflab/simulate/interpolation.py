"""A function on a grid, read by multilinear interpolation and filled only where it is read."""

from __future__ import annotations

import math
from bisect import bisect_right
from collections.abc import Callable, Sequence

import numpy as np

from rooflab.formula import Array


def geometric_nodes(low: float, high: float, ratio: float) -> list[float]:
    """Whole numbers from `low` to `high`, each about `ratio` times the one before."""
    count = math.ceil(math.log(max(high / low, 1), ratio))
    return sorted({*(min(high, round(low * ratio**power)) for power in range(count)), high})


class InterpolatedTable:
    def __init__(
        self, function: Callable[..., Array], *axes: tuple[Sequence[float], int | None]
    ) -> None:
        """Each axis is its nodes and how many of them to fill at a time, or None for all.

        `function` takes an array for each axis. Past an axis's ends the table is flat.
        """
        self._function = function
        self._nodes = [nodes for nodes, _ in axes]
        self._tile = [size or len(nodes) for nodes, size in axes]
        self._shape = [len(nodes) for nodes in self._nodes]
        self._strides = [math.prod(self._shape[axis + 1 :]) for axis in range(len(axes))]
        self._values: dict[int, float] = {}

    def __call__(self, *point: float) -> float:
        base, corners = 0, [(0, 1.0)]
        for x, nodes, stride in zip(point, self._nodes, self._strides, strict=True):
            above = bisect_right(nodes, x)
            if above:
                base += (above - 1) * stride
                if above < len(nodes) and x > (low := nodes[above - 1]):
                    t = (x - low) / (nodes[above] - low)
                    upper = [(offset + stride, weight * t) for offset, weight in corners]
                    corners = [(offset, weight - weight * t) for offset, weight in corners] + upper
        values = self._values
        try:
            return sum([values[base + offset] * weight for offset, weight in corners])
        except KeyError as missing:
            self._fill(missing.args[0])
            return self(*point)

    def _fill(self, key: int) -> None:
        spans = [
            np.arange(size)[at - at % tile :][:tile]
            for at, tile, size in zip(
                np.unravel_index(key, self._shape), self._tile, self._shape, strict=True
            )
        ]
        indices = [grid.ravel() for grid in np.meshgrid(*spans, indexing="ij")]
        point = (np.asarray(x, float)[i] for x, i in zip(self._nodes, indices, strict=True))
        keys = np.ravel_multi_index(indices, self._shape)
        self._values.update(zip(keys.tolist(), self._function(*point).tolist(), strict=True))
