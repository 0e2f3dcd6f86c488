"""A spec in the form that an estimate needs, which loads without pydantic or the physics."""

from __future__ import annotations

import functools
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, TypeVar, cast

from rooflab.formula import Item
from rooflab.resources import data_dir

if TYPE_CHECKING:
    from rooflab.catalog.spec import Spec

S = TypeVar("S", bound="Spec")


@dataclass(frozen=True, eq=False)
class Entry(Generic[S]):
    """A checked model, GPU, topology or engine. `spec` has the fields that are not here."""

    id: str
    name: str
    aliases: tuple[str, ...]
    """The names besides its id that it can be asked for by."""
    variables: Mapping[str, float]
    items: tuple[Item, ...]
    """A model's blocks."""
    topology: str
    """The topology that a GPU usually ships in."""
    is_bundled: bool
    file: str
    """The file that it was read from. That of a bundled spec is relative to `specs/`."""
    fields: Mapping[str, Any]
    """The fields that the spec gives, as plain data and without the defaults of the others."""

    @property
    def path(self) -> Path:
        return data_dir("specs") / self.file if self.is_bundled else Path(self.file)

    @property
    def uncalibrated(self) -> bool:
        """No measurement is of a user's GPU, whatever its id."""
        return not self.is_bundled

    @functools.cached_property
    def spec(self) -> S:
        from rooflab.catalog.reading import spec_of

        return cast(S, spec_of(self))

    def __getstate__(self) -> dict[str, object]:
        """A pickled entry leaves out its spec, so that it loads without pydantic."""
        return {name: value for name, value in vars(self).items() if name != "spec"}
