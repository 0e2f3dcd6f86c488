"""Sums over a model's layers, or over one pipeline stage's."""

from __future__ import annotations

from collections.abc import Callable

from rooflab.formula import (
    Frame,
    Num,
    Sym,
    at,
    floor,
    largest,
    members,
    named,
    over,
    total,
    variable,
    where,
)
from rooflab.physics.blocks import KINDS, Block
from rooflab.physics.system.inputs import DEPTH, MAX_STAGES
from rooflab.physics.system.layout import PP

STAGE = variable("stage")
WHOLE_MODEL = -1
"""The value of `stage` outside any one stage."""

_whole = STAGE.eq(WHOLE_MODEL) | PP.eq(1)
LAYERS = members(
    where(_whole, 0, floor(STAGE * DEPTH / PP)),
    where(_whole, DEPTH, floor((STAGE + 1) * DEPTH / PP)),
)
"""How many layers the block being visited has in the current stage, or in the whole model."""

_STAGES = [(where(PP > stage, 1, 0), Frame.of(stage=stage)) for stage in range(MAX_STAGES)]


def over_layers(per_layer: Callable[[Block], Num], unit: str = "") -> Sym:
    """Sums a value per layer over all layers. With a unit, each kind's sum is a named term."""
    terms = {kind: LAYERS * per_layer(block) for kind, block in KINDS.items()}
    return total(
        over(kind, named(kind, term, unit) if unit and term.op != "const" else term)
        for kind, term in terms.items()
    )


def max_over_stages(value: Sym) -> Sym:
    """The largest that `value` is on any one stage."""
    return where(PP > 1, largest(value, _STAGES), value)


def min_over_stages(value: Sym) -> Sym:
    """The smallest that `value` is on any one stage, whatever its sign."""
    # Stages can only be compared by `largest`, which never goes below 0.
    last = at(value, stage=PP - 1)
    return where(PP > 1, last - largest(last - value, _STAGES), value)
