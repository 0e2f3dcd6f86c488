"""Simulate the rows of a table of runs at a fixed rate, or of replayed requests.

An overloaded run has no steady state, so these rows have no closed form.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from statistics import fmean

import numpy as np

from rooflab.errors import RooflabError
from rooflab.estimate.setup import Setup
from rooflab.files.source import naming_file
from rooflab.formula import Array, values
from rooflab.measurements.formats import PERCENTS, REPLAY_FORMAT, REQUEST_TIMES, Values
from rooflab.measurements.pools import as_server, sharing_budget
from rooflab.measurements.rows import Row
from rooflab.measurements.serving import ServingBinder, layout_of
from rooflab.physics.serving import benchmark
from rooflab.simulate import inputs
from rooflab.simulate.deployment import Deployment, Servers
from rooflab.simulate.engine import Pool, run_pools
from rooflab.simulate.options import STEP_OPTIONS
from rooflab.simulate.requests import Request, Served, makespan, percentile
from rooflab.simulate.steady import is_overloaded
from rooflab.text import say
from rooflab.workers import in_parallel

MAX_REQUESTS = 500_000
_ENOUGH_REQUESTS = 1500
"""A short stage is repeated until it has this many. A long one ends here if it has settled."""
_MAX_REPEATS = 25
_DRAIN_S = 10**8


def _pool(bind: ServingBinder, v: Values, requests: Sequence[Request]) -> tuple[Pool, bool]:
    """The row's servers, and whether they lie outside what has been measured."""
    bindings = bind(as_server(v, gpus=v["gpus"], num_prompts=None))
    options = {name: bindings.variables[name] for name in STEP_OPTIONS}
    options["chunk"] = (v["chunk"] or 0) * sharing_budget(bindings)
    names = (v["gpu"], v["topology"] or None, v["engine"], layout_of(v))
    setup = Setup.of(bind.catalog, bind.model(v["model"]), *names)
    slots = int((v["max_batch"] or 0) * v["attention_dp"])
    servers = Servers(setup, int(v["replicas"]), slots=slots)
    deployment = Deployment([servers], options, requests, router=v["router"])
    pool, timing = deployment.pools[0], deployment.timings[0]
    if tokens := v["kv_tokens_per_replica"]:
        limits = replace(pool.limits, cache_share=lambda n: n / tokens, token_share=1 / tokens)
        pool = replace(pool, limits=limits)
    return pool, bool(values({"": benchmark.EXTRAPOLATED}, timing.bindings)[""])


def _serve(pool: Pool, requests: Sequence[Request]) -> list[Served]:
    run = run_pools(requests, pool)
    for request in run.rejected:
        raise RooflabError(say("table.too_long", tokens=f"{request.prompt + request.output:,}"))
    return run.served


def _figures(served: Sequence[Served]) -> dict[str, float]:
    """By column. Times are in milliseconds."""
    found = {}
    for name in REQUEST_TIMES:
        times = sorted(1e3 * x for each in served if (x := getattr(each, name))) or [0]
        found[f"{name}_ms"] = fmean(times)
        found |= {f"{name}_p{each}_ms": percentile(times, each) for each in PERCENTS}
    return found


def _prompts(v: Values, arrivals: Array, draw: np.random.Generator) -> list[Request]:
    """The distinct prompts are shuffled once, and then sent over and over in that order."""
    isl, osl, groups = int(v["isl"]), int(v["osl"]), int(v["prefix_groups"])
    shared, distinct = int(v["shared_prefix_tokens"]), int(v["distinct_prompts"] or 0)
    if shared > isl:
        raise RooflabError(say("table.long_prefix"))
    order = np.resize(draw.permutation(distinct or len(arrivals)), len(arrivals)).tolist()
    requests = []
    for arrival, number in zip(arrivals.tolist(), order, strict=True):
        parts = ((number % groups, shared), (groups + number, isl - shared if distinct else 0))
        prefix = tuple(part for part in parts if part[1])
        requests.append(Request("", arrival, isl, osl, prefix=prefix))
    return requests


def _stages(v: Values, warm_up: int, sizes: Sequence[int]) -> list[Request]:
    """A warm-up, then stages of these sizes at the row's rate. The queues drain between them."""
    draw, starts = np.random.default_rng(0), [np.zeros(warm_up)]
    for index, size in enumerate(sizes, 1):
        is_even = v["arrivals"] == "constant"
        times = np.arange(size) if is_even else np.sort(draw.random(size)) * size
        starts.append(index * _DRAIN_S + times / v["request_rate"])
    return _prompts(v, np.concatenate(starts), draw)


def _at_a_rate(bind: ServingBinder, v: Values) -> dict[str, float]:
    """One stage's figures, after a warm-up that sends each distinct prompt once."""
    count = max(1, round(v["request_rate"] * v["duration_s"]))
    warm_up = int(v["distinct_prompts"] or bool(v["shared_prefix_tokens"]) * v["prefix_groups"])
    if count + warm_up > MAX_REQUESTS:
        raise RooflabError(say("table.many_requests", limit=f"{MAX_REQUESTS:,}"))
    repeats = min(_MAX_REPEATS, math.ceil(_ENOUGH_REQUESTS / count))
    requests = _stages(v, warm_up, [count] * repeats)
    pool, extrapolated = _pool(bind, v, requests)
    if warm_up:  # at half the rate at which the replicas can prefill
        gap = 2 * _serve(pool, requests[:1])[0].ttft / v["replicas"]
        requests[:warm_up] = [r._replace(arrival=n * gap) for n, r in enumerate(requests[:warm_up])]
    start = warm_up + _ENOUGH_REQUESTS * int(v["replicas"])
    served = _serve(pool, requests[:start] if repeats == 1 else requests)[warm_up:]
    if len(served) < count and is_overloaded(served):
        served = _serve(pool, requests)[warm_up:]
    return {**_figures(served), "extrapolated": extrapolated}


def _replayed(bind: ServingBinder, v: Values) -> dict[str, float]:
    """The figures of the requests that lie beside the table, in a file named after the run."""
    path = Path(bind.folder / f"{v['run']}.csv")
    with naming_file(path):
        source = inputs.load(path, "batching")
    requests = inputs.read_trace(source, path, {}, timed=True).requests
    pool, extrapolated = _pool(bind, v, requests)
    served = _serve(pool, requests)
    return {**_figures(served), "makespan_s": makespan(served), "extrapolated": extrapolated}


def simulate_rows(bind: ServingBinder, rows: Sequence[Row]) -> list[dict[str, float] | str]:
    """Each row's figures by column, or the reason to refuse it. No measurement is read."""

    def simulate(row: Row) -> dict[str, float] | str:
        assert row.format
        inputs = {n: x for n, x in row.values.items() if n not in row.format.predicts}
        try:
            return (_replayed if row.format is REPLAY_FORMAT else _at_a_rate)(bind, inputs)
        except RooflabError as error:
            return str(error)

    return list(in_parallel(simulate, rows))
