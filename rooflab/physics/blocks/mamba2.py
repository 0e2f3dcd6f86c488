"""Mamba-2: a state-space layer whose B and C vectors are shared by groups of heads.

With a `decay_rank` it is Mamba-1, which derives B, C and a step size for each channel from the
convolution's output. Their small all-reduce under TP is left out. With a `state_dim` of 0 it is a
gated short convolution.
"""

from rooflab.formula import Sym, where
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
from rooflab.physics.system.formats import UNQUANTISED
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
    state_dim = Size(high=MAX_HEAD_DIM, may_be_zero=True)
    groups = Size(high=MAX_HEADS)
    decay_rank = Size(0, advanced=True)
    conv_bias = flag(default=True)
    conv_width = CONV_WIDTH

    def __init__(self) -> None:
        self.gpu_heads = heads_per_gpu(self.heads)
        self.gpu_groups = groups_per_gpu(self.groups)
        self.width = self.heads * self.head_dim
        self.bc_size = 2 * self.groups * self.state_dim
        self.scans = self.state_dim > 0
        self.is_low_rank = self.decay_rank > 0
        self.recurrence = Recurrence(
            key_heads=self.gpu_groups,
            value_heads=self.gpu_heads,
            key_dim=self.state_dim,
            value_dim=self.head_dim,
            timed_as="gdn",  # no Mamba kernel is measured, and this one has the same traffic
            flops_per_value=SCAN_FLOPS,
            convolves_keys=~self.is_low_rank,
            scans=self.scans,
        )

    def check(self) -> list[Finding]:
        return [check_heads(self.heads), *check_groups(self.groups, self.heads)]

    def weights(self) -> None:
        width, gpu_width, low_rank = self.width, self.recurrence.outputs, self.is_low_rank
        channels = width + self.bc_size * ~low_rank
        rates = self.decay_rank + self.bc_size

        def inputs(gate: Sym, convolved: Sym, heads: Sym) -> Sym:
            """The gate z, what is convolved, and a step size per head or else a second gate."""
            return gate + convolved + where(self.scans, heads * ~low_rank, gate)

        # A, D, the step's bias and the norms. Mamba-1 has an A for each value of the state.
        of_scan = where(low_rank, width * (self.state_dim + 2) + rates, 3 * self.heads + width)
        vectors = self.conv_bias * channels + self.scans * of_scan

        self.in_proj = self.matrix(
            "in_proj",
            HIDDEN,
            inputs(width, channels, self.heads),
            gpu_out=inputs(gpu_width, self.recurrence.channels, self.gpu_heads),
        )
        self.rates_proj = self.matrix(
            "beta_decay",
            width,
            rates,
            gpu_in=gpu_width,
            default_format=UNQUANTISED,
            present=low_rank,
        )
        self.decay_up = self.matrix(
            "decay_up",
            self.decay_rank,
            width,
            gpu_out=gpu_width,
            default_format=UNQUANTISED,
            present=low_rank,
        )
        self.store(vectors, on_gpu=vectors / TP)
        self.recurrence.weights(self, total_channels=channels)
        self.out_proj = self.matrix("o_proj", width, HIDDEN, gpu_in=width / TP)

    def forward(self) -> None:
        self.matmul(self.in_proj)
        self.matmul(self.rates_proj)
        self.matmul(self.decay_up)
        self.recurrence.forward(self)
        self.matmul(self.out_proj)
        self.reduce_over_tp()

    def memory(self) -> None:
        self.recurrence.memory(self)

    def no_effect(self) -> dict[str, Finding]:
        return {"conv_bias": WEIGHTS_ONLY}

    def diagram(self) -> Diagram:
        beside_x = where(self.scans, self.bc_size, self.width)
        return self.recurrence.diagram(
            heads=self.heads,
            inputs=Box("xbc", "L", "projection", "input", ("sum", self.width, beside_x)),
            rates=projection_box("step_size", "M", "input", self.heads, when=self.scans),
            gate=projection_box("gate", "R", "input", self.heads, self.head_dim),
            rule="scan",
        )
