"""Grouped-query attention, with an optional output gate, sliding window or top-k of keys."""

from rooflab.formula import maximum, minimum, named, where
from rooflab.physics.blocks import context_parallel
from rooflab.physics.blocks.block import MAX_HEADS, Block
from rooflab.physics.kernels import attention
from rooflab.physics.system.formats import BF16_BYTES, KV_BYTES
from rooflab.physics.system.inputs import CONTEXT, HIDDEN, MAX_CONTEXT, flag
from rooflab.physics.system.layout import DCP, TP
from rooflab.physics.system.rules import indivisible, neither_divides, refuse, remark
from rooflab.physics.system.step_tokens import DECODE, PREFILL, TOKENS


def build() -> Block:
    block = Block("gqa", "attention", "projection")
    all_heads = block.dim("heads", high=MAX_HEADS)
    all_kv_heads = block.dim("kv_heads", high=MAX_HEADS)
    head_dim = block.dim("head_dim", high=8192)
    window = block.dim("window", 0, high=MAX_CONTEXT, unit="tokens")
    own_v_dim = block.dim("v_dim", 0, high=8192)
    top_k = block.dim("top_k", 0, high=MAX_CONTEXT)
    keys_as_values, borrowed = (
        block.declare(flag(name)) for name in ("keys_as_values", "borrowed_cache")
    )
    gated, qk_norm, qkv_bias, out_bias, sinks = (
        block.declare(flag(name))
        for name in ("output_gate", "qk_norm", "qkv_bias", "out_bias", "sinks")
    )
    heads = block.heads_per_gpu(all_heads)
    kv_heads = named("kv_heads_per_gpu", maximum(1, all_kv_heads / TP))
    copies = maximum(1, TP / all_kv_heads)
    uneven = neither_divides(all_kv_heads, TP)
    block.findings += [
        refuse(
            "kv_heads_divide_heads",
            indivisible(all_heads, all_kv_heads),
            heads=all_heads,
            kv_heads=all_kv_heads,
        ),
        refuse("tp_divides_kv_heads", uneven, kv_heads=all_kv_heads, tp=TP),
        refuse("dcp_above_copies", indivisible(copies, DCP), dcp=DCP, copies=copies),
        remark("kv_heads_copied", copies > DCP, kv_heads=all_kv_heads, tp=TP, copies=copies / DCP),
    ]

    v_dim = where(own_v_dim, own_v_dim, head_dim)
    # The core's work and traffic are linear in the two sizes, so their mean stands for both.
    core_dim = where(own_v_dim, (head_dim + own_v_dim) / 2, head_dim)
    reach = where(top_k, where(window, minimum(window, top_k), top_k), window)
    per_query = head_dim + gated * v_dim
    per_kv = where(borrowed, 0, where(keys_as_values, head_dim, 2 * core_dim))
    width = all_heads * per_query + all_kv_heads * per_kv
    gpu_width = heads * per_query + kv_heads * per_kv
    block.pre_norm()
    block.apply(block.matrix("qkv_proj", HIDDEN, width, gpu_out=gpu_width))
    block.store(qk_norm * (2 - borrowed) * head_dim + sinks * all_heads + out_bias * HIDDEN)
    block.store(qkv_bias * width, on_gpu=qkv_bias * gpu_width)
    written = where(borrowed, 0, kv_heads)
    block.fusable(
        "qk_norm", TOKENS * (heads + written) * head_dim, passes=2, flops=4, calls=qk_norm
    )
    rotated = heads * head_dim + 2 * written * core_dim
    block.fusable("rope_and_cache", TOKENS * rotated, passes=2, flops=3)

    decode = attention.grouped_decode(
        seqs=DECODE.seqs,
        keys=DECODE.keys_per_query(reach) / DCP,
        heads=DECODE.for_each(heads * DCP),  # drafts share the read of the cache, as heads do
        kv_heads=kv_heads,
        head_dim=core_dim,
        cache_bytes=KV_BYTES,
    )
    prefill = attention.grouped_prefill(
        queries=PREFILL,
        window=reach,
        heads=heads,
        kv_heads=kv_heads,
        head_dim=core_dim,
        cache_bytes=KV_BYTES,
    )
    block.run("decode_attention", decode, calls=DECODE.seqs > 0, kernel_class="attention")
    block.run("prefill_attention", prefill, calls=PREFILL.seqs > 0, kernel_class="attention")
    token_bytes = 2 * kv_heads * core_dim * KV_BYTES
    context_parallel.exchange(
        block,
        heads=heads,
        query_dim=head_dim,
        value_dim=v_dim,
        cached_prefix_bytes=(PREFILL.keys_read(window) - PREFILL.new) * token_bytes,
    )

    block.fusable("output_gate", TOKENS * heads * v_dim, passes=3, flops=5, calls=gated)
    block.apply(block.matrix("o_proj", all_heads * v_dim, HIDDEN, gpu_in=heads * v_dim))
    block.reduce_attention()

    block.cache_per_token = where(
        (window > 0) | borrowed, 0, 2 * all_kv_heads * core_dim * KV_BYTES
    )
    kept = where(borrowed, 0, where(window, minimum(CONTEXT, window), CONTEXT))
    block.cache_bytes = kept * token_bytes / DCP
    block.scratch_per_token = BF16_BYTES * (gpu_width + heads * v_dim)
    return block
