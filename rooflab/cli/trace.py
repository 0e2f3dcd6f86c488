"""`rooflab trace`."""

from __future__ import annotations

from typing import Any

import click

from rooflab.cli import flags, writing
from rooflab.cli.output import print_json, print_line
from rooflab.cli.trace_counters import counter_flags
from rooflab.physics.system.inputs import QUESTION
from rooflab.profiles.readers import READERS, trace
from rooflab.text import say


def _told_by_the_file(command: flags.Command) -> flags.Command:
    for name in ("layout", "engine", "topology", "hw", "model"):
        text = say(f"cli.trace.help.{name}")
        command = click.option(f"--{name}", metavar=name.upper(), help=text)(command)
    return command


@click.command("trace", help=say("command.trace"))
@click.argument("files", nargs=-1, metavar="FILE...")
@_told_by_the_file
@flags.inputs(QUESTION.values(), phase=None, batch=None, context=None)
@click.option("--steps", metavar="NAME", help=say("cli.trace.help.steps"))
@click.option("--rank", metavar="N", help=say("cli.trace.help.rank"))
@counter_flags
@click.option("--html", metavar="OUT", help=say("cli.trace.help.html"))
@writing.force
@flags.specs
@flags.output
def trace_command(
    files: tuple[str, ...],
    html: str | None,
    force: bool,
    as_json: bool,
    pick: str | None,
    specs: tuple[str, ...],
    **options: Any,
) -> None:
    writing.check_html(html, files, force=force)
    result = trace(files, specs=specs or None, **options)
    reader = READERS[result.kind]
    if html is not None:
        from rooflab.publish.reports.standalone import write_page

        write_page(html, reader("html", result), inputs=result.files, force=force)
    if as_json or pick:
        print_json(result.to_dict(), pick)
        return
    reader("show", result)
    if html is not None:
        print_line(say("cli.trace.wrote", path=html))
