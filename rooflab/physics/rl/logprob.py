"""A forward pass without gradients, from the kernels, traffic and waits of `train`'s step."""

from __future__ import annotations

from rooflab.formula import Num, Sym, maximum, named, where
from rooflab.physics.rl.inputs import given
from rooflab.physics.training import step
from rooflab.physics.training.passes import Pass
from rooflab.physics.training.traffic import RESHARDS, TRAFFIC

_BACKWARD_ONLY = ("tp_regather", "gradient_scatter", "gradient_sum")


def _forward_share(each: Pass) -> Num:
    """The share of a collective's calls in a step that the forward pass makes."""
    if each.name.endswith("weight_gather"):
        return where(RESHARDS, 0.5, 0)
    if not each.kind:
        return 0.5
    return (2 if each.name == "cp_all_to_all" else 1) / maximum(1, each.calls)


def _pass_s() -> Sym:
    forward = (each for each in TRAFFIC if not each.name.endswith(_BACKWARD_ONLY))
    traffic_s = step.summed(forward, lambda each: step.added_s(each) * _forward_share(each))
    phases = step.PHASE_S
    kernels_s = phases["forward"]
    share = kernels_s / (kernels_s + phases["dgrad"] + phases["wgrad"] + phases["recompute"])
    waits_s = named("forward_waits_s", share * (phases["host"] + step.STAGE_WAIT_S), "s")
    busy_s = kernels_s + named("forward_traffic_s", traffic_s, "s") + waits_s
    # No optimizer step interrupts a pass, so its pipeline fills once for all the updates.
    return named("logprob_pass_s", busy_s * (1 + step.BUBBLE_SHARE / given("updates")), "s")


PASS_S = _pass_s()
"""The time of a pass over the sequences of one update."""
