"""The figures that set a training step beside an inference step, each for one GPU."""

from __future__ import annotations

from rooflab.formula import Sym, named
from rooflab.physics.inference import phases
from rooflab.physics.system.formats import PEAK_BF16
from rooflab.physics.training import figures, step


def _rates(flops: Sym, hbm_bytes: Sym, step_s: Sym) -> dict[str, Sym]:
    return {
        "intensity": flops / hbm_bytes,
        "flops_per_s": flops / step_s,
        "peak_share": flops / step_s / PEAK_BF16,
    }


_flops = figures.figure(step.summed(step.PASSES, lambda x: x.times(x.work.flops), "FLOP"))
_bytes = figures.figure(step.summed(step.PASSES, lambda x: x.times(x.work.hbm_bytes), "B"))

TRAINING = _rates(
    named("executed_flops", _flops, "FLOP"), named("moved_bytes", _bytes, "B"), figures.STEP_S
)
"""These rates count all the arithmetic that runs. Unlike MFU, they include recomputation."""
INFERENCE = _rates(*(phases.HEADLINE[name] for name in ("flops", "hbm_bytes", "step_s")))
