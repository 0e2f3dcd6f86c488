"""Attention whose heads share one vector as both key and value.

One softmax covers the layer's own short window and some picks from a global cache, which a
`compressor` block writes and an `indexer` block searches, in this layer or an earlier one.
"""

from rooflab.formula import minimum, where
from rooflab.physics.blocks import context_parallel
from rooflab.physics.blocks.block import MAX_HEADS, Block
from rooflab.physics.kernels import sparse
from rooflab.physics.kernels.routing import distinct_picks
from rooflab.physics.system.formats import BF16_BYTES, KV_BYTES, RECENT_BYTES
from rooflab.physics.system.inputs import CONTEXT, HIDDEN, MAX_CONTEXT
from rooflab.physics.system.layout import DCP, TP
from rooflab.physics.system.rules import remark
from rooflab.physics.system.step_tokens import DECODE, PREFILL, TOKENS


def build() -> Block:
    block = Block("shared_kv", "attention", "projection")
    all_heads = block.dim("heads", high=MAX_HEADS)
    head_dim = block.dim("head_dim", high=8192)
    q_rank = block.dim("q_rank")
    all_groups = block.dim("out_groups", high=MAX_HEADS)
    out_rank = block.dim("out_rank")
    window = block.dim("window", high=MAX_CONTEXT, unit="tokens")
    top_k = block.dim("top_k", 0, high=MAX_CONTEXT)
    pool = block.dim("pool", 1, high=1024, unit="tokens")
    heads = block.heads_per_gpu(all_heads)
    groups = block.groups_per_gpu(all_groups, all_heads)
    block.findings.append(remark("latent_copied", TP > DCP, copies=TP / DCP))

    block.pre_norm()
    block.apply(block.matrix("qkv_down", HIDDEN, q_rank + head_dim))
    block.store(q_rank + head_dim + all_heads)  # two norms, and a sink logit a head
    block.fusable("latent_norm", TOKENS * (q_rank + head_dim), passes=2, flops=4)
    block.apply(block.matrix("q_up", q_rank, all_heads * head_dim, gpu_out=heads * head_dim))
    block.fusable("rope_and_cache", TOKENS * (heads + 1) * head_dim, passes=2, flops=3)

    for name, queries, split in (("sparse_decode", DECODE, DCP), ("sparse_prefill", PREFILL, 1)):
        picks = where(top_k, queries.keys_per_query(top_k * pool) / pool, 0)
        picked = distinct_picks(queries.length / pool, queries.new, top_k)
        read = queries.keys_read(window) * RECENT_BYTES + picked * KV_BYTES
        work = sparse.attend(
            queries=queries.tokens,
            keys=(queries.keys_per_query(window) + picks) / split,
            heads=heads * split,
            qk_dim=head_dim,
            v_dim=head_dim,
            kv_read_bytes=queries.seqs * read * head_dim / split,
        )
        block.run(name, work, calls=queries.seqs > 0, kernel_class="attention")
    prefix_bytes = (
        minimum(PREFILL.past, window) * RECENT_BYTES
        + where(top_k, PREFILL.past / pool, 0) * KV_BYTES
    )
    context_parallel.exchange(
        block,
        heads=heads,
        query_dim=head_dim,
        value_dim=head_dim,
        cached_prefix_bytes=prefix_bytes * head_dim,
    )

    grouped = block.matrix(
        "o_down",
        all_heads * head_dim / all_groups,
        out_rank,
        gpu_in=heads * head_dim / groups,
        groups=all_groups,
        gpu_groups=groups,
    )
    block.apply(grouped)
    block.apply(block.matrix("o_proj", all_groups * out_rank, HIDDEN, gpu_in=groups * out_rank))
    block.reduce_attention()

    block.cache_bytes = minimum(CONTEXT, window) * head_dim * RECENT_BYTES / DCP
    block.scratch_per_token = BF16_BYTES * 2 * heads * head_dim
    return block
