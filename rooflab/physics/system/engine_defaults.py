"""An engine's defaults on a GPU of this size: its prefill budget, limits and CUDA graphs."""

from rooflab.formula import (
    Num,
    Sym,
    ceil,
    floor,
    lookup,
    maximum,
    minimum,
    named,
    or_else,
    variable,
    where,
)
from rooflab.physics.system.architectures import with_overrides
from rooflab.physics.system.layout import STAGE_GPUS

GIB = 2**30
MIB = 2**20
CAPACITY = variable("memory_bytes")


def _of_memory_tier(setting: str) -> Sym:
    return lookup(f"engine.{setting}", variable("engine_index"), floor(CAPACITY / GIB))


DEFAULT_BUDGET = with_overrides("prefill_tokens", _of_memory_tier("prefill_tokens"))
"""The prompt tokens that the engine allows in one step."""

_tier_cap = where(STAGE_GPUS < 4, _of_memory_tier("small_graph_cap"), _of_memory_tier("graph_cap"))
GRAPH_CAP = named("graph_cap", with_overrides("graph_cap", _tier_cap))
"""The largest CUDA graph of a server whose running limit is left alone."""

_default_requests = with_overrides("max_requests", _of_memory_tier("max_requests"))
DEFAULT_REQUESTS = named("default_requests", or_else(_default_requests, GRAPH_CAP))
"""The sequences per rank that the engine sizes its buffers for, unless it is told otherwise."""


def has_graph(sequences: Sym, queries: Num = 1) -> Sym:
    """Whether a decode step runs as a CUDA graph, on a server launched for that many sequences."""
    counted = where(variable("graphs_count_tokens"), sequences * queries, sequences)
    return variable("graphs_follow_limit") | (counted <= GRAPH_CAP)


def graph_size(sequences: Sym, speculating: Num = 0) -> Sym:
    """The captured batch size that a decode step runs at."""
    plain, with_drafts = (
        lookup(f"engine.{table}", variable("engine_index"), ceil(sequences))
        for table in ("graph_size", "spec_graph_size")
    )
    padded = where(speculating, with_drafts, plain)
    capped = where(variable("graphs_follow_limit"), padded, minimum(padded, GRAPH_CAP))
    return named("graph_size", maximum(sequences, capped))
