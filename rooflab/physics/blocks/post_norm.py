"""A norm after each of a layer's two sublayers, and optionally a learned blend for the sum."""

from rooflab.physics.blocks.block import Block
from rooflab.physics.system.inputs import HIDDEN, flag
from rooflab.physics.system.step_tokens import TOKENS


def build() -> Block:
    block = Block("post_norm", "residual", "residual")
    blend = block.declare(flag("blend"))
    block.store(2 * (1 + blend) * HIDDEN)
    block.fusable("post_norm", TOKENS * HIDDEN, passes=2, flops=4 + 3 * blend, calls=2)
    return block
