"""A dense feed-forward network, split over the attention's TP ranks."""

from rooflab.formula import Num, Sym
from rooflab.physics.blocks.block import Block
from rooflab.physics.kernels import collectives
from rooflab.physics.system.formats import BF16_BYTES
from rooflab.physics.system.inputs import HIDDEN, flag
from rooflab.physics.system.layout import ALL_TO_ALL, ATTENTION_GROUP, TP
from rooflab.physics.system.rules import indivisible, refuse
from rooflab.physics.system.step_tokens import TOKENS


def feed_forward(
    block: Block, prefix: str, *, rows: Sym, width: Sym, gated: Sym, shards: Sym, present: Num = 1
) -> None:
    """Up, activation and down. One with a prefix is a side branch, as a shared expert is."""
    inner, gpu_width = (1 + gated) * width, width / shards
    block.findings.append(
        refuse("tp_divides_width", indivisible(width, shards), tp=shards, width=width)
    )
    up = block.matrix(f"{prefix}up", HIDDEN, inner, gpu_out=inner / shards, present=present)
    down = block.matrix(f"{prefix}down", width, HIDDEN, gpu_in=gpu_width, present=present)
    block.apply(up, rows, kernel_class="mlp", side_branch=bool(prefix))
    block.fusable(
        f"{prefix}activation",
        rows * gpu_width,
        passes=2 + gated,
        flops=5,
        calls=present,
        kernel_class="mlp",
    )
    block.apply(down, rows, kernel_class="mlp", side_branch=bool(prefix))
    block.scratch_per_token += BF16_BYTES * (2 + gated) * gpu_width


def build() -> Block:
    block = Block("mlp", "mlp", "mlp")
    width = block.dim("width")
    gated = block.declare(flag("gated", 1))
    bias = block.declare(flag("bias"))

    block.pre_norm()
    gathered = collectives.all_gather(ATTENTION_GROUP, block.hidden_bytes)
    block.communicate("all_gather", gathered, (TP > 1) & ALL_TO_ALL)
    feed_forward(block, "", rows=TOKENS, width=width, gated=gated, shards=TP)
    block.store(bias * ((1 + gated) * width + HIDDEN))
    block.communicate(
        "all_reduce", collectives.all_reduce(ATTENTION_GROUP, block.hidden_bytes), TP > 1
    )
    return block
