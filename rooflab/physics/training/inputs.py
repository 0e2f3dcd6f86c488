"""What a person chooses for a training step."""

from __future__ import annotations

from rooflab.formula import Sym, named, variable, where
from rooflab.physics.system.formats import RECIPES
from rooflab.physics.system.inputs import MAX_CONTEXT, Input, choice

MAX_GPUS = 2**17
USUAL_GPUS = 64
"""The number of GPUs where a layout is given without one."""
FRAMEWORKS = ("megatron", "torchtitan")
PRECISIONS = tuple(RECIPES)
CP_MODES = ("auto", "ring", "all_gather", "ulysses")
RECOMPUTE = ("auto", "none", "selective", "full")


class Option(Input):
    """An input of training.

    Its variable has a prefix, since the blocks read inference's `tp` too.
    """

    @property
    def value(self) -> Sym:
        return variable(f"train_{self.name}")


def _choice(name: str, *choices: str, segmented: bool = False) -> Option:
    return Option(name, choices[0], choices=choices, segmented=segmented)


AXES = {
    name: Option(name, 0, low=0, high=high)
    for name, high in (
        ("tp", 1024),
        ("pp", 256),
        ("vpp", 256),
        ("cp", 1024),
        ("ep", 4096),
        ("etp", 1024),
        ("fsdp", MAX_GPUS),
    )
}
"""The axes of a layout. 0 means "not given". If none is given, the fastest that fits is chosen."""

TRAINING: dict[str, Input] = {
    entry.name: entry
    for entry in (
        _choice("framework", *FRAMEWORKS, segmented=True),
        Option("gpus", USUAL_GPUS, high=MAX_GPUS, slider=(1, 1024)),
        Option("seq", 8192, high=MAX_CONTEXT, unit="tokens", slider=(512, 2**18)),
        Option("micro_batch", 1, high=4096, unit="sequences", slider=(1, 32)),
        Option("global_batch", 0, low=0, high=2**24, unit="sequences"),
        *AXES.values(),
        _choice("precision", *PRECISIONS),
        _choice("recompute", *RECOMPUTE),
        _choice("tuning", "full", "lora", segmented=True),
        Option("lora_rank", 16, high=4096),
        _choice("base_weights", "stored", "bf16"),
        _choice("optimizer", "distributed", "replicated"),
        _choice("gradients", "fp32", "bf16"),
        _choice("cp_mode", *CP_MODES),
        _choice("tp_overlap", "auto", "on", "off"),
        _choice("ep_overlap", "off", "on"),
        Option("loss_chunks", 1, high=4096),
        Option("mtp_layers", 0, low=0, high=16),
        Option("routing_skew", 0, low=0, high=3, whole=False, slider=(0, 1.5, 0.05)),
        Option("software_age", 0, low=0, high=24, whole=False, slider=(0, 24, 1)),
        Option("power_share", 1, low=0.2, high=1, whole=False),
    )
}

FREE_LAYOUTS = choice("free_layouts", "none", "trainer", "rollout", "both")
"""Given layouts that apply only to the answer, and not to what it is compared with.

A copied link or command can therefore name the layout that Auto chose, and still give the same
tables.
"""


def given(name: str) -> Sym:
    return TRAINING[name].value


def chosen(name: str, value: str) -> Sym:
    return TRAINING[name].equals(value)


TITAN = chosen("framework", "torchtitan")
GRADIENT_BYTES = named("bytes_per_gradient", where(chosen("gradients", "bf16"), 2, 4), "B")
LORA = chosen("tuning", "lora")
