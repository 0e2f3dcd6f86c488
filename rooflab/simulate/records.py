"""A result as a record: what was asked, what was found, and the evidence for every value."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeAlias

Text: TypeAlias = Callable[..., str]
"""A function that gives the text for a key and its values, in some language."""
Value: TypeAlias = tuple[str, float, str]
"""A name, a number and a unit."""

SCHEMA_VERSION = "1.0"
EVIDENCE = ("measured", "simulated", "estimated", "reported")
CREDIT = "https://github.com/santho090/inference-engineering"
"""Where the fixtures, their rules and the shape of a record were published."""


@dataclass(frozen=True)
class Metric:
    name: str
    value: float
    unit: str
    evidence: str


@dataclass(frozen=True, kw_only=True)
class Record:
    """The published record schema. Its four mappings are free-form JSON there too."""

    schema_version: str = SCHEMA_VERSION
    record_id: str
    title: str
    result_type: str
    hypothesis: str
    conclusion: str
    workload: Mapping[str, Any]
    environment: Mapping[str, Any] = field(default_factory=dict)
    configuration: Mapping[str, object] = field(default_factory=dict)
    raw_measurements: list[Metric]
    derived_metrics: list[Metric]
    artifacts: Mapping[str, Any] = field(default_factory=dict)
    limitations: list[str]
    sources: list[str] = field(default_factory=lambda: [CREDIT])

    def __post_init__(self) -> None:
        parts = (self.hypothesis, self.conclusion, self.raw_measurements, self.derived_metrics)
        if not all((*parts, self.limitations, self.result_type in EVIDENCE)):
            raise ValueError(f"{self.record_id} is not a complete record")
        for metric in self.metrics:
            if metric.evidence != self.result_type or not math.isfinite(metric.value):
                raise ValueError(f"{self.record_id}: {metric} is mislabelled or not finite")

    @property
    def metrics(self) -> list[Metric]:
        return [*self.raw_measurements, *self.derived_metrics]

    def __getitem__(self, name: str) -> float:
        """The value with a name."""
        return {metric.name: metric.value for metric in self.metrics}[name]

    def to_dict(self) -> dict[str, Any]:
        lists = ("raw_measurements", "derived_metrics")
        return vars(self) | {name: [{**vars(m)} for m in getattr(self, name)] for name in lists}


def labelled(evidence: str, raw: Iterable[Value], derived: Iterable[Value]) -> dict[str, Any]:
    """The fields of a record that carry its evidence label."""
    return {
        "result_type": evidence,
        "raw_measurements": [Metric(*value, evidence) for value in raw],
        "derived_metrics": [Metric(*value, evidence) for value in derived],
    }


def shown(value: float) -> str:
    """Six significant digits, or all the digits of an integer."""
    return str(value) if isinstance(value, int) else f"{value:g}"


_WORDS = ("record_id", "title", "result_type", "hypothesis", "conclusion", "limitations", "sources")


def tables(records: Sequence[Record]) -> list[dict[str, Any]]:
    """The records as a page shows them."""
    return [
        {
            **{name: getattr(record, name) for name in _WORDS},
            "metrics": [
                {**vars(metric), "shown": shown(metric.value)} for metric in record.metrics
            ],
        }
        for record in records
    ]
