"""A dense feed-forward network, split over the attention's TP ranks."""

from rooflab.physics.blocks.block import HIDDEN_BYTES, NORM_BIAS, WEIGHTS_ONLY, Block, Size, flag
from rooflab.physics.blocks.diagram import INPUT_ROW, Box, Diagram
from rooflab.physics.blocks.feed_forward import FeedForward
from rooflab.physics.blocks.traits import Trait
from rooflab.physics.kernels import collectives
from rooflab.physics.system.inputs import HIDDEN
from rooflab.physics.system.layout import ALL_TO_ALL, ATTENTION_GROUP, TP
from rooflab.physics.system.rules import Finding
from rooflab.physics.system.step_tokens import TOKENS


class Mlp(Block):
    order, role, kernel_class = 100, "mlp", "mlp"
    traits = Trait.DENSE_MLP | Trait.MEASURED_IN_TRAINING

    width = Size()
    gated = flag(default=True)
    bias = flag()
    norm_bias = NORM_BIAS

    def __init__(self) -> None:
        self.network = FeedForward(width=self.width, gated=self.gated, shards=TP)

    def check(self) -> list[Finding]:
        return [self.network.check()]

    def weights(self) -> None:
        self.network.weights(self)
        self.store(self.bias * ((1 + self.gated) * self.width + HIDDEN) + self.norm_bias * HIDDEN)

    def forward(self) -> None:
        # Where experts use an all-to-all, attention has left each rank only its share of tokens.
        all_gather = collectives.all_gather(ATTENTION_GROUP, HIDDEN_BYTES)
        self.communicate("all_gather", all_gather, (TP > 1) & ALL_TO_ALL)
        self.network.forward(self, TOKENS)
        all_reduce = collectives.all_reduce(ATTENTION_GROUP, HIDDEN_BYTES)
        self.communicate("all_reduce", all_reduce, TP > 1)

    def memory(self) -> None:
        self.scratch_per_token = self.network.scratch_per_token

    def no_effect(self) -> dict[str, Finding]:
        return {"bias": WEIGHTS_ONLY, "norm_bias": WEIGHTS_ONLY}

    def diagram(self) -> Diagram:
        width, gated = self.width, self.gated
        return [
            INPUT_ROW,
            [
                Box("gate", "L", "mlp", "input", ("map", HIDDEN, width), gated),
                Box("up", "M", "mlp", "input", ("map", HIDDEN, width)),
            ],
            [
                Box("activation", "L", "mlp", "gate", when=gated),
                Box("activation", "M", "mlp", "up", when=~gated),
            ],
            [Box("product", "LM", "mlp", "activation up", ("vector", width), gated)],
            [Box("down", "LMR", "mlp", "product|activation", ("map", width, HIDDEN))],
            [Box("output", "LMR", "tensor", "down", ("vector", HIDDEN))],
        ]
