"""A norm after each of a layer's two sublayers, and optionally a learned blend for the sum."""

from rooflab.physics.blocks.block import Block, flag
from rooflab.physics.blocks.traits import Trait
from rooflab.physics.system.inputs import HIDDEN
from rooflab.physics.system.step_tokens import TOKENS


class PostNorm(Block):
    order, role, kernel_class = 140, "residual", "residual"
    traits = Trait.MEASURED_IN_TRAINING

    blend = flag()

    def weights(self) -> None:
        self.store(2 * (1 + self.blend) * HIDDEN)

    def forward(self) -> None:
        self.fusable("post_norm", TOKENS * HIDDEN, passes=2, flops=4 + 3 * self.blend, calls=2)
