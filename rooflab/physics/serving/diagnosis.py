"""What a deployment is judged by, and how large a gain must be to be more than our error."""

from rooflab.formula import const, maximum, minimum, named, variable, where
from rooflab.physics.inference import engine_limits, phases, startup
from rooflab.physics.inference.chunking import CHUNK
from rooflab.physics.serving import benchmark
from rooflab.physics.serving.benchmark import CONCURRENCY, HEADLINE, MIXES_PREFILL, OUTPUT, PROMPT
from rooflab.physics.system import uncertainty
from rooflab.physics.system.engine_defaults import GIB

OFFLOAD_S = named("offload_s", variable("offloaded_bytes") / variable("pcie_bytes_per_s"), "s")
"""Weights that are kept in host memory cross PCIe in every step."""
TPOT_S = HEADLINE["tpot_s"] + OFFLOAD_S
TTFT_S = HEADLINE["ttft_s"] + OFFLOAD_S * (1 + OUTPUT * (CONCURRENCY / benchmark.RUNNING - 1))
_LATENCY_S = TTFT_S + maximum(0, OUTPUT - 1) * TPOT_S

_prompt_share = where(MIXES_PREFILL, minimum(1, CHUNK / PROMPT), 1)
PAUSE_S = where(
    benchmark.RUNNING > 1,
    _prompt_share * HEADLINE["prefill_s"] + HEADLINE["decode_step_s"],
    HEADLINE["decode_step_s"],
)
"""The longest wait between two tokens: a step with a chunk in it, or another's whole prompt."""

FIGURES = {
    "tokens_per_s": variable("all_clients") * OUTPUT / _LATENCY_S,
    "tpot_s": TPOT_S,
    "ttft_s": TTFT_S,
    "pause_s": PAUSE_S,
    "running": benchmark.RUNNING,
    "max_running": HEADLINE["max_running"],
}
"""Throughput is of all the replicas. Each client waits for its answer, so it follows latency."""

START = {
    **startup.FIGURES,
    "valid": ~phases.REFUSED,
    "supported": engine_limits.SUPPORTED,
}
MEMORY_ERROR_BYTES = GIB
"""Nine start-up logs in ten are within this of the estimate."""

_low, _high = uncertainty.time_range(
    uncertainty.RANGES.index("time_per_token"), const(1), const(0), wide=0
)
CLEAR_GAIN = _high - 1
"""A change must gain more than this, which is the width of the estimate's range above it."""
RANGE_FACTORS = {
    f"{name}.{end}": seconds / benchmark.on_basis(figure, "modeled")
    for name, figure in (("tpot_s", benchmark.TPOT_S), ("ttft_s", benchmark.TTFT_S))
    for end, seconds in zip(("low", "high"), benchmark.RANGES[name], strict=True)
}
"""The ends of each time's 80% range, as multiples of the estimate."""
