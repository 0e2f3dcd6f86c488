"""What a chart over sequence length and micro-batch needs at each point, on every basis."""

from __future__ import annotations

from rooflab.physics.system.levels import BASES
from rooflab.physics.training import figures, step

PLANES = {
    **{
        f"{basis}.{phase}": figures.figure(seconds, level)
        for basis, level in BASES.items()
        for phase, seconds in step.PHASE_S.items()
    },
    **{f"{basis}.rate": figures.TOKENS_PER_GPU / figures.BASIS_S[f"{basis}_s"] for basis in BASES},
    **dict(zip(("rate.low", "rate.high"), figures.RANGES["tokens_per_s_per_gpu"], strict=True)),
    "recompute": figures.SETTINGS["recompute"],
    "fits": figures.FITS,
    "refused": figures.REFUSED,
}
"""Rates are in tokens per second per GPU, which stay comparable when the global batch changes."""
