"""Multi-head latent attention, which is absorbed in decode and expanded in dense prefill.

With `top_k` it is sparse attention, and absorbed in both phases. An indexer in the same layers
then selects its keys.
"""

from dataclasses import replace

from rooflab.formula import Sym, minimum, or_else, variable, where
from rooflab.physics.blocks import context_parallel
from rooflab.physics.blocks.block import Block, Matrix, Size, flag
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
    check_heads,
    heads_per_gpu,
    limit_not_reached,
)
from rooflab.physics.blocks.traits import Trait
from rooflab.physics.kernels import attention, sparse
from rooflab.physics.kernels.routing import distinct_picks
from rooflab.physics.system import formats
from rooflab.physics.system.formats import BF16_BYTES, KV_BYTES, UNQUANTISED
from rooflab.physics.system.inputs import CONTEXT, HIDDEN, MAX_CONTEXT, QUESTION
from rooflab.physics.system.layout import DCP, DENSE_FORMAT, TP
from rooflab.physics.system.rules import Finding, remark
from rooflab.physics.system.step_tokens import DECODE, PREFILL, TOKENS

# Four-bit exports of MLA models leave the query and key-value projections in BF16.
_FOUR_BIT_EXPORT = (variable("weights") > 0) & (formats.bytes_per_weight(DENSE_FORMAT) < 1)
_QKV_FORMAT = where(_FOUR_BIT_EXPORT, UNQUANTISED, DENSE_FORMAT)


