"""What an RL framework adds to the engine's and the trainer's own steps, fitted on whole runs."""

from __future__ import annotations

from rooflab.formula import Sym, lookup, named, variable, where
from rooflab.physics.inference.size import SIZE
from rooflab.physics.kernels.family import Parameter
from rooflab.physics.rl.inputs import RL, SEPARATE
from rooflab.physics.system.formats import BF16_BYTES
from rooflab.physics.system.layout import HAS_EXPERTS
from rooflab.physics.system.levels import BASES, BASIS_CHOSEN

PARAMETERS = {
    "rollout_pace": Parameter(1, 1, 4),
    "moe_trainer_pace": Parameter(1, 1, 6),
    "refit_rate": Parameter(100e9, 5e9, 2e12, "B/s"),
    "switch_rate": Parameter(50e9, 5e9, 2e12, "B/s"),
}
"""The fitted constants. Their tables are indexed by `rl_set`, which only a fit varies."""

MODELED = BASIS_CHOSEN[list(BASES).index("modeled")]
_COUNTED = MODELED & RL["rl_overheads"].equals("fitted")


def _fitted(name: str) -> Sym:
    return named(name, lookup(f"rl.{name}", variable("rl_set")), PARAMETERS[name].unit)


ROLLOUT_PACE = where(_COUNTED, _fitted("rollout_pace"), 1)
"""A rollout's time, as a multiple of the same steps on a tuned server."""
TRAINER_PACE = where(_COUNTED & HAS_EXPERTS, _fitted("moe_trainer_pace"), 1)
"""The trainer's time, as a multiple of the same steps in a pre-training benchmark."""

_master_bytes = named("bf16_model_bytes", BF16_BYTES * SIZE["total_params"], "B")
_switch_s = where(SEPARATE, 0, _master_bytes / _fitted("switch_rate"))
REFIT_S = named(
    "refit_s", where(_COUNTED, _master_bytes / _fitted("refit_rate") + _switch_s, 0), "s"
)
"""The weights are gathered, converted and loaded tensor by tensor, so more GPUs do not help.

On shared GPUs, each side also frees its memory for the other and builds it up again.
"""
