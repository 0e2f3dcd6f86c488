"""Whether a training option can change the answer, so that a control without effect can say so."""

from rooflab.physics.system.layout import HAS_EXPERTS
from rooflab.physics.training.checkpoint import FOUR_BITS
from rooflab.physics.training.figures import fact
from rooflab.physics.training.inputs import LORA, TITAN, given
from rooflab.physics.training.layout import CP, EP, ETP, PP, SHARDS, TP, VPP

MATTERS = {
    # An axis that breaks a rule stays open, so that it can be put back.
    "vpp": (PP > 1) | (VPP > 1),
    "ep": HAS_EXPERTS | (EP > 1),
    "etp": HAS_EXPERTS | (ETP > 1),
    "lora_rank": LORA,
    "base_weights": fact(FOUR_BITS),
    "optimizer": ~TITAN & SHARDS.eq(1),
    "cp_mode": CP > 1,
    "tp_overlap": TP > 1,
    "ep_overlap": EP > 1,
    "routing_skew": EP > 1,
    "software_age": HAS_EXPERTS,
}
# One of these can move an automatic layout to where it has no effect, and must then stay open.
_OF_THE_LAYOUT = ("optimizer", "cp_mode", "tp_overlap", "ep_overlap", "routing_skew")
MATTERS |= {name: MATTERS[name] | given(name) for name in _OF_THE_LAYOUT}
