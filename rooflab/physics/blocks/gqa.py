"""Grouped-query attention, with an optional output gate, sliding window or top-k of keys."""

from dataclasses import replace

from rooflab.formula import maximum, minimum, named, or_else, where
from rooflab.physics.blocks import context_parallel
from rooflab.physics.blocks.block import NORM_BIAS, WEIGHTS_ONLY, Block, Size, flag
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
    check_kv_heads,
    heads_per_gpu,
    limit_not_reached,
)
from rooflab.physics.blocks.traits import Trait
from rooflab.physics.kernels import attention
from rooflab.physics.system.formats import BF16_BYTES, KV_BYTES
from rooflab.physics.system.inputs import CONTEXT, HIDDEN, MAX_CONTEXT, QUESTION
from rooflab.physics.system.layout import DCP, TP
from rooflab.physics.system.rules import Finding, indivisible, neither_divides, refuse, remark
from rooflab.physics.system.step_tokens import DECODE, PREFILL, TOKENS


class GroupedQueryAttention(Block):
    order, role, kernel_class = 20, "attention", "projection"
    traits = Trait.SOFTMAX_MIXER | Trait.KV_HEADS | Trait.MEASURED_IN_TRAINING

    heads = Size(high=MAX_HEADS)
    kv_heads = Size(high=MAX_HEADS)
    head_dim = Size(high=MAX_HEAD_DIM)
    window = Size(0, high=MAX_CONTEXT, unit="tokens")
    v_dim = Size(0, high=MAX_HEAD_DIM, advanced=True)
    top_k = Size(0, high=MAX_CONTEXT, advanced=True)
    keys_as_values = flag()
    shares_kv_cache = flag(name="borrowed_cache")
    output_gate = flag()
    qk_norm = flag()
    qkv_bias = flag()
    out_bias = flag()
    sinks = flag()
    norm_bias = NORM_BIAS

    def __init__(self) -> None:
        self.gpu_heads = heads_per_gpu(self.heads)
        self.gpu_kv_heads = named("kv_heads_per_gpu", maximum(1, self.kv_heads / TP))
        self.v_head_dim = or_else(self.v_dim, self.head_dim)
        # Attention's work and traffic are linear in both head sizes, so their mean stands for both.
        self.mean_dim = where(self.v_dim, (self.head_dim + self.v_dim) / 2, self.head_dim)
        self.kv_bytes_per_token = 2 * self.gpu_kv_heads * self.mean_dim * KV_BYTES
        self.visible_tokens = where(self.window, minimum(CONTEXT, self.window), CONTEXT)

    def check(self) -> list[Finding]:
        kv_heads, copies = self.kv_heads, maximum(1, TP / self.kv_heads)
        return [
            check_heads(self.heads),
            check_kv_heads(kv_heads, self.heads),
            refuse("tp_divides_kv_heads", neither_divides(kv_heads, TP), kv_heads=kv_heads, tp=TP),
            refuse("dcp_above_copies", indivisible(copies, DCP), dcp=DCP, copies=copies),
            remark("kv_heads_copied", copies > DCP, kv_heads=kv_heads, tp=TP, copies=copies / DCP),
        ]

    def weights(self) -> None:
        q_size = self.head_dim + self.output_gate * self.v_head_dim
        kv_size = where(self.keys_as_values, self.head_dim, 2 * self.mean_dim)
        kv_size = where(self.shares_kv_cache, 0, kv_size)
        qkv_size = self.heads * q_size + self.kv_heads * kv_size
        gpu_qkv_size = self.gpu_heads * q_size + self.gpu_kv_heads * kv_size
        norms = self.qk_norm * (2 - self.shares_kv_cache) * self.head_dim

        self.qkv_proj = self.matrix("qkv_proj", HIDDEN, qkv_size, gpu_out=gpu_qkv_size)
        self.store(norms + self.sinks * self.heads + (self.out_bias + self.norm_bias) * HIDDEN)
        self.store(self.qkv_bias * qkv_size, on_gpu=self.qkv_bias * gpu_qkv_size)
        self.o_proj = self.matrix(
            "o_proj", self.heads * self.v_head_dim, HIDDEN, gpu_in=self.gpu_heads * self.v_head_dim
        )

    def forward(self) -> None:
        kv_heads_written = where(self.shares_kv_cache, 0, self.gpu_kv_heads)
        normalised = TOKENS * (self.gpu_heads + kv_heads_written) * self.head_dim
        rotated = TOKENS * (self.gpu_heads * self.head_dim + 2 * kv_heads_written * self.mean_dim)
        gated = TOKENS * self.gpu_heads * self.v_head_dim

        self.matmul(self.qkv_proj)
        self.fusable("qk_norm", normalised, passes=2, flops=4, calls=self.qk_norm)
        self.fusable("rope_and_cache", rotated, passes=2, flops=3)
        self._attention()
        self.fusable("output_gate", gated, passes=3, flops=5, calls=self.output_gate)
        self.matmul(self.o_proj)
        self.reduce_over_tp()

    def _attention(self) -> None:
        window, top_k = self.window, self.top_k
        max_attended_keys = where(top_k, where(window, minimum(window, top_k), top_k), window)
        kv = attention.KvHeads(
            kv_heads=self.gpu_kv_heads, head_dim=self.mean_dim, cache_bytes=KV_BYTES
        )
        decode = attention.grouped_decode(
            seqs=DECODE.seqs,
            keys=DECODE.keys_per_query(max_attended_keys) / DCP,
            heads=DECODE.for_each(self.gpu_heads * DCP),  # drafts share the cache read, as heads do
            **kv,
        )
        prefill = attention.grouped_prefill(
            queries=PREFILL, window=max_attended_keys, heads=self.gpu_heads, **kv
        )
        self.run("decode_attention", decode, calls=DECODE.seqs > 0, kernel_class="attention")
        self.run("prefill_attention", prefill, calls=PREFILL.seqs > 0, kernel_class="attention")
        context_parallel.exchange(
            self,
            heads=self.gpu_heads,
            query_dim=self.head_dim,
            value_dim=self.v_head_dim,
            cached_prefix_bytes=(PREFILL.keys_read(window) - PREFILL.new) * self.kv_bytes_per_token,
        )

    def memory(self) -> None:
        bounded = (self.window > 0) | self.shares_kv_cache
        self.cache_per_token = where(bounded, 0, 2 * self.kv_heads * self.mean_dim * KV_BYTES)
        cached_tokens = where(self.shares_kv_cache, 0, self.visible_tokens)
        self.cache_bytes = cached_tokens * self.kv_bytes_per_token / DCP
        self.scratch_per_token = BF16_BYTES * (self.qkv_proj.d_out + self.o_proj.d_in)

    def no_effect(self) -> dict[str, Finding]:
        return {
            "kv_heads": remark("one_kv_head_each", (TP > 1) & (self.kv_heads <= TP), tp=TP),
            "window": limit_not_reached("window_covers", self.window, CONTEXT),
            "top_k": limit_not_reached("all_picked", self.top_k, self.visible_tokens),
            "keys_as_values": remark("needs_own_cache", self.shares_kv_cache),
            "qk_norm": remark("fused", QUESTION["basis"].equals("ideal")),
            **dict.fromkeys(("qkv_bias", "out_bias", "sinks", "norm_bias"), WEIGHTS_ONLY),
        }

    def diagram(self) -> Diagram:
        heads, kv_heads, k_dim, v_dim = self.heads, self.kv_heads, self.head_dim, self.v_head_dim
        writes, tied, tokens = ~self.shares_kv_cache, self.keys_as_values, self.visible_tokens
        keys = where(self.top_k, minimum(self.top_k, tokens), tokens)
        width, kv, cache = (
            kv_heads * (k_dim + v_dim),
            "keys_values|key_is_value",
            "kv_cache|borrowed_cache",
        )
        queries = projection_box("queries", "L", "input", heads, k_dim)
        pairs = Box("keys_values", "M", "projection", "input", ("pairs", kv_heads, k_dim, v_dim))
        only_keys = projection_box("key_is_value", "M", "input", kv_heads, k_dim)
        sharing = ("sharing", heads / kv_heads, keys)
        return [
            INPUT_ROW,
            [
                replace(queries, cells=(heads, heads)),
                replace(pairs, when=writes & ~tied, cells=(kv_heads, kv_heads)),
                replace(only_keys, when=writes & tied, cells=(kv_heads, kv_heads)),
                projection_box("gate", "R", "input", heads, v_dim, when=self.output_gate),
            ],
            [
                Box("q_norm", "L", "projection", "queries", when=self.qk_norm),
                Box("k_norm", "M", "projection", kv, when=self.qk_norm & writes),
            ],
            [
                cache_box("kv_cache", "M", f"k_norm|{kv}", tokens, width, when=writes),
                cache_box("borrowed_cache", "M", "", tokens, width, when=~writes),
            ],
            [top_k_box("M", cache, self.top_k, tokens)],
            [Box("softmax", "LM", "attention", f"q_norm|queries picks|{cache}", sharing)],
            [Box("gating", "LMR", "projection", "softmax gate", when=self.output_gate)],
            *output_rows("gating|softmax", heads * v_dim),
        ]
