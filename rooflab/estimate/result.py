"""What results share: plain numbers for a single question, arrays for many, and JSON."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import fields, is_dataclass
from typing import Any, TypeAlias

from rooflab.formula import Value

Figure: TypeAlias = Any
"""A plain value, or an array of them in the shape that the question's arrays broadcast to."""


def is_array(figure: Figure) -> bool:
    return getattr(figure, "ndim", 0) > 0


def plain(value: Figure, kind: type = float) -> Figure:
    return value.astype(kind) if is_array(value) else kind(value)


def labelled(codes: Figure, names: Sequence[str]) -> Figure:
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
