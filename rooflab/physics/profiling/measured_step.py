"""What it costs to trace a step, and where a measured step falls between the bases."""

from __future__ import annotations

from rooflab.formula import Sym, at, named, where
from rooflab.physics.inference import phases, step
from rooflab.physics.profiling import timeline
from rooflab.physics.system import uncertainty
from rooflab.physics.system.inputs import Input
from rooflab.physics.system.levels import BASES

NODE_COST_S = {"cupti": 0.8e-6, "hes": 0.6e-6}
"""The cost of tracing each node of a CUDA graph, from https://susun-blog.com/blog/cupti-hes/."""

LAUNCHES = timeline.on_rank(step.LAUNCHES)


def _tracing(node_s: float) -> dict[str, Sym]:
    each_s = named("traced_node_s", node_s, "s")
    added_s = named("tracing_s", each_s * LAUNCHES, "s")
    return {"node_s": each_s, "added_s": added_s, "share": added_s / timeline.STEP_S}


TRACING = {method: _tracing(node_s) for method, node_s in NODE_COST_S.items()}

MEASURED = Input("measured_ms", 0, low=0, high=86_400_000, unit="ms", whole=False)
"""A step time that the user has measured, or 0 for none."""
_MEASURED_S = named("your_step_s", MEASURED.value / 1000, "s")

_IDEAL_S, _OPERATOR_S, _MODELED_S = (
    named(f"{basis}_s", at(timeline.STEP_S, basis=index), "s") for index, basis in enumerate(BASES)
)
_LOW_S, _HIGH_S = uncertainty.time_range(
    where(phases.PREFILLS, *map(uncertainty.RANGES.index, ("ttft", "tpot"))),
    _MODELED_S,
    _IDEAL_S,
    wide=uncertainty.unmeasured(phases.EXTRAPOLATED),
)
MARKS = {
    "ideal_s": _IDEAL_S,
    "operator_s": _OPERATOR_S,
    "modeled_s": _MODELED_S,
    "low": _LOW_S,
    "high": _HIGH_S,
    "measured_s": _MEASURED_S,
}
OVER_BASIS = {basis: _MEASURED_S / MARKS[f"{basis}_s"] for basis in BASES}

VERDICTS = ("below_ideal", "below_operator", "below_range", "in_range", "above_range")
VERDICT = where(
    _MEASURED_S < _LOW_S,
    where(_MEASURED_S < _IDEAL_S, 0, where(_MEASURED_S < _OPERATOR_S, 1, 2)),
    where(_MEASURED_S <= _HIGH_S, 3, 4),
)
"""An index into `VERDICTS`."""
