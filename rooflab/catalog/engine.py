"""A serving engine's defaults and rules, which it turns into the physics' variables."""

from __future__ import annotations

import datetime
import re
from typing import Annotated, Any, Literal

from pydantic import Field

from rooflab.catalog.hardware import ENGINE_PROFILES, Count, EngineProfile
from rooflab.catalog.spec import NotNegative, Spec, Strict, Text
from rooflab.errors import RooflabError
from rooflab.physics.inference.sizing import BASES
from rooflab.text import say

LARGEST_GRAPH = 1024
LARGEST_TIER_GIB = 160
Share = Annotated[float, Field(gt=0, le=1)]


_INHERITED = ("sizing", "earlier", "graphs_follow_limit", "graphs_count_tokens", "output_reserve")
_MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split()  # noqa: SIM905


def _version(text: str) -> tuple[int, ...]:
    found = re.search(r"(?<![\d.])(\d{1,2})\.(\d{1,3})", text)
    return tuple(map(int, found.groups())) if found else ()


def _day(text: str) -> datetime.date | None:
    """The middle of the month that a text names, or of its year."""
    if not (found := re.search(r"\b(20\d\d)\b(?:-(0[1-9]|1[0-2]))?", text)):
        return None
    named = (i for i, month in enumerate(_MONTHS, 1) if re.search(rf"\b{month}", text.lower()))
    return datetime.date(int(found[1]), int(found[2] or next(named, 7)), 15)


def names_a_release(text: str) -> bool:
    return bool(_version(text) or _day(text))


class Tier(Strict):
    """An engine's defaults on GPUs with at least this much memory."""

    from_gib: Annotated[int, Field(ge=0, le=LARGEST_TIER_GIB)]
    prefill_tokens: Count
    graph_cap: Annotated[int, Field(ge=1, le=LARGEST_GRAPH)]
    small_graph_cap: Annotated[int, Field(ge=1, le=LARGEST_GRAPH)] | None = None
    """With fewer than four GPUs, if it differs."""
    max_requests: Annotated[int, Field(ge=0, le=2**20)] = 0
    """The sequences on a rank that its trial step samples, if not those of the largest graph."""


class HeldBack(Strict):
    """MiB that an engine keeps out of the weights and the cache, by what they grow with."""

    base: NotNegative = 0
    token: NotNegative = 0
    gpu: NotNegative = 0
    graph: NotNegative = 0
    mla: NotNegative = 0
    prefill: NotNegative = 0
    dp_graph: NotNegative = 0
    large_dp_graph: NotNegative = 0
    least: NotNegative = 0
    a2a: NotNegative = 0


class Sizing(Strict):
    """How the cache is sized. `physics/inference/sizing.py` has the rules."""

    fraction_of: Literal["total", "before_loading", "after_loading"]
    default_fraction: Share = 1
    """Where the engine neither derives nor measures it."""
    vision_share: NotNegative = 0
    """What a derived fraction is multiplied by for a vision tower of ViT-L's size."""
    measures_headroom: bool = False
    """Whether it sizes the cache after warming up, and so can take all but a margin."""
    graphs_in_fraction: bool = False
    profiles_sampler: bool = False
    """Whether its trial step samples for as many requests as it may run."""
    sampler_sorts: bool = False
    window_share: Share = 1
    """The tokens that its window layers have room for, over those of its full layers."""
    all_reduce_workspace: bool = False
    """Whether it sets up buffers for fused all-reduce kernels after loading."""


class Earlier(Strict):
    """How the cache was sized in the releases before one."""

    before: Annotated[str, Field(pattern=r"^\d+\.\d+$")]
    released: datetime.date
    """When `before` came out, for runs that give only a date."""
    sizing: dict[str, Any]
    """The fields of `Sizing` that differ from the next later entry's."""


