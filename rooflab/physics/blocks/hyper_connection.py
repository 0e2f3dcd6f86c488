"""Hyper-connections (mHC): a residual of several streams, mixed around each sublayer."""

from rooflab.formula import where
from rooflab.physics.blocks.block import HIDDEN_BYTES, Block, Size, flag
from rooflab.physics.blocks.traits import Trait
from rooflab.physics.kernels.pointwise import pointwise
from rooflab.physics.system import formats
from rooflab.physics.system.formats import BF16_BYTES, PEAK_BF16, UNQUANTISED
from rooflab.physics.system.inputs import HIDDEN
from rooflab.physics.system.step_tokens import TOKENS

SUBLAYERS = 2
"""The streams are mixed around attention, and around the feed-forward network."""


class HyperConnection(Block):
    order, role, kernel_class = 120, "residual", "residual"
    traits = Trait.PARALLEL_STREAMS

    streams = Size(4, high=64)
    single_pass = flag()
    """Using one sublayer's read weights at the next lets a kernel pass over the streams once."""

    def __init__(self) -> None:
        self.width = self.streams * HIDDEN
        # Each token gets read weights, write weights and a matrix that mixes the streams.
        self.coefficients = 2 * self.streams + self.streams * self.streams

    def weights(self) -> None:
        self.read_format = self.format_of("stream_read", UNQUANTISED)
        per_sublayer = self.width * self.coefficients + self.coefficients + 3
        self.store(SUBLAYERS * per_sublayer, weight_format=self.read_format)

    def forward(self) -> None:
        streams_bytes = BF16_BYTES * TOKENS * self.width
        weight_bytes = self.width * self.coefficients * formats.bytes_per_weight(self.read_format)
        extra_bytes = where(self.single_pass, 0, streams_bytes) + HIDDEN_BYTES
        read = pointwise(
            flops=2
            * TOKENS
            * self.width
            * (self.coefficients + 1),  # project, then sum the streams
            peak=PEAK_BF16,
            min_bytes=streams_bytes + weight_bytes,
            extra_bytes=extra_bytes,
        )
        write = pointwise(
            flops=2 * TOKENS * self.width * (self.streams + 1),
            min_bytes=streams_bytes,
            extra_bytes=extra_bytes,
        )
        self.run("stream_read", read, calls=SUBLAYERS)
        self.run("stream_write", write, calls=SUBLAYERS)

    def memory(self) -> None:
        self.extra_stream = self.width - HIDDEN
