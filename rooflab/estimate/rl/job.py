"""A whole RL job: many iterations."""

from __future__ import annotations

from dataclasses import dataclass
from typing import ClassVar

from rooflab.estimate.fields import option, traced
from rooflab.estimate.job import forget_unknown_cost
from rooflab.estimate.rl.result import Iteration
from rooflab.physics.rl.iteration import COUNTS, HEADLINE
from rooflab.physics.system.price import PRICE, PRICE_IS_EXAMPLE
from rooflab.physics.training import job

OPTIONS = {"iterations": job.ITERATIONS, **job.RUNNING}
_TOTALS = job.totals(job.ITERATIONS.value, HEADLINE["iteration_s"], COUNTS["gpus"])


@dataclass(frozen=True, kw_only=True)
class RlJob(Iteration):
    """The answer of `rl` where `iterations` are given."""

    iterations: int = option(job.ITERATIONS)
    total_s: float = traced(_TOTALS["total_s"])
    gpu_hours: float = traced(_TOTALS["gpu_hours"])
    price: float = traced(PRICE)
    cost: float = traced(_TOTALS["cost"])
    price_is_example: bool = traced(PRICE_IS_EXAMPLE)

    _EXPLAINED: ClassVar = {**Iteration._EXPLAINED, **_TOTALS}

    def __post_init__(self) -> None:
        super().__post_init__()
        forget_unknown_cost(self)
