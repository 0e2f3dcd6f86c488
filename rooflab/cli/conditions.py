"""The flags that supply what a measured file lacks."""

from __future__ import annotations

import click

from rooflab.cli.flags import Command
from rooflab.measurements.results.conditions import NAMES, flag
from rooflab.text import say

_NUMBERS = (
    *("spec_tokens", "accept_length", "gpus", "gpus_per_node", "nic_gbps_per_gpu"),
    "ram_bandwidth",
)


def condition_flags(command: Command) -> Command:
    for name in reversed(NAMES):
        text = say(f"cli.results.help.{name}")
        metavar = "N" if name in _NUMBERS else name.upper()
        command = click.option(flag(name), metavar=metavar, help=text)(command)
    return command
