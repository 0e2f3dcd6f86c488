"""Collectives. A group's links follow from where its ranks sit, not from its size.

`size` is the full buffer on one rank: an all-reduce's tensor, an all-gather's output, a
reduce-scatter's input, and everything that an all-to-all sends, its own share included.
Traffic inside a domain and over the NICs overlaps, so the slower of the two sets the time.

Inside a domain an engine runs kernels of its own, fitted as the `collectives` family. Between
domains, and everywhere with `library`, the modeled time is that of `nccl`.
"""

from __future__ import annotations

from collections.abc import Callable

from rooflab.formula import Num, Sym, const, log, maximum, minimum, named, sqrt, variable, where
from rooflab.physics.kernels import nccl
from rooflab.physics.kernels.family import (
    LINKS,
    SHARPNESS,
    Cell,
    Family,
    Parameter,
    blend,
    factor,
    seconds,
    share,
)
from rooflab.physics.kernels.work import SMS, RankReduction, Work
from rooflab.physics.system.architectures import ON_PCIE
from rooflab.physics.system.fabric import NIC_RATE, NODE_GPUS
from rooflab.physics.system.layout import DOMAIN_GPUS, Group
from rooflab.physics.system.levels import Level, counts

LINK_HOP_S = variable("link_hop_s")

_BY_NCCL = ("nccl_all_reduce", "all_gather", "reduce_scatter", "all_to_all")
_BY_DEEPEP = ("low_latency_dispatch", "low_latency_combine", "normal_dispatch", "normal_combine")

COLLECTIVES = Family(
    "collectives",
    ("all_reduce", *_BY_NCCL),
    "collective",
    _BY_NCCL,
    floor=seconds(4e-6),
    rank_s=seconds(0.5e-6),
    link_efficiency=share(0.8),
    spare_ranks=factor(0.2),
    ramp_s=seconds(1e-6),
    wide_s=seconds(0.3e-6),
    switch_s=seconds(5e-6),
    switch_bytes=Parameter(2.5e5, 2.5e3, 2.5e7, "B"),
    sharpness=Parameter(1.3, 1, 8),
)

DISPATCH = Family(
    "moe_dispatch",
    _BY_DEEPEP,
    "collective",
    _BY_DEEPEP,
    floor=seconds(18e-6),
    link_efficiency=share(0.7),
    token_s=seconds(1e-6),
    expert_s=seconds(5e-9),
    ramp_s=seconds(1e-6),
    sharpness=SHARPNESS,
)

NORMAL_MODE_SMS = 20
"""The SMs that DeepEP's normal mode had in the measurements."""
NETWORK_SLOWDOWN = 4
"""The assumed factor by which software lengthens a NIC hop, for sends that are not NCCL's."""


def link_of(group: Group) -> Sym:
    """The index into `LINKS` of what joins a group inside its domain."""
    spans_hosts = group.local * group.stride > NODE_GPUS
    inside = where(spans_hosts & (DOMAIN_GPUS > NODE_GPUS), *map(LINKS.index, ("rack", "host")))
    return where(ON_PCIE, LINKS.index("pcie"), inside)


def _spine_slowdown(group: Group, *, to_all: bool = False) -> Sym:
    """The ideal basis leaves the spine out, since a better placement may avoid it."""
    return where(counts(Level.ACCOUNTING), group.route(to_all=to_all).balanced_slowdown, 1)


def _wire_s(group: Group, inside: Num, outside: Num) -> Sym:
    inside_s = named("link_bytes", inside, "B") / group.link_bytes_per_s
    outside_s = named("nic_bytes", outside, "B") / NIC_RATE
    return named("link_s", where(group.domains > 1, maximum(inside_s, outside_s), inside_s), "s")


def _hops_s(group: Group, inside: Num, outside: Num) -> Sym:
    return named(
        "hops_s",
        inside * LINK_HOP_S + where(group.domains > 1, outside * group.route().hop_s, 0),
        "s",
    )


def _engine_kernel_s(fit: Cell, group: Group, size: Sym, link_bytes: Num) -> tuple[Sym, Sym]:
    """The fixed and the growing time of an engine's own kernel, inside one domain."""
    ring_s = named("link_s", named("link_bytes", link_bytes, "B") / group.link_bytes_per_s, "s")
    efficiency = fit("link_efficiency") * nccl.PEER_SHARE
    busy_s = ring_s * (1 + fit("spare_ranks") / group.size) / efficiency
    # Past four ranks a group spans trays or its kernel takes more steps. By 16 it is NCCL's.
    wide_s = fit("wide_s") * maximum(0, minimum(group.local, 16) - 4)
    floor_s = fit("floor") + fit("rank_s") * group.local + wide_s
    # A message is cut into a share for each rank, so a larger group reaches its bandwidth later.
    ramp_s = sqrt(fit("ramp_s") * group.size * ring_s)
    # Large shares leave the low-latency protocol for one that synchronises more.
    large = (size / group.size / fit("switch_bytes")) ** 2
    protocol_s = named("protocol_s", fit("switch_s") * large / (1 + large), "s")
    return floor_s, blend(floor_s, busy_s + ramp_s + protocol_s, fit("sharpness")) - floor_s


