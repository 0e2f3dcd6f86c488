"""Every bundled model for the browser, in scripts that a first visit does not load.

`templates/js/specs/bundled_models.js` reads them.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

from rooflab.catalog import Catalog
from rooflab.catalog.entry import Entry
from rooflab.catalog.model import ModelSpec, SiblingSpec
from rooflab.catalog.siblings import Checkpoint
from rooflab.estimate.models import bind_model
from rooflab.estimate.outputs import outputs
from rooflab.formula import values
from rooflab.publish.scripts import Files, JsonObject, data_script, gzipped_script
from rooflab.publish.specs import Details, model_details

_CHANGEABLE = [name for name in SiblingSpec.model_fields if name not in ("hf_ids", "assumed")]


def _changed(before: Mapping[str, Any], after: Mapping[str, Any]) -> JsonObject:
    return {name: value for name, value in after.items() if value != before[name]}


def _editable(model: Entry[ModelSpec]) -> JsonObject:
    """The fields that a sibling may change, as a preset's `spec` has them."""
    fields = ModelSpec.model_fields
    return {name: model.fields.get(name, fields[name].default) for name in _CHANGEABLE}


def _siblings(model: Entry[ModelSpec]) -> Iterator[JsonObject]:
    """Each row of `siblings`, with what it changes in the model's details besides the names."""
    for row in model.fields.get("siblings", ()):
        sibling = Checkpoint(row["hf_ids"][0], model, row).entry()
        yield {
            "hf_ids": row["hf_ids"],
            "variables": _changed(model.variables, sibling.variables),
            "spec": _changed(_editable(model), _editable(sibling)),
            "assumed": row.get("assumed", ()),
        }


def _row(catalog: Catalog, model: Entry[ModelSpec]) -> JsonObject:
    counted = {name: outputs()["size"][name] for name in ("total_params", "active_params")}
    counts = values(counted, bind_model(catalog, model.id, context=1))
    return {
        "id": model.id,
        "name": model.name,
        "hf_ids": model.aliases,
        "featured": model.spec.featured,
        "has_experts": model.spec.has_experts,
        **{name: int(float(f"{count:.3g}")) for name, count in counts.items()},
        "siblings": list(_siblings(model)),
    }


def model_scripts(catalog: Catalog) -> Files:
    """The index of all models, a script for each one's details, and one for all of those."""
    models = [*catalog.model_entries, *catalog.more_model_entries]
    details = {model.id: model_details(model.spec) for model in models}
    files = data_script("specs/model_index", [_row(catalog, model) for model in models])
    files |= gzipped_script("specs/all_models", Details(models=details, gpus={}, calibration={}))
    for name, each in details.items():
        alone = Details(models={name: each}, gpus={}, calibration={})
        files |= data_script(f"specs/models/{name}", alone)
    return files
