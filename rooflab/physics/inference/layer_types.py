"""A step's time by the type of layer that spends it, for setting models side by side."""

from __future__ import annotations

from rooflab.formula import Sym, maximum, named, over, total
from rooflab.physics.blocks import KINDS
from rooflab.physics.inference.phases import STEP_S
from rooflab.physics.inference.roofline import MODULES
from rooflab.physics.inference.size import SIZE

TYPES = ("attention", "linear_attention", "indexer", "experts", "mlp")
"""Each type is named and coloured after the kernel class that is typical of it."""


def _type_of(kind: str) -> str:
    block = KINDS[kind]
    marks = {block.kernel_class} if block.role == "attention" else set()
    marks |= {k.kernel_class for k in block.kernels} & {"linear_attention", "experts"}
    return next((name for name in TYPES if name in marks), block.role)


TYPE_OF = {kind: _type_of(kind) for kind in MODULES}


def _seconds(kinds: list[str]) -> Sym:
    return total(over(kind, named(kind, MODULES[kind]["seconds"], "s")) for kind in kinds)


ATTENTION_S, MLP_S = (
    _seconds([kind for kind in MODULES if KINDS[kind].role == role])
    for role in ("attention", "mlp")
)
SPLIT = {
    **{name: _seconds([kind for kind in MODULES if TYPE_OF[kind] == name]) for name in TYPES},
    "overhead": maximum(0, STEP_S - ATTENTION_S - MLP_S),
}
"""`overhead` is all the rest: embedding, head, residual streams, collectives and the engine."""

FIGURES = {
    "step_s": STEP_S,
    "attention_s": ATTENTION_S,
    "mlp_s": MLP_S,
    "cache_bytes": SIZE["kv_bytes_per_sequence"] + SIZE["state_bytes_per_sequence"],
    **{name: SIZE[name] for name in ("total_params", "active_params", "kv_bytes_per_token")},
}
