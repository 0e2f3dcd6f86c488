"""A serving benchmark's results: the load that they were run at, and their times."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from rooflab.diagnosis.case import Case, percent
from rooflab.diagnosis.deployment import Deployment, Workload, evaluated, priced
from rooflab.errors import RooflabError
from rooflab.files.lines import read_lines
from rooflab.files.source import naming_file
from rooflab.measurements.formats import PRECISION_COLUMNS
from rooflab.measurements.results import bench_serving, server
from rooflab.measurements.results.serving_rows import nominal_lengths
from rooflab.physics.serving import diagnosis
from rooflab.physics.system.inputs import SERVING
from rooflab.text import quantity, say

MAX_COMPARED = 8
_SERVER_SETTINGS = (
    *("replicas", "memory_fraction", "chunk", "max_requests", "transport", "overlap"),
    *("prefill_mode", "state", "redundant_experts"),
)


class Benchmark(NamedTuple):
    source: str
    load: Workload
    times_s: dict[str, float | None]
    stated: dict[str, Any]
    """What the result says of its server, under the names of a pasted command."""


def _load(run: bench_serving.Run, result: dict[str, Any]) -> Workload:
    """A fixed rate is taken as a closed loop of as many requests as were in flight."""
    clients = min(run.completed, run.max_concurrency or run.completed)
    if run.request_rate and run.mean_in_flight:
        clients = min(clients, run.mean_in_flight)
    clients = min(max(1, round(clients)), int(SERVING["concurrency"].high))
    lengths = nominal_lengths(run, result)
    rounds = SERVING["rounds"].high if run.request_rate else max(1, run.completed / clients)
    ratio = min(0.999, lengths["min_length_ratio"]) if run.request_rate else None
    return Workload(
        int(lengths["isl"]),
        int(lengths["osl"]),
        clients,
        ratio or lengths["min_length_ratio"],
        min(rounds, SERVING["rounds"].high),
    )


def _stated(case: Case, result: dict[str, Any]) -> dict[str, Any]:
    settings, info = server.settings(result), server.server_of(result)
    words = (settings.get(name) for name in PRECISION_COLUMNS)
    found = {
        **{name: settings.get(name) for name in _SERVER_SETTINGS},
        **bench_serving.stated_conditions(case.catalog, result),
        "model": bench_serving.model_name(result) or None,
        "quantization": next((word for word in words if word not in (None, "auto")), None),
        "context": server.positive(info, "context_length"),
        "eager": info.get("disable_cuda_graph") is True or None,
    }
    whole = {n: int(x) for n, x in found.items() if isinstance(x, float) and x.is_integer()}
    return {name: value for name, value in (found | whole).items() if value not in (None, "auto")}


def read_benchmarks(case: Case) -> list[Benchmark]:
    """With the heaviest load first."""
    found = []
    for path in case.files.get("serving_result", ()):
        for line, result in bench_serving.documents(
            "\n".join(read_lines(path, "benchmark_result"))
        ):
            try:
                with naming_file(path.name):
                    if not bench_serving.is_result(result):
                        raise RooflabError(say("error.results.damaged"))
                    run = bench_serving.run_of(line, result)
                    times = {
                        "tpot_s": run.mean_tpot_ms or run.median_tpot_ms,
                        "ttft_s": run.mean_ttft_ms or run.median_ttft_ms,
                    }
                    seconds = {name: ms and ms / 1e3 for name, ms in times.items()}
                    found.append(
                        Benchmark(path.name, _load(run, result), seconds, _stated(case, result))
                    )
            except RooflabError as error:
                case.note("unknown.unread", why=error)
    return sorted(found, key=lambda each: -each.load.concurrency)


def compare_benchmarks(case: Case, deployment: Deployment, runs: Sequence[Benchmark]) -> None:
    """The estimate has the command's faults in it, so what is left over has another cause."""
    runs = runs[:MAX_COMPARED]
    (estimates,) = priced([deployment], [run.load for run in runs])
    (factors,) = evaluated(diagnosis.RANGE_FACTORS, [deployment.bind(runs[0].load)])
    slow, fast = [], 0
    for run, estimate in zip(runs, estimates, strict=True):
        for name, measured in run.times_s.items():
            if not measured or (name == "tpot_s" and run.load.osl == 1):
                continue
            label = say(f"diagnosis.figure.{name}", **run.load.worded())
            ends = (estimate[name] * factors[f"{name}.{end}"] for end in ("low", "high"))
            row = case.compare(name, run.source, "s", measured, estimate[name], *ends, label=label)
            if name == "tpot_s" and measured > row.high:
                slow.append((measured / row.expected - 1, row, run))
            fast += name == "tpot_s" and measured < row.low
    if 2 * fast > len(runs):
        case.note("unknown.faster")
        for finding in case.findings:
            finding.evidence.append(say("diagnosis.unknown.faster"))
    # One run in ten is above its range by chance, so most of them must be.
    if 2 * len(slow) > len(runs):
        gain, row, run = sorted(slow, key=lambda each: each[0])[len(slow) // 2]
        times = {
            name: quantity(getattr(row, name), "s") for name in ("measured", "expected", "high")
        }
        evidence = [
            say("diagnosis.evidence.unexplained", **times, share=percent(gain)),
            say(
                f"diagnosis.evidence.{'see_trace' if 'pytorch_trace' in case.files else 'profile'}"
            ),
        ]
        link = deployment.link("profile/step", run.load, batch=run.load.concurrency)
        case.find("unexplained", evidence, link, gain=gain, figure="tpot_s")
