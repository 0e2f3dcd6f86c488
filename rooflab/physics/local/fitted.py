"""The fitted parameters of llama.cpp and MLX. None belongs to one device or to one model."""

from rooflab.formula import Sym, lookup, named, variable
from rooflab.physics.kernels.family import Parameter


def _share(start: float) -> Parameter:
    return Parameter(start, 0.002, 1)


def _cost(start: float, unit: str = "") -> Parameter:
    return Parameter(start, start / 300, start * 300, unit)


PARAMETERS = {
    # The time that each call takes however little it does.
    "call_floor": Parameter(5e-6, 1e-6, 1e-4, "s", prior_weight=2),
    "experts_floor": _cost(40e-6, "s"),
    "recurrent_floor": _cost(30e-6, "s"),
    "unfused_floor": _cost(10e-6, "s"),
    "pass_overhead": _cost(200e-6, "s"),
    # The shares of the bandwidth that streaming reaches.
    "weight_streaming": _share(0.88),
    "cache_streaming": _share(0.65),
    "value_streaming": _share(0.6),
    "core_rate": _cost(25e9, "B/s"),
    # Operations on the vector units: to unpack a weight, and to multiply it by one token.
    "unpack_float": Parameter(2, 0.1, 100, prior_weight=10),
    "unpack_plain": _cost(2),
    "unpack_k_quant": _cost(3),
    "unpack_low_bit": _cost(1),
    "unpack_codebook": _cost(5),
    "dot_flops": _cost(4),
    "repeated_share": _share(0.7),
    "overlap_sharpness": Parameter(2, 1, 8, prior_weight=8, common=True),
    # Matrix kernels.
    "matrix_efficiency": _share(0.75),
    "scale_flops": _cost(0.1),
    "unpack_share": _cost(0.03),
    "tile_rows": _cost(32),
    "operand_passes": _cost(2),
    "widening_bytes": _cost(0.3, "B"),
    "flop_energy": _cost(0.3e-12, "J"),
    "expert_rows": _cost(24),
    "expert_slowdown": _cost(1.2),
    "expert_s": _cost(1e-6, "s"),
    "routing_variance": Parameter(1, 0.05, 10, common=True),
    # Attention and recurrence.
    "attention_share": _share(0.5),
    "reread_bytes": _cost(0.001, "B"),
    "unfused_share": _share(0.6),
    "query_flops": _cost(4),
    "unfused_query_flops": _cost(8),
    "score_passes": _cost(5),
    "scan_flops": _cost(4),
    # Between devices.
    "link_efficiency": _share(0.7),
    "handoff_latency": _cost(50e-6, "s"),
    "serial_share": _share(0.08),
}


def fitted(name: str) -> Sym:
    """Its value for the backend and the architecture in use. A fit tries several sets at once."""
    keys = (variable("parameter_set"), variable("old_build"), variable("profile"))
    return named(name, lookup(f"local.{name}", *keys), PARAMETERS[name].unit)
