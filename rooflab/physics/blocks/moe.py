"""A mixture of experts, with optional shared experts and a latent space for the routed ones.

The router and the latent projections are whole on every rank. Tokens reach the experts in one
of three ways: every rank has them already (no attention DP), they are gathered from all DP
ranks, or an all-to-all sends each to its own experts.
"""

from collections.abc import Callable
from dataclasses import replace

from rooflab.formula import Sym, ceil, maximum, named, variable, where
from rooflab.physics.blocks.block import UNQUANTISED, Block, Matrix, Routed
from rooflab.physics.blocks.mlp import feed_forward
from rooflab.physics.kernels import collectives, matmul, routing
from rooflab.physics.kernels.work import Work
from rooflab.physics.system import formats
from rooflab.physics.system.formats import BF16_BYTES
from rooflab.physics.system.inputs import HIDDEN, flag
from rooflab.physics.system.layout import (
    ALL_TO_ALL,
    ATTENTION_GROUP,
    DP,
    DP_GROUP,
    EP,
    EXPERT_FORMAT,
    EXPERT_TP,
    ON_BLACKWELL_NVLINK,
    STAGE_GROUP,
    TP,
    Group,
)
from rooflab.physics.system.rules import indivisible, refuse
from rooflab.physics.system.step_tokens import (
    BUSY_RANKS,
    DECODE,
    PREFILL,
    PREFILLING,
    REAL_TOKENS,
    TOKENS,
)

OWN_TOKENS = named("own_tokens", where(ALL_TO_ALL, maximum(1, TOKENS / TP), TOKENS))
"""Before an all-to-all, the TP ranks of an attention group share its tokens out."""
ROUTED_TOKENS = named("routed_tokens", TOKENS * BUSY_RANKS)
GATHERS = ~ALL_TO_ALL & (DP > 1)


def build() -> Block:
    block = Block("moe", "mlp", "experts")
    experts = block.dim("experts", high=2**16)
    top_k = block.dim("top_k", high=1024)
    width = block.dim("width")
    shared_width = block.dim("shared_width", 0)
    latent = block.dim("latent", 0)
    gated = block.declare(flag("gated", 1))
    bias, shared_gate, latent_norm, output_norm = (
        block.declare(flag(name)) for name in ("bias", "shared_gate", "latent_norm", "expert_norm")
    )
    has_shared, has_latent = shared_width > 0, latent > 0
    d_model = named("routed_width", where(latent, latent, HIDDEN))
    block.findings += [
        refuse("top_k_above_experts", top_k > experts, top_k=top_k, experts=experts),
        refuse("ep_divides_experts", indivisible(experts, EP), ep=EP, experts=experts),
        refuse("expert_tp_divides_width", indivisible(width, EXPERT_TP), tp=EXPERT_TP, width=width),
    ]

    block.pre_norm()
    scores = experts + (shared_gate & has_shared)
    block.apply(block.matrix("router", HIDDEN, scores, usual=UNQUANTISED), OWN_TOKENS)
    block.apply(
        block.matrix("latent_down", HIDDEN, latent, present=has_latent),
        OWN_TOKENS,
        side_branch=True,
    )
    block.store(bias * experts + latent_norm * latent)

    weight_format = block.format_of("experts", EXPERT_FORMAT)
    each = (2 + gated) * d_model * width
    biases = bias * ((1 + gated) * width + d_model)
    block.store(
        experts * each,
        on_gpu=experts / EP * each / EXPERT_TP,
        weight_format=weight_format,
        spread=True,
    )
    block.store(experts * biases, on_gpu=experts / EP * biases / EXPERT_TP, spread=True)
    block.padding_bytes = experts / EP * (2 + gated) * _padding(d_model, width, weight_format)
    block.routed = Routed(experts, top_k, d_model, width, gated)
    block.idle_params = (experts - top_k) * (each + biases)

    _send(block, d_model, top_k, quantised=formats.math_bits(weight_format) < 16)

    def routed_by(touched: Callable[..., Sym]) -> tuple[Work, Sym]:
        on_gpu, rows = routing.busiest_rank(
            touched=touched(tokens=REAL_TOKENS * BUSY_RANKS, experts=experts, top_k=top_k),
            rows=ROUTED_TOKENS * top_k,
            experts=experts,
        )
        work = matmul.experts(
            tokens=ROUTED_TOKENS,
            top_k=top_k,
            rows=rows,
            touched=on_gpu,
            held=experts / EP,
            d_model=d_model,
            width=width / EXPERT_TP,
            matrices=2 + gated,
            weight_format=weight_format,
        )
        return work, rows

    # Work is counted under uniform routing. The fitted time allows for a real router's favourites.
    uniform, rows = routed_by(routing.experts_touched)
    routed = replace(uniform, fitted_s=routed_by(routing.experts_touched_unevenly)[0].fitted_s)
    block.run("experts", routed)
    # An expert's output cannot be normalised until the ranks that share it have summed it.
    summed_early = output_norm & (EXPERT_TP > 1)
    partial = collectives.all_reduce(Group(EXPERT_TP), BF16_BYTES * rows * d_model)
    block.communicate("expert_all_reduce", partial, summed_early)
    block.fusable("expert_norm", rows * d_model, passes=2, flops=4, calls=output_norm)

    shards = where(ALL_TO_ALL, 1, TP)
    feed_forward(
        block,
        "shared_",
        rows=OWN_TOKENS,
        width=shared_width,
        gated=gated,
        shards=shards,
        present=has_shared,
    )
    _collect(block, d_model, top_k, has_shared, has_latent, summed_early)
    block.fusable("latent_norm", OWN_TOKENS * latent, passes=2, flops=4, calls=has_latent)
    _latent_up(block, latent)
    gathered = collectives.all_gather(ATTENTION_GROUP, block.hidden_bytes)
    block.communicate("all_gather", gathered, ALL_TO_ALL & (TP > 1))

    block.scratch_per_token += (
        BF16_BYTES * DP * top_k / EP * (d_model + (2 + gated) * width / EXPERT_TP)
    )
    return block


