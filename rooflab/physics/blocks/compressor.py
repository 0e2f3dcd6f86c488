"""Writes the global cache that `shared_kv` layers pick from: one entry for every `pool` tokens."""

from rooflab.formula import maximum
from rooflab.physics.blocks.block import Block
from rooflab.physics.system.formats import BF16_BYTES, INDEX_BYTES, KV_BYTES
from rooflab.physics.system.inputs import CONTEXT, HIDDEN, flag
from rooflab.physics.system.layout import DCP
from rooflab.physics.system.step_tokens import TOKENS


def build() -> Block:
    block = Block("compressor", "attention", "projection")
    head_dim = block.dim("head_dim", high=8192)
    pool = block.dim("pool", 1, high=1024, unit="tokens")
    index_dim = block.dim("index_dim", 0, high=8192)
    overlap, position_bias = (block.declare(flag(name)) for name in ("overlap", "position_bias"))
    value = head_dim * (1 + overlap)  # one for the token's own entry, and one for the next
    width = value * (1 + (pool > 1))  # merging tokens takes a gate beside the value

    block.apply(block.matrix("compress", HIDDEN, width), side_branch=True)
    block.store(head_dim + index_dim + position_bias * pool * value)
    block.fusable("pool_and_cache", TOKENS * width, passes=2, flops=6)
    index_key = block.matrix("index_k", head_dim, index_dim, present=index_dim > 0)
    block.apply(index_key, maximum(1, TOKENS / pool), kernel_class="indexer", side_branch=True)

    latent_bytes, key_bytes = head_dim * KV_BYTES, index_dim * INDEX_BYTES
    block.cache_per_token = (latent_bytes + key_bytes) / pool
    block.cache_bytes = CONTEXT * (latent_bytes / DCP + key_bytes) / pool
    block.scratch_per_token = BF16_BYTES * width
    return block
