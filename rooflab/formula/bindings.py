"""What a traced value needs to become a number: variables, items and tables."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, TypeAlias

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

Array: TypeAlias = "NDArray[np.float64]"
Value: TypeAlias = "float | Array"
"""A plain float for a single point, or an array of one or more dimensions for many."""
Table: TypeAlias = "Array | memoryview[float]"
"""A dense table. A memoryview has a shape and takes a tuple of indices too, without numpy."""


@dataclass(frozen=True)
class Item:
    """One of the things that `over` visits."""

    kind: str
    indices: Sequence[int] = ()
    fields: Mapping[str, float] = field(default_factory=dict)


@dataclass(frozen=True, eq=False)
class Bindings:
    """The inputs of an evaluation, which must not change. Array variables broadcast together."""

    variables: Mapping[str, ArrayLike]
    items: Sequence[Item] = ()
    tables: Mapping[str, Table] = field(default_factory=dict)

    def but(self, **variables: ArrayLike) -> Bindings:
        return Bindings({**self.variables, **variables}, self.items, self.tables)

    def arrays(self) -> dict[str, Array]:
        """Gives the variables that hold many points."""
        found = ((name, as_value(x)) for name, x in self.variables.items() if type(x) is not float)
        return {name: value for name, value in found if not isinstance(value, float)}


def as_value(given: ArrayLike) -> Value:
    if isinstance(given, (int, float)):
        return float(given)
    import numpy as np

    array = np.asarray(given, np.float64)
    return array if array.ndim else float(array)
