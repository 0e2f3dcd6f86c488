"""GPU architectures: what the GPUs of one design have in common."""

from __future__ import annotations

import functools
from collections.abc import Mapping
from typing import Annotated, Literal

from pydantic import Field, PrivateAttr, field_validator

from rooflab.catalog.spec import Spec, Text
from rooflab.errors import suggestion
from rooflab.physics.system.formats import STORED_FORMATS, WEIGHT_FORMATS
from rooflab.resources import data_dir, parse_yaml


class ArchitectureSpec(Spec):
    """A field that a spec leaves out is that of its parent."""

    parent: Text | None = None
    """The architecture whose kernels it runs. It shares that one's fitted terms."""
    kernels_like: Text | None = None
    """For a bundled architecture without timed kernels, the one whose kernels' terms it takes."""
    vendor: Literal["NVIDIA", "AMD"] = "NVIDIA"
    collectives: Literal["nccl", "rccl"] = "nccl"
    compute_capability: Annotated[float, Field(ge=0, le=1000)] = 0
    """CUDA's, by which engines choose their kernels. Other vendors have none."""
    native_formats: dict[str, Literal[4, 8]] = Field(default_factory=dict)
    """For each format that its tensor cores multiply, the width of that arithmetic in bits."""
    _lineage: tuple[str, ...] = PrivateAttr(default=())
    _index: int = PrivateAttr(default=0)

    @field_validator("native_formats")
    @classmethod
    def _of_known_formats(cls, formats: dict[str, int]) -> dict[str, int]:
        narrow = [name for name in STORED_FORMATS if WEIGHT_FORMATS[name].math_bits < 16]
        for name in sorted(formats.keys() - set(narrow)):
            raise ValueError(f"no tensor cores run {name}: {suggestion(name, narrow)}")
        return formats

    @field_validator("id")
    @classmethod
    def _in_lower_case(cls, name: str) -> str:
        if name != name.lower():
            raise ValueError(f"write it in lower case, as {name.lower()}")
        return name

    @property
    def lineage(self) -> tuple[str, ...]:
        """Its own id, then its parent's, and so on."""
        return self._lineage

    def completed(self, known: Mapping[str, ArchitectureSpec]) -> ArchitectureSpec:
        """With its parent's fields filled in. `known` has it too, and is in the tables' order."""
        if (like := self.kernels_like) and like not in known:
            raise ValueError(f"kernels_like is '{like[:80]}': {suggestion(like[:80], known)}")
        chain = [self]
        while name := chain[-1].parent:
            if name not in known:
                raise ValueError(f"parent is '{name[:80]}': {suggestion(name[:80], known)}")
            if any(each.id == name for each in chain):
                raise ValueError(f"parent leads back to {name}: one of them must have no parent")
            chain.append(known[name])
        whole = self.model_copy(
            update={
                name: getattr(each, name)
                for each in reversed(chain)
                for name in each.model_fields_set - Spec.model_fields.keys()
            }
        )
        whole._lineage, whole._index = tuple(each.id for each in chain), list(known).index(self.id)
        return whole

    def variables(self) -> dict[str, float]:
        return {
            "architecture_index": self._index,
            "compute_capability": self.compute_capability,
            "on_amd": self.vendor == "AMD",
            "on_nccl": self.collectives == "nccl",
        }

    def math_bits(self) -> list[int]:
        """For each weight format, the width of its matmuls on a GPU that has a peak for them.

        A GPU's datasheet may give cores that its architecture lacks. They then run every format
        of their generation.
        """
        generations = {WEIGHT_FORMATS[name].needs_fp4_cores for name in self.native_formats}
        return [
            self.native_formats.get(name, 16)
            if each.needs_fp4_cores and each.needs_fp4_cores in generations
            else each.math_bits
            for name, each in WEIGHT_FORMATS.items()
        ]


@functools.cache
def bundled_architectures() -> dict[str, ArchitectureSpec]:
    paths = (data_dir("specs") / "architectures").glob("*.yaml")
    specs = (ArchitectureSpec.model_validate(parse_yaml(p.read_text("utf-8"))) for p in paths)
    known = {each.id: each for each in sorted(specs, key=lambda each: (each.order, each.id))}
    return {name: each.completed(known) for name, each in known.items()}
