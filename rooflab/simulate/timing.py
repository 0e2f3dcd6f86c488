"""A setup's step times and limits, in the form that the scheduler asks for them."""

from __future__ import annotations

import functools
from bisect import bisect_right
from collections.abc import Callable, Mapping, Sequence

import numpy as np
from numpy.typing import ArrayLike

from rooflab.estimate.options import encode_all
from rooflab.estimate.setup import Setup
from rooflab.formula import Array, evaluate, values
from rooflab.physics.serving import replay
from rooflab.physics.serving.closed_loop.clients import INITIAL_CHUNK_SHARE
from rooflab.physics.system.inputs import SERVING
from rooflab.simulate.limits import Limits
from rooflab.simulate.requests import Request
from rooflab.simulate.scheduler import Step
from rooflab.simulate.step_table import Span, StepTable, geometric_nodes

_MIN_SEQS = 64


def _by_length(nodes: Sequence[float], found: Array) -> Callable[[int], float]:
    """A function of a request's length, from its values at some lengths."""
    at_nodes, slopes = found.tolist(), (np.diff(found) / np.diff(nodes)).tolist()

    @functools.cache
    def at(length: int) -> float:
        index = bisect_right(nodes, length, 1, len(nodes) - 1) - 1
        return float(at_nodes[index] + (length - nodes[index]) * slopes[index])

    return at


class Timing(StepTable):
    """Calling it with a `Step` gives that step's seconds. `options` are already encoded.

    Its tables cover up to `slots` of the `requests` at once, or of others like them.
    """

    def __init__(
        self,
        setup: Setup,
        options: Mapping[str, ArrayLike],
        requests: Sequence[Request],
        slots: int = 0,
        role: str = "both",
    ) -> None:
        roles = {"is_worker": role != "both", "only_prefills": role == "prefill"}
        self.bindings = setup.checked({**encode_all(SERVING, {}), **options}).but(**roles)
        self.settings = {k: float(v) for k, v in values(replay.SETTINGS, self.bindings).items()}
        self.slots, self.role = slots or int(self.settings["slots"]), role
        prompts, outputs = np.array([(r.prompt, r.output) for r in requests], float).T
        outputs = np.ones(1) if role == "prefill" else outputs
        self.longest = int((prompts + outputs).max())
        span = Span(
            max_seqs=1 if role == "prefill" else min(self.slots, max(len(requests), _MIN_SEQS)),
            usual_context=float(np.mean(outputs * (prompts + outputs / 2)) / outputs.mean()),
            longest=self.longest,
            chunk=int(self.settings["chunk"]),
            lanes=int(self.settings["lanes"]),
            has_tail=any(item.fields.get("prefill_tail") for item in setup.model.items),
            mixes=role == "both",
        )
        super().__init__(self._paces, span)

    def _paces(self, *fields: ArrayLike) -> tuple[Array, Array]:
        named = {f"run_{name}": x for name, x in zip(Step._fields, fields, strict=True)}
        gpu_s, host_s = evaluate(replay.PACES, self.bindings.but(**named)).values()
        return gpu_s, host_s

    def exact(self, *fields: ArrayLike) -> Array:
        """The traced step, for arrays of each of `Step`'s fields."""
        return np.maximum(*self._paces(*fields))

    @property
    def policy(self) -> str:
        """The engine's own."""
        return "chunked" if self.role == "both" and self.settings["mixes_prefill"] else "continuous"

    def limits(
        self, *, static_wait: float = 0, clients: int = 0, deployment_gpus: int = 0
    ) -> Limits:
        """`deployment_gpus` counts both pools, and decides which link joins them."""
        settings = self.settings
        nodes = geometric_nodes(1, self.longest, 2 ** (1 / 16))
        bindings = self.bindings.but(
            context=np.array(nodes, float),
            longest_request=self.longest,
            deployment_gpus=deployment_gpus,
        )
        wanted = {"share": replay.RANK_SHARE, "transfer_s": replay.TRANSFER_S}
        rank_shares, transfers_s = evaluate(wanted, bindings).values()
        cache_share = _by_length(nodes, rank_shares / settings["ranks"])
        steps_s = self.bindings.but(run_step_s=np.array([0.0, 1.0]))
        fixed_s, in_one_s = np.broadcast_to(
            evaluate({"s": replay.JOINING_S}, steps_s)["s"], 2
        ).tolist()
        half = self.longest // 2
        request_s, tokenise_s = settings["request_s"], settings["tokenise_s"]
        return Limits(
            slots=self.slots,
            chunk=int(settings["chunk"]),
            lanes=int(settings["lanes"]),
            ranks=int(settings["ranks"]),
            stages=int(settings["lanes"] / settings["ranks"]),
            cache_share=cache_share,
            token_share=max(0, (cache_share(2 * half) - cache_share(half)) / half),
            largest_share=1 / settings["ranks"],
            reserves_output=bool(settings["reserves_output"]),
            output_reserve=settings["output_reserve"],
            keeps_preempted=not settings["output_reserve"],
            static_wait=static_wait,
            clients=clients,
            steps_ahead=settings["steps_ahead"] if self.role == "both" else 0,
            opening_share=INITIAL_CHUNK_SHARE,
            front_end=lambda prompt: (self.role != "decode") * (request_s + tokenise_s * prompt),
            cached_token_s=(self.role != "decode") * settings["cached_token_s"],
            accept_length=settings["accept_length"],
            accept_variance=settings["accept_variance"],
            transfer_s=_by_length(nodes, transfers_s),
            intake_s=(self.role == "decode") * settings["intake_s"],
            handover_s=lambda step_s: fixed_s + (in_one_s - fixed_s) * step_s,
        )
