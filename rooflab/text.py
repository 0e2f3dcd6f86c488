"""Interface text from `locales/` and `content/`, and numbers as people read them."""

from __future__ import annotations

import functools
import math
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import yaml

from rooflab.resources import data_dir

PLACEHOLDER = re.compile(r"\{(\w+)\}")
_FILLED = re.compile(r"\{(?:(\w+)|([^{}|]+)\|([^{}|]+))\}")
YAML_LOADER: Any = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def flattened(tree: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, value in tree.items():
        if isinstance(value, dict):
            yield from flattened(value, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}", str(value)


def read_locale(path: Path) -> dict[str, str]:
    """A locale file's strings by dotted key."""
    return dict(flattened(yaml.load(path.read_text(encoding="utf-8-sig"), YAML_LOADER) or {}))


@functools.cache
def english() -> dict[str, str]:
    return read_locale(data_dir("locales") / "en.yaml")


@functools.cache
def _english_content() -> dict[str, str]:
    paths = (data_dir("content") / "en").rglob("*.yaml")
    return {key: text for path in paths for key, text in read_locale(path).items()}


def fill(template: str, values: Mapping[str, object]) -> str:
    """Puts in each `{name}`. `{row|rows}` takes its first form if the value before it reads 1."""
    last = ""

    def filled(match: re.Match[str]) -> str:
        nonlocal last
        name, one, many = match.groups()
        if not name:
            return one if last == "1" else many
        last = str(values.get(name, match[0]))
        return last

    return _FILLED.sub(filled, template)


def say(key: str, /, **values: object) -> str:
    """The English text for a key, which the command line and error messages use."""
    return fill(english().get(key) or _english_content()[key], values)


_PREFIXES = {-3: "n", -2: "µ", -1: "m", 0: "", 1: "k", 2: "M", 3: "G", 4: "T", 5: "P", 6: "E"}
_COUNTS = {0: "", 1: "K", 2: "M", 3: "B", 4: "T"}


def _digits(value: float) -> str:
    return f"{value:,.{max(0, 2 - math.floor(math.log10(abs(value))))}f}" if value else "0"


def quantity(value: float, unit: str = "") -> str:
    """Three significant digits with a decimal prefix: 1.50 ms, 23.5 GB, 34.7B parameters."""
    value = float(f"{value:.3g}")
    if not unit:
        return f"{value:,.0f}" if value.is_integer() else _digits(value)
    low, high = {"s": (-3, 0), "params": (0, 4)}.get(unit, (0, 6))
    power = min(max(math.floor(math.log10(abs(value)) / 3), low), high) if value else 0
    digits = _digits(float(f"{value / 1000**power:.3g}"))
    return digits + _COUNTS[power] if unit == "params" else f"{digits} {_PREFIXES[power]}{unit}"
