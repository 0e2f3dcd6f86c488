"""The words that make `rooflab serve` price what a plan priced."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from typing import Any

from rooflab.catalog import Entry
from rooflab.catalog.catalog import Name
from rooflab.estimate.serving import OPTIONS
from rooflab.estimate.setup import Setup


def option_flags(options: Mapping[str, float]) -> list[str]:
    """For those of some encoded options that are not at their defaults."""
    words = []
    for name, number in options.items():
        entry = OPTIONS[name]
        value = entry.choices[int(number)] if entry.choices else number
        if value != entry.default:
            words += [f"--{name.replace('_', '-')}", str(value).removesuffix(".0")]
    return words


def setup_flags(
    setup: Setup, *, model: Name, hw: Name, topology: Name | None, specs: Name | Sequence[Name]
) -> list[str]:
    """For all of a setup but its layout, given the names that it was looked up by."""

    def argument(entry: Entry[Any], given: Name | None) -> str:
        listed = entry in setup.catalog.entries
        return os.fspath(given) if not listed and isinstance(given, str | os.PathLike) else entry.id

    folders = [specs] if isinstance(specs, str | os.PathLike) else specs
    placed = argument(setup.topology, topology)
    return [
        *(word for folder in folders for word in ("--specs", os.fspath(folder))),
        *("--model", argument(setup.model, model), "--hw", argument(setup.gpu, hw)),
        *(() if placed == setup.gpu.topology else ("--topology", placed)),
        *("--engine", setup.engine.id),
    ]
