"""What every spec has: a versioned format, an id, and the sources of its facts."""

from __future__ import annotations

import re
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from rooflab.errors import suggestion

FORMAT_VERSION = 1
ID_PATTERN = r"[A-Za-z0-9][\w.-]{0,63}"
MAX_TEXT = 400


def _as_text(value: Any) -> Any:
    """YAML reads `name: 4090` as a number."""
    return str(value) if type(value) in (int, float) else value


def _checked_id(value: str) -> str:
    """An id names files and stands in links."""
    if not re.fullmatch(ID_PATTERN, value, re.ASCII):
        raise ValueError(
            f"{value[:80]!r} cannot be an id: use up to 64 letters, digits, dots, dashes and "
            "underscores, starting with a letter or digit"
        )
    return value


Id = Annotated[str, BeforeValidator(_as_text), AfterValidator(_checked_id)]
Text = Annotated[str, BeforeValidator(_as_text), Field(min_length=1, max_length=MAX_TEXT)]
Positive = Annotated[float, Field(ge=1e-3, le=1e9, allow_inf_nan=False)]
NotNegative = Annotated[float, Field(ge=0, le=1e9, allow_inf_nan=False)]


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _known_fields(cls, data: Any) -> Any:
        if isinstance(data, dict) and cls.model_config.get("extra") == "forbid":
            for key in data.keys() - cls.model_fields.keys():
                raise ValueError(f"unknown field {key}: {suggestion(str(key), cls.model_fields)}")
        return data


class Source(Strict):
    title: Text
    url: Annotated[str, Field(pattern=r"^https?://\S+$")] | None = None
    covers: tuple[str, ...] = ()
    """The fields that rest on this source in particular. Empty: the spec as a whole."""


class Spec(Strict):
    spec: str
    """The kind of spec and its format version, as in `model/1`."""
    id: Id
    name: Text
    order: int = 1000
    """Where it stands in lists."""
    featured: bool = False
    """Whether the site stores grids for this model or GPU. Others' charts are computed live."""
    sources: tuple[Source, ...] = ()
    assumed: tuple[str, ...] = ()
    """Fields that no source confirms."""

    @model_validator(mode="after")
    def _cites_real_fields(self) -> Self:
        fields = type(self).model_fields
        for name in (*self.assumed, *(name for s in self.sources for name in s.covers)):
            if name not in fields:
                raise ValueError(f"assumed or covers names {name}: {suggestion(name, fields)}")
        return self
