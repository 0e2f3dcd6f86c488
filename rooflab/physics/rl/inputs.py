"""What a person chooses for an RL iteration, besides the engine's and the trainer's options."""

from __future__ import annotations

from rooflab.formula import Sym, named, where
from rooflab.physics.system.inputs import MAX_BATCH, Input, choice
from rooflab.physics.training.inputs import FREE_LAYOUTS, MAX_GPUS

_LONGEST = 2**22

RL = {
    entry.name: entry
    for entry in (
        Input("gpus", 0, low=0, high=MAX_GPUS, slider=(1, 1024)),
        choice("placement", "colocated", "separate", segmented=True),
        choice("schedule", "sync", "one_step_off", segmented=True),
        Input("steps_off", 1, high=64),
        Input("rollout_gpus", 0, low=0, high=MAX_GPUS),
        Input("prompts", 512, high=2**16, slider=(8, 4096)),
        Input("samples", 8, high=1024, slider=(1, 64)),
        Input("prompt_tokens", 1024, high=_LONGEST, unit="tokens", slider=(128, 2**17)),
        Input("response_tokens", 4096, high=_LONGEST, unit="tokens", slider=(128, 2**16)),
        Input("response_spread", 0.8, low=0, high=3, whole=False, slider=(0, 2, 0.05)),
        Input("max_response", 16384, high=_LONGEST, unit="tokens", slider=(128, 2**17)),
        Input("mean_response", 0, low=0, high=_LONGEST, unit="tokens"),
        Input("rollout_batch", 0, low=0, high=MAX_BATCH, unit="sequences"),
        Input("logprob_passes", 2, low=0, high=8),
        Input("updates", 1, high=1024),
        choice("sync_method", "direct", "broadcast"),
        choice("rl_overheads", "fitted", "none"),
        FREE_LAYOUTS,
    )
}


def given(name: str) -> Sym:
    return RL[name].value


SEPARATE = RL["placement"].equals("separate")
OVERLAPPED = RL["schedule"].equals("one_step_off")
IN_FLIGHT = named("iterations_in_flight", where(OVERLAPPED, given("steps_off"), 1))
"""How many iterations' responses are generated together."""
