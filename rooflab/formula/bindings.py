"""What a traced value needs to become a number: variables, items and tables."""

from __future__ import annotations

from array import array
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, TypeAlias

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, DTypeLike, NDArray

Array: TypeAlias = "NDArray[np.float64]"
Value: TypeAlias = "float | Array"
"""A plain float for a single point, or an array of one or more dimensions for many."""


class DenseTable:
    """A table of floats that a single point reads without numpy, and that numpy does not copy."""

    def __init__(self, rows: ArrayLike) -> None:
        import numpy as np

        entries = np.asarray(rows, np.float64)
        self.shape: tuple[int, ...] = entries.shape
        self.entries = array("d", entries.tobytes())

    def item(self, indices: tuple[int, ...], /) -> float:
        offset = 0
        for index, size in zip(indices, self.shape, strict=True):
            offset = offset * size + index
        return self.entries[offset]

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> Array:
        import numpy as np

        return np.array(self.entries, dtype, copy=copy).reshape(self.shape)


Table: TypeAlias = "Array | DenseTable"


@dataclass(frozen=True)
class Item:
    """One of the things that `over` visits."""

    kind: str
    indices: Sequence[int] = ()
    fields: Mapping[str, float] = field(default_factory=dict)


@dataclass(frozen=True, eq=False, kw_only=True)
class StackedItem(Item):
    """An item for each of many points, as `stack` makes it. Its fields are arrays."""

    counts: Array
    """For each point and each index, how many of that point's indices lie below it."""

    def count_below(self, limits: Value) -> Array:
        import numpy as np

        points, width = self.counts.shape
        found: Array = self.counts[
            np.arange(points), np.fmin(np.fmax(np.ceil(limits), 0), width - 1).astype(np.intp)
        ]
        return found

    def where_present(self, value: Value) -> Array:
        """The value, or 0 for a point that has no such item."""
        import numpy as np

        return np.where(self.counts[:, -1], value, 0.0)


@dataclass(frozen=True, eq=False)
class Bindings:
    """The inputs of an evaluation, which must not change. Array variables broadcast together."""

    variables: Mapping[str, ArrayLike]
    items: Sequence[Item] = ()
    tables: Mapping[str, Table] = field(default_factory=dict)

    def but(self, **variables: ArrayLike) -> Bindings:
        return Bindings({**self.variables, **variables}, self.items, self.tables)

    @cached_property
    def arrays(self) -> dict[str, Array]:
        """The variables that hold many points."""
        found = ((name, as_value(x)) for name, x in self.variables.items() if type(x) is not float)
        return {name: value for name, value in found if not isinstance(value, float)}


def as_value(given: ArrayLike) -> Value:
    if isinstance(given, (int, float)):
        return float(given)
    import numpy as np

    numbers = np.asarray(given, np.float64)
    return numbers if numbers.ndim else float(numbers)
