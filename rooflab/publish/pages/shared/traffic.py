"""The settings of the traffic, for the pages that simulate it. Their text is `traffic`."""

from __future__ import annotations

from dataclasses import replace

from rooflab.catalog.deployment import workload_presets
from rooflab.physics.system.inputs import SERVING, Input
from rooflab.publish.scripts import JsonObject
from rooflab.simulate.generator import GENERATOR, RATE, SEED, WORKLOAD
from rooflab.simulate.options import TIME_UNIT

SHARES = ("traffic", "python")
"""For `Page.shares`."""
CONTROLS = ("rate", "workload", "isl", "osl", "prefix_share")
MORE = (*(name for name in GENERATOR if name not in CONTROLS), "seed")
DEFAULTS = {name: "" for name in GENERATOR if name in SERVING}
"""For `Page.defaults`: on these pages, lengths that a link leaves out are the workload's."""


def left_open(entry: Input) -> Input:
    """The setting as a field that may stay blank, so that a page passes on only what was given."""
    return replace(entry, default="")


INPUTS = (
    left_open(replace(WORKLOAD, choices=("", *WORKLOAD.choices[1:], WORKLOAD.choices[0]))),
    *(left_open(entry) for entry in (RATE, SEED, *GENERATOR.values()) if entry.name not in SERVING),
)


def traffic_data(*, rate: float, workload: str = "chat") -> JsonObject:
    """What `js/views/traffic/` needs. The arguments are the page's when a link leaves them out."""
    usual = {name: entry.default for name, entry in GENERATOR.items()}
    presets = {name: workload_presets().get(name, {}) for name in WORKLOAD.choices}
    return {
        "rate": rate,
        "workload": workload,
        "seed": SEED.default,
        "workloads": {name: usual | dict(own) for name, own in presets.items()},
        "timeUnits": TIME_UNIT.choices,
    }
