"""What a drafter holds, and what one of its passes costs in the step that is being priced.

MTP is one more layer of the model itself: its mean softmax-attention sublayer, and its experts or
else its dense network. The other drafters are dense BF16 layers in Llama-3-8B's proportions.
"""

from __future__ import annotations

from collections.abc import Callable

from rooflab.formula import (
    Frame,
    Num,
    Sym,
    at,
    maximum,
    minimum,
    mix,
    named,
    or_else,
    over,
    total,
    variable,
    where,
)
from rooflab.physics.blocks import KINDS, Trait, has, kinds_with
from rooflab.physics.inference import step
from rooflab.physics.inference.stages import LAYERS, WHOLE_MODEL
from rooflab.physics.kernels import attention, collectives
from rooflab.physics.kernels.matmul import gemm
from rooflab.physics.kernels.pointwise import pointwise
from rooflab.physics.system.formats import BF16_BYTES, KV_BYTES, UNQUANTISED
from rooflab.physics.system.inputs import CONTEXT, HIDDEN, SPECULATION, VOCAB
from rooflab.physics.system.layout import ATTENTION_GROUP, HAS_EXPERTS, TP
from rooflab.physics.system.levels import Level, counts
from rooflab.physics.system.step_tokens import (
    DECODE,
    HALF_BATCHES,
    IN_GRAPH,
    SAMPLED_TOKENS,
    STEP_PREFILL,
    STEP_TOKENS,
)

DRAFTER = SPECULATION["drafter"].value
MTP, EAGLE3, DRAFT_MODEL, BLOCK = (
    SPECULATION["drafter"].equals(name) for name in ("mtp", "eagle3", "draft_model", "block")
)

HEAD_DIM = 128
QUERIES_PER_KV_HEAD = 4
MLP_RATIO = 3.5
EAGLE3_VOCAB = 32_000


def _given_or(name: str, default: Num) -> Sym:
    given = SPECULATION[name].value
    return named(name, or_else(given, default))


# A draft model is by default as deep and as wide as Llama-3.2-1B, and a block drafter as DFlash's.
DEPTH = _given_or("draft_layers", where(DRAFT_MODEL, 16, where(BLOCK, 5, 1)))
WIDTH = _given_or("draft_hidden", where(DRAFT_MODEL, minimum(2048, HIDDEN), HIDDEN))
_VOCAB = named("draft_vocab", where(EAGLE3, minimum(EAGLE3_VOCAB, VOCAB), VOCAB))
_HEADS = named("heads_per_gpu", maximum(1, WIDTH / HEAD_DIM / TP))
_KV_HEADS = named("kv_heads_per_gpu", maximum(1, _HEADS / QUERIES_PER_KV_HEAD))
_INNER = MLP_RATIO * WIDTH / TP

Shape = tuple[Num, Num]
_LAYER_SHAPES: list[Shape] = [
    (WIDTH, (_HEADS + 2 * _KV_HEADS) * HEAD_DIM),
    (_HEADS * HEAD_DIM, WIDTH),
    (WIDTH, 2 * _INNER),
    (_INNER, WIDTH),
]
# MTP joins a hidden state to an embedding. EAGLE-3 reads three of the model's layers, a block
# drafter one for each of its own, and a draft model none.
_FEATURES = where(MTP, 2, where(EAGLE3, 3, where(BLOCK, DEPTH, 0)))
_FEATURE_SHAPE: Shape = (_FEATURES * HIDDEN, where(MTP, HIDDEN, WIDTH))


def _mtp_layer(of_kind: Callable[[str], Sym], unit: str = "") -> Sym:
    """A value of one mean layer. `of_kind` gives its sum over all the blocks of a kind."""

    def mean(sublayer: Trait, helpers: Trait = Trait.NONE) -> Sym:
        layers = total(over(kind, LAYERS) for kind in kinds_with(sublayer))
        summed = total(map(of_kind, kinds_with(sublayer | helpers)))
        return summed / maximum(1, named("layers_of_kind", layers))

    softmax = mean(Trait.SOFTMAX_MIXER, Trait.INDEXER | Trait.COMPRESSOR)
    mixer = where(has(Trait.SOFTMAX_MIXER), softmax, mean(Trait.RECURRENT_MIXER))
    network = where(HAS_EXPERTS, mean(Trait.ROUTED_EXPERTS), mean(Trait.DENSE_MLP))
    return named("mtp_attention", mixer, unit) + named("mtp_network", network, unit)


def _mtp_bytes(per_layer: Callable[[str], Num]) -> Sym:
    def of_kind(kind: str) -> Sym:
        return over(kind, LAYERS * per_layer(kind))

    return at(_mtp_layer(of_kind, "B"), stage=WHOLE_MODEL)


def _bytes(*shapes: Shape) -> Sym:
    return BF16_BYTES * total(d_in * d_out for d_in, d_out in shapes)


