"""Gated DeltaNet: the delta rule with one decay per head."""

from rooflab.physics.blocks.block import Block, Size
from rooflab.physics.blocks.diagram import Diagram, projection_box
from rooflab.physics.blocks.heads import (
    MAX_HEAD_DIM,
    MAX_HEADS,
    check_heads,
    check_kv_heads,
    heads_per_gpu,
)
from rooflab.physics.blocks.recurrent import CONV_WIDTH, Recurrence
from rooflab.physics.blocks.traits import Trait
from rooflab.physics.kernels.recurrent import DELTA_RULE_FLOPS
from rooflab.physics.system.formats import UNQUANTISED
from rooflab.physics.system.inputs import HIDDEN
from rooflab.physics.system.layout import TP
from rooflab.physics.system.rules import Finding


class GatedDeltaNet(Block):
    order, role, kernel_class = 70, "attention", "projection"
    traits = Trait.RECURRENT_MIXER | Trait.DECAY_PER_HEAD

    key_heads = Size(high=MAX_HEADS)
    heads = Size(high=MAX_HEADS)
    key_dim = Size(high=MAX_HEAD_DIM)
    v_dim = Size(high=MAX_HEAD_DIM)
    conv_width = CONV_WIDTH

    def __init__(self) -> None:
        self.v_size = self.heads * self.v_dim
        self.qkv_size = 2 * self.key_heads * self.key_dim + self.v_size
        self.recurrence = Recurrence(
            key_heads=heads_per_gpu(self.key_heads),
            value_heads=self.heads / TP,
            key_dim=self.key_dim,
            value_dim=self.v_dim,
            timed_as="gdn",
            flops_per_value=DELTA_RULE_FLOPS,
        )

    def check(self) -> list[Finding]:
        return [check_kv_heads(self.key_heads, self.heads), check_heads(self.key_heads)]

    def weights(self) -> None:
        qkvz_size, ba_size = self.qkv_size + self.v_size, 2 * self.heads
        self.in_proj_qkvz = self.matrix("in_proj", HIDDEN, qkvz_size, gpu_out=qkvz_size / TP)
        self.in_proj_ba = self.matrix(
            "beta_decay", HIDDEN, ba_size, gpu_out=ba_size / TP, default_format=UNQUANTISED
        )
        self.store(2 * self.heads + self.v_dim)  # the decay's rate and bias, and the output norm
        self.recurrence.weights(self, total_channels=self.qkv_size)
        self.out_proj = self.matrix("o_proj", self.v_size, HIDDEN, gpu_in=self.v_size / TP)

    def forward(self) -> None:
        self.matmul(self.in_proj_qkvz)
        self.matmul(self.in_proj_ba, side_branch=True)
        self.recurrence.forward(self)
        self.matmul(self.out_proj)
        self.reduce_over_tp()

    def memory(self) -> None:
        self.recurrence.memory(self)

    def diagram(self) -> Diagram:
        return self.recurrence.diagram(
            heads=self.heads,
            inputs=projection_box("qkv", "L", "input", self.qkv_size),
            rates=projection_box("rates", "M", "input", 2, self.heads),
            gate=projection_box("gate", "R", "input", self.heads, self.v_dim),
            rule="delta_rule",
        )
