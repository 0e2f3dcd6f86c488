"""Which layers are on a GPU, by llama.cpp's rules.

The head counts as one more layer, and the GPUs take the last `gpu_layers` of them. The routed
experts of the first `cpu_moe_layers` stay in RAM, and so does the input embedding.
"""

from rooflab.formula import Num, Sym, maximum, members, minimum, over, total, where
from rooflab.physics.blocks import Block, Trait, kinds_with
from rooflab.physics.local.inputs import RUN
from rooflab.physics.local.machine import CPU_ONLY, ON_MLX
from rooflab.physics.system.inputs import DEPTH

GPU_LAYERS = where(CPU_ONLY, 0, minimum(RUN["gpu_layers"].value, DEPTH + 1))
CPU_MOE_LAYERS = minimum(RUN["cpu_moe_layers"].value, DEPTH)
FIRST_ON_GPU = DEPTH + 1 - GPU_LAYERS
ALL = members(0, DEPTH)
"""The layers of the block being visited."""


def on_gpu(
    block: Block, start: Num = FIRST_ON_GPU, stop: Num = DEPTH + 1, *, experts: bool = False
) -> Sym:
    """How many of the visited block's layers, or of their `experts`, are on a GPU in this range."""
    if block.traits & Trait.TOKEN_EMBEDDING:
        return ON_MLX
    if block.traits & Trait.LM_HEAD:
        return (DEPTH >= start) & (DEPTH < stop)
    return members(maximum(start, CPU_MOE_LAYERS) if experts else start, stop)


EXPERT_LAYERS_IN_RAM = total(
    over(kind, members(FIRST_ON_GPU, CPU_MOE_LAYERS)) for kind in kinds_with(Trait.ROUTED_EXPERTS)
)
"""The layers that are on a GPU apart from their experts."""
OFFLOADS = (GPU_LAYERS <= DEPTH) | (EXPERT_LAYERS_IN_RAM > 0)
