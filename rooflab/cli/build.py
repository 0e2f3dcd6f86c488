"""`rooflab build`."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import click

import rooflab
from rooflab.cli import flags, writing
from rooflab.cli.conditions import condition_flags
from rooflab.cli.output import print_json, print_line
from rooflab.publish.output import destination
from rooflab.text import quantity, say


@click.command("build", help=say("command.build"))
@click.option("--out", default="site", metavar="DIR", help=say("help.out_site"), show_default=True)
@writing.force
@flags.specs
@click.option("--plotly-js", metavar="PATH", help=say("help.plotly_js"))
@click.option("--single-file", is_flag=True, help=say("cli.single_file.help"))
@click.option("--measurements", metavar="DIR", help=say("cli.team_runs.measurements"))
@click.option("--anonymize", is_flag=True, help=say("cli.team_runs.anonymize"))
@condition_flags
@flags.output
def build_command(out: str, as_json: bool, pick: str | None, **options: Any) -> None:
    # The builder takes seconds to import.
    destination(Path(out), single_file=options["single_file"], force=options["force"])
    site = rooflab.build(out, progress=True, **options)
    if as_json or pick:
        print_json(site.to_dict(), pick)
    else:
        for note in site.notes:
            print_line(note)
        if site.own_points:
            print_line(say("cli.team_runs.added", count=f"{site.own_points:,}"))
        print_line(
            say(
                "cli.single_file.built" if options["single_file"] else "cli.built",
                index=site.index,
                files=f"{site.files:,}",
                size=quantity(site.bytes, "B"),
            )
        )
