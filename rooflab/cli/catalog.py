"""`rooflab list` and `rooflab model`."""

from __future__ import annotations

from typing import Any

import click

import rooflab
from rooflab.cli import flags, writing
from rooflab.cli.answer import gpu_label
from rooflab.cli.output import print_json, print_line, print_table
from rooflab.estimate.models import SIZE_OPTIONS
from rooflab.physics.system.inputs import QUESTION
from rooflab.text import quantity, say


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
    print_table(
        [
            say("input.hw"),
            say("column.name"),
            say("input.topology"),
            "BF16",
            "FP8",
            "FP4",
            say("column.memory"),
            "HBM",
        ],
        (
            [
                gpu["id"],
                gpu_label(gpu["name"], gpu["uncalibrated"]),
                gpu["topology"],
                *(
                    quantity(gpu[f"{f}_tflops"] * 1e12, "FLOP/s") if gpu[f"{f}_tflops"] else "-"
                    for f in ("bf16", "fp8", "fp4")
                ),
                quantity(gpu["memory_mib"] * 2**20, "B"),
                quantity(gpu["memory_gb_s"] * 1e9, "B/s"),
            ]
            for gpu in found["gpus"]
        ),
        left=3,
    )
    print_line(f"{say('input.topology')}: {', '.join(t['id'] for t in found['topologies'])}")
    print_line(f"{say('input.engine')}: {', '.join(e['id'] for e in found['engines'])}")
    print_line(f"{say('input.layout')}: {', '.join(found['layouts'])}")


@click.command("model", help=say("command.model"))
@click.argument("model")
@flags.inputs((QUESTION[name] for name in SIZE_OPTIONS), kv="bf16")
@click.option("--out", metavar="SPEC.yaml", help=say("help.out_spec"))
@writing.force
@flags.specs
@flags.output
def model_command(as_json: bool, pick: str | None, **options: Any) -> None:
    size = rooflab.model(**flags.given(options))
    if as_json or pick:
        print_json(size.to_dict(), pick)
        return
    print_line(f"{size.name}\n" if size.name == size.id else f"{size.name} ({size.id})\n")
    units = {
        "total_params": "params",
        "active_params": "params",
        "weights_bytes": "B",
        "kv_bytes_per_token": "B",
        "kv_bytes_per_sequence": "B",
        "state_bytes_per_sequence": "B",
    }
    print_table(
        ["", "", ""],
        (
            [
                say(f"size.{name}", context=f"{size.context:,}"),
                quantity(value, unit),
                f"{value:,.0f}",
            ]
            for name, unit in units.items()
            for value in [getattr(size, name)]
        ),
    )
    print_table(
        [say("column.block"), say("column.layers"), say("column.sizes")],
        (
            [
                b["kind"],
                b["layers"],
                ", ".join(f"{k} {v}" for k, v in b.items() if k not in ("kind", "layers")),
            ]
            for b in size.blocks
        ),
        left=3,
    )
    for note in size.notes:
        print_line(note)
    for doubt in size.unconfirmed:
        print_line(f"{say('label.unconfirmed')}: {doubt}")
