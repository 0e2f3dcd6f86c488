"""What is known of one deployment so far, and what has been concluded."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from rooflab.catalog import Catalog
from rooflab.catalog.catalog import Name
from rooflab.catalog.corrections import Corrections
from rooflab.diagnosis import commands
from rooflab.diagnosis.result import Ask, Comparison, Finding, Input
from rooflab.files.secrets import without_secrets
from rooflab.launch.pasted import Pasted
from rooflab.text import say


@dataclass
class Case:
    catalog: Catalog
    specs: Name | Sequence[Name]
    given: Mapping[str, Any]
    """The options of `diagnose`, which win over the files."""
    inputs: list[Input] = field(default_factory=list)
    command: Pasted | None = None
    log: Mapping[str, Any] = field(default_factory=dict)
    files: dict[str, list[Path]] = field(default_factory=dict)
    """The measurements, by kind."""

    corrections: Corrections | None = None
    node_gpus: int = 1
    has_unpriced: bool = False
    """Whether a setting that may well be a fault is outside the estimate."""
    notes: dict[str, dict[str, None]] = field(default_factory=dict)
    asks: list[Ask] = field(default_factory=list)
    comparisons: list[Comparison] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)

    @property
    def setup(self) -> dict[str, Any]:
        """The command's settings, with those that only the log states."""
        stated = dict(self.command.setup) if self.command else {}
        return stated | {n: x for n, x in self.log.items() if stated.get(n) is None}

    def add(self, part: str, sentence: str) -> None:
        """`part` is `understood`, `assumed` or `unknown`."""
        self.notes.setdefault(part, {})[without_secrets(sentence)] = None

    def note(self, key: str, **values: object) -> None:
        self.add(key.partition(".")[0], say(f"diagnosis.{key}", **values))

    def ask(self, option: str, key: str = "", **values: object) -> None:
        question = without_secrets(say(f"diagnosis.ask.{key or option}", **values))
        self.asks.append(Ask(option, question))

    def cannot_price(self, key: str, **values: object) -> None:
        self.note(f"unknown.{key}", **values)
        self.has_unpriced = True

    def changed(self, changes: Mapping[str, Any]) -> commands.Changed:
        return commands.changed(self.command, changes, self.node_gpus)

    def find(
        self,
        code: str,
        evidence: Sequence[str],
        link: str,
        *,
        gain: float | None = None,
        figure: str = "start",
        changes: Mapping[str, Any] | None = None,
        **title_values: object,
    ) -> None:
        title = say(f"diagnosis.title.{code}", **title_values)
        changes = dict(changes or {})
        sentences = [without_secrets(each) for each in evidence]
        command, steps = self.changed(changes)
        self.findings.append(
            Finding(code, title, sentences + steps, gain, figure, changes, command, link)
        )

    def compare(
        self, name: str, source: str, unit: str, measured: float, *expected: float, label: str = ""
    ) -> Comparison:
        """`expected` is the estimate, and then the two ends of its range."""
        label = label or say(f"diagnosis.figure.{name}")
        self.comparisons.append(Comparison(name, label, source, unit, measured, *expected))
        return self.comparisons[-1]


def page_link(route: str, **keys: object) -> str:
    kept = {name: value for name, value in keys.items() if value not in (None, 0, "", "auto")}
    return f"?{urlencode({'v': 1, **kept})}#{route}"


def percent(fraction: float) -> str:
    return f"{fraction:,.0%}"
