"""How a model is split over GPUs, and where its ranks sit.

Ranks are numbered with attention TP innermost, then attention DP, then pipeline stages.
Experts are split `ep` ways, and by tensor over the GPUs of a stage that remain.
"""

from __future__ import annotations

from dataclasses import dataclass

from rooflab.formula import Num, Sym, ceil, floor, maximum, minimum, named, variable, where
from rooflab.physics.system.architectures import ON_PCIE, with_overrides
from rooflab.physics.system.fabric import LEAF_GPUS, Route
from rooflab.physics.system.formats import resolve
from rooflab.physics.system.inputs import DEPTH, LAYOUT, QUESTION
from rooflab.physics.system.rules import indivisible, refuse

TP, DP, EP, DCP, PP = (LAYOUT[name].value for name in ("tp", "dp", "ep", "dcp", "pp"))
STAGE_GPUS = named("stage_gpus", TP * DP)
GPUS = named("gpus", TP * DP * PP)
EXPERT_TP = named("expert_tp", STAGE_GPUS / EP)
HAS_EXPERTS = variable("has_experts")

DOMAIN_GPUS = variable("domain_gpus")
"""The GPUs that reach each other without a NIC."""
ALL_TO_ALL_DEFAULTS = {"always": 1, "in_one_domain": 2, "never": 3}
"""The codes for where an engine under attention DP chooses an all-to-all by itself."""


@dataclass(frozen=True)
class Group:
    """The ranks of one collective: `size` of them, `stride` apart."""

    size: Sym
    stride: Num = 1

    @property
    def domains(self) -> Sym:
        return named("domains", ceil(self.size / maximum(1, floor(DOMAIN_GPUS / self.stride))))

    @property
    def local(self) -> Sym:
        """The number of members in each domain."""
        return named("ranks_per_domain", self.size / self.domains)

    @property
    def link_bytes_per_s(self) -> Sym:
        """The one-way rate inside a domain.

        On a mesh a group has only the links between its members.
        """
        share = minimum(1, maximum(1, self.local - 1) / maximum(1, DOMAIN_GPUS - 1))
        scale_up = variable("scale_up_bytes_per_s") * where(variable("on_mesh"), share, 1)
        return named("link_rate", where(ON_PCIE, variable("pcie_bytes_per_s"), scale_up), "B/s")

    def route(self, *, to_all: bool = False) -> Route:
        """The route from each domain to the next one, or with `to_all` to all the others.

        A packed job fills one leaf after another. In a scattered one no two domains share a leaf.
        """
        packed = maximum(1, floor(LEAF_GPUS / maximum(DOMAIN_GPUS, self.stride)))
        near = named("domains_per_leaf", where(variable("scattered"), 1, packed))
        others = self.domains - 1
        share = (self.domains - near) / others if to_all else 1 / near
        share = named("spine_share", where(self.domains > near, share, 0))
        # On rails a NIC talks only to its own rail's NIC in each other domain.
        peers = where(variable("on_rails"), others, self.size - self.local)
        return Route(share, peers if to_all else 1)


ATTENTION_GROUP = Group(TP)
STAGE_GROUP = Group(STAGE_GPUS)
DP_GROUP = Group(DP, stride=TP)
DCP_GROUP = Group(DCP)


def _uses_all_to_all() -> Sym:
    """Whether tokens travel to their experts. Otherwise every rank sees every token."""
    transport = QUESTION["transport"]
    rule, rules = with_overrides("all_to_all", variable("all_to_all_default")), ALL_TO_ALL_DEFAULTS
    chosen = rule.eq(rules["always"]) | (rule.eq(rules["in_one_domain"]) & (GPUS <= DOMAIN_GPUS))
    # All-to-all kernels need a scale-up link.
    by_default = (DP > 1) & ~ON_PCIE & chosen
    return (
        HAS_EXPERTS
        & (EP > 1)
        & EP.eq(STAGE_GPUS)
        & where(transport.value, transport.equals("a2a"), by_default)
    )


ALL_TO_ALL = _uses_all_to_all()

_shipped, _shipped_experts = variable("shipped_weights"), variable("shipped_expert_weights")
_expert_choice = where(
    variable("expert_weights").eq(0) & _shipped.eq(_shipped_experts),
    variable("weights"),  # a checkpoint in one format throughout is requantised throughout
    variable("expert_weights"),
)
DENSE_FORMAT = resolve(variable("weights"), _shipped, HAS_EXPERTS)
EXPERT_FORMAT = resolve(_expert_choice, _shipped_experts, HAS_EXPERTS)

FINDINGS = (
    refuse("too_many_gpus", GPUS > variable("max_gpus"), gpus=GPUS, most=variable("max_gpus")),
    refuse("no_scale_up", ~ON_PCIE & variable("scale_up_bytes_per_s").eq(0)),
    refuse("ep_without_experts", (EP > 1) & ~HAS_EXPERTS),
    refuse("ep_divides_gpus", indivisible(STAGE_GPUS, EP), ep=EP, gpus=STAGE_GPUS),
    refuse("dcp_divides_tp", indivisible(TP, DCP), dcp=DCP, tp=TP),
    refuse("pp_above_layers", PP > DEPTH, pp=PP, layers=DEPTH),
    refuse("a2a_needs_full_ep", HAS_EXPERTS & QUESTION["transport"].equals("a2a") & ~ALL_TO_ALL),
)
