"""`rooflab infer`."""

from __future__ import annotations

from typing import Any

import click

import rooflab
from rooflab.cli import flags
from rooflab.cli.answer import figure_row, print_figures, print_inference
from rooflab.cli.output import print_line
from rooflab.cli.step import print_step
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
    result: object = rooflab.infer(**flags.given(options))
    output: dict[str, Any] = {"as_json": as_json, "pick": pick, "explain": explain, "depth": depth}
    if isinstance(result, Inference):
        print_inference(result, _print_tables, **output)
    else:
        from rooflab.cli.local import print_run

        print_run(result, step=True, **output)  # type: ignore[arg-type]


def _print_tables(r: Inference) -> None:
    _print_headline(r)
    print_step(r)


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
