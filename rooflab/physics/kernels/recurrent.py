"""The core of linear attention and state-space layers, which keep one fixed state per head."""

from __future__ import annotations

from rooflab.formula import Num, Sym, named
from rooflab.physics.kernels.family import SHARPNESS, Cell, Family, blend, seconds, share
from rooflab.physics.kernels.warm import WARM_L2, l2_miss_share
from rooflab.physics.kernels.work import HOST, SMS, Work, memory_s
from rooflab.physics.system.formats import BF16_BYTES, PEAK_BF16
from rooflab.physics.system.step_tokens import Decoding, Queries

DELTA_RULE_FLOPS = 7
"""Per state value and token: 1 for the decay, and 2 each for the lookup, update and readout."""

_VARIANTS = ("gdn", "kda")
STEPWISE = Family(
    "linear_decode",
    _VARIANTS,
    "attention",
    floor=seconds(4e-6),
    memory_efficiency=share(0.75),
    sharpness=SHARPNESS,
    head_s=seconds(0.2e-6),
    **WARM_L2,
)
CHUNKED = Family(
    "linear_prefill",
    _VARIANTS,
    "attention",
    floor=seconds(25e-6),
    memory_efficiency=share(0.12),
    sharpness=SHARPNESS,
    token_s=seconds(25e-9),
    head_s=seconds(2e-6),
    head_token_s=seconds(10e-9),
    **WARM_L2,
)


def recurrence(
    *,
    queries: Queries,
    variant: Num,
    flops_per_value: float,
    key_heads: Sym,
    value_heads: Sym,
    key_dim: Sym,
    value_dim: Sym,
    state_bytes: Num,
    reads_state: Num,
    states_written: Num = 1,
    warm: bool = False,
) -> Work:
    """The state update. It reads each sequence's state once, however many tokens the step has.

    The chunked prefill kernel is given the recurrent form's FLOPs: its own count depends on the
    chunk size, which no source confirms.
    """
    state = named("state_values", value_heads * key_dim * value_dim)
    streamed = 2 * (key_heads * key_dim + value_heads * value_dim)  # q and k; v and the output
    traffic = (states_written + reads_state) * state_bytes * queries.seqs * state
    min_bytes = named("state_traffic_bytes", traffic, "B") + BF16_BYTES * queries.tokens * streamed
    fit = (STEPWISE if isinstance(queries, Decoding) else CHUNKED).cell(variant)
    fitted_s = _fitted_s(fit, queries, value_heads, min_bytes, warm)
    flops = flops_per_value * queries.tokens * state
    launches = 1 if isinstance(queries, Decoding) else HOST("scan_launches")
    return Work.fitted(fit, flops, PEAK_BF16, min_bytes, 0, fitted_s, launches=launches)


def _fitted_s(fit: Cell, queries: Queries, heads: Sym, hbm_bytes: Sym, warm: bool) -> Sym:
    loading_s = memory_s(hbm_bytes) * l2_miss_share(fit, hbm_bytes, warm) / fit("memory_efficiency")
    waves = named("heads_per_sm", queries.seqs * heads / SMS)
    if isinstance(queries, Decoding):
        busy_s = blend(fit("floor"), loading_s, fit("sharpness")) - fit("floor")
        waves = queries.for_each(waves)  # a head takes its tokens one after another
    else:
        serial_s = fit("token_s") * queries.new  # a sequence's chunks run one after another
        parallel_s = loading_s + fit("head_token_s") * queries.new * waves
        busy_s = blend(serial_s, parallel_s, fit("sharpness"))
    return busy_s + fit("head_s") * waves
