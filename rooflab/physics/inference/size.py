"""A model's size: its parameters, and the cache that one sequence needs, before any sharding."""

from rooflab.formula import Sym, at
from rooflab.physics.inference.footprint import MODEL_WEIGHTS
from rooflab.physics.inference.memory import KV_PER_SEQ, STATE_PER_SEQ
from rooflab.physics.inference.stages import WHOLE_MODEL, over_layers


def unsharded(value: Sym) -> Sym:
    return at(value, tp=1, dp=1, ep=1, dcp=1, pp=1, stage=WHOLE_MODEL, tables=0, transport=0)


_PARAMS = over_layers(lambda block: block.params, "params")
SIZE = {
    name: unsharded(at(value, peak_fp4=1))  # as shipped, whatever the GPU can hold
    for name, value in {
        "total_params": _PARAMS,
        "active_params": over_layers(lambda block: block.params - block.inactive_params, "params"),
        "weights_bytes": MODEL_WEIGHTS,
        "bits_per_weight": 8 * MODEL_WEIGHTS / _PARAMS,
        "kv_bytes_per_token": over_layers(lambda block: block.cache_per_token, "B"),
        "kv_bytes_per_sequence": KV_PER_SEQ,
        "state_bytes_per_sequence": STATE_PER_SEQ,
    }.items()
}
