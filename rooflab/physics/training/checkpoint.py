"""What training makes of a checkpoint that is stored in fewer than 16 bits.

LoRA leaves 4-bit weights as they are, and widens them for each product. Everything else loads
them as BF16, which is how models that ship in FP8, or with 4-bit experts, were trained. One in
four bits throughout was quantised afterwards, and is not widened unless that is asked for.
"""

from __future__ import annotations

from rooflab.formula import Num, Sym, const, field, maximum, or_else, over, total, where
from rooflab.physics.blocks import KINDS, Trait, max_over_blocks
from rooflab.physics.system.formats import BF16_BYTES, bytes_per_weight
from rooflab.physics.system.layout import EXPERT_FORMAT
from rooflab.physics.system.rules import refuse, remark
from rooflab.physics.training.forward import FORWARD, lora_targets
from rooflab.physics.training.inputs import LORA, chosen

_pinned = or_else(field("experts_format"), field("all_format"))


def _dense_below(size: float) -> Sym:
    return maximum(
        *(
            over(kind, maximum(*(bytes_per_weight(x.stored_as) < size for x in linears)), "max")
            for kind in KINDS
            if (linears := lora_targets(kind))
        )
    )


def _any_below(size: float) -> Sym:
    experts = bytes_per_weight(or_else(_pinned, EXPERT_FORMAT)) < size
    return _dense_below(size) | max_over_blocks(Trait.ROUTED_EXPERTS, experts)


_AS_STORED = chosen("base_weights", "stored")
FOUR_BITS = _any_below(1)
STAYS_QUANTISED = LORA & _AS_STORED & FOUR_BITS


def dense_bytes(kind: str) -> Num:
    """One layer's stored bytes on a GPU, without the weights that are sharded over the stage."""
    block = KINDS[kind]
    if const(block.stage_sharded_params) is const(0):
        return block.weight_bytes
    saved = total(
        where(x.present, x.weights * (BF16_BYTES - bytes_per_weight(x.stored_as)), 0)
        for x in FORWARD[kind].linears
        if not x.routed
    )
    return BF16_BYTES * (const(block.gpu_params) - block.stage_sharded_params) - saved


FINDINGS = (
    refuse("four_bits_frozen", ~LORA & _AS_STORED & _dense_below(1)),
    remark("stays_narrow", STAYS_QUANTISED),
    remark("loaded_as_bf16", ~STAYS_QUANTISED & _any_below(BF16_BYTES)),
)
