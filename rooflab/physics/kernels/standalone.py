"""Kernels timed alone, as the measured tables describe them.

Each is priced by the very function that prices it inside a step. A table's columns are the
variables `row_<column>`, and a column of choices is bound as a position in its list.
"""

from __future__ import annotations

from dataclasses import dataclass

from rooflab.formula import Num, Sym, at, const, maximum, variable, where
from rooflab.physics.kernels import attention, collectives, matmul, recurrent, sparse
from rooflab.physics.kernels.work import HBM_RATE, Work
from rooflab.physics.system.formats import BF16_BYTES, CACHE_FORMATS, FP32_BYTES, code
from rooflab.physics.system.layout import Group
from rooflab.physics.system.levels import Level
from rooflab.physics.system.step_tokens import Queries, decoding

WEIGHT_DTYPES = {
    "bf16": "bf16",
    "fp8": "fp8_tensor",
    "fp8_block": "fp8_block",
    "nvfp4": "nvfp4",
    "mxfp4": "mxfp4_a16",
    "mxfp4_a8": "mxfp4",
    "int4": "int4",
}
"""Maps the measured tables' names for weight formats to ours."""
CACHE_DTYPES = ("bf16", "fp8")
RECURRENT_VARIANTS = recurrent.STEPWISE.variants
PHASES = ("decode", "prefill")
SPARSE_OPS = sparse.SPARSE.variants
COLLECTIVE_OPS = ("all_reduce", "all_gather", "reduce_scatter", "all_to_all")
DISPATCH_MODES = ("low_latency", "normal")
DISPATCH_OPS = ("dispatch", "combine")

INDEX_KEY_BYTES = CACHE_FORMATS["fp8"].index_key


@dataclass(frozen=True)
class Case:
    """The rows of a table for which `when` holds."""

    work: Work
    when: Num = 1
    moves_extra: bool = False
    """Whether its time includes input or output traffic that a step could fuse away."""

    @property
    def modeled_s(self) -> Sym:
        return maximum(self.ideal_s, self.work.floor_s + const(self.work.fitted_s))

    @property
    def hbm_bytes(self) -> Sym:
        return at(self.work.hbm_bytes, level=Level.ACCOUNTING if self.moves_extra else Level.IDEAL)

    @property
    def ideal_s(self) -> Sym:
        """A benchmark reuses its buffers, so L2 may hold part of them."""
        compute_s, _, link_s = (at(demand, level=Level.IDEAL) for demand in self.work.resource_s)
        return maximum(compute_s, (self.hbm_bytes - variable("l2_bytes")) / HBM_RATE, link_s)


def _row(column: str) -> Sym:
    return variable(f"row_{column}")


def _weight_format() -> Sym:
    chosen = const(0)
    for position, name in enumerate(WEIGHT_DTYPES.values()):
        chosen = where(_row("dtype").eq(position), code(name), chosen)
    return chosen


_CACHE_BYTES = where(_row("dtype"), 1, BF16_BYTES)
_PROMPTS = Queries(_row("batch"), _row("seq_len"), 0)
_HEADS = {"heads": _row("q_heads"), "kv_heads": _row("kv_heads"), "head_dim": _row("head_dim")}
_LATENT = {"heads": _row("q_heads"), "qk_dim": _row("qk_dim"), "v_dim": _row("v_dim")}


def _gemm() -> list[Case]:
    m, n, k = map(_row, "mnk")
    return [Case(matmul.gemm(m=m, n=n, k=k, weight_format=_weight_format(), warm=True))]


def _moe() -> list[Case]:
    work = matmul.experts(
        tokens=_row("tokens"),
        top_k=_row("top_k"),
        rows=_row("routed_rows"),
        local_experts=_row("experts") / _row("ep"),
        touched=_row("active_experts"),
        d_model=_row("hidden"),
        width=_row("expert_width") / _row("tp"),
        matrices=3,
        weight_format=_weight_format(),
        even=_row("even"),
    )
    return [Case(work)]


