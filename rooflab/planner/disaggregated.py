"""Search deployments whose GPUs either prefill or decode.

Its twin is pages/infer_deploy/disaggregated.js.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from rooflab.formula import Bindings
from rooflab.physics.inference import engine_limits
from rooflab.physics.serving.disaggregation import DECODING, PAIR, PREFILLING
from rooflab.planner import search
from rooflab.planner.recipes import typed
from rooflab.planner.screening import name_of
from rooflab.planner.search import Curve, Job, at_points, rounded

ROLES = {
    "prefill": engine_limits.PREFILL_WORKER_SUPPORTED,
    "decode": engine_limits.DECODE_WORKER_SUPPORTED,
}


@dataclass(frozen=True)
class Disaggregated:
    prefill_layout: str
    decode_layout: str
    concurrency: int
    """Of one decode worker."""
    worker_ratio: float
    """The prefill workers that keep one decode worker full."""
    matched_tokens_per_s_per_gpu: float
    """At exactly that ratio. The other figures are for whole workers."""
    prefill_workers: int
    decode_workers: int
    gpus: int
    """In the workers, which is what `tokens_per_s_per_gpu` is over."""
    idle_gpus: int
    tokens_per_s_per_gpu: float
    tokens_per_s_per_user: float
    tokens_per_s: float
    tpot_s: float
    ttft_s: float
    transfer_bytes: float
    transfer_s: float
    cost_per_million_tokens: float | None
    joules_per_token: float | None
    limit: str


def _one_of_each_size(curves: Sequence[Curve]) -> list[Curve]:
    sizes = sorted({curve.start.gpus for curve in curves})
    found = (search.chosen([c for c in curves if c.start.gpus == size]) for size in sizes)
    return [curve for curve in found if curve]


def _concurrencies(decode: Curve, gpus: int, users: int) -> list[int]:
    """A decode worker's best; or for some users, their shares over each number of workers."""
    workers = range(1, min(users, gpus // int(decode.start.gpus)) + 1)
    shares = {min(decode.concurrency, -(-users // count)) for count in workers}
    return sorted(shares) or [decode.concurrency]


def disaggregated(
    bindings: Bindings, layouts: Sequence[Job], gpus: int, users: int
) -> Disaggregated | None:
    """The prefill and decode workers that get the most from the GPUs, or else need the fewest."""
    bindings = bindings.but(is_worker=1)
    endless = bindings.but(most_clients=0)
    able = list(zip(layouts, at_points(ROLES, bindings, layouts), strict=True))
    prefills = search.opened(endless, [job for job, row in able if row["prefill"]])
    search.extend(PREFILLING, bindings, [(curve, [1]) for curve in prefills])
    decodes = search.sketch(DECODING, endless, [job for job, row in able if row["decode"]])
    pairs = [
        (prefill, decode, concurrency)
        for decode in _one_of_each_size(search.climb(DECODING, endless, decodes))
        for prefill in _one_of_each_size(prefills)
        for concurrency in _concurrencies(decode, gpus, users)
    ]
    points = [
        {
            **decode.job,
            **{f"prefill_{axis}": size for axis, size in prefill.job.items()},
            "concurrency": concurrency,
        }
        for prefill, decode, concurrency in pairs
    ]
    if not pairs:
        return None
    (prefill, decode, concurrency), figures = min(
        zip(pairs, at_points(PAIR, bindings, points), strict=True),
        key=lambda pair: (max(gpus, pair[1]["gpus"]), -rounded(pair[1]["tokens_per_s"])),
    )
    limit = decode.limit if concurrency == decode.concurrency else "concurrency"
    return Disaggregated(name_of(prefill.job), name_of(decode.job), **typed(figures), limit=limit)
