"""Search the layouts of a training step: the twin of templates/pages/train_parallel/search.js.

Every mesh is tried on the schedule that needs the least memory, and those with headroom are then
tried on every schedule. Recomputation only adds time, so the least that leaves headroom is the
best, and that is what `auto` takes.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Annotated

from rooflab.estimate.fields import record
from rooflab.estimate.points import Point, sorted_by_value, values_at
from rooflab.estimate.training.meshes import meshes
from rooflab.estimate.training.setup import layout_label
from rooflab.estimate.training.space import SPACE
from rooflab.formula import Bindings, Sym, evaluate
from rooflab.physics.training import figures, search
from rooflab.physics.training.inputs import RECOMPUTE
from rooflab.physics.training.layout import TP_SPLITS_EXPERTS

SEARCHED = (*SPACE.axes, "micro_batch")

Settings = dict[str, int]
"""Values of the options in `SEARCHED`."""


@dataclass(frozen=True)
class Candidate:
    """A mesh at its best schedule. `rooflab train` with these settings gives these figures."""

    layout: str
    tp: int
    cp: int
    ep: int
    etp: int
    pp: int
    vpp: int
    fsdp: int
    micro_batch: int
    dp: int
    global_batch: int
    recompute: Annotated[str, RECOMPUTE]
    step_s: float
    tokens_per_s_per_gpu: float
    mfu: float
    used_bytes: float
    lost_to: str | None
    """The part of the step that is furthest above the best layout's, by `lost_s`."""
    lost_s: float


@dataclass(frozen=True)
class Unfit:
    layout: str
    used_bytes: float
    largest: str
    """The largest part of the memory."""
    largest_bytes: float


@dataclass(frozen=True)
class Found:
    chosen: Settings
    """The best layout; or the nearest to fitting; or the unsplit one, which breaks a rule."""
    candidates: list[Candidate]
    rejected: list[Unfit]
    tight: list[Unfit]
    """These fit without headroom. Where nothing else fits, they are the candidates."""


def _values(
    outputs: Mapping[str, Sym], bindings: Bindings, layouts: Sequence[Settings]
) -> list[Point]:
    points: list[Point] = [{f"train_{name}": each[name] for name in SEARCHED} for each in layouts]
    return values_at(outputs, bindings, points)


def _where(holds: Sym, bindings: Bindings, layouts: Sequence[Settings]) -> list[Settings]:
    rows = _values({"holds": holds}, bindings, layouts)
    return [each for each, row in zip(layouts, rows, strict=True) if row["holds"]]


def _labels(bindings: Bindings, layouts: Sequence[Settings]) -> list[str]:
    tp_splits_experts = bool(evaluate({"": TP_SPLITS_EXPERTS}, bindings)[""])
    return [layout_label(each, tp_splits_experts) for each in layouts]


def _candidates(bindings: Bindings, layouts: Sequence[Settings]) -> list[Candidate]:
    rows, parts = (_values(each, bindings, layouts) for each in (search.CANDIDATE, search.PARTS))
    candidates = []
    for i, label in enumerate(_labels(bindings, layouts)):
        excess = {name: seconds - parts[0][name] for name, seconds in parts[i].items()}
        worst = max(excess, key=excess.__getitem__)
        loss = {"lost_to": worst if i else None, "lost_s": excess[worst]}
        candidates.append(record(Candidate, {"layout": label, **layouts[i], **rows[i], **loss}))
    return candidates


def _by_memory(bindings: Bindings, layouts: Sequence[Settings]) -> list[tuple[Settings, Unfit]]:
    """Each layout with the memory that it needs, the least first."""
    rows = _values(figures.MEMORY, bindings, layouts)
    found = []
    for each, label, parts in zip(layouts, _labels(bindings, layouts), rows, strict=True):
        used_bytes, _ = parts.pop("used_bytes"), parts.pop("capacity_bytes")
        largest = max(parts, key=parts.__getitem__)
        found.append((each, Unfit(label, used_bytes, largest, parts[largest])))
    return sorted_by_value(found, [unfit.used_bytes for _, unfit in found])


def _ranked(
    bindings: Bindings, fixed: Settings, mesh_list: Sequence[Settings], *rules: Sym
) -> list[Settings]:
    """Each mesh at its fastest schedule that keeps the rules, fastest first."""
    vpp_sizes = [fixed["vpp"]] if "vpp" in fixed else SPACE.vpp_sizes
    micro_batches = [fixed["micro_batch"]] if "micro_batch" in fixed else SPACE.micro_batches
    layouts = [
        {**mesh, "vpp": vpp, "micro_batch": micro_batch}
        for mesh, vpp, micro_batch in product(mesh_list, vpp_sizes, micro_batches)
    ]
    for holds in rules if "vpp" in fixed else (search.EVEN, *rules):
        layouts = _where(holds, bindings, layouts)
    times = [row["step_s"] for row in _values({"step_s": figures.STEP_S}, bindings, layouts)]
    best: dict[str, Settings] = {}
    for each in sorted_by_value(layouts, times):
        best.setdefault(layout_label({**each, "vpp": 1}), each)
    return list(best.values())


def search_layouts(bindings: Bindings, fixed: Settings) -> Found:
    """`fixed` are those of `SEARCHED` that the question gives."""
    limits = {name: float(value) for name, value in evaluate(search.LIMITS, bindings).items()}
    sizes = {name: int(limits[name]) for name in ("global_batch", "gpus")}
    bindings = bindings.but(train_global_batch=sizes["global_batch"])
    every = [{"micro_batch": 1, **mesh} for mesh in meshes(limits, fixed)]
    allowed, valid = search.LAUNCHES, _where(search.MESH_LAUNCHES, bindings, every)
    if not valid:  # the framework may not support what is fixed
        allowed, valid = search.RUNS, _where(search.RUNS, bindings, every)
    rows = _values({"fits": figures.FITS, "headroom": figures.HAS_HEADROOM}, bindings, valid)

    def those(test: Callable[[Point], float]) -> list[Settings]:
        return [each for each, row in zip(valid, rows, strict=True) if test(row)]

    fitting, with_headroom = those(lambda row: row["fits"]), those(lambda row: row["headroom"])
    ranked = (
        _ranked(bindings, fixed, with_headroom, allowed, figures.HAS_HEADROOM)
        or _ranked(bindings, fixed, fitting, allowed, figures.FITS)
        or _ranked(bindings, fixed, fitting, search.RUNS, figures.FITS)
    )
    rejected = _by_memory(bindings, those(lambda row: not row["fits"]))
    tight = []
    if _where(figures.HAS_HEADROOM, bindings, ranked[:1]):
        tight = _by_memory(bindings, those(lambda row: row["fits"] and not row["headroom"]))
    chosen = [*ranked, *(each for each, _ in rejected), *every][0]
    return Found(
        chosen={**chosen, **sizes},
        candidates=_candidates(bindings, ranked),
        rejected=[unfit for _, unfit in rejected],
        tight=[unfit for _, unfit in tight],
    )
