"""Which bundled model a benchmark ran, from its parameter count and the words that describe it."""

from __future__ import annotations

import re
from dataclasses import replace
from typing import TYPE_CHECKING

from rooflab.catalog import Catalog, Entry
from rooflab.catalog.gguf.tables import Architecture, tables
from rooflab.estimate.outputs import outputs
from rooflab.estimate.setup import DEFAULT_GPU, Setup
from rooflab.formula import values

if TYPE_CHECKING:
    from rooflab.catalog.model import ModelSpec

_SMALL_TENSORS = 2e-5
"""The share of a file's parameters that may be in vectors which no block counts."""


class Recogniser:
    def __init__(self, catalog: Catalog) -> None:
        models = [*catalog.model_entries, *catalog.more_model_entries]
        setup = Setup.of(catalog, models[0].id, DEFAULT_GPU, layout="tp1")
        wanted = {"params": outputs()["size"]["total_params"]}
        self.counts = {
            model: float(values(wanted, replace(setup, model=model).bind())["params"])
            for model in models
        }

    def model(self, params: float, label: str, file: str) -> Entry[ModelSpec] | None:
        """None unless all the models that have this count and name are the same in shape."""
        found = [model for model in self.counts if self._has_count(model, params)]
        architecture = label.partition(" ")[0]
        is_borrowed = tables().decoders.get(architecture, Architecture()).borrowed
        found = _named(file, found) or _named(architecture, found) or (found if is_borrowed else [])
        return found[0] if found and all(_shape(x) == _shape(found[0]) for x in found) else None

    def _has_count(self, model: Entry[ModelSpec], params: float) -> bool:
        """A table rounds the count to two decimals, and a file may hold a tied head twice."""
        step = 1e7 if params >= 1e9 else 1e4
        margin = _SMALL_TENSORS * params + (step / 2 if round(params) % step == 0 else 0)
        is_tied = any(item.fields.get("tied") for item in model.items)
        twice = is_tied * model.variables["vocab"] * model.variables["hidden"]
        return any(abs(self.counts[model] + more - params) <= margin for more in (0, twice))


def _named(text: str, models: list[Entry[ModelSpec]]) -> list[Entry[ModelSpec]]:
    """Those named as `qwen3moe` starts: with `qwen3`, or else with `qwen`. The nearest is first."""
    start = re.match(r"([a-z]{3,})\d?", text.lower())
    for word in (start[0], start[1]) if start else ():
        if found := [x for x in models if word in " ".join([x.id, x.name, *x.aliases]).lower()]:
            return sorted(found, key=lambda model: not model.id.startswith(word))
    return []


def _shape(model: Entry[ModelSpec]) -> object:
    """Checkpoints of one shape in several formats run alike, once they are quantised."""
    return [
        (item.kind, item.indices, {k: v for k, v in item.fields.items() if "_format" not in k})
        for item in model.items
    ]
