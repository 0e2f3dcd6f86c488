"""What a server needs on a GPU besides its cache, whichever engine it is."""

from __future__ import annotations

from rooflab.formula import Num, Sym, ceil, lookup, maximum, minimum, named, over, variable, where
from rooflab.physics.blocks import KINDS
from rooflab.physics.inference.stages import STAGE, WHOLE_MODEL, over_layers
from rooflab.physics.inference.step import STREAM_WIDTH
from rooflab.physics.kernels.family import Parameter
from rooflab.physics.system.architectures import ON_PCIE
from rooflab.physics.system.engine_defaults import CAPACITY, GIB, GRAPH_CAP, MIB
from rooflab.physics.system.formats import BF16_BYTES, FP32_BYTES, PEAK_FP8
from rooflab.physics.system.inputs import DEPTH, HIDDEN, VOCAB
from rooflab.physics.system.layout import ALL_TO_ALL, PP, STAGE_GPUS, TP

PARAMETERS = {
    "driver_bytes": Parameter(0.5 * GIB, 0.2 * GIB, GIB, "B"),
    "context_bytes": Parameter(0.5 * GIB, 0.2 * GIB, 1.5 * GIB, "B"),
    "nccl_bytes": Parameter(GIB, 0.1 * GIB, 3 * GIB, "B"),
    "library_bytes": Parameter(0.25 * GIB, 0.02 * GIB, GIB, "B"),
    "all_reduce_bytes": Parameter(1.5 * GIB, 0.1 * GIB, 4 * GIB, "B"),
    "activation_factor": Parameter(1, 1, 3),
    # A BF16 logit and three FP32 copies; a sort adds values, 64-bit indices and sums.
    "logit_bytes": Parameter(14, 6, 30, "B"),
    "sorted_logit_bytes": Parameter(36, 14, 60, "B"),
}
"""The constants that are fitted on engines' start-up logs."""


def _fitted(name: str) -> Sym:
    return named(name, lookup(f"capacity.{name}", variable("capacity_set")), PARAMETERS[name].unit)


MODEL_WEIGHTS = named("weights_bytes", over_layers(lambda block: block.weight_bytes, "B"), "B")
"""The text model's weights on one GPU, as the checkpoint holds them."""
_PADDING = named("padding_bytes", over_layers(lambda block: block.padding_bytes), "B")
_VISION_TOWER = named("vision_bytes", BF16_BYTES * variable("vision_params") / TP, "B")
LOADED_WEIGHTS = named("loaded_weights", MODEL_WEIGHTS + _PADDING + _VISION_TOWER, "B")

VISIBLE_BYTES = named("visible_bytes", CAPACITY - _fitted("driver_bytes"), "B")
"""The memory that CUDA reports as the total."""
FREE_BEFORE_LOADING = named(
    "free_before_loading",
    VISIBLE_BYTES - _fitted("context_bytes") - where(STAGE_GPUS > 1, _fitted("nccl_bytes"), 0),
    "B",
)

# The fused all-reduce kernels that take these buffers need a switch, and Hopper or later.
_fuses = variable("all_reduce_workspace") & (STAGE_GPUS > 1) & ~ON_PCIE & (PEAK_FP8 > 0)
_workspace = _fitted("library_bytes") + where(_fuses, _fitted("all_reduce_bytes"), 0)
WORKSPACE = named(
    "workspace_bytes",
    maximum(_workspace, variable("runtime_mib") * MIB - (CAPACITY - FREE_BEFORE_LOADING))
    + where(ALL_TO_ALL, variable("hold_a2a_mib") * MIB, 0),
    "B",
)
"""The buffers that kernel libraries and communication take after the weights are loaded."""

_widest = maximum(*(over(kind, block.scratch_per_token, "max") for kind, block in KINDS.items()))
_BYTES_PER_TOKEN = named("bytes_per_token", 2 * BF16_BYTES * (STREAM_WIDTH + HIDDEN) + _widest, "B")
_STAGE_SAMPLES = STAGE.eq(WHOLE_MODEL) | STAGE.eq(PP - 1)
_trial_logit = where(
    variable("sampler_sorts"), _fitted("sorted_logit_bytes"), _fitted("logit_bytes")
)
_BYTES_PER_LOGIT = where(variable("profiles_sampler"), _trial_logit, BF16_BYTES + FP32_BYTES)


def peak_activations(tokens: Num, sampled: Num) -> Sym:
    """The activation peak of the largest step, which is in its widest layer or in the sampler."""
    tokens = maximum(tokens, sampled)
    layer = named("layer_peak_bytes", _fitted("activation_factor") * tokens * _BYTES_PER_TOKEN, "B")
    logits = _BYTES_PER_LOGIT * VOCAB * sampled + 2 * BF16_BYTES * HIDDEN * tokens
    sampler = named("sampler_bytes", where(_STAGE_SAMPLES, logits, 0), "B")
    return named("activation_bytes", maximum(layer, sampler), "B")


def graphs(sequences: Sym) -> Sym:
    """The memory for the CUDA graphs of a server that runs up to that many sequences per rank.

    Sizes are 8 apart up to 256, and then 16. A vLLM start-up log of an 80-layer model itemises
    28 MiB for each size, and a few hundred for the first capture.
    """
    largest_graph = where(
        variable("graphs_follow_limit"), sequences, minimum(2 * sequences, GRAPH_CAP, 1024)
    )
    sizes = named(
        "captured_sizes", 3 + minimum(largest_graph, 256) / 8 + maximum(0, largest_graph - 256) / 16
    )
    return named("graph_bytes", (200 + 28 / 80 * ceil(DEPTH / PP) * sizes) * MIB, "B")


def margin(peak_bytes: Sym) -> Sym:
    """What vLLM leaves free for fragmentation and larger steps, when it takes all that it can."""
    least = where(variable("on_amd"), 3, 1) * GIB  # ROCm maps scratch outside the allocator
    return named("margin_bytes", maximum(least, 0.75 * peak_bytes), "B")
