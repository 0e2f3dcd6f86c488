"""Hashed n-gram tables (Engram): they cost capacity, but almost no bandwidth.

Rows are split over a stage's GPUs, or kept in host memory and fetched over PCIe.
"""

from rooflab.formula import named, variable, where
from rooflab.physics.blocks.block import UNQUANTISED, Block
from rooflab.physics.kernels import collectives
from rooflab.physics.kernels.pointwise import pointwise
from rooflab.physics.kernels.work import POINTWISE, Work
from rooflab.physics.system import formats
from rooflab.physics.system.formats import BF16_BYTES
from rooflab.physics.system.inputs import HIDDEN
from rooflab.physics.system.layout import DP, STAGE_GPUS, TP, Group
from rooflab.physics.system.step_tokens import BUSY_RANKS, TOKENS


def build() -> Block:
    block = Block("lookup_table", "io", "embedding")
    rows = block.dim("rows", high=2**36)
    width = block.dim("width")
    lookups = block.dim("lookups", high=4096)
    streams = block.dim("streams", 1, high=64)
    on_host = variable("tables")

    weight_format = block.format_of("table", UNQUANTISED)
    block.store(
        rows * width,
        on_gpu=where(on_host, 0, rows * width / STAGE_GPUS),
        weight_format=weight_format,
        spread=True,
    )
    block.idle_params = rows * width
    fetched = lookups * width
    token_bytes = fetched * formats.bytes_per_weight(weight_format)

    # The rows depend on the token ids alone, so they can be fetched ahead of the layer.
    gather = pointwise(
        min_bytes=TOKENS * BUSY_RANKS * token_bytes / STAGE_GPUS,
        extra_bytes=BF16_BYTES * TOKENS * fetched,
    )
    block.run("table", gather, calls=~on_host, side_branch=True)
    pcie_s = named("link_s", TOKENS * token_bytes / TP / variable("pcie_bytes_per_s"), "s")
    fetch = Work(
        link_bytes=TOKENS * token_bytes / TP,
        link_s=pcie_s,
        floor_s=POINTWISE("floor"),
        fitted_s=pcie_s / POINTWISE("memory_efficiency"),
    )
    block.run("host_fetch", fetch, calls=on_host, side_branch=True)
    # From the host each attention group fetches its own tokens' rows, and needs no other's.
    holders = Group(where(on_host, TP, STAGE_GPUS))
    merged = collectives.all_gather(holders, BF16_BYTES * TOKENS * where(on_host, 1, DP) * fetched)
    block.communicate("all_gather", merged, holders.size > 1)

    # A key for each stream and one value, which each stream admits through a gate.
    block.apply(block.matrix("table_proj", fetched, (streams + 1) * HIDDEN), side_branch=True)
    block.store(2 * streams * HIDDEN)
    block.fusable("table_gate", TOKENS * streams * HIDDEN, passes=3, flops=8)
    block.scratch_per_token = BF16_BYTES * (fetched + (streams + 1) * HIDDEN)
    return block
