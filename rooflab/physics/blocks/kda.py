"""KDA: the delta rule with a low-rank decay for each key channel."""

from rooflab.formula import where
from rooflab.physics.blocks.block import MAX_HEADS, UNQUANTISED, Block
from rooflab.physics.blocks.stateful import mix_over_time
from rooflab.physics.kernels.recurrent import DELTA_RULE_FLOPS
from rooflab.physics.system.inputs import HIDDEN
from rooflab.physics.system.layout import TP


def build() -> Block:
    block = Block("kda", "attention", "projection")
    all_heads = block.dim("heads", high=MAX_HEADS)
    head_dim = block.dim("head_dim", high=8192)
    decay_rank = block.dim("decay_rank")
    gate_rank = block.dim("gate_rank", 0)  # 0: the output gate is a full matrix
    heads = block.heads_per_gpu(all_heads)
    width = all_heads * head_dim
    full = where(gate_rank, 3, 4) * width
    ranks = decay_rank + gate_rank

    block.pre_norm()
    block.apply(block.matrix("in_proj", HIDDEN, full, gpu_out=full / TP))
    down = block.matrix(
        "beta_decay", HIDDEN, ranks + all_heads, gpu_out=ranks + heads, usual=UNQUANTISED
    )
    block.apply(down, side_branch=True)
    up = block.matrix("decay_up", decay_rank, width, gpu_out=width / TP, usual=UNQUANTISED)
    block.apply(up, side_branch=True)
    gate = block.matrix(
        "gate_proj", gate_rank, width, gpu_out=width / TP, usual=UNQUANTISED, present=gate_rank > 0
    )
    block.apply(gate, side_branch=True)
    block.store(width + all_heads + head_dim)  # the decay's bias and rate, and the output norm
    mix_over_time(
        block,
        variant="kda",
        flops_per_value=DELTA_RULE_FLOPS,
        key_heads=heads,
        value_heads=heads,
        key_dim=head_dim,
        value_dim=head_dim,
        all_channels=3 * width,
    )
    block.apply(block.matrix("o_proj", width, HIDDEN, gpu_in=width / TP))
    block.reduce_attention()
    return block
