"""Models and GPUs as the browser gets them. `templates/js/specs/loading.js` reads them.

A first visit has every spec's name, and the details of only the default model and GPU. Each
other spec is a script that loads when it is picked. A measured GPU's script also holds its rows
of the calibration tables.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import TypedDict, TypeVar

import numpy as np

from rooflab.catalog import Catalog
from rooflab.catalog.hardware import GPU_PROFILES, GpuSpec
from rooflab.catalog.layers import format_layers
from rooflab.catalog.model import ModelSpec
from rooflab.catalog.spec import Spec
from rooflab.physics.blocks import KINDS
from rooflab.physics.kernels.family import FAMILIES, GPU_PROFILE
from rooflab.publish import schema
from rooflab.publish.scripts import Files, JsonObject, data_script

MAX_LISTED_MODELS = 32
MAX_LISTED_GPUS = 24
"""A page that compares specs opens with at most this many, and offers the rest."""

_S = TypeVar("_S", ModelSpec, GpuSpec)


@dataclass(frozen=True)
class SpecIds:
    models: Sequence[str] = ()
    gpus: Sequence[str] = ()
    datasheets: Sequence[str] = ()
    """GPUs that need no calibration, because only their peaks are shown."""


class Details(TypedDict):
    models: dict[str, JsonObject]
    gpus: dict[str, JsonObject]
    calibration: dict[str, dict[str, dict[int, list[float]]]]
    """By measured GPU and table, the rows that estimates on that GPU read."""


class Table(TypedDict):
    shape: tuple[int, ...]
    values: list[float] | None
    """None for a table whose rows load with the GPUs."""


def _first(specs: Sequence[_S], count: int) -> set[str]:
    return {spec.id for spec in sorted(specs, key=lambda spec: not spec.featured)[:count]}


def listed_models(catalog: Catalog) -> list[str]:
    """The featured and the first models, and an example of every kind of block."""
    models = catalog.models
    ids = _first(models, MAX_LISTED_MODELS)
    for kind in KINDS:
        having = [model.id for model in models if any(b.kind == kind for b in model.blocks)]
        if ids.isdisjoint(having):
            ids.update(having[:1])
    return [model.id for model in models if model.id in ids]


def listed_gpus(catalog: Catalog) -> list[str]:
    ids = _first(catalog.gpus, MAX_LISTED_GPUS)
    return [gpu.id for gpu in catalog.gpus if gpu.id in ids]


def named_in(settings: Iterable[Mapping[str, object]]) -> SpecIds:
    """The models and GPUs that some links' settings name."""
    pairs = [(each.get("model"), each.get("hw")) for each in settings]
    return SpecIds(
        models=[str(model) for model, _ in pairs if model], gpus=[str(hw) for _, hw in pairs if hw]
    )


def model_names(catalog: Catalog) -> list[JsonObject]:
    return [{"id": m.id, "name": m.name, "hf_ids": m.hf_ids} for m in catalog.models]


def gpu_names(catalog: Catalog) -> list[JsonObject]:
    return [
        {"id": gpu.id, "name": gpu.name, "calibrated_as": gpu.calibrated_as}
        | ({"uncalibrated": True} if gpu.uncalibrated else {})
        for gpu in catalog.gpus
    ]


def facts(spec: Spec, variables: Mapping[str, float], *fields: str) -> JsonObject:
    """A spec's sources, its variables on the tape and some more of its fields."""
    shown = spec.model_dump(mode="json", include={"sources", "assumed", *fields})
    return {**shown, "variables": {name: float(value) for name, value in variables.items()}}


def _model(model: ModelSpec) -> JsonObject:
    items = [
        {**asdict(item), "layers": format_layers(item.indices, model.depth)} for item in model.items
    ]
    known = facts(model, model.variables(), "unconfirmed")
    return {**known, "items": items, "spec": schema.editable(model)}


def _gpu(gpu: GpuSpec) -> JsonObject:
    return {**facts(gpu, gpu.variables(), "topology"), "spec": schema.editable(gpu)}


def _has_a_row_per_gpu(table: str) -> bool:
    prefix, _, column = table.partition(".")
    if family := FAMILIES.get(prefix):
        return column in (*family.parameters, "measured")
    return prefix == "training"


def tables(catalog: Catalog) -> dict[str, Table]:
    return {
        name: Table(
            shape=table.shape, values=None if _has_a_row_per_gpu(name) else table.entries.tolist()
        )
        for name, table in catalog.tables.items()
    }


def _calibration(catalog: Catalog, measured_gpu: str) -> dict[str, dict[int, list[float]]]:
    """Links may be priced by another GPU's row, which depends on the topology."""
    row = GPU_PROFILES.index(measured_gpu)
    link_rows = np.asarray(catalog.tables["link.profile"])[row].astype(int).tolist()
    found = {}
    for name in filter(_has_a_row_per_gpu, catalog.tables):
        family = FAMILIES.get(name.partition(".")[0])
        rows = link_rows if family and family.by is not GPU_PROFILE else [row]
        found[name] = {i: np.asarray(catalog.tables[name])[i].ravel().tolist() for i in rows}
    return found


def details(catalog: Catalog, ids: SpecIds) -> Details:
    """All that questions about these specs need. A GPU brings the one that it is calibrated as."""
    models = [catalog.model(name) for name in ids.models]
    measured = dict.fromkeys(catalog.gpu(name).calibrated_as for name in ids.gpus)
    gpus = [catalog.gpu(name) for name in (*ids.gpus, *measured, *ids.datasheets)]
    return Details(
        models={model.id: _model(model) for model in models},
        gpus={gpu.id: _gpu(gpu) for gpu in gpus},
        calibration={name: _calibration(catalog, name) for name in measured},
    )


def spec_scripts(catalog: Catalog) -> Files:
    files: Files = {}
    for model in catalog.models:
        alone = Details(models={model.id: _model(model)}, gpus={}, calibration={})
        files |= data_script(f"specs/models/{model.id}", alone)
    for gpu in catalog.gpus:
        rows = {gpu.id: _calibration(catalog, gpu.id)} if gpu.id in GPU_PROFILES else {}
        alone = Details(models={}, gpus={gpu.id: _gpu(gpu)}, calibration=rows)
        files |= data_script(f"specs/gpus/{gpu.id}", alone)
    return files
