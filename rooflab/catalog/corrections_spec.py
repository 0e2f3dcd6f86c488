"""The spec that `rooflab fit --runs` writes."""

from __future__ import annotations

from typing import Annotated

from pydantic import Field, field_validator

from rooflab.catalog.corrections import Corrections
from rooflab.catalog.spec import FORMAT_VERSION, Id, Spec
from rooflab.errors import suggestion
from rooflab.physics.system.corrections import HIGH, LOW, NAMES


class CorrectionsSpec(Spec):
    gpu: Id
    engine: Id
    runs: Annotated[int, Field(ge=1, le=10**6)]
    factors: dict[str, Annotated[float, Field(ge=LOW, le=HIGH, allow_inf_nan=False)]]
    """One that is left out is 1."""

    @field_validator("factors")
    @classmethod
    def _whole(cls, given: dict[str, float]) -> dict[str, float]:
        for name in given.keys() - set(NAMES):
            raise ValueError(f"unknown factor {name[:80]}: {suggestion(name[:80], NAMES)}")
        return {name: given.get(name, 1.0) for name in NAMES}

    @staticmethod
    def of(corrections: Corrections) -> CorrectionsSpec:
        name = f"{corrections['gpu'][:39]}-{corrections['engine'][:24]}"
        return CorrectionsSpec(
            spec=f"corrections/{FORMAT_VERSION}",
            id=name,
            name=name,
            gpu=corrections["gpu"],
            engine=corrections["engine"],
            runs=corrections["runs"],
            factors=corrections["factors"],
        )

    def corrections(self) -> Corrections:
        return Corrections(gpu=self.gpu, engine=self.engine, runs=self.runs, factors=self.factors)