def _padding(d_model: Sym, width: Sym, weight_format: Sym) -> Sym:
    """Of one expert's matrix on a GPU. MXFP4 kernels take sizes in multiples of 256 and 128."""
    in_mxfp4 = weight_format.eq(formats.code("mxfp4")) | weight_format.eq(formats.code("mxfp4_a16"))
    part = width / EXPERT_TP
    added = 256 * ceil(d_model / 256) * 128 * ceil(part / 128) - d_model * part
    return where(in_mxfp4, added * formats.bytes_per_weight(weight_format), 0)


def _exchange(top_k: Sym, token_bytes: Sym, *, combine: int) -> Work:
    return collectives.expert_exchange(
        STAGE_GROUP,
        tokens=OWN_TOKENS,
        token_bytes=token_bytes,
        top_k=top_k,
        combine=combine,
        normal_mode=PREFILLING,
    )


def _send(block: Block, d_model: Sym, top_k: Sym, *, quantised: Sym) -> None:
    token_bytes = d_model * where(quantised, 1 + 4 / 128, BF16_BYTES)
    block.communicate("dispatch", _exchange(top_k, token_bytes, combine=0), ALL_TO_ALL)
    everyone = BF16_BYTES * TOKENS * DP * d_model
    by_sum = PREFILLING & variable("gathers_by_all_reduce")
    block.communicate("dp_gather", collectives.all_gather(DP_GROUP, everyone), GATHERS & ~by_sum)
    block.communicate(
        "dp_gather_by_sum", collectives.all_reduce(DP_GROUP, everyone), GATHERS & by_sum
    )


def _collect(
    block: Block, d_model: Sym, top_k: Sym, has_shared: Sym, has_latent: Sym, summed_early: Sym
) -> None:
    """Sum the experts' outputs. In a latent MoE the shared expert's travels beside them."""
    block.communicate("combine", _exchange(top_k, BF16_BYTES * d_model, combine=1), ALL_TO_ALL)
    scattered = collectives.reduce_scatter(DP_GROUP, BF16_BYTES * TOKENS * DP * d_model)
    complete = summed_early & EP.eq(1)
    block.communicate("dp_reduce_scatter", scattered, GATHERS & ~complete)
    width = where(complete, has_shared * HIDDEN, d_model + (has_latent & has_shared) * HIDDEN)
    summed = collectives.all_reduce(ATTENTION_GROUP, BF16_BYTES * TOKENS * width)
    block.communicate("all_reduce", summed, ~ALL_TO_ALL & (TP > 1) & (width > 0))


def _latent_up(block: Block, latent: Sym) -> None:
    """For a few tokens an engine may read only a rank's slice of the matrix, then all-gather."""
    up = block.matrix("latent_up", latent, HIDDEN, present=latent > 0)
    few = (PREFILL.tokens + DECODE.tokens) <= variable("sliced_latent_tokens")
    sliced = (latent > 0) & few & TP.eq(8) & DP.eq(1) & ON_BLACKWELL_NVLINK & ~ALL_TO_ALL
    read = Matrix(
        up.name, latent, HIDDEN / where(sliced, TP, 1), up.weight_format, present=up.present
    )
    block.apply(read, OWN_TOKENS)
    block.communicate(
        "latent_gather", collectives.all_gather(ATTENTION_GROUP, block.hidden_bytes), sliced
    )
