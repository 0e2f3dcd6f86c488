"""Kernel backends that were timed, but that a competent user replaces with a faster one."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rooflab.resources import data_dir, parse_yaml


class SlowBackend(NamedTuple):
    """A row of `specs/backends.yaml`."""

    family: str
    cells: Mapping[str, Sequence[str]]
    """For some labels, the values of which a cell has one."""
    timed: str
    source: str


SLOW_BACKENDS = {
    name: SlowBackend(**row)
    for name, row in parse_yaml((data_dir("specs") / "backends.yaml").read_text("utf-8")).items()
}