class EngineSpec(Spec):
    version: Text
    calibrated_as: EngineProfile
    tiers: Annotated[tuple[Tier, ...], Field(min_length=1)]
    graph_steps: Annotated[dict[Count, Count], Field(min_length=1)]
    """Up to each batch size, the spacing of the captured sizes."""
    spec_graph_steps: dict[Count, Count] = Field(default_factory=dict)
    """The same when verifying drafts, if it differs."""
    spec_max_running: NotNegative = 0
    """The most requests that it runs by default when speculating, if it lowers that limit."""
    ampere_prefill_tokens: NotNegative = 0
    ampere_max_requests: NotNegative = 0
    blackwell_graph_cap: Annotated[int, Field(ge=0, le=2**20)] = 0
    """On data-centre Blackwell, if it differs from the tier's."""
    graphs_follow_limit: bool = False
    """Whether graphs are captured up to the running limit, where one is given."""
    graphs_count_tokens: bool = False
    """Whether drafts count towards the largest graph."""
    dp_splits_budget: bool = False
    reserves_output: bool = False
    """Whether a request is admitted only if its whole output fits, or grows as it goes."""
    output_reserve: Annotated[float, Field(ge=0, le=1)] = 0
    """The share of running requests' remaining output that it first sets aside, if it grows."""
    state_slots: Count = 1
    """Copies of recurrent state that a running request holds, for the prefix cache."""
    state_pool_share: Annotated[float, Field(gt=0, le=1)] = 1
    """The most of the cache's memory that state can have."""
    mixes_prefill: bool = True
    """Whether decode sequences advance in a step that also prefills."""
    held_back_mib: HeldBack = HeldBack.model_construct()
    sizing: Sizing | None = None
    earlier: tuple[Earlier, ...] = ()
    """The newest first."""
    runtime_mib: NotNegative = 0
    """The least that the driver, the CUDA context and the libraries' buffers take together."""
    free_to_cache: Share = 1
    """The default, where the fraction is of the memory that is free after loading."""
    a2a_needs_blackwell: bool = False
    gathers_by_all_reduce: bool = False
    dcp_by_a2a: bool = True
    dcp_reduces_fp32: bool = False
    sliced_latent_tokens: NotNegative = 0

    def completed_by(self, base: EngineSpec) -> EngineSpec:
        """With the rules that it leaves out taken from the engine that it is calibrated as."""
        left_out = (name for name in _INHERITED if name not in self.model_fields_set)
        return self.model_copy(update={name: getattr(base, name) for name in left_out})

    def as_of(self, release: str) -> EngineSpec:
        """As it was in a release, given as `0.19.0` or by a date such as `August 2025`."""
        assert self.sizing
        sizing = self.sizing.model_dump()
        number, day = _version(release), _day(release)
        if not names_a_release(release):
            raise RooflabError(say("error.engine_release", value=release[:80]))
        for entry in self.earlier:
            if number < _version(entry.before) if number else day and day < entry.released:
                sizing |= entry.sizing
        return self.model_copy(update={"version": release, "sizing": Sizing(**sizing)})

    def variables(self) -> dict[str, float]:
        plain = self.model_dump(
            exclude={
                *Spec.model_fields,
                "version",
                "calibrated_as",
                "tiers",
                "graph_steps",
                "spec_graph_steps",
                "earlier",
            }
        )
        held = {f"hold_{name}_mib": mib for name, mib in plain.pop("held_back_mib").items()}
        profile = ENGINE_PROFILES.index(self.calibrated_as)
        sizing = plain.pop("sizing")
        sizing["default_fraction"] *= plain.pop("free_to_cache")
        sizing["fraction_of"] = BASES.index(sizing["fraction_of"])
        return {**plain, **held, **sizing, "engine_profile": profile, "overhead_profile": profile}

    def graph_sizes(self, *, speculating: bool = False) -> list[int]:
        """For each batch size from 0, the captured size that runs it."""
        steps = sorted(((speculating and self.spec_graph_steps) or self.graph_steps).items())
        sizes = []
        for batch in range(LARGEST_GRAPH + 1):
            spacing = next((each for limit, each in steps if batch <= limit), steps[-1][1])
            sizes.append(-(-batch // spacing) * spacing)
        return sizes

    def tables(self) -> dict[str, list[int]]:
        """This engine's row of each table. The tiers' rows are indexed by GiB of memory."""
        ordered = sorted(self.tiers, key=lambda tier: -tier.from_gib)
        tiers = [
            next((tier for tier in ordered if gib >= tier.from_gib), ordered[-1])
            for gib in range(LARGEST_TIER_GIB + 1)
        ]
        return {
            "engine.graph_size": self.graph_sizes(),
            "engine.spec_graph_size": self.graph_sizes(speculating=True),
            "engine.prefill_tokens": [tier.prefill_tokens for tier in tiers],
            "engine.max_requests": [tier.max_requests for tier in tiers],
            "engine.graph_cap": [tier.graph_cap for tier in tiers],
            "engine.small_graph_cap": [tier.small_graph_cap or tier.graph_cap for tier in tiers],
        }
