"""The command line: thin commands over the public API."""

from __future__ import annotations

import gc
import importlib
import io
import os
import sys
from typing import Any

import click

import rooflab
from rooflab.errors import RooflabError
from rooflab.text import say

COMMANDS = (
    *("build", "check", "diagnose", "fit", "fleet", "infer", "list", "local", "model", "plan"),
    *("rl", "route", "serve", "simulate", "speculate", "trace", "train"),
)
"""Each is `<name>_command` in the module of that name, which is imported only when it runs."""
_OBJECTS_BETWEEN_COLLECTIONS = 200_000


class _BadInput(click.ClickException):
    exit_code = 2


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return [*COMMANDS]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        module = importlib.import_module(f"rooflab.cli.{cmd_name}")
        command: click.Command = getattr(module, f"{cmd_name}_command")
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        """Lists the commands without importing them."""
        summaries = [click.Command(name, help=say(f"command.{name}")) for name in COMMANDS]
        click.Group(commands=summaries).format_commands(ctx, formatter)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except RooflabError as error:
            from rooflab.cli.output import printable

            raise _BadInput(printable(str(error))) from None

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        """Runs as a process of its own, tuned for a quick start and exit.

        The formulas are many objects that live to the end, so collecting among them is wasted.
        No matrix here is large enough to repay starting BLAS threads.
        """
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
        try:
            return self.main(*args, **kwargs)
        finally:
            gc.freeze()


@click.group(
    cls=_Commands,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(rooflab.__version__, prog_name="rooflab")
def main() -> None:
    """A roofline lab for LLMs: how long a step takes on a GPU, and why."""
    # A console with a legacy code page lacks characters such as µ and ×.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
