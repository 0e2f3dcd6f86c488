"""The numbers that a framework's command is written from."""

from rooflab.formula import ceil, field, maximum, over, variable, where
from rooflab.physics.inference.size import SIZE
from rooflab.physics.system.formats import PEAK_FP4
from rooflab.physics.system.inputs import DEPTH, MODEL
from rooflab.physics.system.rules import indivisible
from rooflab.physics.training import search
from rooflab.physics.training.checkpoint import STAYS_QUANTISED
from rooflab.physics.training.layout import GLOBAL_BATCH, GPUS, MICRO_BATCH, SEQ

_per_node = maximum(
    1, *(where((variable("node_gpus") < n) | indivisible(GPUS, n), 0, n) for n in range(2, 17))
)

FACTS = {
    **search.LAUNCH,
    "nodes": ceil(GPUS / _per_node),
    "gpus_per_node": _per_node,
    "micro_batch_tokens": MICRO_BATCH * SEQ,
    "step_tokens": GLOBAL_BATCH * SEQ,
    "before_blackwell": PEAK_FP4.eq(0) | variable("on_mesh"),
    "past_limit": SEQ > MODEL["max_context"].value,
    "frozen_in_four_bits": STAYS_QUANTISED,
    "depth": DEPTH,
    "params": SIZE["total_params"],
    **{f"has_{kind}": over(kind, 1, "max") for kind in ("gqa", "mla", "mlp", "gdn", "kda")},
    "has_window": over("gqa", field("window") > 0, "max"),
    "has_shared_expert": over("moe", field("shared_width") > 0, "max"),
}