def _collective(
    op: str,
    variant: Num,
    group: Group,
    size: Sym,
    *,
    minimal: tuple[Num, Num],
    actual: tuple[Num, Num],
    hops: tuple[Num, Num],
    library: bool,
) -> Work:
    """Each pair holds what a rank sends, or the steps it takes, inside its domain and over its NIC.

    `minimal` is the bytes that no algorithm avoids, and `actual` those of the algorithm in use.
    """
    inside, outside = (
        where(counts(Level.ACCOUNTING), r, x) for r, x in zip(actual, minimal, strict=True)
    )
    fit = COLLECTIVES.cell(variant, link_of(group))
    engine_floor_s, engine_fitted_s = _engine_kernel_s(fit, group, size, actual[0])
    uses_nccl = const(1) if library else group.domains > 1
    latency_s = nccl.latency_s(op, group)
    return Work(
        link_bytes=inside + outside,
        link_s=_wire_s(group, inside, outside * _spine_slowdown(group, to_all=op == "all_to_all")),
        hops_s=_hops_s(group, *hops),
        floor_s=where(uses_nccl, latency_s, engine_floor_s),
        fitted_s=where(
            uses_nccl,
            nccl.seconds(op, group, named("message_bytes", size, "B")) - latency_s,
            engine_fitted_s,
        ),
        cell=fit,
        reduction=RankReduction(group, size, op == "all_reduce") if "reduce" in op else None,
    )


def _ring(group: Group, size: Sym) -> tuple[Sym, Sym]:
    """The bytes of one pass around the group.

    Its rings leave a domain through every member's NIC.
    """
    sent = named("message_bytes", size, "B") * (group.size - 1) / group.size
    return where(group.local > 1, sent, 0), where(group.domains > 1, sent / group.local, 0)


def _minimal_pass(group: Group, size: Sym) -> tuple[Sym, Sym]:
    """The bytes of a two-level pass, in which a domain receives each remote byte only once."""
    local, domains = group.local, group.domains
    return size * (local - 1) / local, size * (domains - 1) / domains / local


def all_reduce(group: Group, size: Sym, *, by_nccl: Num = 0, library: bool = False) -> Work:
    """A reduce-scatter and an all-gather. At best a switch reduces, so that a rank sends only once.

    Inside a domain the engine's own kernel takes two steps; between domains NCCL climbs a tree.
    `by_nccl` picks the cell of the `collectives` family that timed NCCL in place of that kernel.
    """
    local, crosses = group.local, group.domains > 1
    inside, outside = (2 * each for each in _minimal_pass(group, size))
    in_switch = nccl.SWITCH_REDUCES & (const(1) if library else crosses) & (local > 3)
    variant = where(crosses | by_nccl, *map(COLLECTIVES.variant, ("nccl_all_reduce", "all_reduce")))
    return _collective(
        "all_reduce",
        variant,
        group,
        size,
        minimal=(where(local > 1, size, 0), where(crosses, size / local, 0)),
        actual=(where(in_switch, size * (1 + 1 / local), inside), outside),
        hops=(2, 2 * log(group.domains) / log(2)),
        library=library,
    )


def _one_pass(op: str, group: Group, size: Sym, library: bool) -> Work:
    return _collective(
        op,
        COLLECTIVES.variant(op),
        group,
        size,
        minimal=_minimal_pass(group, size),
        actual=_ring(group, size),
        hops=(group.size - group.domains, group.domains - 1),
        library=library,
    )


def all_gather(group: Group, size: Sym, *, library: bool = False) -> Work:
    return _one_pass("all_gather", group, size, library)


def reduce_scatter(group: Group, size: Sym, *, library: bool = False) -> Work:
    return _one_pass("reduce_scatter", group, size, library)


def all_to_all(group: Group, size: Sym, *, library: bool = False) -> Work:
    """Whatever leaves the domain goes through the sender's own NIC."""
    each = named("message_bytes", size, "B") / group.size
    sent = (each * (group.local - 1), each * (group.size - group.local))
    variant = COLLECTIVES.variant("all_to_all")
    return _collective(
        "all_to_all", variant, group, size, minimal=sent, actual=sent, hops=(1, 1), library=library
    )