def _attention_decode() -> list[Case]:
    keys = decoding(_row("batch"), _row("context_len")).keys_per_query(_row("window"))
    return [
        Case(
            attention.grouped_decode(
                seqs=_row("batch"), keys=keys, cache_bytes=_CACHE_BYTES, warm=True, **_HEADS
            )
        )
    ]


def _attention_prefill() -> list[Case]:
    work = attention.grouped_prefill(
        queries=_PROMPTS, window=_row("window"), cache_bytes=_CACHE_BYTES, warm=True, **_HEADS
    )
    return [Case(work)]


def _mla_decode() -> list[Case]:
    work = attention.latent_decode(
        seqs=_row("batch"), keys=_row("context_len"), cache_bytes=_CACHE_BYTES, **_LATENT
    )
    return [Case(work)]


def _mla_prefill() -> list[Case]:
    # In the absorbed form, whose keys are far wider than a head, the value is part of the key.
    key_values = _row("kv_heads") * (_row("qk_dim") + where(_row("v_dim") > 256, 0, _row("v_dim")))
    work = attention.latent_prefill(
        queries=_PROMPTS, key_values=key_values, cache_bytes=_CACHE_BYTES, **_LATENT
    )
    return [Case(work)]


def _linear_attention() -> list[Case]:
    def core(queries: Queries, reads_state: int) -> Work:
        return recurrent.recurrence(
            queries=queries,
            variant=_row("variant"),
            flops_per_value=recurrent.DELTA_RULE_FLOPS,
            key_heads=_row("k_heads"),
            value_heads=_row("v_heads"),
            key_dim=_row("head_dim"),
            value_dim=_row("head_dim"),
            state_bytes=where(_row("state_dtype"), BF16_BYTES, FP32_BYTES),
            reads_state=reads_state,
            warm=True,
        )

    return [
        Case(core(decoding(_row("batch"), const(1)), 1), ~_row("phase")),
        Case(core(_PROMPTS, 0), _row("phase")),
    ]


def _sparse_attention() -> list[Case]:
    new = Queries(_row("batch"), _row("query_len"), _row("past_len"))
    keys, top_k = new.keys_per_query(), _row("top_k")
    works = (
        sparse.score(
            queries=new.tokens,
            keys=keys,
            stored=new.seqs * new.length,
            heads=_row("q_heads"),
            head_dim=_row("qk_dim"),
            key_bytes=INDEX_KEY_BYTES,
            scan=keys,
        ),
        sparse.select(queries=new.tokens, keys=keys, top_k=top_k),
        sparse.attend(
            queries=new.tokens,
            keys=top_k,
            kv_read_bytes=BF16_BYTES * new.seqs * top_k * _row("qk_dim"),
            **_LATENT,
        ),
    )
    return [Case(work, _row("op").eq(op), moves_extra=True) for op, work in enumerate(works)]


def _collectives() -> list[Case]:
    group, size = Group(_row("ranks")), _row("size_bytes")
    works = (
        collectives.all_reduce(group, size, by_nccl=_row("by_nccl")),
        collectives.all_gather(group, size),
        collectives.reduce_scatter(group, size),
        collectives.all_to_all(group, size),
    )
    return [Case(work, _row("op").eq(op)) for op, work in enumerate(works)]


def _moe_dispatch() -> list[Case]:
    work = collectives.expert_exchange(
        Group(_row("ranks")),
        tokens=_row("tokens"),
        token_bytes=_row("hidden") * where(_row("dtype"), 1 + 4 / 128, BF16_BYTES),
        top_k=_row("top_k"),
        experts=_row("experts"),
        combine=_row("op"),
        normal_mode=_row("mode"),
    )
    return [Case(work)]


CASES = {
    "gemm": _gemm(),
    "moe": _moe(),
    "attention_decode": _attention_decode(),
    "attention_prefill": _attention_prefill(),
    "mla_decode": _mla_decode(),
    "mla_prefill": _mla_prefill(),
    "linear_attention": _linear_attention(),
    "sparse_attention": _sparse_attention(),
    "collectives": _collectives(),
    "moe_dispatch": _moe_dispatch(),
}
FIXED = {"level": int(Level.ACCOUNTING)}
