"""What recurrent blocks share: a short convolution, the state update and a gated norm."""

from rooflab.formula import Num, Sym, named, where
from rooflab.physics.blocks.block import Block, Size
from rooflab.physics.blocks.diagram import INPUT_ROW, Box, Diagram, output_rows
from rooflab.physics.kernels.pointwise import pointwise
from rooflab.physics.kernels.recurrent import STEPWISE, recurrence
from rooflab.physics.system.formats import BF16_BYTES, STATE_BYTES
from rooflab.physics.system.step_tokens import DECODE, PREFILL, REPLAYS_STATE, TOKENS

CONV_WIDTH = Size(4, high=64, name="conv_width", advanced=True)


class Recurrence:
    """The part of a recurrent block between its input and output projections.

    Head counts are one GPU's. `timed_as` names the measured kernel that prices the state update.
    The convolution runs over the values, and over the queries and keys if `convolves_keys`. Unless
    it `scans`, the convolution is all that mixes tokens.
    """

    def __init__(
        self,
        *,
        key_heads: Sym,
        value_heads: Sym,
        key_dim: Sym,
        value_dim: Sym,
        timed_as: str,
        flops_per_value: float,
        convolves_keys: Num = 1,
        scans: Num = 1,
    ) -> None:
        self.key_heads, self.value_heads = key_heads, value_heads
        self.key_dim, self.value_dim = key_dim, value_dim
        self.timed_as, self.flops_per_value = timed_as, flops_per_value
        self.taps = CONV_WIDTH.dim.value
        self.outputs = value_heads * value_dim
        self.scans = scans
        keys = 2 * key_heads * key_dim * convolves_keys
        self.channels = named("conv_channels", keys + self.outputs)
        self.conv_state_bytes = BF16_BYTES * (self.taps - 1) * self.channels

    def weights(self, block: Block, *, total_channels: Sym) -> None:
        block.store(self.taps * total_channels, on_gpu=self.taps * self.channels)

    def forward(self, block: Block) -> None:
        conv_states = (DECODE.seqs + PREFILL.seqs) * self.conv_state_bytes
        conv = pointwise(
            flops=2 * self.taps * TOKENS * self.channels,
            min_bytes=conv_states + BF16_BYTES * self.taps * self.channels,
            extra_bytes=conv_states + 2 * BF16_BYTES * TOKENS * self.channels,
        )
        # Any draft may be the last one accepted. So the state after each is kept, unless the
        # engine replays the accepted tokens and keeps none.
        states_kept = where(DECODE.drafts, where(REPLAYS_STATE, 0, DECODE.new), 1)

        block.run("conv", conv, kernel_class="linear_attention")
        for name, queries, reads_state, states_written in (
            ("recurrent_step", DECODE, 1, states_kept),
            ("chunked_scan", PREFILL, PREFILL.past > 0, 1),
        ):
            update = recurrence(
                queries=queries,
                variant=STEPWISE.variant(self.timed_as),
                flops_per_value=self.flops_per_value,
                key_heads=self.key_heads,
                value_heads=self.value_heads,
                key_dim=self.key_dim,
                value_dim=self.value_dim,
                state_bytes=STATE_BYTES,
                reads_state=reads_state,
                states_written=states_written,
            )
            calls = (queries.seqs > 0) * self.scans
            block.run(name, update, calls=calls, kernel_class="linear_attention")
        block.fusable(
            "gated_norm", TOKENS * self.outputs, passes=3, flops=8, kernel_class="linear_attention"
        )

    def memory(self, block: Block) -> None:
        block.state_bytes = STATE_BYTES * self.outputs * self.key_dim + self.conv_state_bytes
        block.scratch_per_token = BF16_BYTES * 2 * (self.channels + self.outputs)

    def diagram(self, *, heads: Sym, inputs: Box, rates: Box, gate: Box, rule: str) -> Diagram:
        """Each head has a state of key_dim x value_dim, which a token updates and then reads."""
        state, read = ("cube", heads, self.key_dim, self.value_dim), ("grid", heads, self.value_dim)
        return [
            INPUT_ROW,
            [inputs, rates, gate],
            [Box("conv", "L", "linear_attention", inputs.name, ("taps", self.taps))],
            [Box(rule, "LM", "linear_attention", f"conv {rates.name}", when=self.scans)],
            [Box("state", "LM", "store", rule, state, self.scans)],
            [Box("read", "LM", "linear_attention", "state", read, self.scans)],
            [Box("gated_norm", "LMR", "linear_attention", f"read|conv {gate.name}")],
            *output_rows("gated_norm", heads * self.value_dim),
        ]
