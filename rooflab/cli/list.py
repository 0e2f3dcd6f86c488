"""`rooflab list`."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

import click

import rooflab
from rooflab.cli import flags
from rooflab.cli.answer import gpu_label
from rooflab.cli.output import print_json, print_line, print_table
from rooflab.text import quantity, say

_PEAKS = ("bf16", "fp8", "fp4")


@click.command("list", help=say("command.list"))
@flags.specs
@flags.output
def list_command(specs: tuple[str, ...], as_json: bool, pick: str | None) -> None:
    found = rooflab.list(specs=specs)
    if as_json or pick:
        print_json(found, pick)
        return
    print_table(
        [say("input.model"), say("column.name"), say("column.hub"), say("column.layers")],
        ([m["id"], m["name"], next(iter(m["hf_ids"]), ""), m["depth"]] for m in found["models"]),
        left=3,
    )
    _print_gpus(found["gpus"])
    print_line(f"{say('input.topology')}: {', '.join(t['id'] for t in found['topologies'])}")
    print_line(f"{say('input.engine')}: {', '.join(e['id'] for e in found['engines'])}")
    print_line(f"{say('input.layout')}: {', '.join(found['layouts'])}")


def _print_gpus(gpus: Iterable[Mapping[str, Any]]) -> None:
    names = [say("input.hw"), say("column.name"), say("input.topology")]
    print_table(
        [*names, *map(str.upper, _PEAKS), say("column.memory"), "HBM"],
        (
            [
                gpu["id"],
                gpu_label(gpu["name"], gpu["uncalibrated"]),
                gpu["topology"],
                *(_peak(gpu[f"{name}_tflops"]) for name in _PEAKS),
                quantity(gpu["memory_mib"] * 2**20, "B"),
                quantity(gpu["memory_gb_s"] * 1e9, "B/s"),
            ]
            for gpu in gpus
        ),
        left=3,
    )


def _peak(tflops: float) -> str:
    return quantity(tflops * 1e12, "FLOP/s") if tflops else "-"
