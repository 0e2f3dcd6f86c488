"""A closed-loop benchmark's traced outputs, which only the pages that show one load."""

from __future__ import annotations

from collections.abc import Iterator

from rooflab.estimate.outputs import outputs
from rooflab.physics.serving import benchmark_parts
from rooflab.publish.pages.page import Outputs
from rooflab.publish.tapes import findings_of


def benchmark_outputs() -> Outputs:
    serve = {name: each for name, each in outputs()["serve"].items() if name != "goal"}
    return {
        "serve": {
            **serve,
            "findings": findings_of(outputs()["serve"]["findings"]),
            "parts": benchmark_parts.PARTS,
            "bases": benchmark_parts.ON_BASIS,
        }
    }


def benchmark_keys() -> Iterator[str]:
    yield from (f"finding.{finding.code}" for _, finding in outputs()["serve"]["findings"])
    yield from (f"part.{name}" for parts in benchmark_parts.PARTS.values() for name in parts)
