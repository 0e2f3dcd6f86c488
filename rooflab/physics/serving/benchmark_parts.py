"""The parts of a closed-loop benchmark's TPOT and TTFT, and its figures on every basis."""

from rooflab.formula import maximum, named
from rooflab.physics.serving import benchmark
from rooflab.physics.system.levels import BASES

MEAN_CONTEXT = benchmark.PROMPT + benchmark.OUTPUT / 2
"""The length of a sequence that is halfway through its answer."""

_DELAY_S = named(
    "delay_s", maximum(0, benchmark.TTFT_S - benchmark.PREFILL_S - benchmark.QUEUE_S), "s"
)

PARTS = {
    "tpot_s": {name: benchmark.HEADLINE[name] for name in ("decode_step_s", "stall_s")},
    "ttft_s": {
        "prefill_s": benchmark.HEADLINE["prefill_s"],
        "delay_s": benchmark.on_basis(_DELAY_S),
        "queue_s": benchmark.HEADLINE["queue_s"],
    },
}
"""The parts that each time adds up from, on the chosen basis."""

ON_BASIS = {
    basis: {
        "tpot_s": benchmark.on_basis(benchmark.TPOT_S, basis),
        "ttft_s": benchmark.on_basis(benchmark.TTFT_S, basis),
        "tokens_per_s_per_user": 1 / benchmark.on_basis(benchmark.TPOT_S, basis),
        "tokens_per_s_per_gpu": 1 / benchmark.on_basis(benchmark.GPU_S_PER_TOKEN, basis),
    }
    for basis in BASES
}
