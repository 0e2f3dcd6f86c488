"""Hashed n-gram tables (Engram), which cost capacity but almost no bandwidth.

Their rows are split over a stage's GPUs, or kept in host memory and fetched over PCIe.
"""

from rooflab.formula import named, variable, where
from rooflab.physics.blocks.block import Block, Size
from rooflab.physics.blocks.traits import Trait
from rooflab.physics.kernels import collectives
from rooflab.physics.kernels.pointwise import pointwise
from rooflab.physics.kernels.work import POINTWISE, Work
from rooflab.physics.system import formats
from rooflab.physics.system.formats import BF16_BYTES, UNQUANTISED
from rooflab.physics.system.inputs import HIDDEN, QUESTION
from rooflab.physics.system.layout import DP, STAGE_GPUS, TP, Group
from rooflab.physics.system.step_tokens import BUSY_RANKS, TOKENS

ON_HOST = QUESTION["tables"].value


class LookupTable(Block):
    order, role, kernel_class = 150, "io", "embedding"
    traits = Trait.LOOKUP_TABLE

    rows = Size(high=2**36)
    width = Size()
    lookups = Size(high=4096)
    streams = Size(1, high=64)

    def __init__(self) -> None:
        self.values_per_token = self.lookups * self.width
        # The rows become one key per stream, and one value that each stream admits through a gate.
        self.kv_size = (self.streams + 1) * HIDDEN

    def weights(self) -> None:
        self.table_format = self.format_of("table", UNQUANTISED)
        self.inactive_params = self.rows * self.width
        self.store(
            self.rows * self.width,
            on_gpu=where(ON_HOST, 0, self.rows * self.width / STAGE_GPUS),
            weight_format=self.table_format,
            stage_sharded=True,
        )
        self.table_proj = self.matrix("table_proj", self.values_per_token, self.kv_size)
        self.store(2 * self.streams * HIDDEN)

    def forward(self) -> None:
        self._fetch_rows()
        # From the host, each attention group fetches its own tokens' rows and needs no other's.
        group = Group(where(ON_HOST, TP, STAGE_GPUS))
        size = BF16_BYTES * TOKENS * where(ON_HOST, 1, DP) * self.values_per_token
        self.communicate("all_gather", collectives.all_gather(group, size), group.size > 1)
        self.matmul(self.table_proj, side_branch=True)
        self.fusable("table_gate", TOKENS * self.streams * HIDDEN, passes=3, flops=8)

    def _fetch_rows(self) -> None:
        """The rows depend on the token ids alone, so they can be fetched ahead of the layer."""
        token_bytes = self.values_per_token * formats.bytes_per_weight(self.table_format)
        from_hbm = pointwise(
            min_bytes=TOKENS * BUSY_RANKS * token_bytes / STAGE_GPUS,
            extra_bytes=BF16_BYTES * TOKENS * self.values_per_token,
        )
        pcie_bytes = TOKENS * token_bytes / TP
        pcie_s = named("link_s", pcie_bytes / variable("pcie_bytes_per_s"), "s")
        from_host = Work(
            link_bytes=pcie_bytes,
            link_s=pcie_s,
            floor_s=POINTWISE("floor"),
            fitted_s=pcie_s / POINTWISE("memory_efficiency"),
        )
        self.run("table", from_hbm, calls=~ON_HOST, side_branch=True)
        self.run("host_fetch", from_host, calls=ON_HOST, side_branch=True)

    def memory(self) -> None:
        self.scratch_per_token = BF16_BYTES * (self.values_per_token + self.kv_size)
