"""Gated DeltaNet: the delta rule with one decay a head."""

from rooflab.physics.blocks.block import MAX_HEADS, UNQUANTISED, Block
from rooflab.physics.blocks.stateful import mix_over_time
from rooflab.physics.kernels.recurrent import DELTA_RULE_FLOPS
from rooflab.physics.system.inputs import HIDDEN
from rooflab.physics.system.layout import TP
from rooflab.physics.system.rules import indivisible, refuse


def build() -> Block:
    block = Block("gdn", "attention", "projection")
    key_heads = block.dim("key_heads", high=MAX_HEADS)
    heads = block.dim("heads", high=MAX_HEADS)
    key_dim = block.dim("key_dim", high=8192)
    v_dim = block.dim("v_dim", high=8192)
    channels = 2 * key_heads * key_dim + heads * v_dim
    width = channels + heads * v_dim  # q, k, v and the output gate
    block.findings.append(
        refuse(
            "kv_heads_divide_heads", indivisible(heads, key_heads), heads=heads, kv_heads=key_heads
        )
    )

    block.pre_norm()
    block.apply(block.matrix("in_proj", HIDDEN, width, gpu_out=width / TP))
    rates = block.matrix("beta_decay", HIDDEN, 2 * heads, gpu_out=2 * heads / TP, usual=UNQUANTISED)
    block.apply(rates, side_branch=True)
    block.store(2 * heads + v_dim)  # the decay's rate and bias, and the output norm
    mix_over_time(
        block,
        variant="gdn",
        flops_per_value=DELTA_RULE_FLOPS,
        key_heads=block.heads_per_gpu(key_heads),
        value_heads=heads / TP,
        key_dim=key_dim,
        value_dim=v_dim,
        all_channels=channels,
    )
    block.apply(block.matrix("o_proj", heads * v_dim, HIDDEN, gpu_in=heads * v_dim / TP))
    block.reduce_attention()
    return block
