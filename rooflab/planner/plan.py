"""Plan a deployment: the layouts and concurrencies that meet a target, and what they cost."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from rooflab.catalog import load_catalog
from rooflab.catalog.catalog import Name
from rooflab.catalog.spec import suggestion
from rooflab.errors import RooflabError
from rooflab.estimate.formulas import formula_tree
from rooflab.estimate.layouts import parse_layout
from rooflab.estimate.options import encode_all
from rooflab.estimate.result import jsonable
from rooflab.estimate.serving import OPTIONS as SERVE_OPTIONS
from rooflab.estimate.serving import REMARKS, check_accept_length
from rooflab.estimate.setup import DEFAULT_ENGINE, DEFAULT_GPU, DEFAULT_MODEL, Setup, findings
from rooflab.formula import Array, Bindings, evaluate
from rooflab.launch.engine_command import Launch, launch_of
from rooflab.launch.serve_flags import option_flags, setup_flags
from rooflab.physics.serving import benchmark, planning
from rooflab.physics.serving.planning import PLANNING
from rooflab.physics.system.layout import GPUS
from rooflab.planner import disaggregated, recipes, search
from rooflab.planner.disaggregated import Disaggregated
from rooflab.planner.recipes import Candidate
from rooflab.planner.screening import Rejected, distinct_layouts, name_of, screen
from rooflab.planner.search import Curve, Job
from rooflab.text import say

OPTIONS = {
    name: replace(entry, default=planning.DEFAULTS.get(name, entry.default))
    for name, entry in {**PLANNING, **SERVE_OPTIONS}.items()
}
_OF_THE_OTHER = ("hw", "uncalibrated", "price", "price_is_example", "fits")
NEEDLESS_REMARKS = ("past_max_context", "spec_running_limit")
"""A plan opens with the first, in words of its own, and its command sets the running limit."""
_REMARKS = [(kind, each) for kind, each in REMARKS if each.code not in NEEDLESS_REMARKS]
_LAZY = (
    *(
        "extrapolated",
        "uncalibrated",
        "ranges",
        "tie",
        "notes",
        "launch",
        "closest",
        "enough",
        "vs",
    ),
    *("disaggregated", "worker_launch", "variants", "rejected", "frontier"),
)


def seconds(limit: float) -> str:
    """A limit as one would say it: "2 s"."""
    return f"{float(f'{limit:.3g}'):,g} s"


@dataclass(frozen=True)
class Plan:
    """The answer of `plan`. Its properties are worked out when first read."""

    model: str
    hw: str
    topology: str
    engine: str
    layout: str | None
    """The one that the search kept to."""
    basis: str
    gpus: int
    isl: int
    osl: int
    min_length_ratio: float
    min_speed: float
    """0 for no target, as where there is no second token."""
    max_ttft: float
    """0 for no limit."""
    max_ttft_source: str
    """`given`; `prompt`, the default; or `raised`, where nothing met the default."""
    price: float | None
    price_is_example: bool
    fits: bool
    """Whether any layout holds the model and one request."""
    candidates: list[Candidate]
    """The layouts that meet the target: the chosen one, then the most throughput first."""
    _setup: Setup = field(repr=False)
    _users: int = field(repr=False)
    _bindings: Bindings = field(repr=False)
    _flags: list[str] = field(repr=False)
    _layouts: list[Job] = field(repr=False)
    _curves: list[Curve] = field(repr=False)
    _chosen: Curve | None = field(repr=False)
    _screened: list[Rejected] = field(repr=False)
    _other: Plan | None = field(repr=False, default=None)

    @property
    def other(self) -> Plan | None:
        """The whole plan for the GPU that `vs` names."""
        return self._other

    @cached_property
    def _best(self) -> Bindings | None:
        best = self._chosen
        return self._bindings.but(**best.job, concurrency=best.concurrency) if best else None

    @cached_property
    def _trust(self) -> dict[Any, Array]:
        ends = {(n, end): pair[end] for n, pair in benchmark.RANGES.items() for end in (0, 1)}
        outputs: dict[Any, Any] = {**ends, "extrapolated": benchmark.EXTRAPOLATED}
        return evaluate(outputs, self._best) if self._best else {}

    @cached_property
    def extrapolated(self) -> bool:
        return bool(self._trust.get("extrapolated", False))

    @property
    def uncalibrated(self) -> bool:
        """Whether the GPU is from a user's own spec."""
        return self._setup.gpu.uncalibrated

    @cached_property
    def ranges(self) -> dict[str, dict[str, float]]:
        """The 80% ranges of the best candidate's modeled figures."""
        return {
            name: {"low": float(self._trust[name, 0]), "high": float(self._trust[name, 1])}
            for name in (benchmark.RANGES if self._best else ())
        }

    @cached_property
    def tie(self) -> dict[str, Any] | None:
        """The `layout` whose estimate is higher, by `ratio`, than the simpler choice's."""
        best, leader = self._chosen, next(iter(search.standings(self._curves)), None)
        if not best or not leader or leader.throughput <= best.throughput:
            return None
        return {"layout": name_of(leader.job), "ratio": leader.throughput / best.throughput}

    @cached_property
    def decodes(self) -> bool:
        """Whether replies have a second token."""
        return bool(evaluate({"": planning.DECODES}, self._bindings)[""])

    @cached_property
    def too_long(self) -> list[str]:
        """That the requests are past the model's own limit, if they are."""
        sizes = {name: int(x) for name, x in evaluate(planning.REQUEST, self._bindings).items()}
        if sizes["tokens"] <= sizes["most"]:
            return []
        return [say("plan.too_long", model=self.model, **{n: f"{x:,}" for n, x in sizes.items()})]

    @cached_property
    def too_many(self) -> list[str]:
        """That some of the users are not served, if so, and how many GPUs would serve them."""
        if not self.candidates or not self.enough:
            return []
        best, gpus = self.candidates[0], self.enough["gpus"]
        counts = {
            "users": best.users,
            "all": self._users,
            "gpus": gpus,
            "copies": gpus // best.gpus,
        }
        worded = {name: f"{count:,}" for name, count in counts.items()}
        return [say("cli.plan.too_many", layout=best.layout, **worded)]

    @cached_property
    def caveats(self) -> list[str]:
        """What belongs beside the headline, in English."""
        if not self.candidates:
            return []
        best, said = self.candidates[0], []
        if self.max_ttft_source == "raised":
            usual = float(evaluate({"": planning.PROMPT_TTFT}, self._bindings)[""])
            said.append(say("plan.raised", usual=seconds(usual), limit=seconds(self.max_ttft)))
        if not self.decodes:
            said.append(say("plan.one_token"))
        if self.tie:
            key = "plan.tie_checked" if best.checked else "plan.tie"
            gain = f"{float(format(100 * (self.tie['ratio'] - 1), '.2g')):g}%"
            said.append(say(key, best=best.layout, other=self.tie["layout"], gain=gain))
        if best.idle_gpus:
            said.append(say("plan.idle", idle=f"{best.idle_gpus:,}", gpus=f"{self.gpus:,}"))
        if parse_layout(best.layout)["pp"] > 1:
            said.append(say("plan.pipelined"))
        elif not best.checked:
            said.append(say("plan.unchecked", layout=best.layout))
        plain = next((each for each in self.candidates if each.checked), best)
        if plain is not best:
            said.append(say("plan.best_checked", layout=plain.layout, users=f"{plain.users:,}"))
        return said

    @cached_property
    def notes(self) -> list[str]:
        """What cannot be served, the caveats, then the remarks of `serve` on the best candidate."""
        remarks = findings(self._best, refusals=False, among=_REMARKS) if self._best else []
        return [*self.too_long, *self.too_many, *self.caveats, *remarks]

    @cached_property
    def launch(self) -> Launch | None:
        """The command that starts one replica of the best candidate."""
        return launch_of(self._setup, self._best) if self._best else None

    @cached_property
    def rejected(self) -> list[Rejected]:
        """Every other layout and why it lost, the nearest to winning first."""
        return [*recipes.losers(self._bindings, self._curves), *self._screened]

    @cached_property
    def closest(self) -> Rejected | None:
        """Where nothing meets the target, the layout that misses it by the least."""
        return None if self.candidates else self.rejected[0]

    @cached_property
    def enough(self) -> dict[str, Any] | None:
        """The `gpus` and `layout` that would meet the target, or serve the users left over."""
        if not self.candidates:
            return None if self.layout else recipes.enough_gpus(self._bindings, self.gpus)
        best = self.candidates[0]
        return recipes.gpus_for(self._users, best) if best.users < self._users else None

    @cached_property
    def vs(self) -> dict[str, Any] | None:
        """As many of the other GPU. Each ratio is its figure over this one's."""
        if not (other := self.other):
            return None
        ratios = dict.fromkeys(planning.VERSUS)
        if self._best and other.candidates:
            bindings = self._best.but(
                vs_output=other.candidates[0].tokens_per_s,
                vs_example_price=recipes.example_price(other._setup.gpu),
            )
            found = evaluate(planning.VERSUS, bindings)
            ratios = recipes.typed({name: float(x) for name, x in found.items()})
        facts = {name: getattr(other, name) for name in _OF_THE_OTHER}
        return {**facts, "best": next(iter(other.candidates), None), **ratios}

    @cached_property
    def disaggregated(self) -> Disaggregated | None:
        """Prefill and decode on workers of their own, if such workers meet the target."""
        if not self.decodes:
            return None
        return disaggregated.disaggregated(self._bindings, self._layouts, self.gpus, self._users)

    @cached_property
    def worker_launch(self) -> dict[str, Launch]:
        """The commands that start a prefill and a decode worker."""
        if not (pair := self.disaggregated):
            return {}
        worker = self._bindings.but(is_worker=1, concurrency=pair.concurrency)
        return {
            role: launch_of(self._setup, worker.but(**parse_layout(layout)), role)
            for role, layout in (("prefill", pair.prefill_layout), ("decode", pair.decode_layout))
        }

    @cached_property
    def variants(self) -> list[Candidate]:
        """The best layout under each schedule that meets the target, the chosen one first."""
        if not self._chosen:
            return []
        curves = recipes.variants(self._bindings, self._curves, self._chosen)
        return recipes.candidates(self._bindings, curves, self._flags)

    @cached_property
    def frontier(self) -> list[dict[str, Any]]:
        """Whatever the target, the points tried that none beats on both speed and throughput."""
        return [
            {
                "layout": name_of(curve.job),
                "concurrency": point.concurrency,
                "tokens_per_s_per_user": point.speed,
                "tokens_per_s_per_gpu": point.throughput,
            }
            for curve, point in search.frontier(self._curves)
        ]

    def explain(self, figure: str = "tokens_per_s_per_gpu", depth: int = 4) -> str:
        """The formula of one of the best candidate's figures, with its numbers."""
        if figure not in planning.RECIPE:
            fix = suggestion(figure[:80], planning.RECIPE)
            raise RooflabError(say("error.explain", name=figure[:80], fix=fix))
        if not self._best:
            raise RooflabError(say("error.no_candidate"))
        return formula_tree(figure, planning.RECIPE[figure], self._best, depth)

    def to_dict(self) -> dict[str, Any]:
        """What the command prints with `--json`."""
        lazy = {name: jsonable(getattr(self, name)) for name in _LAZY}
        return {**jsonable(self), "evidence": "estimated", **lazy}


