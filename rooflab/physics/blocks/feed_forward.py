"""The feed-forward network that a dense MLP and a shared expert both are."""

from rooflab.formula import Num, Sym
from rooflab.physics.blocks.block import Block
from rooflab.physics.system.formats import BF16_BYTES
from rooflab.physics.system.inputs import HIDDEN
from rooflab.physics.system.rules import Finding, indivisible, refuse


class FeedForward:
    """An up-projection, an activation and a down-projection, split over `shards` ranks.

    A `prefix` goes before the kernels' names and marks a side branch, such as a shared expert.
    """

    def __init__(
        self, *, width: Sym, gated: Sym, shards: Sym, prefix: str = "", present: Num = 1
    ) -> None:
        self.width, self.gated, self.shards = width, gated, shards
        self.prefix, self.present = prefix, present
        self.gpu_width = width / shards
        self.scratch_per_token = BF16_BYTES * (2 + gated) * self.gpu_width

    def check(self) -> Finding:
        uneven = indivisible(self.width, self.shards)
        return refuse("tp_divides_width", uneven, tp=self.shards, width=self.width)

    def weights(self, block: Block) -> None:
        inner = (1 + self.gated) * self.width
        self.gate_up_proj = block.matrix(
            f"{self.prefix}up", HIDDEN, inner, gpu_out=inner / self.shards, present=self.present
        )
        self.down_proj = block.matrix(
            f"{self.prefix}down", self.width, HIDDEN, gpu_in=self.gpu_width, present=self.present
        )

    def forward(self, block: Block, rows: Sym) -> None:
        block.matmul(self.gate_up_proj, rows, kernel_class="mlp", side_branch=bool(self.prefix))
        block.fusable(
            f"{self.prefix}activation",
            rows * self.gpu_width,
            passes=2 + self.gated,
            flops=5,
            calls=self.present,
            kernel_class="mlp",
            side_branch=bool(self.prefix),
        )
        block.matmul(self.down_proj, rows, kernel_class="mlp", side_branch=bool(self.prefix))
