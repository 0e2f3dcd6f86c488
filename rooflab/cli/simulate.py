"""`rooflab simulate`."""

from __future__ import annotations

from typing import Any

import click

from rooflab.cli import flags, writing
from rooflab.cli.answer import gpu_label
from rooflab.cli.output import print_json, print_line, print_table
from rooflab.simulate import api
from rooflab.simulate.paged_kv import POOL
from rooflab.simulate.records import Record, shown
from rooflab.text import say

_IN_THE_FILE = ("units_per_tick", "bonus_per_extra_request", "prefill_chunk", "decode_reserve")


def _simulation_flags(command: flags.Command) -> flags.Command:
    entries = {"policy": api.POLICY, "time_unit": api.TIME_UNIT}
    for name, e in reversed((entries | api.TIMED_RULES | api.TICK_RULES | POOL).items()):
        if name not in _IN_THE_FILE:
            metavar = f"[{'|'.join(e.choices)}]" if e.choices else "N"
            text = say(f"cli.simulate.help.{name}")
            command = click.option(f"--{name.replace('_', '-')}", metavar=metavar, help=text)(
                command
            )
    return command


@click.command("simulate", help=say("command.simulate"))
@click.argument("kind", required=False, metavar=f"[{'|'.join(api.KINDS)}]")
@click.argument("file", required=False)
@_simulation_flags
@click.option("--skip-bad-rows", is_flag=True, help=say("cli.simulate.help.skip_bad_rows"))
@click.option("--html", metavar="OUT", help=say("cli.simulate.help.html"))
@writing.force
@flags.setup
@flags.inputs(api.STEP_OPTIONS.values())
@flags.specs
@flags.output
def simulate_command(
    kind: str | None,
    file: str | None,
    html: str | None,
    force: bool,
    as_json: bool,
    pick: str | None,
    specs: tuple[str, ...],
    **options: Any,
) -> None:
    writing.check_html(html, [file] if file else [], force=force)
    result = api.simulate(kind, file, specs=specs or None, **options)
    if html is not None:
        from rooflab.publish.reports.replay import write_replay

        write_replay(result, html, file, force=force)
    if as_json or pick:
        print_json(result.to_dict(), pick)
        return
    if result.records and result.records[0].environment.get("fits") is False:
        print_line(say("cli.auto.rejects", layout=result.records[0].environment["layout"]))
    for record in result.records:
        _print_record(record)
    for note in result.notes:
        print_line(note)
    if html is not None:
        print_line(say("cli.simulate.wrote", path=html))


def _print_record(r: Record) -> None:
    print_line(f"{r.record_id}: {r.title}")
    if "model" in r.environment:
        gpu = gpu_label(r.environment["hw"], r.environment["uncalibrated"])
        print_line(say("batching.setup", **{**r.environment, "hw": gpu}))
    print_line(f"{say('batching.hypothesis')}: {r.hypothesis}\n")
    print_table(
        [say(f"batching.column.{name}") for name in ("name", "value", "unit", "evidence")],
        [(m.name, shown(m.value), m.unit, m.evidence) for m in r.metrics],
    )
    print_line(f"{say('batching.conclusion')}: {r.conclusion}")
    print_line(f"{say('batching.limitations')}:")
    for limitation in r.limitations:
        print_line(f"  - {limitation}")
    print_line()
