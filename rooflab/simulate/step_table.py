"""A step's time from a few small tables, in microseconds instead of the formula's milliseconds.

Attention is all that depends on the lengths of a step's sequences, and it adds to the other
kernels. So a step is its time at fixed lengths, plus what other lengths add to its decoding and to
its prompts. Outside a CUDA graph, it takes at least as long as the host needs to launch it.
"""

from __future__ import annotations

import math
from bisect import bisect_right
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np

from rooflab.formula import Array
from rooflab.simulate.scheduler import Step

Nodes: TypeAlias = Sequence[float]
Exact: TypeAlias = Callable[..., tuple[Array, Array]]
"""From arrays of each of `Step`'s fields to the times if the GPU, or the host, sets the pace."""
Rows: TypeAlias = list[list[float]]

_CHUNK_SHARES = (1 / 4096, 1 / 64, 1 / 6, 1)
_SAMPLE_SIZE = 300
_EXACT_STAIRS = 260
"""Up to this many sequences per lane, the padding of CUDA graphs is followed step by step."""


def geometric_nodes(low: float, high: float, ratio: float) -> list[float]:
    """At least two whole numbers from `low` to `high`, each about `ratio` times the one before."""
    high = max(high, low + 1)
    count = math.ceil(math.log(high / low, ratio))
    return sorted({*(min(high, round(low * ratio**power)) for power in range(count)), high})


def _place(nodes: Nodes, x: float) -> tuple[int, float]:
    """The interval that holds a value, and how far into it. Past the ends, the last goes on."""
    index = bisect_right(nodes, x, 1, len(nodes) - 1) - 1
    low = nodes[index]
    return index, (x - low) / (nodes[index + 1] - low)


def _bilinear(rows: Rows, i: int, u: float, j: int, v: float) -> float:
    row = rows[i]
    low = row[j] + v * (row[j + 1] - row[j])
    if not u:
        return low
    row = rows[i + 1]
    return low + u * (row[j] + v * (row[j + 1] - row[j]) - low)


@dataclass(frozen=True)
class Span:
    """The steps that a table must cover."""

    max_seqs: int
    usual_context: float
    longest: int
    chunk: int
    lanes: int
    has_tail: bool
    """Whether some blocks run only in a step that ends a prompt."""
    mixes: bool = True


