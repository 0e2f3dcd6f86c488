"""Writes the global cache of shared-KV attention, with one entry for every `pool` tokens."""

from rooflab.formula import maximum
from rooflab.physics.blocks.block import WEIGHTS_ONLY, Block, Size, flag
from rooflab.physics.blocks.diagram import INPUT_ROW, Box, Diagram, projection_box
from rooflab.physics.blocks.heads import MAX_HEAD_DIM, MAX_POOL
from rooflab.physics.blocks.traits import Trait
from rooflab.physics.system.formats import BF16_BYTES, INDEX_BYTES, KV_BYTES
from rooflab.physics.system.inputs import CONTEXT, HIDDEN
from rooflab.physics.system.layout import DCP
from rooflab.physics.system.rules import Finding
from rooflab.physics.system.step_tokens import TOKENS


class Compressor(Block):
    order, role, kernel_class = 50, "attention", "projection"
    traits = Trait.COMPRESSOR

    head_dim = Size(high=MAX_HEAD_DIM)
    pool = Size(1, high=MAX_POOL, unit="tokens")
    index_dim = Size(0, high=MAX_HEAD_DIM)
    overlap = flag()
    position_bias = flag()

    def __init__(self) -> None:
        # With overlap, a token gives one value to its own entry and one to the next.
        self.value_size = self.head_dim * (1 + self.overlap)
        # Pooling several tokens takes a gate beside each value.
        self.width = self.value_size * (1 + (self.pool > 1))

    def weights(self) -> None:
        head_dim, index_dim = self.head_dim, self.index_dim
        self.compress = self.matrix("compress", HIDDEN, self.width)
        self.store(head_dim + index_dim + self.position_bias * self.pool * self.value_size)
        self.index_k = self.matrix("index_k", head_dim, index_dim, present=index_dim > 0)

    def forward(self) -> None:
        entries = maximum(1, TOKENS / self.pool)
        self.matmul(self.compress, side_branch=True)
        self.fusable("pool_and_cache", TOKENS * self.width, passes=2, flops=6)
        self.matmul(self.index_k, entries, kernel_class="indexer", side_branch=True)

    def memory(self) -> None:
        latent_bytes, key_bytes = self.head_dim * KV_BYTES, self.index_dim * INDEX_BYTES
        self.cache_per_token = (latent_bytes + key_bytes) / self.pool
        self.cache_bytes = CONTEXT * (latent_bytes / DCP + key_bytes) / self.pool
        self.scratch_per_token = BF16_BYTES * self.width

    def no_effect(self) -> dict[str, Finding]:
        return {"position_bias": WEIGHTS_ONLY}

    def diagram(self) -> Diagram:
        entries, pools, key_dim = CONTEXT / self.pool, self.pool > 1, self.index_dim
        return [
            INPUT_ROW,
            [
                projection_box("key_is_value", "L", "input", self.value_size),
                projection_box("pool_gate", "M", "input", self.value_size, when=pools),
            ],
            [Box("pool", "LM", "projection", "key_is_value pool_gate", ("pool", self.pool), pools)],
            [Box("entry", "LMR", "tensor", "pool|key_is_value", ("vector", self.head_dim))],
            [Box("index_key", "M", "indexer", "entry", ("vector", key_dim), key_dim)],
            [
                Box("global_cache", "L", "store", "entry", ("grid", entries, self.head_dim)),
                Box("index_cache", "M", "store", "index_key", ("grid", entries, key_dim), key_dim),
            ],
        ]