def _screened(
    setup: Setup, bindings: Bindings, gpus: int, only: bool
) -> tuple[list[Job], list[Rejected]]:
    if only and (needed := int(evaluate({"": GPUS}, bindings)[""])) > gpus:
        raise RooflabError(
            say("error.layout_above_gpus", layout=setup.layout, needed=needed, gpus=gpus)
        )
    tried: Sequence[Job] = (
        [parse_layout(setup.layout)]
        if only
        else distinct_layouts(bindings, search.replica_sizes(gpus))
    )
    layouts, screened = screen(bindings, tried)
    if not layouts and all(each.reason == "invalid" for each in screened):
        first = screened[0]
        raise RooflabError(
            say("error.refused", model=setup.model.id, layout=first.layout, reason=first.why)
        )
    return layouts, screened


def _planned(setup: Setup, given: Mapping[str, float], only: bool, names: list[str]) -> Plan:
    """`only` keeps to the setup's layout. `names` are the flags that name the rest of it."""
    bindings = setup.bind({**given, **recipes.planning_variables(setup.gpu)})
    check_accept_length(bindings)
    layouts, screened = _screened(setup, bindings, int(given["gpus"]), only)
    curves = recipes.explore(bindings, layouts)
    source = "prompt" if given["ttft_by_prompt"] else "given"
    if source == "prompt" and (quickest := recipes.quickest_s(bindings, curves)):
        source, bindings = "raised", bindings.but(quickest_s=quickest)
        curves = recipes.explore(bindings, layouts)
    shared = (name for name in SERVE_OPTIONS if name not in ("concurrency", *recipes.SEARCHED))
    flags = [*names, *option_flags({name: given[name] for name in shared})]
    listed = recipes.shortlist(curves)
    example = recipes.example_price(setup.gpu)
    return Plan(
        model=setup.model.id,
        hw=setup.gpu.id,
        topology=setup.topology.id,
        engine=setup.engine.id,
        layout=setup.layout if only else None,
        basis=OPTIONS["basis"].choices[int(given["basis"])],
        gpus=int(given["gpus"]),
        isl=int(given["isl"]),
        osl=int(given["osl"]),
        min_length_ratio=given["min_length_ratio"],
        min_speed=float(evaluate({"": planning.MIN_SPEED}, bindings)[""]),
        max_ttft=float(evaluate({"": planning.MAX_TTFT}, bindings)[""]),
        max_ttft_source=source,
        price=given["price"] or example or None,
        price_is_example=bool(example and not given["price"]),
        fits=bool(layouts) or screened[0].reason == "engine",
        candidates=recipes.candidates(bindings, listed, flags),
        _setup=setup,
        _users=int(given["most_clients"]),
        _bindings=bindings,
        _flags=flags,
        _layouts=layouts,
        _curves=curves,
        _chosen=next(iter(listed), None),
        _screened=screened,
    )