class LatentAttention(Block):
    order, role, kernel_class = 30, "attention", "projection"
    traits = Trait.SOFTMAX_MIXER | Trait.LATENT_CACHE | Trait.MEASURED_IN_TRAINING

    heads = Size(high=MAX_HEADS)
    q_rank = Size(0)
    kv_rank = Size()
    nope_dim = Size(high=MAX_HEAD_DIM)
    rope_dim = Size(0, high=MAX_HEAD_DIM)
    v_dim = Size(high=MAX_HEAD_DIM)
    top_k = Size(0, high=MAX_CONTEXT, unit="tokens")
    output_gate = flag()
    dcp_whole_queries = flag()

    def __init__(self) -> None:
        self.gpu_heads = heads_per_gpu(self.heads)
        self.has_all_queries = self.dcp_whole_queries & context_parallel.BY_ALL_TO_ALL
        self.gpu_query_heads = self.gpu_heads * where(self.has_all_queries, DCP, 1)
        self.qk_head_dim = self.nope_dim + self.rope_dim
        self.latent_dim = self.kv_rank + self.rope_dim

    def check(self) -> list[Finding]:
        return [check_heads(self.heads), remark("latent_copied", TP > DCP, copies=TP / DCP)]

    def weights(self) -> None:
        def qkv(name: str, d_in: Sym, d_out: Sym, gpu_out: Sym | None = None) -> Matrix:
            return self.matrix(name, d_in, d_out, gpu_out=gpu_out, default_format=_QKV_FORMAT)

        q_in = or_else(self.q_rank, HIDDEN)
        q_dim, kv_dim = self.qk_head_dim, self.nope_dim + self.v_dim
        out, gpu_out = self.heads * self.v_dim, self.gpu_heads * self.v_dim

        self.qkv_a_proj = qkv("qkv_down", HIDDEN, self.q_rank + self.latent_dim)
        self.store(self.q_rank + self.kv_rank)  # q_a_layernorm and kv_a_layernorm
        self.q_b_proj = qkv("q_up", q_in, self.heads * q_dim, self.gpu_query_heads * q_dim)
        self.kv_b_proj = qkv("kv_up", self.kv_rank, self.heads * kv_dim, self.gpu_heads * kv_dim)
        self.gate_proj = self.matrix(
            "gate_proj", HIDDEN, out, gpu_out=gpu_out, present=self.output_gate
        )
        self.o_proj = self.matrix("o_proj", out, HIDDEN, gpu_in=gpu_out)

    def forward(self) -> None:
        rotated = TOKENS * (self.gpu_heads * self.rope_dim + self.latent_dim)
        gated = TOKENS * self.o_proj.d_in

        self.matmul(self.qkv_a_proj)
        self.fusable("latent_norm", TOKENS * (self.q_rank + self.kv_rank), passes=2, flops=4)
        self.matmul(self.q_b_proj)
        self.fusable("rope_and_cache", rotated, passes=2, flops=3)
        self._absorb("absorb_k", self.nope_dim, self.kv_rank, self.gpu_query_heads)
        self._dense_attention()
        self._sparse_attention()
        context_parallel.exchange(
            self,
            heads=self.gpu_heads,
            query_dim=self.latent_dim,
            value_dim=self.kv_rank,
            cached_prefix_bytes=PREFILL.past * self.latent_dim * KV_BYTES,
            has_all_queries=self.has_all_queries,
        )
        self._absorb("absorb_v", self.kv_rank, self.v_dim, self.gpu_heads)
        self.matmul(self.gate_proj, side_branch=True)
        self.fusable("output_gate", gated, passes=3, flops=5, calls=self.output_gate)
        self.matmul(self.o_proj)
        self.reduce_over_tp()

    def _absorb(self, name: str, d_in: Sym, d_out: Sym, heads: Sym) -> None:
        """Apply one half of kv_b_proj to the queries or the outputs, instead of to the cache."""
        absorbs = (DECODE.seqs > 0) | (self.top_k > 0)
        half = Matrix(name, d_in, d_out, self.kv_b_proj.weight_format, heads, absorbs)
        self.matmul(half, TOKENS - where(self.top_k, 0, PREFILL.tokens))

    def _dense_attention(self) -> None:
        decodes, prefills = (self.top_k.eq(0) & (each.seqs > 0) for each in (DECODE, PREFILL))
        expanded_per_head = self.qk_head_dim - self.rope_dim + self.v_dim
        decode = attention.latent_decode(
            seqs=DECODE.seqs,
            keys=DECODE.keys_per_query() / DCP,
            heads=DECODE.for_each(self.gpu_heads * DCP),
            qk_dim=self.latent_dim,
            v_dim=self.kv_rank,
            cache_bytes=KV_BYTES,
        )
        prefill = attention.latent_prefill(
            queries=PREFILL,
            heads=self.gpu_heads,
            qk_dim=self.qk_head_dim,
            v_dim=self.v_dim,
            key_values=self.gpu_heads * expanded_per_head + self.rope_dim,
            cache_bytes=KV_BYTES,
        )
        self.run("decode_attention", decode, calls=decodes, kernel_class="attention")
        # Only latents are cached, so every chunk expands the whole prefix again.
        self.matmul(replace(self.kv_b_proj, present=prefills), PREFILL.seqs * PREFILL.length)
        self.run("prefill_attention", prefill, calls=prefills, kernel_class="attention")

    def _sparse_attention(self) -> None:
        for phase, queries, ranks in (("decode", DECODE, DCP), ("prefill", PREFILL, 1)):
            selected = queries.seqs * distinct_picks(queries.length, queries.new, self.top_k)
            work = sparse.attend(
                queries=queries.tokens,
                keys=queries.keys_per_query(self.top_k) / ranks,
                heads=self.gpu_heads * ranks,
                qk_dim=self.latent_dim,
                v_dim=self.kv_rank,
                kv_read_bytes=selected / ranks * self.latent_dim * KV_BYTES,
            )
            calls = (self.top_k > 0) & (queries.seqs > 0)
            self.run(f"sparse_{phase}", work, calls=calls, kernel_class="attention")

    def memory(self) -> None:
        self.cache_per_token = self.latent_dim * KV_BYTES
        self.cache_bytes = CONTEXT * self.latent_dim * KV_BYTES / DCP
        per_head = self.qk_head_dim + where(self.top_k, self.latent_dim, self.v_dim)
        self.scratch_per_token = BF16_BYTES * self.gpu_heads * 2 * per_head

    def no_effect(self) -> dict[str, Finding]:
        return {
            "top_k": limit_not_reached("all_picked", self.top_k, CONTEXT),
            "dcp_whole_queries": remark("needs_dcp", DCP.eq(1) | ~context_parallel.BY_ALL_TO_ALL),
        }

    def diagram(self) -> Diagram:
        heads, latent, v_dim = self.heads, self.latent_dim, self.v_dim
        absorbed = ~QUESTION["phase"].value | self.top_k
        keys = where(self.top_k, minimum(self.top_k, CONTEXT), CONTEXT)
        core = ("over", heads, where(absorbed, latent, self.qk_head_dim), keys)
        kv_dim = self.nope_dim + v_dim
        return [
            INPUT_ROW,
            [
                projection_box("q_latent", "L", "input", self.q_rank, when=self.q_rank),
                Box("kv_latent", "M", "projection", "input", ("sum", self.kv_rank, self.rope_dim)),
                projection_box("gate", "R", "input", heads, v_dim, when=self.output_gate),
            ],
            [
                projection_box("queries", "L", "q_latent|input", heads, self.qk_head_dim),
                cache_box("latent_cache", "M", "kv_latent", CONTEXT, latent),
            ],
            [
                projection_box("absorb_k", "L", "queries", heads, latent, when=absorbed),
                projection_box("expand", "M", "latent_cache", heads, kv_dim, when=~absorbed),
                top_k_box("M", "latent_cache", self.top_k, CONTEXT),
            ],
            [Box("softmax", "LM", "attention", "absorb_k|queries expand|picks|latent_cache", core)],
            [projection_box("absorb_v", "LM", "softmax", heads, v_dim, when=absorbed)],
            [Box("gating", "LMR", "projection", "absorb_v|softmax gate", when=self.output_gate)],
            *output_rows("gating|absorb_v|softmax", heads * v_dim),
        ]
