"""Attention whose heads share one vector as both key and value.

One softmax covers the layer's own short window and the top-k entries of a global cache. A
compressor writes that cache and an indexer searches it, in this layer or an earlier one.
"""

from rooflab.formula import minimum, where
from rooflab.physics.blocks import context_parallel
from rooflab.physics.blocks.block import Block, Size
from rooflab.physics.blocks.diagram import (
    INPUT_ROW,
    Box,
    Diagram,
    cache_box,
    output_rows,
    projection_box,
    top_k_box,
)
from rooflab.physics.blocks.heads import (
    MAX_HEAD_DIM,
    MAX_HEADS,
    MAX_POOL,
    check_groups,
    check_heads,
    groups_per_gpu,
    heads_per_gpu,
    limit_not_reached,
)
from rooflab.physics.blocks.traits import Trait
from rooflab.physics.kernels import sparse
from rooflab.physics.kernels.routing import distinct_picks
from rooflab.physics.system.formats import BF16_BYTES, KV_BYTES, WINDOW_BYTES
from rooflab.physics.system.inputs import CONTEXT, HIDDEN, MAX_CONTEXT
from rooflab.physics.system.layout import DCP, TP
from rooflab.physics.system.rules import Finding, remark
from rooflab.physics.system.step_tokens import DECODE, PREFILL, TOKENS


class SharedKvAttention(Block):
    order, role, kernel_class = 40, "attention", "projection"
    traits = Trait.SOFTMAX_MIXER | Trait.COMPRESSED_CACHE

    heads = Size(high=MAX_HEADS)
    head_dim = Size(high=MAX_HEAD_DIM)
    q_rank = Size()
    out_groups = Size(high=MAX_HEADS)
    out_rank = Size()
    window = Size(high=MAX_CONTEXT, unit="tokens")
    top_k = Size(0, high=MAX_CONTEXT)
    pool = Size(1, high=MAX_POOL, unit="tokens")

    def __init__(self) -> None:
        self.gpu_heads = heads_per_gpu(self.heads)
        self.gpu_groups = groups_per_gpu(self.out_groups)

    def check(self) -> list[Finding]:
        return [
            check_heads(self.heads),
            *check_groups(self.out_groups, self.heads),
            remark("latent_copied", TP > DCP, copies=TP / DCP),
        ]

    def weights(self) -> None:
        q_size, gpu_q_size = self.heads * self.head_dim, self.gpu_heads * self.head_dim
        self.qkv_a_proj = self.matrix("qkv_down", HIDDEN, self.q_rank + self.head_dim)
        self.store(self.q_rank + self.head_dim + self.heads)  # two norms, and a sink per head
        self.q_b_proj = self.matrix("q_up", self.q_rank, q_size, gpu_out=gpu_q_size)
        self.o_a_proj = self.matrix(
            "o_down",
            q_size / self.out_groups,
            self.out_rank,
            gpu_in=gpu_q_size / self.gpu_groups,
            groups=self.out_groups,
            gpu_groups=self.gpu_groups,
        )
        self.o_b_proj = self.matrix(
            "o_proj",
            self.out_groups * self.out_rank,
            HIDDEN,
            gpu_in=self.gpu_groups * self.out_rank,
        )

    def forward(self) -> None:
        rotated = TOKENS * (self.gpu_heads + 1) * self.head_dim
        self.matmul(self.qkv_a_proj)
        self.fusable("latent_norm", TOKENS * (self.q_rank + self.head_dim), passes=2, flops=4)
        self.matmul(self.q_b_proj)
        self.fusable("rope_and_cache", rotated, passes=2, flops=3)
        self._attention()
        self.matmul(self.o_a_proj)
        self.matmul(self.o_b_proj)
        self.reduce_over_tp()

    def _attention(self) -> None:
        window, top_k, pool, head_dim = self.window, self.top_k, self.pool, self.head_dim
        for phase, queries, ranks in (("decode", DECODE, DCP), ("prefill", PREFILL, 1)):
            entries_per_query = where(top_k, queries.keys_per_query(top_k * pool) / pool, 0)
            entries_read = distinct_picks(queries.length / pool, queries.new, top_k)
            bytes_per_dim = queries.keys_read(window) * WINDOW_BYTES + entries_read * KV_BYTES
            work = sparse.attend(
                queries=queries.tokens,
                keys=(queries.keys_per_query(window) + entries_per_query) / ranks,
                heads=self.gpu_heads * ranks,
                qk_dim=head_dim,
                v_dim=head_dim,
                kv_read_bytes=queries.seqs * bytes_per_dim * head_dim / ranks,
            )
            self.run(f"sparse_{phase}", work, calls=queries.seqs > 0, kernel_class="attention")
        in_window = minimum(PREFILL.past, window) * WINDOW_BYTES
        compressed = where(top_k, PREFILL.past / pool, 0) * KV_BYTES
        context_parallel.exchange(
            self,
            heads=self.gpu_heads,
            query_dim=head_dim,
            value_dim=head_dim,
            cached_prefix_bytes=(in_window + compressed) * head_dim,
        )

    def memory(self) -> None:
        self.cache_bytes = minimum(CONTEXT, self.window) * self.head_dim * WINDOW_BYTES / DCP
        self.scratch_per_token = BF16_BYTES * 2 * self.gpu_heads * self.head_dim

    def no_effect(self) -> dict[str, Finding]:
        return {
            "window": limit_not_reached("window_covers", self.window, CONTEXT),
            "top_k": limit_not_reached("all_picked", self.top_k, CONTEXT / self.pool),
            "pool": remark("needs_top_k", self.top_k.eq(0)),
        }

    def diagram(self) -> Diagram:
        recent, entries = minimum(self.window, CONTEXT), CONTEXT / self.pool
        core = ("over", self.heads, self.head_dim, recent + minimum(self.top_k, entries))
        return [
            INPUT_ROW,
            [
                projection_box("q_latent", "L", "input", self.q_rank),
                projection_box("key_is_value", "M", "input", self.head_dim),
                Box("global_cache", "R", "store", "", ("grid", entries, self.head_dim), self.top_k),
            ],
            [
                projection_box("queries", "L", "q_latent", self.heads, self.head_dim),
                cache_box("window_cache", "M", "key_is_value", recent, self.head_dim),
                top_k_box("R", "global_cache", self.top_k, entries),
            ],
            [Box("softmax", "LMR", "attention", "queries window_cache picks", core)],
            [projection_box("o_down", "LMR", "softmax", self.out_groups, self.out_rank)],
            *output_rows("o_down", self.out_groups * self.out_rank),
        ]
