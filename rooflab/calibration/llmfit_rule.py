"""The decode speed that llmfit (3f44fd3) gives, restated here to be scored on the same rows.

It is given rooflab's bandwidths and parameter counts. It has no rule for prefill, depth or batches.
"""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any

from rooflab.catalog.devices import ANY_CPU, Device, machines
from rooflab.catalog.model import ModelSpec

DENSE_EFFICIENCY = 0.55
_NOMINAL_BYTES = {"8": 1, "6": 0.75, "5": 0.625, "4": 0.5, "3": 0.375, "2": 0.25, "16": 2}
_STORED_BYTES = {"8": 1.05, "6": 0.8, "5": 0.68, "4": 0.58, "3": 0.48, "2": 0.37, "16": 2}
_BYTES_PER_SHARED_WEIGHT = 3.2
"""What it charges for each weight of a mixture of experts that is not a routed expert's."""
_EXPERTS_IN_RAM, _LAYERS_IN_RAM = 0.8, 0.5


def llmfit_speed(
    row: Mapping[str, Any], device: Device, model: ModelSpec, total: float, active: float
) -> float:
    """For one sequence on a GPU. `total` and `active` are the model's parameters."""
    bits = re.findall(r"\d+", row["quant"])[0]
    bandwidth, nominal = 1e9 * device.memory_gb_s, active * _NOMINAL_BYTES[bits]
    if row["cpu_moe_layers"]:
        ram = 1e9 * machines().devices[ANY_CPU].memory_gb_s
        return _EXPERTS_IN_RAM / (nominal / ram + nominal / (DENSE_EFFICIENCY * bandwidth))
    if row["gpu_layers"] or not model.has_experts:
        return DENSE_EFFICIENCY * bandwidth / nominal * (_LAYERS_IN_RAM if row["gpu_layers"] else 1)
    experts = next(item.fields for item in model.items if "experts" in item.fields)
    chosen = experts["top_k"] / experts["experts"]
    routed = (total - active) * chosen / (1 - chosen)
    read = routed * _STORED_BYTES[bits] + (active - routed) * _BYTES_PER_SHARED_WEIGHT
    # It slows a mixture of experts that fills over 60% of the memory.
    filled = total * _STORED_BYTES[bits] / (1e9 * device.memory_gib * row["gpus"])
    crowding = max(0.3, 1 - (filled - 0.6) * (1 - chosen)) if 0.6 <= filled <= 1 else 1
    return float(crowding * bandwidth / read)
