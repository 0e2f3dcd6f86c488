"""Search the layouts of a training step: the twin of templates/pages/train_parallel/search.js.

Every mesh is tried at its leanest schedule, and those that leave room at every other. Recomputing
only ever adds time, so the least that leaves room, which `auto` takes, is the best.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import compress, product
from typing import Any

import numpy as np

from rooflab.estimate.points import TIE
from rooflab.estimate.training.meshes import LABEL_ORDER, SCHEDULES, meshes
from rooflab.estimate.training.setup import layout_label
from rooflab.formula import Array, Bindings, Sym, evaluate
from rooflab.physics.training import figures, search
from rooflab.physics.training.inputs import RECOMPUTE
from rooflab.physics.training.layout import TP_SPLITS_EXPERTS

SEARCHED = (*LABEL_ORDER, "micro_batch")

Point = dict[str, int]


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
    recompute: str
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
    chosen: Point
    """The best; else the nearest to fitting; else the least split, which breaks a rule."""
    candidates: list[Candidate]
    rejected: list[Unfit]
    tight: list[Unfit]
    """They fit with too little to spare. Where nothing else fits, they are the candidates."""


def bound_at(bindings: Bindings, point: Mapping[str, Any]) -> Bindings:
    return bindings.but(**{f"train_{k}": np.asarray(v, dtype=float) for k, v in point.items()})


def _at(
    outputs: Mapping[str, Sym], bindings: Bindings, points: Sequence[Point]
) -> dict[str, Array]:
    if not points:
        return {name: np.empty(0) for name in outputs}
    return evaluate(outputs, bound_at(bindings, {k: [p[k] for p in points] for k in SEARCHED}))


def _where(holds: Sym, bindings: Bindings, points: Sequence[Point]) -> list[Point]:
    return list(compress(points, _at({"": holds}, bindings, points)[""]))


def _rising(values: Array) -> list[int]:
    return [int(i) for i in np.argsort(np.floor(np.log(values) / TIE), kind="stable")]


def _labels(bindings: Bindings, points: Sequence[Point]) -> list[str]:
    splits = bool(evaluate({"": TP_SPLITS_EXPERTS}, bindings)[""])
    return [layout_label(point, splits) for point in points]


def _candidates(bindings: Bindings, points: Sequence[Point]) -> list[Candidate]:
    found = _at(search.CANDIDATE, bindings, points)
    labels = _labels(bindings, points)
    excess = np.array([part - part[:1] for part in _at(search.PARTS, bindings, points).values()])
    return [
        Candidate(
            labels[i],
            **point,
            dp=int(found["dp"][i]),
            global_batch=int(found["global_batch"][i]),
            recompute=RECOMPUTE[int(found["recompute"][i])],
            step_s=float(found["step_s"][i]),
            tokens_per_s_per_gpu=float(found["tokens_per_s_per_gpu"][i]),
            mfu=float(found["mfu"][i]),
            used_bytes=float(found["used_bytes"][i]),
            lost_to=list(search.PARTS)[excess[:, i].argmax()] if i else None,
            lost_s=float(excess[:, i].max()),
        )
        for i, point in enumerate(points)
    ]


def _unfit(bindings: Bindings, points: Sequence[Point]) -> list[tuple[Point, Unfit]]:
    parts = _at(figures.MEMORY, bindings, points)
    used, _ = parts.pop("used_bytes"), parts.pop("capacity_bytes")
    labels = _labels(bindings, points)

    def row(i: int) -> Unfit:
        largest = max(parts, key=lambda name: parts[name][i])
        return Unfit(labels[i], float(used[i]), largest, float(parts[largest][i]))

    return [(points[i], row(i)) for i in _rising(used)]


def _ranked(bindings: Bindings, held: Point, lean: Sequence[Point], *rules: Sym) -> list[Point]:
    """Each mesh at its fastest schedule that keeps the rules, fastest first."""
    choices = [[held[name]] if name in held else each for name, each in SCHEDULES.items()]
    points = [
        {**mesh, "vpp": vpp, "micro_batch": micro_batch}
        for mesh in lean
        for vpp, micro_batch in product(*choices)
    ]
    for holds in (*(() if "vpp" in held else (search.EVEN,)), *rules):
        points = _where(holds, bindings, points)
    best: dict[str, Point] = {}
    for i in _rising(_at({"": figures.STEP_S}, bindings, points)[""]):
        best.setdefault(layout_label({**points[i], "vpp": 1}), points[i])
    return list(best.values())


def search_layouts(bindings: Bindings, held: Point) -> Found:
    """`held` are those of `SEARCHED` that keep their values."""
    limits = {name: float(value) for name, value in evaluate(search.LIMITS, bindings).items()}
    batch = {"global_batch": int(limits["global_batch"])}
    bindings = bound_at(bindings, batch)
    every = [{"micro_batch": 1, **mesh} for mesh in meshes(limits, held)]
    allowed = search.LAUNCHES
    valid = _where(search.MESH_LAUNCHES, bindings, every)
    if not valid:  # what is held may itself be unsupported
        allowed = search.RUNS
        valid = _where(allowed, bindings, every)
    room = _at({"fits": figures.FITS, "roomy": figures.HAS_HEADROOM}, bindings, valid)
    fitting, roomy = (list(compress(valid, room[name])) for name in ("fits", "roomy"))
    unfit = _unfit(bindings, list(compress(valid, room["fits"] == 0)))
    attempts = (
        (roomy, allowed, figures.HAS_HEADROOM),
        (fitting, allowed, figures.FITS),
        (fitting, search.RUNS, figures.FITS),
    )
    ranked = next(filter(None, (_ranked(bindings, held, *each) for each in attempts)), [])
    has_room = _at({"": figures.HAS_HEADROOM}, bindings, ranked[:1])[""].any()
    tight = _unfit(bindings, list(compress(valid, has_room * (room["fits"] - room["roomy"]))))
    chosen = ranked[0] if ranked else unfit[0][0] if unfit else every[0]
    return Found(
        {**chosen, **batch, "gpus": int(limits["gpus"])},
        _candidates(bindings, ranked),
        *([row for _, row in rows] for rows in (unfit, tight)),
    )
