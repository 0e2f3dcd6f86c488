"""The final norm, the language-model head and sampling, on each sequence's last token only."""

from rooflab.formula import where
from rooflab.physics.blocks.block import NORM_BIAS, WEIGHTS_ONLY, Block, Matrix, flag
from rooflab.physics.blocks.traits import Trait
from rooflab.physics.kernels import collectives
from rooflab.physics.system.formats import BF16_BYTES, UNQUANTISED
from rooflab.physics.system.inputs import HIDDEN, VOCAB
from rooflab.physics.system.layout import ATTENTION_GROUP, PP, TP
from rooflab.physics.system.rules import Finding
from rooflab.physics.system.step_tokens import SAMPLED_TOKENS


class Head(Block):
    order, role, kernel_class = 160, "io", "embedding"
    traits = Trait.LM_HEAD | Trait.MEASURED_IN_TRAINING

    tied = flag()
    norm_bias = NORM_BIAS

    def weights(self) -> None:
        self.lm_head = Matrix("lm_head", HIDDEN, VOCAB / TP, self.format_of("lm_head", UNQUANTISED))
        # A tied head is the embedding's matrix, unless a pipeline puts the two on different GPUs.
        self.store(
            where(self.tied, 0, VOCAB * HIDDEN),
            on_gpu=where(self.tied & PP.eq(1), 0, VOCAB * HIDDEN / TP),
            weight_format=self.lm_head.weight_format,
        )
        self.store(self.norm_bias * HIDDEN)

    def forward(self) -> None:
        self.matmul(self.lm_head, SAMPLED_TOKENS)
        all_gather = collectives.all_gather(ATTENTION_GROUP, BF16_BYTES * SAMPLED_TOKENS * VOCAB)
        self.communicate("all_gather", all_gather, TP > 1)
        # The sampler widens the logits to FP32, and then scans them.
        self.fusable("sample", SAMPLED_TOKENS * VOCAB, passes=5, flops=4)

    def no_effect(self) -> dict[str, Finding]:
        return {"norm_bias": WEIGHTS_ONLY}
