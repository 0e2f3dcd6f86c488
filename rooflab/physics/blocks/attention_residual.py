"""Attention residuals: each sublayer reads a softmax mix of the running sum and past snapshots."""

from rooflab.formula import Sym, ceil, floor, named
from rooflab.physics.blocks.block import Block, Size
from rooflab.physics.blocks.traits import Trait
from rooflab.physics.kernels.pointwise import pointwise
from rooflab.physics.system.formats import BF16_BYTES
from rooflab.physics.system.inputs import DEPTH, HIDDEN, MAX_LAYERS
from rooflab.physics.system.step_tokens import TOKENS

MIXES = 2 * DEPTH + 1
"""The model has two mixes per layer, and one before the final norm."""


class AttentionResidual(Block):
    order, role, kernel_class = 130, "residual", "residual"
    traits = Trait.RESIDUAL_SNAPSHOTS

    snapshot_every = Size(high=MAX_LAYERS)

    def __init__(self) -> None:
        self.final_snapshots = ceil(DEPTH / self.snapshot_every)

    def _snapshots_read(self, layers: Sym) -> Sym:
        """The sum of ceil(i / snapshot_every) for i from 1 to `layers`."""
        period = self.snapshot_every
        full = floor(layers / period)
        return period * full * (full + 1) / 2 + (layers - full * period) * (full + 1)

    def weights(self) -> None:
        self.store(2 * HIDDEN * MIXES / DEPTH)

    def forward(self) -> None:
        """Every mix is priced at the mean number of snapshots."""
        read = self._snapshots_read(DEPTH - 1) + self._snapshots_read(DEPTH) + self.final_snapshots
        values = TOKENS * (named("mean_snapshots", read / MIXES) + 1) * HIDDEN
        mix = pointwise(
            flops=6 * values,  # a norm's square, a score and the weighted sum
            min_bytes=BF16_BYTES * (values + 2 * HIDDEN),
            extra_bytes=BF16_BYTES * (values + TOKENS * HIDDEN),  # scoring is a pass of its own
        )
        self.run("residual_mix", mix, calls=MIXES / DEPTH)

    def memory(self) -> None:
        self.extra_stream = self.final_snapshots * HIDDEN