# MTP and block drafters share the model's embedding and head. A draft model has its own, tied.
_draft_head = where(BLOCK, 0, _bytes((WIDTH, _VOCAB / TP)))
WEIGHTS = named(
    "drafter_weights_bytes",
    _bytes(_FEATURE_SHAPE)
    + where(
        MTP,
        _mtp_bytes(lambda kind: KINDS[kind].weight_bytes),
        DEPTH * _bytes(*_LAYER_SHAPES) + _draft_head,
    ),
    "B",
)
KV_PER_SEQ = named(
    "drafter_kv_bytes",
    where(
        MTP,
        _mtp_bytes(lambda kind: KINDS[kind].cache_bytes),
        DEPTH * CONTEXT * 2 * _KV_HEADS * HEAD_DIM * KV_BYTES,
    ),
    "B",
)

_GEMM_S = gemm(
    m=variable("matmul_rows"),
    k=variable("matmul_in"),
    n=variable("matmul_out"),
    weight_format=UNQUANTISED,
).seconds


def _matmuls_s(rows: Sym, *shapes: Shape) -> Sym:
    frames = [(1, Frame.of(matmul_rows=rows, matmul_in=k, matmul_out=n)) for k, n in shapes]
    return named("matmuls_s", mix(_GEMM_S, frames), "s")


def _pointwise_s(passes: float, values: Sym) -> Sym:
    """As in the model's blocks, the ideal basis fuses these into their neighbours."""
    work = pointwise(flops=4 * values, extra_bytes=passes * BF16_BYTES * values)
    return where(counts(Level.ACCOUNTING), work.seconds, 0)


def with_launch_overhead(kernels_s: Sym, launches: Num) -> Sym:
    """Adds the gaps between kernels. Outside a CUDA graph the host's launch rate also limits it."""
    on_gpu = kernels_s + step.KERNEL_GAP_S * launches
    with_host = where(IN_GRAPH, on_gpu, maximum(on_gpu, step.HOST_LAUNCH_S * launches))
    return where(counts(Level.ENGINE_OVERHEAD), with_host, kernels_s)


def _dense_layers_s() -> Sym:
    sizes: attention.KvHeads = {
        "kv_heads": _KV_HEADS,
        "head_dim": named("head_dim", HEAD_DIM),
        "cache_bytes": KV_BYTES,
    }
    core_s = where(
        DECODE.seqs,
        attention.grouped_decode(
            seqs=DECODE.seqs, keys=DECODE.keys_per_query(), heads=DECODE.for_each(_HEADS), **sizes
        ).seconds,
        attention.grouped_prefill(queries=STEP_PREFILL, window=0, heads=_HEADS, **sizes).seconds,
    )
    reduce = collectives.all_reduce(ATTENTION_GROUP, BF16_BYTES * STEP_TOKENS * WIDTH)
    small_s = (
        2 * _pointwise_s(4, STEP_TOKENS * WIDTH)  # the norms
        + _pointwise_s(2, STEP_TOKENS * (_HEADS + 2 * _KV_HEADS) * HEAD_DIM)  # RoPE
        + _pointwise_s(3, STEP_TOKENS * _INNER)  # the activation
    )
    layer_s = total(
        (
            _matmuls_s(STEP_TOKENS, *_LAYER_SHAPES),
            named("attention_core_s", core_s, "s"),
            named("small_kernels_s", small_s, "s"),
            named("all_reduce", where(TP > 1, 2 * reduce.seconds, 0), "s"),
        )
    )
    return HALF_BATCHES * DEPTH * with_launch_overhead(layer_s, 9 + 2 * (TP > 1))


def _calls(kind: str) -> list[step.Call]:
    return [call for call in step.CALLS if call.kind == kind]


def _kind_s(kind: str) -> Sym:
    return over(kind, named(kind, total(call.seconds for call in _calls(kind)), "s"))


def _kind_launches(kind: str) -> Sym:
    return over(kind, total(call.count for call in _calls(kind)))


def _ends_s() -> Sym:
    """The time of the embedding, the head and sampling."""
    ends = kinds_with(Trait.TOKEN_EMBEDDING | Trait.LM_HEAD)
    shared_s = with_launch_overhead(total(map(_kind_s, ends)), total(map(_kind_launches, ends)))
    logits = collectives.all_gather(ATTENTION_GROUP, BF16_BYTES * SAMPLED_TOKENS * _VOCAB)
    standalone_s = (
        _matmuls_s(SAMPLED_TOKENS, (WIDTH, _VOCAB / TP))
        + named("all_gather", where(TP > 1, logits.seconds, 0), "s")
        + named("sample", _pointwise_s(5, SAMPLED_TOKENS * _VOCAB), "s")
    )
    return where(
        MTP | BLOCK, shared_s, HALF_BATCHES * with_launch_overhead(standalone_s, 2 + (TP > 1))
    )


LAYERS_S = named(
    "drafter_layers_s",
    where(
        MTP,
        with_launch_overhead(_mtp_layer(_kind_s, "s"), _mtp_layer(_kind_launches)),
        _dense_layers_s(),
    ),
    "s",
)
HEAD_S = named("drafter_head_s", _ends_s(), "s")
FEATURES_S = named(
    "drafter_features_s",
    where(
        _FEATURES,
        HALF_BATCHES * with_launch_overhead(_matmuls_s(STEP_TOKENS, _FEATURE_SHAPE), 1),
        0,
    ),
    "s",
)
"""The time to project the model's hidden states into the drafter's input."""