class StepTable:
    def __init__(self, exact: Exact, span: Span) -> None:
        most, lanes, context = span.max_seqs, span.lanes, span.usual_context
        stairs = {k * lanes + past for k in range(1, _EXACT_STAIRS) for past in (0, 1)}
        in_lanes = (lanes * k for k in geometric_nodes(1, math.ceil(most / lanes), 2 ** (1 / 12)))
        few = geometric_nodes(1, lanes, 2**0.5)
        self._all_seqs = sorted({*few, *in_lanes, *(n for n in stairs if n <= most)})
        self._seqs = sorted({0, 1, *(lanes * k for k in geometric_nodes(1, most / lanes, 2))})
        self._contexts = sorted({context, *geometric_nodes(16, span.longest, 2)})
        self._all_tokens = geometric_nodes(1, span.chunk, 2**0.125)
        self._tokens = geometric_nodes(1, span.chunk, 2**0.5)
        self._pasts = [0, *geometric_nodes(min(512, span.longest), span.longest, 3)]
        self._busy = geometric_nodes(1, lanes, 3)
        self._has_tail, self._exact = span.has_tail, exact
        self._mixing_seqs = self._seqs if span.mixes else [0, 1]
        self._fill(exact, context, lanes)
        self._sample: list[Step] = []
        self._until_sample = self._sample_every = 1
        self._decode_rows: dict[int, tuple[float, list[float], float]] = {}
        self._mixed_rows: dict[int, list[tuple[Rows, Rows]]] = {}

    def _fill(self, exact: Exact, context: float, lanes: int) -> None:
        """Evaluates every table at once. Their axes are ending, seqs, context, tokens and so on."""
        endings = (0, 1) if self._has_tail else (0,)
        busy = self._busy if lanes > 1 else (1,)
        axes: list[tuple[Nodes, ...]] = [
            ((0,), self._all_seqs, (context,), (0,), (1,), (0,), (1,)),
            ((0,), self._seqs[1:], self._contexts, (0,), (1,), (0,), (1,)),
            (endings, (0,), (1,), self._all_tokens, (1,), (0,), (1,)),
            (endings, (0,), (1,), self._tokens, _CHUNK_SHARES, self._pasts, (1,)),
            (endings, self._mixing_seqs, (context,), self._tokens, (1,), (0,), busy),
        ]
        grids = [np.stack(np.meshgrid(*each, indexing="ij")).astype(float) for each in axes]
        points = np.hstack([grid.reshape(7, -1) for grid in grids])
        ending, seqs, contexts, tokens, share, past, lanes_busy = points
        new = np.maximum(1, share * tokens)
        found = np.stack(exact(seqs, contexts, tokens, new, past, ending, lanes_busy))
        parts = np.split(found, np.cumsum([grid[0].size for grid in grids])[:-1], axis=1)
        decode, by_context, prefill, by_past, mixed = (
            part.reshape(2, *grid.shape[1:]) for part, grid in zip(parts, grids, strict=True)
        )
        self._decode = decode[:, 0, :, 0, 0, 0, 0, 0].tolist()
        of_context = by_context[0, 0, :, :, 0, 0, 0, 0]
        added = of_context - of_context[:, [self._contexts.index(context)]]
        self._added_by_context = [[0.0] * len(self._contexts), *added.tolist()]
        self._prefill = prefill[0, :, 0, 0, :, 0, 0, 0].tolist()
        of_past = by_past[0, :, 0, 0, :, :, :, 0]
        self._added_by_past = (of_past - of_past[:, :, -1:, :1]).tolist()
        # By seqs, ending, pace, busy lanes and tokens. The GPU's pace is relative to a lone prompt.
        paces = mixed[:, :, :, 0, :, 0, 0, :].transpose(2, 1, 0, 4, 3).copy()
        paces[:, :, 0] -= paces[:1, :, 0, :1].copy()
        self._mixed = paces

    def _keep(self, step: Step) -> None:
        self._sample.append(step)
        if len(self._sample) > 2 * _SAMPLE_SIZE:
            self._sample, self._sample_every = self._sample[::3], 3 * self._sample_every
        self._until_sample = self._sample_every

    def errors(self) -> Array:
        """The relative errors on a sample of the steps since this was last called."""
        steps, self._until_sample = self._sample or [Step(1, self._contexts[0])], -1
        exact_s = np.maximum(*self._exact(*np.array(steps, float).T))
        errors = abs(np.array([*map(self, steps)]) / exact_s - 1)
        self._sample, self._until_sample, self._sample_every = [], 1, 1
        return np.asarray(errors, float)

    def _decode_row(self, seqs: int) -> tuple[float, list[float], float]:
        """The GPU's time at the usual context, what other contexts add, and the host's time."""
        i, u = _place(self._all_seqs, seqs)
        gpu_s, host_s = (pace[i] + u * (pace[i + 1] - pace[i]) for pace in self._decode)
        i, u = _place(self._seqs, seqs)
        pairs = zip(*self._added_by_context[i : i + 2], strict=True)
        self._decode_rows[seqs] = row = gpu_s, [a + u * (b - a) for a, b in pairs], host_s
        return row

    def decode_s(self, seqs: int, context: float, _added: float = 0) -> tuple[float, float]:
        """A decode step's time, and what one more token of context adds to it."""
        self._until_sample -= 1
        if not self._until_sample:
            self._keep(Step(seqs, context))
        gpu_s, added, host_s = self._decode_rows.get(seqs) or self._decode_row(seqs)
        contexts = self._contexts
        j = bisect_right(contexts, context, 1, len(contexts) - 1) - 1
        per_token = (added[j + 1] - added[j]) / (contexts[j + 1] - contexts[j])
        seconds = gpu_s + added[j] + (context - contexts[j]) * per_token
        return (seconds, per_token) if seconds > host_s else (host_s, 0.0)

    def _mixed_row(self, seqs: int) -> list[tuple[Rows, Rows]]:
        i, u = _place(self._mixing_seqs, seqs)
        low, high = self._mixed[i : i + 2]
        self._mixed_rows[seqs] = row = list(map(tuple, (low + u * (high - low)).tolist()))
        return row

    def __call__(self, step: Step) -> float:
        seqs, context, tokens, new, past, ending, busy = step
        if not tokens:
            return self.decode_s(seqs, context)[0]
        self._until_sample -= 1
        if not self._until_sample:
            self._keep(step)
        ending = ending and self._has_tail
        k, w = _place(self._all_tokens, tokens)
        alone = self._prefill[ending]
        seconds = alone[k] + w * (alone[k + 1] - alone[k])
        k, w = _place(self._tokens, tokens)
        if past or new < tokens:
            i, u = _place(_CHUNK_SHARES, new / tokens)
            j, v = _place(self._pasts, past)
            planes = self._added_by_past[ending]
            low, high = _bilinear(planes[k], i, u, j, v), _bilinear(planes[k + 1], i, u, j, v)
            seconds += low + w * (high - low)
        if seqs:
            added = (self._decode_rows.get(seqs) or self._decode_row(seqs))[1]
            j, v = _place(self._contexts, context)
            seconds += added[j] + v * (added[j + 1] - added[j])
        gpu, host = (self._mixed_rows.get(seqs) or self._mixed_row(seqs))[ending]
        i, u = _place(self._busy, busy) if busy > 1 else (0, 0.0)
        seconds += _bilinear(gpu, i, u, k, w)
        host_s = _bilinear(host, i, u, k, w)
        return seconds if seconds > host_s else host_s
