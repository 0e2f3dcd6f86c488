"""The placement that keeps the most on the GPU, and the longest context that fits.

These searches are traced, so that the page and Python cannot differ. Each round of a bisection
settles one binary digit.
"""

from __future__ import annotations

from collections.abc import Callable

from rooflab.formula import Num, Sym, at, ceil, const, maximum, minimum, or_else, where
from rooflab.physics.local import memory
from rooflab.physics.local.inputs import AUTO, RUN
from rooflab.physics.local.machine import CPU_ONLY, ON_MLX, UNIFIED
from rooflab.physics.local.memory import CELL_MULTIPLE
from rooflab.physics.system.inputs import CONTEXT, DEPTH, MAX_CONTEXT, MAX_LAYERS, MODEL
from rooflab.physics.system.layout import HAS_EXPERTS

DEFAULT_UBATCH = 512
LARGE_UBATCH = 2048
"""MLX's default. In llama.cpp it spreads each copy of experts from RAM over more tokens."""


def _largest(holds: Callable[[Sym], Sym], high: Sym, bound: int) -> Sym:
    """The largest whole number up to `high` for which `holds`, as it does for all below; or 0."""
    best = const(0)
    for digit in reversed(range(bound.bit_length())):
        tried = best + 2**digit
        best = where((tried <= high) & holds(tried), tried, best)
    return best


_GPU_LAYERS, _MOE_LAYERS, _UBATCH = (
    RUN[name].value for name in ("gpu_layers", "cpu_moe_layers", "ubatch")
)
_MOVES = ~(ON_MLX | CPU_ONLY)
_EXPERT_MOVES = where(_MOVES & HAS_EXPERTS & _MOE_LAYERS.eq(AUTO), DEPTH, 0)
_LAYER_MOVES = where(_MOVES & _GPU_LAYERS.eq(AUTO), DEPTH + 1, 0)
_ALL_MOVES = _EXPERT_MOVES + _LAYER_MOVES


def _after(moves: Num) -> dict[str, Sym]:
    """Experts go to RAM first, a layer at a time, since a token reads few of them. Then layers."""
    chosen = DEPTH + 1 - maximum(0, moves - _EXPERT_MOVES)
    return {
        "gpu_layers": where(
            CPU_ONLY, 0, where(_GPU_LAYERS.eq(AUTO), chosen, minimum(_GPU_LAYERS, DEPTH + 1))
        ),
        "cpu_moe_layers": where(
            HAS_EXPERTS & _MOVES,
            minimum(where(_MOE_LAYERS.eq(AUTO), moves, _MOE_LAYERS), DEPTH),
            0,
        ),
    }


def _gpu_fits(moves: Num, **others: Num) -> Sym:
    return at(memory.GPU_FITS, **_after(moves), **others)


_copies_experts = (
    ~UNIFIED
    & _EXPERT_MOVES
    & ~_gpu_fits(0, ubatch=DEFAULT_UBATCH)
    & _gpu_fits(_EXPERT_MOVES, ubatch=LARGE_UBATCH)
)
_CHOSEN_UBATCH = or_else(_UBATCH, where(ON_MLX | _copies_experts, LARGE_UBATCH, DEFAULT_UBATCH))
_MOVES_NEEDED = where(
    _gpu_fits(0),
    0,
    _largest(lambda moves: ~_gpu_fits(moves - 1), _ALL_MOVES, 2 * MAX_LAYERS + 1),
)
_RESOLVED = {"ubatch": _CHOSEN_UBATCH, **_after(at(_MOVES_NEEDED, ubatch=_CHOSEN_UBATCH))}
_SERVED_CONTEXT = minimum(CONTEXT, MODEL["max_context"].value)
PLACEMENT = {
    "context": _SERVED_CONTEXT,
    "asked_context": CONTEXT,
    **{name: at(value, context=_SERVED_CONTEXT) for name, value in _RESOLVED.items()},
}
"""The settings with Auto resolved, and the context capped as the server caps it.

Every other output needs them bound to these values.
"""


def _longest(fits: Sym) -> Sym:
    most = minimum(MODEL["max_context"].value, MAX_CONTEXT)
    steps = _largest(
        lambda steps: at(fits, context=CELL_MULTIPLE * steps),
        ceil(most / CELL_MULTIPLE),
        MAX_CONTEXT // CELL_MULTIPLE,
    )
    return where(at(fits, context=most), most, CELL_MULTIPLE * steps)


MAX_CONTEXT_HERE = _longest(memory.FITS)
"""With the placement as it is bound, up to the context that the model was made for."""
MAX_CONTEXT_ANYWHERE = _longest(at(memory.FITS, **_RESOLVED))
"""With as much moved to RAM as each context needs."""

_MOST_GIB = 2**14 - 1
MEMORY_NEEDED = 1 + _largest(lambda gib: ~at(memory.FITS, memory=gib), const(_MOST_GIB), _MOST_GIB)
"""The fewest whole GiB, of each card or of unified memory, that hold the placement as bound."""
