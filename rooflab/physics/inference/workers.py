"""A disaggregated worker's role, and the constants that are fitted on such deployments."""

from __future__ import annotations

from rooflab.formula import Sym, lookup, named, variable, where
from rooflab.physics.kernels.family import Parameter, seconds
from rooflab.physics.system.levels import Level, counts

IS_WORKER = variable("is_worker")
ONLY_PREFILLS = variable("only_prefills")
ONLY_DECODES = IS_WORKER & ~ONLY_PREFILLS

PARAMETERS = {
    "worker_gap_share": Parameter(1, 0.05, 2),
    "rank_sync_s": seconds(20e-6),
    "nic_sync_s": seconds(50e-6),
    "handover_overhead": seconds(20e-3, high=1),
    "handover_steps": Parameter(5, 0.1, 50),
    "intake_s": seconds(4e-3, high=0.1),
    "burstiness": Parameter(1, 0.1, 10),
}
"""Each has a value for each engine, and none for a GPU or a model."""


def constant(name: str) -> Sym:
    entry = lookup(f"pools.{name}", variable("parameter_set"), variable("engine_profile"))
    return named(name, entry, PARAMETERS[name].unit)


def overhead(name: str) -> Sym:
    """A fitted cost, which only the modeled basis includes."""
    return where(counts(Level.ENGINE_OVERHEAD), constant(name), 0)


def joining_s(decode_step_s: Sym) -> Sym:
    """From the arrival of a request's cache on a decode worker until it sends the first token."""
    return overhead("handover_overhead") + overhead("handover_steps") * decode_step_s
