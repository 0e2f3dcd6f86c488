"""Whether an option can change the answer, so that a control without effect can say so."""

from rooflab.formula import maximum, over, variable
from rooflab.physics.blocks import KINDS
from rooflab.physics.inference import speculation
from rooflab.physics.inference.size import SIZE
from rooflab.physics.system.layout import ALL_TO_ALL, EP, HAS_EXPERTS, STAGE_GPUS

_HAS_TAIL = maximum(*(over(kind, b.dims["prefill_tail"].value, "max") for kind, b in KINDS.items()))

MATTERS = {
    "expert_weights": HAS_EXPERTS,
    "state": SIZE["state_bytes_per_sequence"],
    "transport": (EP > 1) & EP.eq(STAGE_GPUS),
    "overlap": ALL_TO_ALL,
    "tables": over("lookup_table", 1, "max"),
    "replay": variable("phase") & _HAS_TAIL,
    **speculation.MATTERS,
}
