"""Mamba-2: a state-space layer whose B and C vectors are shared by groups of heads."""

from rooflab.physics.blocks.block import MAX_HEADS, Block
from rooflab.physics.blocks.stateful import mix_over_time
from rooflab.physics.system.inputs import HIDDEN, flag
from rooflab.physics.system.layout import TP

SCAN_FLOPS = 5
"""For each state value and token: decay 1, update 2, readout 2. There is no lookup."""


def build() -> Block:
    block = Block("mamba2", "attention", "projection")
    all_heads = block.dim("heads", high=MAX_HEADS)
    head_dim = block.dim("head_dim", high=8192)
    state_dim = block.dim("state_dim", high=8192)
    all_groups = block.dim("groups", high=MAX_HEADS)
    conv_bias = block.declare(flag("conv_bias", 1))
    heads = block.heads_per_gpu(all_heads)
    groups = block.groups_per_gpu(all_groups, all_heads)
    width = all_heads * head_dim
    channels = width + 2 * all_groups * state_dim

    block.pre_norm()
    gpu_out = 2 * heads * head_dim + 2 * groups * state_dim + heads
    block.apply(block.matrix("in_proj", HIDDEN, width + channels + all_heads, gpu_out=gpu_out))
    small = conv_bias * channels + 3 * all_heads + width  # A, D and the step's bias; the norm
    block.store(small, on_gpu=small / TP)
    mix_over_time(
        block,
        variant="gdn",  # no Mamba kernel is measured; this one has the same traffic
        flops_per_value=SCAN_FLOPS,
        key_heads=groups,
        value_heads=heads,
        key_dim=state_dim,
        value_dim=head_dim,
        all_channels=channels,
    )
    block.apply(block.matrix("o_proj", width, HIDDEN, gpu_in=width / TP))
    block.reduce_attention()
    return block
