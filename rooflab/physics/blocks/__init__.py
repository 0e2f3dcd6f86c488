"""Block kinds, one per file. A model is a list of blocks, each a kind with sizes and layers.

To add a kind, add a file here that defines a subclass of `Block`, and give it its labels. The
file's name is the kind's name. Code outside that file asks for a `Trait`, never for a name.
"""

import importlib
import inspect
import pkgutil

from rooflab.formula import Num, Sym, const, maximum, over
from rooflab.physics.blocks.block import CLASSES, SUBCLASSES, Block
from rooflab.physics.blocks.traits import Trait

__all__ = ["CLASSES", "KINDS", "Block", "Trait", "has", "kinds_with", "max_over_blocks"]

for _file in pkgutil.iter_modules(__path__):
    importlib.import_module(f"{__name__}.{_file.name}")

KINDS: dict[str, Block] = {
    block.kind: block.build()
    for block in sorted(SUBCLASSES, key=lambda block: (block.order, block.kind))
    if not inspect.isabstract(block)
}


def kinds_with(traits: Trait) -> list[str]:
    """The kinds that have any of these traits."""
    return [kind for kind, block in KINDS.items() if block.traits & traits]


def max_over_blocks(traits: Trait, value: Num) -> Sym:
    """The largest value among the model's blocks with any of these traits, or 0 if it has none."""
    per_kind = [over(kind, value, "max") for kind in kinds_with(traits)]
    return maximum(*per_kind) if per_kind else const(0)


def has(traits: Trait) -> Sym:
    """Whether the model has a block with any of these traits."""
    return max_over_blocks(traits, 1)
