"""Checkpoints that have a model's blocks, but a name, a context or a format of their own."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, Any, NamedTuple

from rooflab.catalog.entry import Entry
from rooflab.physics.system.formats import cache_code, code

if TYPE_CHECKING:
    from rooflab.catalog.model import ModelSpec

_ABOUT_THE_MODEL = ("siblings", "order", "featured")


class Checkpoint(NamedTuple):
    """One Hugging Face id of a model."""

    hf_id: str
    model: Entry[ModelSpec]
    sibling: Mapping[str, Any] | None
    """Its row in the spec's `siblings`, unless it is among the spec's own `hf_ids`."""

    @property
    def name(self) -> str:
        return self.hf_id.rpartition("/")[2]

    @property
    def changes(self) -> dict[str, Any]:
        """The fields in which it differs from the model."""
        given = (self.sibling or {}).items()
        return {k: v for k, v in given if v and k not in ("hf_ids", "assumed")}

    def entry(self) -> Entry[ModelSpec]:
        """A sibling is named after its repository, and is the one that a launch command starts."""
        model = self.model
        if self.sibling is None:
            return model
        if quant := self.sibling.get("quant"):
            from rooflab.catalog.quantised import quantised

            model = quantised(model, quant)
        fields = {k: v for k, v in model.fields.items() if k not in _ABOUT_THE_MODEL}
        if "weights" in self.changes:
            fields.pop("expert_weights", None)
        fields |= {**self.changes, "id": self.name, "name": self.name, "hf_ids": (self.hf_id,)}
        assumed = self.sibling.get("assumed", ())
        fields["assumed"] = (*fields.get("assumed", ()), *assumed)
        if {"weights", "quant"} & {*assumed}:
            fields["unconfirmed"] = (*fields.get("unconfirmed", ()), "format_by_name")
        weights = fields.get("weights", "bf16")
        variables = {
            **model.variables,
            "max_context": float(fields["max_context"]),
            "shipped_weights": float(code(weights)),
            "shipped_expert_weights": float(code(fields.get("expert_weights") or weights)),
            "shipped_kv": float(cache_code(fields.get("kv", "bf16"))),
        }
        names: dict[str, Any] = {"id": self.name, "name": self.name, "aliases": (self.hf_id,)}
        return replace(model, **names, variables=variables, fields=fields)


def checkpoints(model: Entry[ModelSpec]) -> Iterator[Checkpoint]:
    """The model's own Hugging Face ids, and then its siblings'."""
    yield from (Checkpoint(hf_id, model, None) for hf_id in model.aliases)
    for sibling in model.fields.get("siblings", ()):
        yield from (Checkpoint(hf_id, model, sibling) for hf_id in sibling["hf_ids"])
