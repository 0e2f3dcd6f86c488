"""A start-up log as a row of the capacity table."""

from __future__ import annotations

from rooflab.errors import RooflabError
from rooflab.measurements.formats import CAPACITY_FORMAT
from rooflab.measurements.results.conditions import STARTUP, Conditions, require
from rooflab.measurements.results.normalise import normalise_row
from rooflab.measurements.results.startup_log import read_startup_log
from rooflab.measurements.rows import Row, read_row
from rooflab.measurements.serving import ServingBinder
from rooflab.text import say

_COPIED = (
    *("engine", "engine_version", "memory_fraction", "max_context", "max_batched_tokens"),
    *("max_requests", "weights_gib", "kv_tokens", "quantization"),
)
_WITHOUT_A_COLUMN = ("drafter", "cpu_offload_gib", "kv_cache_bytes", "max_total_tokens", "ubatch")
_FOR_WANT_OF_MEMORY = ("out_of_memory", "no_cache", "cache_below_context")


def capacity_row(text: str, conditions: Conditions, binder: ServingBinder) -> Row:
    """Raises `RooflabError` if the log cannot be scored."""
    log = read_startup_log(text) or {}
    if names := [name for name in _WITHOUT_A_COLUMN if log.get(name)]:
        raise RooflabError(say("error.pasted.not_scored", names=", ".join(names)))
    started = log.get("started") or (False if log.get("failure") in _FOR_WANT_OF_MEMORY else None)
    if log.get("weights_gib") is None and log.get("kv_gib") is None and started is not False:
        raise RooflabError(say("error.pasted.no_figures"))
    found = conditions.resolve(STARTUP, {name: log.get(name) for name in ("model", "layout", "kv")})
    require(found, ("model", "hw", "layout"))
    cache = log["kv_gib"] and round(log["kv_gib"] + (log["state_gib"] or 0), 6)
    cells = {
        **{name: log[name] for name in _COPIED},
        **{"gpu" if name == "hw" else name: value for name, value in found.items()},
        "kv_gib": cache,
        "started": started,
    }
    return normalise_row(read_row(1, CAPACITY_FORMAT, cells), binder, conditions)
