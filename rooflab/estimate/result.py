"""What results share: plain numbers for a single question, arrays for many, and JSON."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import fields, is_dataclass
from typing import Any, TypeAlias

import numpy as np

Figure: TypeAlias = Any
"""A plain value, or an array of them in the shape that the question's arrays broadcast to."""


def plain(value: Figure, kind: type = float) -> Figure:
    return value.astype(kind) if getattr(value, "ndim", 0) else kind(value)


def labelled(codes: Figure, names: Sequence[str]) -> Figure:
    return np.asarray(names)[codes.astype(int)] if getattr(codes, "ndim", 0) else names[int(codes)]


def jsonable(value: Any) -> Any:
    if is_dataclass(value):
        return {f.name: jsonable(getattr(value, f.name)) for f in fields(value) if f.name[0] != "_"}
    if isinstance(value, dict):
        return {key: jsonable(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [jsonable(each) for each in value]
    return value.tolist() if isinstance(value, np.ndarray | np.generic) else value
