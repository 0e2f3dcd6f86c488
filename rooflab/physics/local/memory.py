"""The memory of the fullest GPU and of the host, at a given placement."""

from __future__ import annotations

from collections.abc import Callable

from rooflab.formula import (
    Frame,
    Num,
    Sym,
    at,
    ceil,
    field,
    floor,
    largest,
    maximum,
    minimum,
    mix,
    named,
    over,
    total,
    variable,
    where,
)
from rooflab.physics.blocks import KINDS, Block, Trait, max_over_blocks
from rooflab.physics.local import layers, machine
from rooflab.physics.local.inputs import MAX_GPUS
from rooflab.physics.local.machine import CACHE_CODE, CPU_ONLY, FLASH_ATTENTION, GPUS, MIB, ON_MLX
from rooflab.physics.local.schedule import UBATCH
from rooflab.physics.system import formats
from rooflab.physics.system.formats import BF16_BYTES, FP32_BYTES
from rooflab.physics.system.inputs import BATCH, CONTEXT, DEPTH, HIDDEN, VOCAB

CELL_MULTIPLE = 256
"""The cache is allocated whole, in multiples of this many tokens."""


def _rounded_up(tokens: Sym) -> Sym:
    return CELL_MULTIPLE * ceil(tokens / CELL_MULTIPLE)


CELLS = named("cells", _rounded_up(CONTEXT))
# llama.cpp keeps a short cache for windows only in models that also have layers without one.
_KEEPS_WINDOWS = max_over_blocks(Trait.KV_HEADS, field("window").eq(0))


def _cache_bytes(block: Block) -> Sym:
    if not block.traits & Trait.KV_HEADS:
        return BATCH * at(block.cache_bytes, context=CELLS, kv=CACHE_CODE)
    window = field("window")
    cells = where(window & _KEEPS_WINDOWS, minimum(CELLS, _rounded_up(window + UBATCH)), CELLS)
    return BATCH * cells * at(block.cache_bytes, context=1, kv=CACHE_CODE)


def _expert_weights(block: Block) -> Num:
    routed = block.routed
    return routed.experts * (2 + routed.gated) * routed.d_model * routed.width if routed else 0


def _expert_bytes(block: Block) -> Num:
    routed = block.routed
    return _expert_weights(block) * formats.bytes_per_weight(routed.weight_format) if routed else 0


def _over_blocks(value: Callable[[Block], Num]) -> Sym:
    return total(over(kind, value(block)) for kind, block in KINDS.items())


def _head_copy(block: Block) -> Num:
    """llama.cpp leaves a tied embedding in RAM, and gives the GPU a copy of it as the head."""
    if not block.traits & Trait.LM_HEAD:
        return 0
    return where(field("tied") & ~ON_MLX, VOCAB * HIDDEN * field("lm_head_bits") / 8, 0)


def _table_in_ram(block: Block) -> Num:
    """llama.cpp keeps tables of per-layer embeddings in RAM, as it does the input embedding."""
    if not block.traits & Trait.LOOKUP_TABLE:
        return 0
    return where(ON_MLX, 0, block.inactive_params * field("table_bits") / 8)


def _weights_in(start: Num = layers.FIRST_ON_GPU, stop: Num = DEPTH + 1) -> Sym:
    return _over_blocks(
        lambda block: (
            layers.on_gpu(block, start, stop)
            * (block.weight_bytes - _expert_bytes(block) - _table_in_ram(block) + _head_copy(block))
            + layers.on_gpu(block, start, stop, experts=True) * _expert_bytes(block)
        )
    )


def _kv_in(start: Num = layers.FIRST_ON_GPU, stop: Num = DEPTH + 1) -> Sym:
    return _over_blocks(lambda block: layers.on_gpu(block, start, stop) * _cache_bytes(block))


def _state_in(start: Num = layers.FIRST_ON_GPU, stop: Num = DEPTH + 1) -> Sym:
    return BATCH * _over_blocks(lambda b: layers.on_gpu(b, start, stop) * b.state_bytes)


_tensor_bytes = _over_blocks(lambda block: layers.ALL * block.weight_bytes)
FILE_BYTES = named("file_bytes", floor(_tensor_bytes + 0.5), "B")
"""The bytes of the file's tensors."""
PARAMS = _over_blocks(lambda block: layers.ALL * block.params)
ACTIVE_PARAMS = _over_blocks(lambda block: layers.ALL * (block.params - block.inactive_params))
EXPERT_PARAMS = _over_blocks(lambda block: layers.ALL * _expert_weights(block))
EXPERT_BYTES = _over_blocks(lambda block: layers.ALL * _expert_bytes(block))
BITS_PER_WEIGHT = 8 * FILE_BYTES / named("total_params", PARAMS, "params")
KV_BYTES = named("all_kv_bytes", _kv_in(start=0), "B")
_STATE_BYTES = named("all_state_bytes", _state_in(start=0), "B")

