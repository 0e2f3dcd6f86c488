"""What the searches for a training layout try. The training and RL pages get the same values."""

from __future__ import annotations

from dataclasses import dataclass

from rooflab.physics.training.inputs import USUAL_GPUS
from rooflab.physics.training.layout_choice import HAS_HEADROOM


@dataclass(frozen=True)
class Space:
    axes: tuple[str, ...] = ("tp", "cp", "ep", "etp", "pp", "vpp", "fsdp")
    """In the order of a layout's label."""
    max_axis_size: int = 2**12
    vpp_sizes: tuple[int, ...] = (1, 2, 3, 4, 5, 6, 8)
    micro_batches: tuple[int, ...] = (1, 2, 4, 8, 16)
    hsdp_group_gpus: tuple[int, ...] = (8, 64)
    """HSDP is tried over groups of these sizes, and over a scale-up domain."""
    gpu_counts: tuple[int, ...] = tuple(2**power for power in range(13))
    """Tried in turn where the number of GPUs is left open."""
    default_gpus: int = USUAL_GPUS
    interleaved_pipelines: int = 16
    """Auto tries virtual stages on this many of the most promising pipelines."""
    headroom_priority: int = HAS_HEADROOM
    """The lowest priority of a layout that leaves enough memory free."""


SPACE = Space()
