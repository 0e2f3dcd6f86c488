"""The final norm, the language-model head and sampling, on each sequence's last token only."""

from rooflab.formula import where
from rooflab.physics.blocks.block import UNQUANTISED, Block, Matrix
from rooflab.physics.kernels import collectives
from rooflab.physics.system.formats import BF16_BYTES
from rooflab.physics.system.inputs import HIDDEN, VOCAB, flag
from rooflab.physics.system.layout import ATTENTION_GROUP, PP, TP
from rooflab.physics.system.step_tokens import SAMPLED_TOKENS


def build() -> Block:
    block = Block("head", "io", "embedding")
    tied = block.declare(flag("tied"))
    head = Matrix("lm_head", HIDDEN, VOCAB / TP, block.format_of("lm_head", UNQUANTISED))

    block.pre_norm()
    # A tied head is the embedding's matrix, unless a pipeline puts the two on different GPUs.
    block.store(
        where(tied, 0, VOCAB * HIDDEN),
        on_gpu=where(tied & PP.eq(1), 0, VOCAB * HIDDEN / TP),
        weight_format=head.weight_format,
    )
    block.apply(head, SAMPLED_TOKENS)
    logits = collectives.all_gather(ATTENTION_GROUP, BF16_BYTES * SAMPLED_TOKENS * VOCAB)
    block.communicate("all_gather", logits, TP > 1)
    block.fusable("sample", SAMPLED_TOKENS * VOCAB, passes=5, flops=4)  # widen to FP32, then scan
    return block
