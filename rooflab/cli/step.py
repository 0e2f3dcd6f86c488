"""Prints one step: its waterfall, its blocks and its kernels."""

from __future__ import annotations

from collections import defaultdict
from typing import TYPE_CHECKING

from rooflab.cli.answer import print_waterfall
from rooflab.cli.output import print_table
from rooflab.text import quantity, say

if TYPE_CHECKING:
    from rooflab.estimate.inference import Inference
    from rooflab.estimate.local.run import LocalRun


def print_step(r: Inference | LocalRun) -> None:
    print_waterfall(r.waterfall, r.modeled_s)
    _print_blocks(r)
    _print_kernels(r)


def _layers(layers: str) -> str:
    return layers if len(layers) <= 24 else f"{layers[:23]}…"


def _print_blocks(r: Inference | LocalRun) -> None:
    seconds: dict[tuple[str, str], float] = defaultdict(float)
    for k in r.kernels:
        if k.block and k.kernel_class != "communication":
            seconds[k.block, k.layers] += k.seconds
    print_table(
        [say("cli.blocks"), *(say(f"column.{name}") for name in ("layers", "seconds", "share"))],
        (
            [block, _layers(layers), quantity(time, "s"), f"{time / r.step_s:.1%}"]
            for (block, layers), time in seconds.items()
        ),
        left=2,
    )


def _print_kernels(r: Inference | LocalRun) -> None:
    columns = (
        "kernel",
        "block",
        "layers",
        "bound",
        "calls",
        "flops",
        "hbm_bytes",
        "seconds",
        "share",
    )
    print_table(
        [say(f"column.{name}") for name in columns],
        (
            [
                k.name,
                k.block,
                _layers(k.layers),
                say(f"resource.{k.bound}"),
                quantity(k.calls),
                quantity(k.flops, "FLOP"),
                quantity(k.hbm_bytes, "B"),
                quantity(k.seconds, "s"),
                f"{k.seconds / r.step_s:.1%}",
            ]
            for k in sorted(r.kernels, key=lambda kernel: -kernel.seconds)
        ),
        left=4,
    )
