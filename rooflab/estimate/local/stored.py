"""A model in several quantisations at once, as `templates/pages/infer_local/stored.js` reads it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from rooflab.catalog import Entry
from rooflab.catalog.layers import format_layers
from rooflab.estimate.local.setup import in_quant, quants_of, repository
from rooflab.formula import Item

if TYPE_CHECKING:
    from rooflab.catalog.model import ModelSpec


def _number(value: Any) -> float:
    return int(value) if value == int(value) else float(value)


def _fields(alike: Sequence[Item]) -> dict[str, float | list[float]]:
    """A list where the quantisations differ. A field that is left out is 0."""
    names = dict.fromkeys(name for item in alike for name, value in item.fields.items() if value)
    columns = {name: [_number(item.fields.get(name, 0)) for item in alike] for name in names}
    return {name: each if len(set(each)) > 1 else each[0] for name, each in columns.items()}


def stored_forms(model: Entry[ModelSpec], engine: str, quant: str = "") -> Mapping[str, Any]:
    """In `quant`, or else in each quantisation that a search tries."""
    wider = {quant: 0} if quant else quants_of(model, engine)
    forms = [in_quant(model, name, engine) for name in wider]
    depth = int(model.variables["depth"])
    return {
        "id": model.id,
        "quants": [each.fields["quant"] for each in forms],
        "repositories": [repository(model, each.fields["quant"]) for each in forms],
        "wider": list(wider.values()),
        "variables": {name: _number(value) for name, value in forms[0].variables.items()},
        "blocks": [
            (alike[0].kind, format_layers(alike[0].indices, depth), _fields(alike))
            for alike in zip(*(each.items for each in forms), strict=True)
        ],
    }
