"""The conditions of a measurement that its file may lack, and that flags supply."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from rooflab.errors import RooflabError, suggestion
from rooflab.text import say

MAX_NAMES_LISTED = 200
_DRAFTS = ("drafter", "spec_tokens", "accept_length")
SERVING = ("model", "hw", "engine", "layout", "weights", "expert_weights", "kv", *_DRAFTS)
NCCL = ("hw", "collective", "gpus", "gpus_per_node", "fabric", "nic_gbps_per_gpu", "nvls")
LOCAL = ("model", "hw", "gpus", "quant", "backend", "ram_bandwidth")
STARTUP = ("model", "hw", "layout", "weights", "expert_weights", "kv")
NAMES = tuple(dict.fromkeys((*SERVING, *NCCL, *LOCAL)))


def flag(name: str) -> str:
    return f"--{name.replace('_', '-')}"


def as_texts(given: Mapping[Any, object]) -> dict[str, str]:
    """Raises `RooflabError` for a name that is not a condition."""
    texts = {}
    for key, value in given.items():
        name = str(key).replace("-", "_")
        if name not in NAMES:
            fix = suggestion(name[:80], NAMES)
            raise RooflabError(say("error.results.condition", name=name[:80], fix=fix))
        if isinstance(value, bool):  # how YAML reads `on` and `off`
            texts[name] = "on" if value else "off"
        elif isinstance(value, str | int | float | os.PathLike):
            texts[name] = str(value).strip()
        elif value is not None:
            raise RooflabError(say("error.results.one_value", name=name))
    return texts


@dataclass
class Conditions:
    given: Mapping[str, str] = field(default_factory=dict)
    """These win over the file."""
    defaults: Mapping[str, str] = field(default_factory=dict)
    """These count only where the file is silent."""
    notes: dict[str, None] = field(default_factory=dict)
    """What was assumed while reading, each once."""

    def note(self, key: str, **values: object) -> None:
        self.notes[say(f"cli.results.note.{key}", **values)] = None

    def note_names(self, key: str, names: Iterable[str]) -> None:
        """One note that lists names from a file, if there are any."""
        if shown := [repr(name[:60])[1:-1] for name in names]:
            self.note(
                key,
                names=", ".join(shown[:MAX_NAMES_LISTED]) + "…" * (len(shown) > MAX_NAMES_LISTED),
            )

    def resolve(self, names: Iterable[str], from_file: Mapping[str, object]) -> dict[str, str]:
        """The value of each condition that has one: a flag's, or else the file's, or else a
        default.
        """
        found = {}
        for name in names:
            stated = None if from_file.get(name) is None else str(from_file[name])
            if value := self.given.get(name) or stated or self.defaults.get(name):
                found[name] = value
            if stated and value and value.lower() != stated.lower():
                self.note("overruled", flag=flag(name), value=value[:80], stated=stated[:80])
        return found


def require(found: Mapping[str, str], names: Iterable[str], hint: str = "") -> None:
    """Raise an error that names every condition which is missing."""
    if missing := [name for name in names if name not in found]:
        wanted = "; ".join(f"{flag(n)} ({say(f'cli.results.example.{n}')})" for n in missing)
        raise RooflabError(say("error.results.missing", flags=wanted) + hint)
