"""The criteria for choosing a serving benchmark's layout automatically."""

from rooflab.formula import at, minimum, or_else, where
from rooflab.physics.inference import speculation
from rooflab.physics.inference.auto_layout import LIMITS, Goal, memory_shortfall
from rooflab.physics.serving import benchmark
from rooflab.physics.system.inputs import SERVING

_most = SERVING["max_requests"].value
_wanted = minimum(benchmark.CONCURRENCY, or_else(_most, benchmark.CONCURRENCY))
_held = minimum(1, benchmark.HEADLINE["max_running"] / _wanted)
_one_request = benchmark.ISL + benchmark.OSL
BENCHMARK = Goal(
    LIMITS,
    where(
        benchmark.FITS,
        1 - _held,
        memory_shortfall(0, at(speculation.USED, batch=1, context=_one_request)),
    ),
    benchmark.on_basis(benchmark.GPU_S_PER_TOKEN, "modeled"),
)
"""A layout fits if it holds every client that may run. The fastest one has the most throughput."""
