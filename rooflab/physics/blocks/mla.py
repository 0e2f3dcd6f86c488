"""Multi-head latent attention: absorbed in decode, expanded in dense prefill.

With `top_k` it is the core of sparse attention, absorbed in both phases. An `indexer` block in
the same layers picks its keys.
"""

from dataclasses import replace

from rooflab.formula import Sym, variable, where
from rooflab.physics.blocks import context_parallel
from rooflab.physics.blocks.block import MAX_HEADS, UNQUANTISED, Block, Matrix
from rooflab.physics.kernels import attention, sparse
from rooflab.physics.kernels.routing import distinct_picks
from rooflab.physics.system import formats
from rooflab.physics.system.formats import BF16_BYTES, KV_BYTES
from rooflab.physics.system.inputs import CONTEXT, HIDDEN, MAX_CONTEXT, flag
from rooflab.physics.system.layout import DCP, DENSE_FORMAT, TP
from rooflab.physics.system.rules import remark
from rooflab.physics.system.step_tokens import DECODE, PREFILL, TOKENS

# Four-bit exports of MLA models leave the query and key-value projections in BF16.
_QKV_FORMAT = where(
    (variable("weights") > 0) & (formats.bytes_per_weight(DENSE_FORMAT) < 1),
    UNQUANTISED,
    DENSE_FORMAT,
)


def build() -> Block:
    block = Block("mla", "attention", "projection")
    all_heads = block.dim("heads", high=MAX_HEADS)
    q_rank = block.dim("q_rank", 0)
    kv_rank = block.dim("kv_rank")
    nope = block.dim("nope_dim", high=8192)
    rope = block.dim("rope_dim", 0, high=8192)
    v_dim = block.dim("v_dim", high=8192)
    top_k = block.dim("top_k", 0, high=MAX_CONTEXT, unit="tokens")
    gated = block.declare(flag("output_gate"))
    whole_queries = block.declare(flag("dcp_whole_queries")) & context_parallel.BY_ALL_TO_ALL
    heads = block.heads_per_gpu(all_heads)
    query_heads = heads * where(whole_queries, DCP, 1)
    latent = kv_rank + rope
    block.findings.append(remark("latent_copied", TP > DCP, copies=TP / DCP))

    block.pre_norm()
    block.apply(block.matrix("qkv_down", HIDDEN, q_rank + latent, usual=_QKV_FORMAT))
    block.store(q_rank + kv_rank)
    block.fusable("latent_norm", TOKENS * (q_rank + kv_rank), passes=2, flops=4)
    q_in, q_dim = where(q_rank, q_rank, HIDDEN), nope + rope
    block.apply(
        block.matrix(
            "q_up", q_in, all_heads * q_dim, gpu_out=query_heads * q_dim, usual=_QKV_FORMAT
        )
    )
    block.fusable("rope_and_cache", TOKENS * (heads * rope + latent), passes=2, flops=3)
    kv_dim = nope + v_dim
    kv_up = block.matrix(
        "kv_up", kv_rank, all_heads * kv_dim, gpu_out=heads * kv_dim, usual=_QKV_FORMAT
    )

    # Absorbed, kv_up's two halves apply to each query token, before and after the core.
    absorbed = TOKENS - where(top_k, 0, PREFILL.tokens)
    absorbs = (DECODE.seqs > 0) | (top_k > 0)
    block.apply(
        Matrix("absorb_k", nope, kv_rank, kv_up.weight_format, query_heads, absorbs), absorbed
    )
    _dense_core(
        block, kv_up, top_k.eq(0), heads, qk_dim=q_dim, v_dim=v_dim, rank=kv_rank, rope=rope
    )
    _sparse_core(block, top_k, heads, rank=kv_rank, rope=rope)
    context_parallel.exchange(
        block,
        heads=heads,
        query_dim=latent,
        value_dim=kv_rank,
        cached_prefix_bytes=PREFILL.past * latent * KV_BYTES,
        has_all_queries=whole_queries,
    )
    block.apply(Matrix("absorb_v", kv_rank, v_dim, kv_up.weight_format, heads, absorbs), absorbed)

    out, gpu_out = all_heads * v_dim, heads * v_dim
    block.apply(
        block.matrix("gate_proj", HIDDEN, out, gpu_out=gpu_out, present=gated), side_branch=True
    )
    block.fusable("output_gate", TOKENS * gpu_out, passes=3, flops=5, calls=gated)
    block.apply(block.matrix("o_proj", out, HIDDEN, gpu_in=gpu_out))
    block.reduce_attention()

    block.cache_per_token = latent * KV_BYTES
    block.cache_bytes = CONTEXT * latent * KV_BYTES / DCP
    block.scratch_per_token = BF16_BYTES * heads * 2 * (q_dim + where(top_k, latent, v_dim))
    return block


def _dense_core(
    block: Block,
    kv_up: Matrix,
    dense: Sym,
    heads: Sym,
    *,
    qk_dim: Sym,
    v_dim: Sym,
    rank: Sym,
    rope: Sym,
) -> None:
    decode = attention.latent_decode(
        seqs=DECODE.seqs,
        keys=DECODE.keys_per_query() / DCP,
        heads=DECODE.for_each(heads * DCP),
        qk_dim=rank + rope,
        v_dim=rank,
        cache_bytes=KV_BYTES,
    )
    block.run("decode_attention", decode, calls=dense & (DECODE.seqs > 0), kernel_class="attention")

    prefills = dense & (PREFILL.seqs > 0)
    # Only latents are cached, so every chunk expands the whole prefix again.
    block.apply(replace(kv_up, present=prefills), PREFILL.seqs * PREFILL.length)
    prefill = attention.latent_prefill(
        queries=PREFILL,
        heads=heads,
        qk_dim=qk_dim,
        v_dim=v_dim,
        key_values=heads * (qk_dim - rope + v_dim) + rope,
        cache_bytes=KV_BYTES,
    )
    block.run("prefill_attention", prefill, calls=prefills, kernel_class="attention")


def _sparse_core(block: Block, top_k: Sym, heads: Sym, *, rank: Sym, rope: Sym) -> None:
    for name, queries, split in (("sparse_decode", DECODE, DCP), ("sparse_prefill", PREFILL, 1)):
        keys = queries.keys_per_query(top_k) / split
        picked = queries.seqs * distinct_picks(queries.length, queries.new, top_k) / split
        work = sparse.attend(
            queries=queries.tokens,
            keys=keys,
            heads=heads * split,
            qk_dim=rank + rope,
            v_dim=rank,
            kv_read_bytes=picked * (rank + rope) * KV_BYTES,
        )
        block.run(name, work, calls=(top_k > 0) & (queries.seqs > 0), kernel_class="attention")