def _encoded(options: Mapping[str, ArrayLike | None]) -> dict[str, float]:
    """With the variables that say what was left open."""
    limit = options.get("max_ttft")
    by_prompt = limit is None or str(limit).strip().lower() == "auto"
    encoded = encode_all(OPTIONS, {**options, "max_ttft": 0 if by_prompt else limit})
    for name in (name for name, value in encoded.items() if np.ndim(value)):
        raise RooflabError(say("error.plan_array", name=name))
    given = {name: float(value) for name, value in encoded.items()}
    users = 0 if options.get("concurrency") is None else given["concurrency"]
    return {**given, "most_clients": users, "ttft_by_prompt": float(by_prompt)}


def plan(
    model: Name = DEFAULT_MODEL,
    hw: Name = DEFAULT_GPU,
    *,
    vs: Name | None = None,
    topology: Name | None = None,
    engine: str = DEFAULT_ENGINE,
    layout: str | None = None,
    specs: Name | Sequence[Name] = (),
    **options: ArrayLike | None,
) -> Plan:
    """Search deployments. `options` are the other flags of `rooflab plan`, with underscores.

    `layout`, `prefill_mode` and `chunk` keep the search to the one named, and `concurrency` to
    that many users in all. Bad input raises `RooflabError`; finding nothing is an answer.
    """
    given = _encoded(options)
    only = layout is not None and str(layout).lower() != "auto"
    catalog = load_catalog(specs)
    setup = Setup.of(catalog, model, hw, topology, engine, layout if only else "tp1")
    rival = None if vs is None else catalog.gpu(vs)
    names = partial(setup_flags, model=model, specs=specs)
    ours = _planned(setup, given, only, names(setup, hw=hw, topology=topology))
    if rival is None or vs is None:
        return ours
    theirs = replace(setup, gpu=rival, topology=catalog.topology(rival.topology))
    same_target = {"price": given["vs_price"], "max_ttft": ours.max_ttft, "ttft_by_prompt": 0}
    other = _planned(theirs, given | same_target, only, names(theirs, hw=vs, topology=None))
    return replace(ours, _other=other)
