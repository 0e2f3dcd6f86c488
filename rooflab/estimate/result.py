"""What results share: plain numbers for a single question, arrays for many, and JSON."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import fields, is_dataclass
from typing import Any

from rooflab.formula import Value


def is_array(figure: object) -> bool:
    return getattr(figure, "ndim", 0) > 0


def plain(value: Any, kind: type = float) -> Any:
    """A number as that kind, or an array as an array of that kind."""
    return value.astype(kind) if is_array(value) else kind(value)


def labelled(codes: Any, names: Sequence[str]) -> Any:
    """The name that a code stands for, or an array of names for an array of codes."""
    if not is_array(codes):
        return names[int(codes)]
    import numpy as np

    return np.asarray(names)[plain(codes, int)]


def anywhere(flags: Value) -> bool:
    """Tells whether a value is other than 0 at any point."""
    return bool(flags if isinstance(flags, float) else flags.any())


def jsonable(value: Any) -> Any:
    if is_dataclass(value):
        return {f.name: jsonable(getattr(value, f.name)) for f in fields(value) if f.name[0] != "_"}
    if isinstance(value, dict):
        return {key: jsonable(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [jsonable(each) for each in value]
    return value.tolist() if hasattr(value, "tolist") else value
