"""Whether a server starts; and if not, why, and the smallest change with which it would."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from rooflab.diagnosis.case import Case, page_link
from rooflab.diagnosis.deployment import Deployment, Workload, at_start
from rooflab.diagnosis.layouts import other_layouts
from rooflab.diagnosis.refusals import refuses_command
from rooflab.estimate.setup import findings
from rooflab.physics.inference import engine_limits
from rooflab.physics.serving.diagnosis import MEMORY_ERROR_BYTES
from rooflab.physics.system.engine_defaults import GIB
from rooflab.text import say

_OF_MEMORY = ("out_of_memory", "cache_below_context", "no_cache")
_REMOVABLE = (
    *("memory_fraction", "chunk", "max_requests", "drafter", "overlap", "transport"),
    *("prefill_mode", "kv"),
)
SHORTEST_CONTEXT = 2048
MOST_GPUS = 64


def _remedies(server: Deployment) -> Iterator[list[dict[str, Any]]]:
    """Groups of changes, with those that cost the least first."""
    yield [{name: None} for name in _REMOVABLE if server[name] is not None]
    shorter = (2**power for power in reversed(range(server.context.bit_length())))
    contexts = [{"context": n} for n in shorter if SHORTEST_CONTEXT <= n < server.context]
    yield contexts
    defaults = {name: None for name in _REMOVABLE[:3] if server[name] is not None}
    yield [defaults | each for each in ({}, *contexts)]
    gpus = server.gpus
    for count in (gpus, *(2**n for n in range(gpus.bit_length(), MOST_GPUS.bit_length()))):
        layouts = other_layouts(server, count)
        yield [*layouts, *(defaults | each for each in layouts)]


def _remedy(server: Deployment, load: Workload, least_cache_gib: float = 0) -> dict[str, Any]:
    """It must start with our error in memory to spare."""
    for group in filter(None, _remedies(server)):
        tried = at_start([server.but(each) for each in group], load, -MEMORY_ERROR_BYTES)
        for changes, found in zip(group, tried, strict=True):
            if changes and found["runs"] and found["kv_gib"] > least_cache_gib:
                return changes
    return {}


def _cause(server: Deployment, load: Workload, found: dict[str, float]) -> tuple[str, list[str]]:
    bindings = server.bind(load)
    if not found["valid"]:
        return "invalid_layout", findings(bindings, refusals=True)
    if not found["supported"]:
        limits = [("", each) for each in engine_limits.FINDINGS]
        return "engine_limit", findings(bindings, refusals=True, among=limits)
    (without_context,) = at_start([server.but({"context": -1})], load)
    code = (
        "cache_below_context"
        if without_context["runs"]
        else "no_cache"
        if found["kv_gib"] <= 0
        else "fraction_too_high"
    )
    values = {
        "weights": f"{found['weights_gib']:.1f}",
        "memory": f"{server.setup.gpu.variables['memory_bytes'] / GIB:.0f}",
        "cache": f"{abs(found['kv_gib']):.1f}",
        "tokens": f"{found['kv_tokens']:,.0f}",
        "context": f"{server.context:,}",
    }
    return code, [say(f"diagnosis.evidence.{code}", **values)]


def _advice(server: Deployment, changes: dict[str, Any]) -> str:
    if not changes:
        return say("diagnosis.evidence.no_remedy", count=MOST_GPUS)
    gpus = server.but(changes).gpus
    return say(f"diagnosis.evidence.{'more_gpus' if gpus > server.gpus else 'starts'}", count=gpus)


def logged_failure(case: Case) -> None:
    """For a log that ends in an error which is not, or cannot be, put down to our own figures."""
    failure, line = case.log.get("failure") or "other", case.log.get("failure_line")
    evidence = [say("diagnosis.evidence.log_line", line=line)] if line else []
    evidence.append(say(f"diagnosis.evidence.failure.{failure}"))
    changes = {"old_flags": None} if failure == "bad_flag" and case.setup.get("old_flags") else {}
    route = {"nccl": "hw/network", **dict.fromkeys(_OF_MEMORY, "infer/step")}
    link = page_link(route.get(failure, "infer/deploy"))
    case.find("did_not_start", evidence, link, changes=changes)


def has_failed(case: Case) -> bool:
    return case.log.get("started") is False and bool(case.log.get("failure"))


def with_fp8_that_starts(server: Deployment, load: Workload) -> Deployment:
    """A name or a flag that says only FP8 may mean blocks, but no refusal rests on that guess."""
    fields = server.setup.model.fields
    guessed = fields.get("weights") if "weights" in fields.get("assumed", ()) else None
    if (server["weights"] or guessed) != "fp8" and guessed != "fp8_block":
        return server
    unblocked = server.but(dict.fromkeys(("weights", "expert_weights"), "fp8_tensor"))
    own, other = at_start([server, unblocked], load)
    return unblocked if other["supported"] and not own["supported"] else server


def check_start(case: Case, server: Deployment, load: Workload, *, has_run: bool) -> bool:
    """Tells whether it runs. A benchmark, or a log that shows it running, settles that."""
    (found,), (lenient,) = (at_start([server], load, spare) for spare in (0, MEMORY_ERROR_BYTES))
    if found["valid"]:
        _compare_log(case, found)
    if (has_run or case.log.get("started")) and found["valid"]:
        return True
    if case.command and not has_failed(case) and refuses_command(case, case.command, server, load):
        return False
    out_of_memory = has_failed(case) and case.log["failure"] in _OF_MEMORY
    if has_failed(case) and (found["runs"] or not out_of_memory):
        logged_failure(case)
    elif not lenient["runs"] or out_of_memory:
        code, evidence = _cause(server, load, found)
        if line := case.log.get("failure_line"):
            evidence.insert(0, say("diagnosis.evidence.log_line", line=line))
        changes = _remedy(server, load)
        link = server.but(changes).link("infer/serve" if changes else "infer/deploy", load)
        case.find(code, [*evidence, _advice(server, changes)], link, changes=changes)
    else:
        if not found["runs"]:
            case.note("unknown.may_not_start")
        return True
    return False


def _compare_log(case: Case, found: dict[str, float]) -> None:
    """A log may give recurrent state a pool of its own, which the estimate counts as cache."""
    logged = dict(case.log)
    if logged.get("kv_gib") is not None:
        logged["kv_gib"] += logged.get("state_gib") or 0
    source = next((each.name for each in case.inputs if each.kind == "startup_log"), "")
    for name in ("weights", "kv"):
        if (measured := logged.get(f"{name}_gib")) is not None:
            expected = GIB * found[f"{name}_gib"]
            ends = (expected - MEMORY_ERROR_BYTES, expected + MEMORY_ERROR_BYTES)
            case.compare(f"{name}_bytes", source, "B", GIB * measured, expected, *ends)
