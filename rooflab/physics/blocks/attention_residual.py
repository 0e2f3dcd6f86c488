"""Attention residuals: each sublayer reads a softmax mix of the running sum and past snapshots."""

from rooflab.formula import Sym, ceil, floor, named
from rooflab.physics.blocks.block import Block
from rooflab.physics.kernels.pointwise import pointwise
from rooflab.physics.system.formats import BF16_BYTES
from rooflab.physics.system.inputs import DEPTH, HIDDEN, MAX_LAYERS
from rooflab.physics.system.step_tokens import TOKENS


def build() -> Block:
    block = Block("attention_residual", "residual", "residual")
    period = block.dim("snapshot_every", high=MAX_LAYERS)

    def snapshots_up_to(layers: Sym) -> Sym:
        """The sum of ceil(i / period) for i from 1 to `layers`."""
        full = floor(layers / period)
        return period * full * (full + 1) / 2 + (layers - full * period) * (full + 1)

    # Two mixes a layer and one before the final norm, all priced at the mean snapshot count.
    mixes = 2 * DEPTH + 1
    final = ceil(DEPTH / period)
    snapshots = named(
        "mean_snapshots", (snapshots_up_to(DEPTH - 1) + snapshots_up_to(DEPTH) + final) / mixes
    )
    values = TOKENS * (snapshots + 1) * HIDDEN
    mix = pointwise(
        flops=6 * values,  # a norm's square, a score and the weighted sum
        min_bytes=BF16_BYTES * (values + 2 * HIDDEN),
        extra_bytes=BF16_BYTES * (values + TOKENS * HIDDEN),  # scoring is a pass of its own
    )
    block.store(2 * HIDDEN * mixes / DEPTH)
    block.run("residual_mix", mix, calls=mixes / DEPTH)

    block.extra_stream = final * HIDDEN
    return block
