"""Mamba-2: a state-space layer whose B and C vectors are shared by groups of heads."""

from rooflab.physics.blocks.block import WEIGHTS_ONLY, Block, Size, flag
from rooflab.physics.blocks.diagram import Box, Diagram, projection_box
from rooflab.physics.blocks.heads import (
    MAX_HEAD_DIM,
    MAX_HEADS,
    check_groups,
    check_heads,
    groups_per_gpu,
    heads_per_gpu,
)
from rooflab.physics.blocks.recurrent import CONV_WIDTH, Recurrence
from rooflab.physics.blocks.traits import Trait
from rooflab.physics.system.inputs import HIDDEN
from rooflab.physics.system.layout import TP
from rooflab.physics.system.rules import Finding

SCAN_FLOPS = 5
"""Per state value and token: 1 for the decay, 2 for the update and 2 for the readout."""


class Mamba2(Block):
    order, role, kernel_class = 90, "attention", "projection"
    traits = Trait.RECURRENT_MIXER | Trait.STATE_SPACE

    heads = Size(high=MAX_HEADS)
    head_dim = Size(high=MAX_HEAD_DIM)
    state_dim = Size(high=MAX_HEAD_DIM)
    groups = Size(high=MAX_HEADS)
    conv_bias = flag(default=True)
    conv_width = CONV_WIDTH

    def __init__(self) -> None:
        self.gpu_heads = heads_per_gpu(self.heads)
        self.gpu_groups = groups_per_gpu(self.groups)
        self.width = self.heads * self.head_dim
        self.bc_size = 2 * self.groups * self.state_dim
        self.recurrence = Recurrence(
            key_heads=self.gpu_groups,
            value_heads=self.gpu_heads,
            key_dim=self.state_dim,
            value_dim=self.head_dim,
            timed_as="gdn",  # no Mamba kernel is measured, and this one has the same traffic
            flops_per_value=SCAN_FLOPS,
        )

    def check(self) -> list[Finding]:
        return [check_heads(self.heads), *check_groups(self.groups, self.heads)]

    def weights(self) -> None:
        width, channels, gpu_heads = self.width, self.width + self.bc_size, self.gpu_heads
        # The input projection gives the gate z, then x, B and C, and a step size per head.
        gpu_out = 2 * gpu_heads * self.head_dim + 2 * self.gpu_groups * self.state_dim + gpu_heads
        # The vectors are the convolution's bias, then A, D and the step's bias, and the norm.
        vectors = self.conv_bias * channels + 3 * self.heads + width

        self.in_proj = self.matrix(
            "in_proj", HIDDEN, width + channels + self.heads, gpu_out=gpu_out
        )
        self.store(vectors, on_gpu=vectors / TP)
        self.recurrence.weights(self, total_channels=channels)
        self.out_proj = self.matrix("o_proj", width, HIDDEN, gpu_in=width / TP)

    def forward(self) -> None:
        self.matmul(self.in_proj)
        self.recurrence.forward(self)
        self.matmul(self.out_proj)
        self.reduce_over_tp()

    def memory(self) -> None:
        self.recurrence.memory(self)

    def no_effect(self) -> dict[str, Finding]:
        return {"conv_bias": WEIGHTS_ONLY}

    def diagram(self) -> Diagram:
        return self.recurrence.diagram(
            heads=self.heads,
            inputs=Box("xbc", "L", "projection", "input", ("sum", self.width, self.bc_size)),
            rates=projection_box("step_size", "M", "input", self.heads),
            gate=projection_box("gate", "R", "input", self.heads, self.head_dim),
            rule="scan",
        )
