"""What recurrent blocks share: a short convolution, the state update and a gated norm."""

from rooflab.formula import Sym, named, where
from rooflab.physics.blocks.block import Block
from rooflab.physics.kernels.pointwise import pointwise
from rooflab.physics.kernels.recurrent import STEPWISE, recurrence
from rooflab.physics.system.formats import BF16_BYTES, STATE_BYTES
from rooflab.physics.system.step_tokens import DECODE, PREFILL, REPLAYS_STATE, TOKENS


def mix_over_time(
    block: Block,
    *,
    variant: str,
    flops_per_value: float,
    key_heads: Sym,
    value_heads: Sym,
    key_dim: Sym,
    value_dim: Sym,
    all_channels: Sym,
) -> None:
    """Add the kernels between the input and output projections. Heads are one GPU's."""
    taps = block.dim("conv_width", 4, high=64)
    channels = named("conv_channels", 2 * key_heads * key_dim + value_heads * value_dim)
    history_bytes = BF16_BYTES * (taps - 1) * channels
    block.store(taps * all_channels, on_gpu=taps * channels)
    conv = pointwise(
        flops=2 * taps * TOKENS * channels,
        min_bytes=(DECODE.seqs + PREFILL.seqs) * history_bytes + BF16_BYTES * taps * channels,
        extra_bytes=(DECODE.seqs + PREFILL.seqs) * history_bytes
        + 2 * BF16_BYTES * TOKENS * channels,
    )
    block.run("conv", conv, kernel_class="linear_attention")

    # Any draft may be the last accepted, so the state after each is kept, or else none is.
    kept = where(DECODE.drafts, where(REPLAYS_STATE, 0, DECODE.new), 1)
    phases = (("recurrent_step", DECODE, 1, kept), ("chunked_scan", PREFILL, PREFILL.past > 0, 1))
    for name, queries, reads_state, states_written in phases:
        core = recurrence(
            queries=queries,
            variant=STEPWISE.variant(variant),
            flops_per_value=flops_per_value,
            key_heads=key_heads,
            value_heads=value_heads,
            key_dim=key_dim,
            value_dim=value_dim,
            state_bytes=STATE_BYTES,
            reads_state=reads_state,
            states_written=states_written,
        )
        block.run(name, core, calls=queries.seqs > 0, kernel_class="linear_attention")
    outputs = value_heads * value_dim
    block.fusable(
        "gated_norm", TOKENS * outputs, passes=3, flops=8, kernel_class="linear_attention"
    )

    block.state_bytes = STATE_BYTES * outputs * key_dim + history_bytes
    block.scratch_per_token = BF16_BYTES * 2 * (channels + outputs)
