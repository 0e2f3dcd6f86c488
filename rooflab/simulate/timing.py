"""A setup's step times and limits, in the form that the scheduler asks for them.

Evaluating the traced step takes milliseconds, and a trace has millions of steps. So steps are
read from tables, and a sample of those that ran is checked against the traced step.
"""

from __future__ import annotations

import functools
from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import ArrayLike

from rooflab.estimate.setup import Setup
from rooflab.formula import Array, evaluate
from rooflab.physics.serving import replay
from rooflab.physics.serving.closed_loop.clients import INITIAL_CHUNK_SHARE
from rooflab.simulate.interpolation import InterpolatedTable, geometric_nodes
from rooflab.simulate.limits import Limits
from rooflab.simulate.requests import Request
from rooflab.simulate.scheduler import Step

_SAMPLE_SIZE = 500
_CHUNK_SHARES = (1 / 4096, 1 / 256, 1 / 32, 1 / 6, 1)


class Timing:
    """Calling it with a `Step` gives that step's seconds. `options` are already encoded."""

    def __init__(
        self,
        setup: Setup,
        options: Mapping[str, ArrayLike],
        requests: Sequence[Request],
        slots: int = 0,
    ) -> None:
        self._bindings = setup.checked(options)
        self.settings = {k: float(v) for k, v in evaluate(replay.SETTINGS, self._bindings).items()}
        self.slots = slots or int(self.settings["slots"])
        self._longest = longest = max(r.prompt + r.output for r in requests)
        max_seqs = min(self.slots, len(requests))
        lanes, chunk = self.settings["lanes"], self.settings["chunk"]
        self._has_tail = any(item.fields.get("prefill_tail") for item in setup.model.items)

        self._decode = InterpolatedTable(
            lambda seqs, context: self.exact(seqs, context, 0, 1, 0, 0, 1),
            (range(1, max_seqs + 1), 64),
            (geometric_nodes(1, longest, 2**0.25), None),
        )
        pasts = [0, *geometric_nodes(min(512, longest), longest, 2)]
        busy, ending = (geometric_nodes(1, lanes, 2), 1), ((0, 1), 1)
        self._prefill = InterpolatedTable(
            self._exact_by_chunk_share,
            ((0,), 1),
            ((1,), 1),
            (geometric_nodes(1, chunk, 2**0.125), None),
            (_CHUNK_SHARES, None),
            (pasts, None),
            ending,
            busy,
        )
        self._mixed = InterpolatedTable(
            self._exact_by_chunk_share,
            (sorted({1, *geometric_nodes(min(lanes, max_seqs), max_seqs, 4)}), 2),
            (geometric_nodes(min(128, longest), longest, 4), None),
            (geometric_nodes(1, chunk, 2**0.5), None),
            (_CHUNK_SHARES, 3),
            ([0, *geometric_nodes(min(2048, longest), longest, 4)], 2),
            ending,
            busy,
        )
        self._sample: list[tuple[Step, float]] = []
        self._calls, self._every = 0, 1

    def __call__(self, step: Step) -> float:
        seqs, context, tokens, new, past, ending, busy = step
        if tokens:
            table = self._mixed if seqs else self._prefill
            seconds = table(
                seqs, context, tokens, new / tokens, past, ending * self._has_tail, busy
            )
        else:
            seconds = self._decode(seqs, context)
        self._calls += 1
        if self._calls % self._every == 0:
            self._sample.append((step, seconds))
            if len(self._sample) > 2 * _SAMPLE_SIZE:
                self._sample, self._every = self._sample[::3], 3 * self._every
        return seconds

    def exact(self, *fields: ArrayLike) -> Array:
        """The traced step, for arrays of each of `Step`'s fields."""
        named = {f"run_{name}": x for name, x in zip(Step._fields, fields, strict=True)}
        return evaluate({"s": replay.STEP_S}, self._bindings.but(**named))["s"]

    def _exact_by_chunk_share(
        self, seqs: Array, context: Array, tokens: Array, share: Array, *rest: Array
    ) -> Array:
        """Attention's work is linear in a chunk's share of the tokens, so that is the axis."""
        return self.exact(seqs, context, tokens, np.maximum(1, share * tokens), *rest)

    def errors(self) -> Array:
        """The tables' relative errors on a sample of the steps since this was last called."""
        sample, self._sample, self._calls, self._every = self._sample, [], 0, 1
        if not sample:
            return np.zeros(1)
        steps, seconds = zip(*sample, strict=True)
        exact = self.exact(*np.array(steps, float).T)
        return np.asarray(abs(np.array(seconds) / exact - 1), float)

    def limits(self, *, static_wait: float = 0, clients: int = 0) -> Limits:
        settings = self.settings
        nodes = geometric_nodes(1, self._longest, 2 ** (1 / 64))
        bindings = self._bindings.but(context=np.array(nodes, float), longest_request=self._longest)
        shares = evaluate({"s": replay.RANK_SHARE}, bindings)["s"] / settings["ranks"]
        return Limits(
            slots=self.slots,
            chunk=int(settings["chunk"]),
            lanes=int(settings["lanes"]),
            cache_share=functools.cache(InterpolatedTable(lambda _: shares, (nodes, None))),
            largest_share=1 / settings["ranks"],
            reserves_output=bool(settings["reserves_output"]),
            output_reserve=settings["output_reserve"],
            static_wait=static_wait,
            clients=clients,
            steps_ahead=settings["steps_ahead"],
            opening_share=INITIAL_CHUNK_SHARE,
            front_end=lambda prompt: settings["request_s"] + settings["tokenise_s"] * prompt,
        )
