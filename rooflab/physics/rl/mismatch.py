"""What a gap between the trainer's and the rollout's log-probabilities does to importance ratios.

Tokens' gaps are independent and normal. Their mean is minus half their variance, because the
rollout sampled the tokens and so a ratio averages 1. A response's log ratio is their sum.
"""

from __future__ import annotations

import math

from rooflab.formula import (
    Num,
    Sym,
    exp,
    field,
    log,
    maximum,
    minimum,
    named,
    over,
    sqrt,
    total,
    where,
)
from rooflab.physics.blocks import Trait, kinds_with
from rooflab.physics.inference.size import SIZE, unsharded
from rooflab.physics.inference.stages import LAYERS
from rooflab.physics.rl import normal
from rooflab.physics.rl.inputs import given
from rooflab.physics.system.inputs import Input, choice
from rooflab.physics.system.layout import HAS_EXPERTS

INPUTS = (
    Input("logprob_gap", 0.04, low=1e-7, high=2, whole=False, slider=(0.002, 0.2, 0.002)),
    Input("ratio_cap", 2, low=1.01, high=1000, whole=False, slider=(1.25, 10, 0.25)),
    Input("geometric_band", 0.001, low=1e-6, high=1, whole=False, slider=(0.0005, 0.01, 0.0005)),
    Input("router_noise", 0.01, low=0, high=1, whole=False, slider=(0, 0.1, 0.001)),
    choice("expert_ids", "int32", "packed", segmented=True),
)
GAP, CAP, _BAND, NOISE, _PACKED = (entry.value for entry in INPUTS)
LENGTH = given("response_tokens")

TOKEN_KL = named("token_kl", GAP**2 / 2)
SPREAD = named("sequence_gap", GAP * sqrt(LENGTH))
_LOG_MEDIAN = named("log_median_ratio", -(SPREAD**2) / 2)
_Z_95 = 1.6448536
_MAX_EXPONENT = 600
"""A double overflows soon after this. A second moment that large leaves no effective samples."""

QUANTILES = {
    name: exp(_LOG_MEDIAN + z * SPREAD)
    for name, z in (("low", -_Z_95), ("median", 0), ("high", _Z_95))
}
"""The 5%, 50% and 95% quantiles of a response's importance ratio."""


def _capped_exp(exponent: Num) -> Sym:
    return exp(minimum(_MAX_EXPONENT, exponent))


def _moment_below(power: int, spread: Sym, bound: Sym) -> Sym:
    """The mean of ratio ** power, counting only ratios whose logarithm is under `bound`."""
    score = named("bound_score", bound / spread + spread / 2)
    tilted = score - power * spread
    if power < 2:
        return normal.below(tilted)
    # The plain form multiplies a huge number by a tiny one when the bound is in the lower tail.
    in_tail = normal.PEAK * _capped_exp(2 * bound - score**2 / 2) * normal.tail_over_density(tilted)
    return where(tilted < 0, in_tail, _capped_exp(spread**2) * normal.below(tilted))


def _outcome(kept: Sym, weight: Sym, square: Sym) -> dict[str, Sym]:
    weight, square = named("mean_weight", weight), named("mean_square_weight", square)
    effective = minimum(1, weight**2 / maximum(square, 1e-300))
    return {"kept": kept, "weight": weight, "effective": effective}


def _uncorrected(spread: Sym) -> dict[str, Sym]:
    whole = spread > 0
    return {"kept": whole, "weight": whole, "effective": exp(-(spread**2))}


def _truncated(spread: Sym, bound: Sym) -> dict[str, Sym]:
    kept, weight, square = (_moment_below(power, spread, bound) for power in range(3))
    capped = named("capped_share", normal.below(-(bound / spread + spread / 2)))
    return _outcome(kept, weight + CAP * capped, square + CAP**2 * capped)


def _masked(spread: Sym, bound: Sym) -> dict[str, Sym]:
    """By symmetry, the ratios that are kept have a mean weight equal to their share."""
    kept, square = (
        maximum(0, _moment_below(power, spread, bound) - _moment_below(power, spread, -bound))
        for power in (1, 2)
    )
    kept = named("unmasked_share", kept)
    return _outcome(kept, kept, square)


_bound = named("log_cap", log(CAP))
CORRECTIONS = {
    "token_truncated": _truncated(GAP, _bound),
    "token_masked": _masked(GAP, _bound),
    "uncorrected": _uncorrected(SPREAD),
    "truncated": _truncated(SPREAD, _bound),
    "masked": _masked(SPREAD, _bound),
    "geometric": _masked(SPREAD, named("log_band", LENGTH * log(1 + _BAND))),
}
"""Each correction's share of ratios left unchanged, mean weight and effective sample share."""
HALF_LENGTH = math.log(2) / GAP**2
"""The response length at which uncorrected ratios halve the effective sample size."""


def flip_share(experts: Num, top_k: Num) -> Sym:
    """The share of routers whose choice noise changes, if their scores are normally distributed."""
    chosen = named("chosen_share", top_k / named("experts", experts))
    cut = named("cut_score", normal.exceeded_by(chosen))
    swaps = named("expected_swaps", experts * normal.density(cut) * NOISE / math.sqrt(math.pi))
    return named("flip_share", where(chosen < 1, 1 - exp(-swaps), 0))


def _over_routers(value: Num) -> Sym:
    return unsharded(total(over(kind, LAYERS * value) for kind in kinds_with(Trait.ROUTED_EXPERTS)))


_flips = flip_share(field("experts"), field("top_k"))
_ROUTERS = named("routers", _over_routers(1))
_id_bytes = named("expert_id_bytes", where(_PACKED, 1 + (field("experts") > 256), 4), "B")
_per_token = named("replay_bytes_per_token", _over_routers(field("top_k") * _id_bytes), "B")
_per_response = named(
    "replay_bytes_per_response", _per_token * (given("prompt_tokens") + LENGTH), "B"
)
ROUTING = {
    "routers": _ROUTERS,
    "router_flips": _over_routers(_flips) / maximum(1, _ROUTERS),
    "token_flips": 1 - exp(_over_routers(log(maximum(1e-300, 1 - _flips)))),
    "replay_bytes_per_token": _per_token,
    "replay_bytes_per_response": _per_response,
    "replay_bytes": _per_response * given("prompts") * given("samples"),
    "kv_bytes_per_token": SIZE["kv_bytes_per_token"],
}
MATTERS = dict.fromkeys(
    ("router_noise", "expert_ids", "prompts", "samples", "prompt_tokens"), HAS_EXPERTS
)
