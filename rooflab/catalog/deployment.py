"""Example prices, each engine's limits, and the rules that write its launch command."""

from __future__ import annotations

import functools
from typing import Annotated, Any

from pydantic import Field

from rooflab.catalog.engine import base_engines
from rooflab.catalog.spec import Source, Strict
from rooflab.physics.inference import engine_limits
from rooflab.resources import data_dir, parse_yaml

CONDITION = r"^(\w+)(=|!=|>)([\w|]+)$"


class LaunchRule(Strict):
    """What to add where all of `when` holds. `{name}` stands for a fact."""

    when: tuple[Annotated[str, Field(pattern=CONDITION)], ...] = ()
    facts: dict[str, str] = Field(default_factory=dict)
    """Facts that it sets, for itself and the rules after it."""
    program: str = ""
    """Words that go before all `args`."""
    args: str = ""
    config: str = ""
    """Lines of the config file."""
    note: str = ""
    """Its text is the translation `command_note.<note>`."""


class _LaunchFile(Strict):
    sources: tuple[Source, ...] = ()
    rules: tuple[LaunchRule, ...]


def _read(name: str) -> Any:
    return parse_yaml((data_dir("specs") / f"{name}.yaml").read_text("utf-8"))


@functools.cache
def launch_rules(profile: str, *, common: bool = True) -> list[LaunchRule]:
    """For the engines that are based on `profile`, or for a training framework."""
    names = ("common", profile) if common else (profile,)
    files = (_LaunchFile(**_read(f"launch/{name}")) for name in names)
    return [rule for file in files for rule in file.rules]


@functools.cache
def limit_table() -> list[list[int]]:
    """For each engine profile and limit: 0, or 1 for every model, or the key of one model."""

    def entry(given: Any) -> Any:
        return engine_limits.shape_key(*given["shape"]) if isinstance(given, dict) else bool(given)

    limits = _read("launch/limits")
    return [
        [entry(limits[profile].get(name)) for name in engine_limits.NAMES]
        for profile in base_engines()
    ]


@functools.cache
def example_prices() -> dict[str, float]:
    """US dollars a GPU-hour, by GPU id."""
    return {gpu: float(price) for gpu, price in _read("prices").items()}
