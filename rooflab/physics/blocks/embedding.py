"""The token embedding, split by vocabulary over TP. A step reads only its tokens' rows."""

from rooflab.physics.blocks.block import HIDDEN_BYTES, WEIGHTS_ONLY, Block, Size
from rooflab.physics.blocks.traits import Trait
from rooflab.physics.kernels import collectives
from rooflab.physics.kernels.pointwise import pointwise
from rooflab.physics.system import formats
from rooflab.physics.system.formats import UNQUANTISED
from rooflab.physics.system.inputs import HIDDEN, MAX_CONTEXT, VOCAB
from rooflab.physics.system.layout import ATTENTION_GROUP, TP
from rooflab.physics.system.rules import Finding
from rooflab.physics.system.step_tokens import TOKENS


class Embedding(Block):
    order, role, kernel_class = 10, "io", "embedding"
    traits = Trait.TOKEN_EMBEDDING | Trait.MEASURED_IN_TRAINING

    positions = Size(0, high=MAX_CONTEXT, advanced=True)

    def weights(self) -> None:
        self.table_format = self.format_of("embed", UNQUANTISED)
        self.store(VOCAB * HIDDEN, on_gpu=VOCAB * HIDDEN / TP, weight_format=self.table_format)
        self.store(self.positions * HIDDEN)

    def forward(self) -> None:
        rows_bytes = TOKENS * HIDDEN * formats.bytes_per_weight(self.table_format) / TP
        self.run("embed", pointwise(min_bytes=rows_bytes, extra_bytes=HIDDEN_BYTES))
        all_reduce = collectives.all_reduce(ATTENTION_GROUP, HIDDEN_BYTES)
        self.communicate("all_reduce", all_reduce, TP > 1)

    def no_effect(self) -> dict[str, Finding]:
        return {"positions": WEIGHTS_ONLY}
