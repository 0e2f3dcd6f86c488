"""How a block works, as rows of boxes in up to three columns. `#arch/module` draws them.

Sizes are traced, and are the whole block's before any split over GPUs. The page leaves out absent
boxes, and any row or column that they leave empty.
"""

from __future__ import annotations

from dataclasses import dataclass

from rooflab.formula import Num, Sym, minimum
from rooflab.physics.system.inputs import CONTEXT, HIDDEN

COLUMNS = "LMR"


@dataclass(frozen=True)
class Box:
    name: str
    """Its label is the translation `arch_module.box.<name>`."""
    columns: str
    """Which of the left, middle and right columns it spans."""
    look: str
    """A kernel class, `tensor` for an input or output, or `store` for a cache or state."""
    sources: str = ""
    """The boxes that feed it. Of `a|b`, only the first that is present does."""
    size: tuple[str, *tuple[Num, ...]] = ("none",)
    """The translation `arch_module.size.<first>`, and its values `a`, `b` and `c`."""
    when: Num = 1
    cells: tuple[Num, ...] = ()
    """A strip of cells: how many are lit, and how many there are."""


Diagram = list[list[Box]]

INPUT_ROW = [Box("input", "LMR", "tensor", size=("vector", HIDDEN))]


def projection_box(name: str, columns: str, sources: str, *shape: Num, when: Num = 1) -> Box:
    """A matrix, labelled with the shape of its output."""
    form = ("vector", "grid", "cube")[len(shape) - 1]
    return Box(name, columns, "projection", sources, (form, *shape), when)


def cache_box(name: str, columns: str, sources: str, tokens: Sym, width: Num, when: Num = 1) -> Box:
    return Box(name, columns, "store", sources, ("grid", tokens, width), when, (tokens, CONTEXT))


def top_k_box(columns: str, sources: str, top_k: Sym, available: Sym) -> Box:
    cells = (minimum(top_k, available), available)
    return Box("picks", columns, "indexer", sources, ("of", *cells), top_k, cells)


def output_rows(sources: str, width: Num) -> Diagram:
    return [
        [Box("o_proj", "LMR", "projection", sources, ("map", width, HIDDEN))],
        [Box("output", "LMR", "tensor", "o_proj", ("vector", HIDDEN))],
    ]
