"""The token embedding, split by vocabulary over TP. A step reads only its tokens' rows."""

from rooflab.physics.blocks.block import UNQUANTISED, Block
from rooflab.physics.kernels import collectives
from rooflab.physics.kernels.pointwise import pointwise
from rooflab.physics.system import formats
from rooflab.physics.system.inputs import HIDDEN, VOCAB
from rooflab.physics.system.layout import ATTENTION_GROUP, TP
from rooflab.physics.system.step_tokens import TOKENS


def build() -> Block:
    block = Block("embedding", "io", "embedding")
    weight_format = block.format_of("embed", UNQUANTISED)
    block.store(VOCAB * HIDDEN, on_gpu=VOCAB * HIDDEN / TP, weight_format=weight_format)
    rows_bytes = TOKENS * HIDDEN * formats.bytes_per_weight(weight_format) / TP
    block.run("embed", pointwise(min_bytes=rows_bytes, extra_bytes=block.hidden_bytes))
    block.communicate(
        "all_reduce", collectives.all_reduce(ATTENTION_GROUP, block.hidden_bytes), TP > 1
    )
    return block