_rows = minimum(UBATCH, BATCH * CELLS)
_widest = maximum(*(over(kind, block.scratch_per_token, "max") for kind, block in KINDS.items()))
_heads = max_over_blocks(Trait.SOFTMAX_MIXER, field("heads"))
_stream_bytes = FP32_BYTES * 4 * HIDDEN
# The mask is FP32, with an F16 copy for flash attention. Without that, each head has its scores.
_per_key = where(FLASH_ATTENTION, FP32_BYTES + BF16_BYTES, FP32_BYTES * (_heads + 1))
_layer_peak = named(
    "layer_peak_bytes",
    _rows
    * (
        _stream_bytes
        + where(
            ON_MLX,
            _widest,
            where(FLASH_ATTENTION, FP32_BYTES / BF16_BYTES * _widest, 0) + _per_key * CELLS,
        )
    ),
    "B",
)
_logits = named("logits_bytes", where(ON_MLX, 1, _rows) * FP32_BYTES * (VOCAB + HIDDEN), "B")
COMPUTE_BYTES = named("compute_buffer_bytes", maximum(_logits, _layer_peak), "B")
"""One buffer serves every step of a pass, so it is as large as the largest needs."""

FIT_MARGIN = 1024 * MIB
"""What llama.cpp's own `--fit` leaves free on a card. Unified memory has its usable share."""
_RESERVE = named("reserve_bytes", variable("runtime_bytes") + ~machine.UNIFIED * FIT_MARGIN, "B")


def _first_layer(gpu: Num) -> Sym:
    """Where a GPU's layers start, so that each holds about the same number of bytes.

    Layers whose experts are in RAM come first, and are lighter than the rest.
    """
    first = layers.FIRST_ON_GPU
    whole = minimum(DEPTH, maximum(first, layers.CPU_MOE_LAYERS))

    def held(start: Num, stop: Num) -> Sym:
        return total(part(start=start, stop=stop) for part in (_weights_in, _kv_in, _state_in))

    light, heavy = held(first, whole), held(whole, DEPTH)
    before = gpu * (light + heavy + held(DEPTH, DEPTH + 1)) / GPUS
    layer = where(
        before < light,
        first + (whole - first) * before / light,
        whole + where(heavy, (DEPTH - whole) * (before - light) / heavy, 0),
    )
    return where(gpu < GPUS, maximum(first, minimum(DEPTH, floor(layer + 0.5))), DEPTH + 1)


_GPU = variable("gpu_index")
_OF_ONE_GPU = {
    "start": where(GPUS > 1, _first_layer(_GPU), layers.FIRST_ON_GPU),
    "stop": where(GPUS > 1, _first_layer(_GPU + 1), DEPTH + 1),
}
_EACH_GPU = [(where(GPUS > index, 1, 0), Frame.of(gpu_index=index)) for index in range(MAX_GPUS)]
LAYERS_PER_GPU = [mix(_OF_ONE_GPU["stop"] - _OF_ONE_GPU["start"], [frame]) for frame in _EACH_GPU]
"""The command's `--tensor-split`. The head counts as a layer."""

_PARTS = {
    "weights_bytes": named("weights_bytes", _weights_in(**_OF_ONE_GPU), "B"),
    "kv_bytes": named("kv_bytes", _kv_in(**_OF_ONE_GPU), "B"),
    "state_bytes": named("state_bytes", _state_in(**_OF_ONE_GPU), "B"),
    "activation_bytes": where(CPU_ONLY, 0, COMPUTE_BYTES),
    "reserve_bytes": where(CPU_ONLY, 0, _RESERVE),
}
_used = total(_PARTS.values())
GPU_USED = named("used_bytes", where(GPUS > 1, largest(_used, _EACH_GPU), _used), "B")
_fullest = largest(where(_used >= GPU_USED, _GPU, 0), _EACH_GPU)
GPU_MEMORY = {
    **{name: where(GPUS > 1, at(x, gpu_index=_fullest), x) for name, x in _PARTS.items()},
    "used_bytes": GPU_USED,
    "capacity_bytes": machine.GPU_CAPACITY,
}

_copy_on_gpu = _over_blocks(lambda block: layers.on_gpu(block) * _head_copy(block))
_HOST_PARTS = {
    "weights_bytes": named("host_weights_bytes", FILE_BYTES + _copy_on_gpu - _weights_in(), "B"),
    "kv_bytes": named("host_kv_bytes", KV_BYTES - _kv_in(), "B"),
    "state_bytes": named("host_state_bytes", _STATE_BYTES - _state_in(), "B"),
    "activation_bytes": where(CPU_ONLY, COMPUTE_BYTES, 0),
    "reserve_bytes": machine.SYSTEM_BYTES,
}
HOST_USED = named("host_used_bytes", total(_HOST_PARTS.values()), "B")
HOST_CAPACITY = named(
    "host_capacity", machine.RAM - where(machine.UNIFIED, minimum(GPU_USED, machine.RAM), 0), "B"
)
HOST_MEMORY = {**_HOST_PARTS, "used_bytes": HOST_USED, "capacity_bytes": HOST_CAPACITY}

GPU_FITS = GPU_USED <= machine.GPU_CAPACITY
MLX_CANNOT_CACHE = (
    ON_MLX & machine.QUANTISED_CACHE & max_over_blocks(Trait.KV_HEADS, field("window"))
)
"""mlx-lm does not quantise the cache of a sliding window."""
FITS = GPU_FITS & (HOST_USED <= HOST_CAPACITY) & ~MLX_CANNOT_CACHE
