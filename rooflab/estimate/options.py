"""Check a question's options against the registry, before anything is evaluated."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Mapping
from typing import Any

import numpy as np

from rooflab.catalog.spec import suggestion
from rooflab.errors import RooflabError
from rooflab.formula import Array
from rooflab.physics.system.inputs import Input
from rooflab.text import say

_NUMBER = re.compile(r"(\d+\.?\d*|\.\d+)(e[+-]?\d{1,3})? ?([km]?)", re.ASCII)
_GROUPED = re.compile(r"\d{1,3}([,_ ]\d{3})+ ?[km]?", re.ASCII)
_SUFFIXES = {"": 1, "k": 1024, "m": 1024**2}


def parse_number(text: str) -> float:
    """A number as people type one: `8192`, `8,192`, `32k`, `1M`. K is 1,024. NaN if it is none."""
    text = " ".join(unicodedata.normalize("NFKC", text).lower().split())
    match = _NUMBER.fullmatch(re.sub("[,_ ]", "", text) if _GROUPED.fullmatch(text) else text)
    return float(match[1] + (match[2] or "")) * _SUFFIXES[match[3]] if match else np.nan


def _numbers(value: Any) -> Array:
    """A copy, since answers are worked out lazily. NaN if the value is not real numbers."""
    try:
        given = np.asarray(parse_number(value) if isinstance(value, str) else value)
        return np.asarray(np.nan) if given.dtype.kind in "bcmM" else given.astype(np.float64)
    except (TypeError, ValueError, OverflowError):
        return np.asarray(np.nan)


def encode(entry: Input, value: Any) -> Array:
    """The number or array that an option's value is bound as."""
    if entry.choices:
        choice = str(value).strip().lower()
        if choice not in entry.choices:
            fix = suggestion(choice[:80], entry.choices)
            raise RooflabError(say("error.choice", name=entry.name, value=str(value)[:80], fix=fix))
        return np.asarray(float(entry.choices.index(choice)))
    numbers = _numbers(value)
    good = (numbers >= entry.low) & (numbers <= entry.high)
    if entry.whole:
        good &= numbers == np.floor(numbers)
    if not good.all():
        shown = f"{numbers[~good][0]:g}" if numbers.ndim else str(value)[:80]
        key = "error.range" if entry.whole else "error.range_real"
        raise RooflabError(
            say(key, name=entry.name, value=shown, low=f"{entry.low:,}", high=f"{entry.high:,}")
        )
    return numbers


def encode_all(registry: Mapping[str, Input], given: Mapping[str, Any]) -> dict[str, Array]:
    """Every option of a registry, as given or by default."""
    for name in given.keys() - registry.keys():
        raise RooflabError(say("error.option", name=name, fix=suggestion(name, registry)))
    values = {
        name: encode(entry, entry.default if given.get(name) is None else given[name])
        for name, entry in registry.items()
    }
    try:
        np.broadcast_shapes(*(value.shape for value in values.values()))
    except ValueError:
        shapes = ", ".join(f"{name} {value.shape}" for name, value in values.items() if value.ndim)
        raise RooflabError(say("error.shapes", shapes=shapes)) from None
    return values
