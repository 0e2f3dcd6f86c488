"""Why a change between two training configurations leaves something as it was."""

from __future__ import annotations

from rooflab.formula import variable
from rooflab.physics.inference.no_effect import Reason
from rooflab.physics.system.layout import DOMAIN_GPUS
from rooflab.physics.system.levels import BASES
from rooflab.physics.training.figures import SETTINGS, STEP_S
from rooflab.physics.training.layout import GPUS

_STEP = (STEP_S,)
_UNFITTED = ~variable("basis").eq(list(BASES).index("modeled"))
_FITTED_ONLY = ("train_power_share", "train_software_age", "train_routing_skew")

REASONS = [
    Reason("same_recompute", ("train_recompute",), same=(SETTINGS["recompute"],)),
    Reason("same_overlap", ("train_tp_overlap",), same=(SETTINGS["tp_overlap"],)),
    Reason("only_logits", ("train_loss_chunks",), same=_STEP),
    Reason("only_modeled", _FITTED_ONLY, _UNFITTED, _STEP),
    Reason("one_domain", ("nic_bytes_per_s",), GPUS <= DOMAIN_GPUS, _STEP, values={"gpus": GPUS}),
    Reason("idle_peak", ("peak_bf16", "peak_fp8", "peak_fp4", "peak_fp32"), same=_STEP),
    Reason("only_capacity", ("memory_bytes",), same=_STEP),
    Reason("only_limit", ("max_context",), same=_STEP),
]
