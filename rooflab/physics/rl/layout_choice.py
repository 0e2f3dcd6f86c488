"""The criteria for choosing the trainer's layout, the rollout's layout and the split of GPUs."""

from __future__ import annotations

from rooflab.formula import at, const, maximum, total, variable, where
from rooflab.physics.inference import engine_limits, phases
from rooflab.physics.rl import lengths, pools, rollout, trainer
from rooflab.physics.system.layout import DCP, DP, EP, GPUS, PP
from rooflab.physics.training import layout_choice

MIN_TOKENS_PER_CP_RANK = 4096
"""An update has many micro-batches, so CP is worth less than in `train`."""
MIN_SAVING = 0.01
"""An axis besides TP has to save this share of the rollout to be worth using."""

TRAINER = {
    **layout_choice.criteria(
        trainer.BUSY_S + trainer.OFFLOAD_S,
        trainer.UPDATES * trainer.in_step(layout_choice.PIPELINE_S),
        trainer.at_longest,
    ),
    "limit_cp": maximum(1, (rollout.PROMPT + lengths.CAP) / MIN_TOKENS_PER_CP_RANK),
    "limit_cp_of": const(2**12),  # sequences are packed to suit any CP, so keep to powers of two
}

FITS = 3
"""The lowest grade of a rollout layout that fits."""
_weight = 1 + MIN_SAVING * total(size > 1 for size in (DP, EP, DCP, PP))
_supported = at(engine_limits.SUPPORTED, lacks_mtp=0)  # no layout mends that
ROLLOUT = {
    "valid": ~phases.REFUSED,
    # A layout that the engine supports comes first, and a pipeline only if nothing else fits.
    "priority": where(
        rollout.FITS,
        FITS + 2 * _supported + PP.eq(1),
        _supported,
    ),
    "cost": where(variable("priority") < FITS, 1 / GPUS, layout_choice.modeled(rollout.ROLLOUT_S))
    * _weight,
}
"""If no layout fits, the one with the most GPUs counts as the nearest."""

SPLIT_PRIORITY = trainer.FITS * (1 + rollout.FITS * (1 + trainer.HAS_HEADROOM))
OPEN_SPLIT_STEP = at(pools.SPLIT_STEP, tp=1, dp=1, pp=1)
"""The step between splits, where each split chooses its own rollout layout."""
