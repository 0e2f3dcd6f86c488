"""Where a step is priced with a faster backend than the one that was timed."""

from __future__ import annotations

from rooflab.formula import Num, Sym, const, field, lookup, maximum, variable
from rooflab.physics.blocks import Trait, max_over_blocks
from rooflab.physics.kernels import attention, collectives, matmul
from rooflab.physics.kernels.family import GPU_PROFILE, LINKS, Cell
from rooflab.physics.system import formats
from rooflab.physics.system.backends import SLOW_BACKENDS, SlowBackend
from rooflab.physics.system.formats import BF16_BYTES, KV_BYTES
from rooflab.physics.system.layout import ATTENTION_GROUP, DENSE_FORMAT, EXPERT_FORMAT, HAS_EXPERTS
from rooflab.physics.system.rules import remark

_CALLED: list[tuple[Cell, Num]] = [
    (matmul.GEMM.cell(formats.timed_as(DENSE_FORMAT)), 1),
    (matmul.EXPERTS.cell(formats.timed_as(EXPERT_FORMAT)), HAS_EXPERTS),
    (
        attention.LATENT_DECODE.cell(KV_BYTES < BF16_BYTES),
        max_over_blocks(Trait.LATENT_CACHE, field("top_k").eq(0)),
    ),
    (collectives.COLLECTIVES.cell(0, collectives.link_of(ATTENTION_GROUP)), 1),
]
"""For each family that may have a slow backend, the cell that a step calls, and when."""


def _replaced(index: int, backend: SlowBackend) -> Sym:
    [(cell, called)] = (each for each in _CALLED if each[0].family.name == backend.family)
    holds = lookup("backend.timed", GPU_PROFILE, variable("engine_profile"), index) & called
    keys = {"variant": (cell.variant, cell.family.variants), "link": (cell.link, LINKS)}
    for label in filter(keys.__contains__, backend.cells):
        key, names = keys[label]
        holds &= maximum(*(const(key).eq(names.index(name)) for name in backend.cells[label]))
    return holds


REPLACED = {name: _replaced(i, each) for i, (name, each) in enumerate(SLOW_BACKENDS.items())}
FINDINGS = [remark(name, holds) for name, holds in REPLACED.items()]
