"""Hyper-connections (mHC): a residual of several streams, mixed around each sublayer."""

from rooflab.formula import where
from rooflab.physics.blocks.block import UNQUANTISED, Block
from rooflab.physics.kernels.pointwise import pointwise
from rooflab.physics.system import formats
from rooflab.physics.system.formats import BF16_BYTES, PEAK_BF16
from rooflab.physics.system.inputs import HIDDEN, flag
from rooflab.physics.system.step_tokens import TOKENS

SITES = 2
"""Before attention, and before the feed-forward network."""


def build() -> Block:
    block = Block("hyper_connection", "residual", "residual")
    streams = block.dim("streams", 4, high=64)
    # Using one site's read weights at the next lets a kernel pass over the streams only once.
    single_pass = block.declare(flag("single_pass"))
    wide = streams * HIDDEN
    weights = 2 * streams + streams * streams  # read, write, and the mixing matrix
    weight_format = block.format_of("stream_read", UNQUANTISED)
    block.store(SITES * (wide * weights + weights + 3), weight_format=weight_format)

    one, all_streams = BF16_BYTES * TOKENS * HIDDEN, BF16_BYTES * TOKENS * wide
    again = where(single_pass, 0, all_streams)
    read = pointwise(
        flops=2 * TOKENS * wide * (weights + 1),  # project, then collapse
        peak=PEAK_BF16,
        min_bytes=all_streams + wide * weights * formats.bytes_per_weight(weight_format),
        extra_bytes=again + one,
    )
    write = pointwise(
        flops=2 * TOKENS * wide * (streams + 1), min_bytes=all_streams, extra_bytes=again + one
    )
    block.run("stream_read", read, calls=SITES)
    block.run("stream_write", write, calls=SITES)

    block.extra_stream = wide - HIDDEN
    return block
