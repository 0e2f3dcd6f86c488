"""`rooflab infer`."""

from __future__ import annotations

from collections import defaultdict
from typing import Any

import click

import rooflab
from rooflab.cli import flags
from rooflab.cli.answer import figure_row, print_figures, print_inference, print_waterfall
from rooflab.cli.output import print_line, print_table
from rooflab.estimate.inference import Inference
from rooflab.physics.system.inputs import QUESTION
from rooflab.text import quantity, say


@click.command("infer", help=say("command.infer"))
@flags.setup
@flags.inputs(QUESTION.values())
@flags.explain
@flags.specs
@flags.output
def infer_command(
    as_json: bool, pick: str | None, explain: str | None, depth: int, **options: Any
) -> None:
    result = rooflab.infer(**flags.given(options))
    print_inference(result, _print_tables, as_json=as_json, pick=pick, explain=explain, depth=depth)


def _print_tables(r: Inference) -> None:
    _print_headline(r)
    print_waterfall(r.waterfall, r.modeled_s)
    _print_blocks(r)
    _print_kernels(r)


def _print_headline(r: Inference) -> None:
    print_line(say(f"cli.{r.phase}", batch=f"{r.batch:,}", context=f"{r.context:,}") + "\n")
    memory = r.memory
    used = say(
        "label.of",
        used=quantity(memory.used_bytes, "B"),
        capacity=quantity(memory.capacity_bytes, "B"),
    )
    limit = [f"  {say('cli.model_limit')}", f"{r.model_max_context:,}"]
    print_figures(
        r,
        [
            figure_row(r, "step_s", "s"),
            [say("figure.bound"), say(f"resource.{r.bound}")],
            figure_row(r, "tokens_per_s_per_user"),
            figure_row(r, "tokens_per_s_per_gpu"),
            [say("figure.flops"), quantity(r.flops, "FLOP")],
            [say("figure.hbm_bytes"), quantity(r.hbm_bytes, "B")],
            [say("label.fits" if r.fits else "label.does_not_fit"), used],
            *(
                [f"  {say(f'memory.{part}')}", quantity(value, "B")]
                for part, value in list(vars(memory).items())[:5]
            ),
            [say("figure.max_batch"), f"{r.max_batch:,}"],
            [say("figure.max_context"), f"{r.max_context:,}"],
            *([limit] if r.max_context > r.model_max_context else []),
        ],
    )


def _layers(layers: str) -> str:
    return layers if len(layers) <= 24 else f"{layers[:23]}…"


def _print_blocks(r: Inference) -> None:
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


def _print_kernels(r: Inference) -> None:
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
