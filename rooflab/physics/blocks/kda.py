"""Kimi Delta Attention: the delta rule with a low-rank decay for each key channel."""

from functools import partial

from rooflab.formula import or_else, where
from rooflab.physics.blocks.block import Block, Size
from rooflab.physics.blocks.diagram import Box, Diagram, projection_box
from rooflab.physics.blocks.heads import MAX_HEAD_DIM, MAX_HEADS, check_heads, heads_per_gpu
from rooflab.physics.blocks.recurrent import CONV_WIDTH, Recurrence
from rooflab.physics.blocks.traits import Trait
from rooflab.physics.kernels.recurrent import DELTA_RULE_FLOPS
from rooflab.physics.system.formats import UNQUANTISED
from rooflab.physics.system.inputs import HIDDEN
from rooflab.physics.system.layout import TP
from rooflab.physics.system.rules import Finding


class KimiDeltaAttention(Block):
    order, role, kernel_class = 80, "attention", "projection"
    traits = Trait.RECURRENT_MIXER | Trait.DECAY_PER_CHANNEL

    heads = Size(high=MAX_HEADS)
    head_dim = Size(high=MAX_HEAD_DIM)
    decay_rank = Size()
    gate_rank = Size(0)
    """At 0 the output gate is one full matrix, which is fused with the queries, keys and values."""
    conv_width = CONV_WIDTH

    def __init__(self) -> None:
        self.gpu_heads = heads_per_gpu(self.heads)
        self.width = self.heads * self.head_dim
        self.recurrence = Recurrence(
            key_heads=self.gpu_heads,
            value_heads=self.gpu_heads,
            key_dim=self.head_dim,
            value_dim=self.head_dim,
            timed_as="kda",
            flops_per_value=DELTA_RULE_FLOPS,
        )

    def check(self) -> list[Finding]:
        return [check_heads(self.heads)]

    def weights(self) -> None:
        in_bf16 = partial(self.matrix, default_format=UNQUANTISED)
        width, gpu_width, gate_rank = self.width, self.width / TP, self.gate_rank
        fused = where(gate_rank, 3, 4) * width
        ranks = self.decay_rank + gate_rank

        self.in_proj = self.matrix("in_proj", HIDDEN, fused, gpu_out=fused / TP)
        self.beta_decay = in_bf16(
            "beta_decay", HIDDEN, ranks + self.heads, gpu_out=ranks + self.gpu_heads
        )
        self.decay_up = in_bf16("decay_up", self.decay_rank, width, gpu_out=gpu_width)
        self.gate_proj = in_bf16(
            "gate_proj", gate_rank, width, gpu_out=gpu_width, present=gate_rank > 0
        )
        self.store(width + self.heads + self.head_dim)  # the decay's bias and rate, and the norm
        self.recurrence.weights(self, total_channels=3 * width)
        self.o_proj = self.matrix("o_proj", width, HIDDEN, gpu_in=gpu_width)

    def forward(self) -> None:
        self.matmul(self.in_proj)
        for projection in (self.beta_decay, self.decay_up, self.gate_proj):
            self.matmul(projection, side_branch=True)
        self.recurrence.forward(self)
        self.matmul(self.o_proj)
        self.reduce_over_tp()

    def memory(self) -> None:
        self.recurrence.memory(self)

    def diagram(self) -> Diagram:
        gate_in = or_else(self.gate_rank, HIDDEN)
        return self.recurrence.diagram(
            heads=self.heads,
            inputs=projection_box("qkv", "L", "input", 3, self.heads, self.head_dim),
            rates=Box("rates", "M", "projection", "input", ("map", self.decay_rank, self.width)),
            gate=Box("gate", "R", "projection", "input", ("map", gate_in, self.width)),
            rule="channel_delta_rule",
        )