OPERATIONS: dict[str, Callable[..., Work]] = {
    "all_reduce": all_reduce,
    "all_gather": all_gather,
    "reduce_scatter": reduce_scatter,
    "all_to_all": all_to_all,
}


def expert_exchange(
    group: Group,
    *,
    tokens: Sym,
    token_bytes: Sym,
    top_k: Sym,
    combine: Num,
    normal_mode: Sym,
    experts: Num,
) -> Work:
    """Send each of a rank's tokens to its experts' ranks, or bring the results back.

    Normal mode, for prefill, sends one copy to each rank chosen and one to each other domain.
    Low-latency mode, for decode, sends a copy for every expert.
    """
    ranks, local, domains = group.size, group.local, group.domains
    payload = named("message_bytes", tokens * token_bytes, "B")
    to_rank = named("p_rank_chosen", 1 - (1 - 1 / ranks) ** top_k)
    to_domain = 1 - (1 - 1 / domains) ** top_k
    minimal = (payload * (local - 1) * to_rank, payload * (domains - 1) * to_domain)
    forwarded = (minimal[0] * domains, minimal[1])
    direct = (payload * top_k * (local - 1) / ranks, payload * top_k * (ranks - local) / ranks)
    actual = [where(normal_mode, f, d) for f, d in zip(forwarded, direct, strict=True)]
    inside, outside = (
        where(counts(Level.ACCOUNTING), r, x) for r, x in zip(actual, minimal, strict=True)
    )

    fit = DISPATCH.cell(2 * normal_mode + combine, link_of(group))
    floor_s = fit("floor") + fit("expert_s") * experts + NETWORK_SLOWDOWN * _hops_s(group, 0, 1)
    slowdown = group.route(to_all=True).slowdown / nccl.DIRECT_SHARE
    wire_s = _wire_s(group, actual[0] / nccl.PEER_SHARE, actual[1] * slowdown)
    by_kernel_s = wire_s / fit("link_efficiency") + sqrt(fit("ramp_s") * wire_s)
    # The kernels were timed inside one domain. Low-latency mode hands its other sends to the NIC.
    by_nic_s = named("nic_bytes", direct[1], "B") * group.route(to_all=True).slowdown / NIC_RATE
    inside_s = named("link_bytes", direct[0], "B") / group.link_bytes_per_s / nccl.PEER_SHARE
    direct_s = maximum(by_nic_s / nccl.NIC_EFFICIENCY, inside_s / fit("link_efficiency"))
    sending_s = where(normal_mode | domains.eq(1), by_kernel_s, direct_s)
    # Low-latency mode starts at most one thread block per expert, which takes its tokens in turn.
    blocks = named("exchange_sms", where(normal_mode, NORMAL_MODE_SMS, minimum(experts, SMS)))
    busy_s = blend(sending_s, fit("token_s") * tokens / blocks, const(2))
    return Work(
        link_bytes=inside + outside,
        link_s=_wire_s(group, inside, outside * _spine_slowdown(group, to_all=True)),
        hops_s=_hops_s(group, 1, 1),
        floor_s=floor_s,
        fitted_s=blend(floor_s, busy_s, fit("sharpness")) - floor_s,
        cell=fit,
    )


def stage_handoff(size: Sym, *, stages: Sym, stage_gpus: Sym) -> Work:
    """The mean send from one pipeline stage to the next, where some boundaries cross a NIC."""
    pipeline = Group(stages, stride=stage_gpus)
    crossing = named(
        "share_over_nic",
        where(stages * stage_gpus > DOMAIN_GPUS, (pipeline.domains - 1) / (stages - 1), 0),
    )
    size = named("message_bytes", size, "B")
    pair = Group(const(2))  # a send has one peer, so on a mesh it has one link
    inside_s = (1 - crossing) * size / pair.link_bytes_per_s
    outside_s, route = where(crossing, crossing * size / NIC_RATE, 0), pipeline.route()
    routed_s = inside_s / nccl.PEER_SHARE + outside_s * route.slowdown / nccl.DIRECT_SHARE
    fit = COLLECTIVES.cell(COLLECTIVES.variant("all_gather"), link_of(pair))
    return Work(
        link_bytes=size,
        link_s=named("link_s", inside_s + outside_s * _spine_slowdown(pipeline), "s"),
        hops_s=(1 - crossing) * LINK_HOP_S + crossing * route.hop_s,
        floor_s=fit("floor") + NETWORK_SLOWDOWN * crossing * route.hop_s,
        fitted_s=named("link_s", routed_s, "s") / fit("link_efficiency"),
        cell=fit,
    )
