"""`rooflab list`."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import click

import rooflab
from rooflab.catalog.model_names import has_words
from rooflab.cli import flags
from rooflab.cli.answer import gpu_label
from rooflab.cli.output import print_json, print_line, print_table
from rooflab.text import quantity, say

_PEAKS = ("bf16", "fp8", "fp4")


@click.command("list", help=say("command.list"))
@click.argument("words", nargs=-1)
@flags.specs
@flags.output
def list_command(
    words: tuple[str, ...], specs: tuple[str, ...], as_json: bool, pick: str | None
) -> None:
    asked = " ".join(words)
    found = rooflab.list(asked, specs=specs)
    if as_json or pick:
        print_json(found, pick)
        return
    if asked.strip():
        _print_matches(asked, found["models"])
        return
    print_table(
        [say("input.model"), say("column.name"), say("column.hub"), say("column.layers")],
        ([m["id"], m["name"], next(iter(m["hf_ids"]), ""), m["depth"]] for m in found["models"]),
        left=3,
    )
    print_line(say("listing.search"))
    _print_gpus(found["gpus"])
    _print_devices(found["devices"])
    print_line(f"{say('input.topology')}: {', '.join(t['id'] for t in found['topologies'])}")
    print_line(f"{say('input.engine')}: {', '.join(e['id'] for e in found['engines'])}")
    print_line(f"{say('input.layout')}: {', '.join(found['layouts'])}")


def _print_matches(words: str, models: Sequence[Mapping[str, Any]]) -> None:
    """Gives each checkpoint that has the words, or a model's own if only its id or name has."""
    if not models:
        print_line(say("listing.no_match", words=words))
        return
    rows = []
    for model in models:
        every = [
            (hf_id, {**model, **each})
            for each in (model, *model["siblings"])
            for hf_id in each["hf_ids"]
        ]
        matching = [(hf_id, each) for hf_id, each in every if has_words(words, [hf_id])]
        rows += [
            [model["id"], hf_id, _stored_as(each), f"{each['max_context']:,}"]
            for hf_id, each in matching or every[:1] or [("", {**model})]
        ]
    columns = ("input.model", "column.hub", "input.weights", "listing.max_context")
    print_table([say(key) for key in columns], rows, left=3)


def _stored_as(model: Mapping[str, Any]) -> str:
    formats = (model["weights"], model["expert_weights"])
    return model.get("quant") or ", ".join(dict.fromkeys(filter(None, formats)))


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


def _print_devices(devices: Iterable[Mapping[str, Any]]) -> None:
    columns = ("cli.local.devices", "column.name", "column.memory", "cli.local.bandwidth")
    print_table(
        [say(key) for key in columns],
        (
            [
                each["id"],
                each["name"],
                f"{each['memory_gib']:g} GiB" if each["memory_gib"] else "-",
                quantity(each["memory_gb_s"] * 1e9, "B/s"),
            ]
            for each in devices
        ),
        left=2,
    )


def _peak(tflops: float) -> str:
    return quantity(tflops * 1e12, "FLOP/s") if tflops else "-"
