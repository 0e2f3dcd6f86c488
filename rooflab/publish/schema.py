"""The spec formats as data, so that the browser checks an edited spec as the loader would."""

from __future__ import annotations

from dataclasses import asdict
from typing import Any

from rooflab.catalog.hardware import DEFAULT_PROFILE, GPU_FACTS, MESH_ARCHITECTURES, GpuSpec
from rooflab.catalog.model import MAX_BITS, MAX_BLOCKS, MAX_LAYERS_TEXT, MIN_BITS, VISION, ModelSpec
from rooflab.catalog.profiles import profiles
from rooflab.catalog.spec import FORMAT_VERSION, ID_PATTERN, MAX_TEXT, Spec
from rooflab.physics.blocks import KINDS
from rooflab.physics.system.formats import PACKINGS, STORED_FORMATS
from rooflab.physics.system.inputs import MODEL, Input
from rooflab.publish.scripts import JsonObject

EDITING_INPUTS = (
    Input("spec", "", unit="model_spec"),
    Input("original", "", unit="model_spec"),
    Input("gpu_spec", "", unit="gpu_spec"),
)
"""A whole spec in a link, in place of the preset that `model` or `hw` names.

`original` is the imported model that `spec` was edited from.
"""
_PRESET_ONLY = ("order", "featured", "sources", "assumed", "hf_ids", "siblings")


def editable(spec: Spec) -> dict[str, Any]:
    """A preset's spec without what only a preset has."""
    return spec.model_dump(mode="json", exclude=set(_PRESET_ONLY))


def _gpu_numbers() -> list[JsonObject]:
    fields = GpuSpec.model_json_schema()["properties"]
    return [
        {
            **asdict(
                Input(
                    name, f.get("default"), f["minimum"], f["maximum"], whole=f["type"] == "integer"
                )
            ),
            **(
                dict(zip(("variable", "scale"), GPU_FACTS[name], strict=True))
                if name in GPU_FACTS
                else {}
            ),
        }
        for name, f in fields.items()
        if "minimum" in f
    ]


def kinds() -> JsonObject:
    return {
        kind: {
            "role": b.role,
            "traits": [trait.name for trait in b.traits],
            "dims": list(map(asdict, b.dims.values())),
            "matrices": b.matrices,
        }
        for kind, b in KINDS.items()
    }


def schema() -> JsonObject:
    return {
        "version": FORMAT_VERSION,
        "sizes": [asdict(entry) for entry in MODEL.values()],
        "vision": [asdict(entry) for entry in VISION.values()],
        "idPattern": ID_PATTERN,
        "maxText": MAX_TEXT,
        "maxLayersText": MAX_LAYERS_TEXT,
        "modelFields": list(ModelSpec.model_fields),
        "gpuFields": list(GpuSpec.model_fields),
        "maxBlocks": MAX_BLOCKS,
        "storedFormats": STORED_FORMATS,
        "bits": {"default": None, "low": MIN_BITS, "high": MAX_BITS, "whole": False, "unit": ""},
        "packings": PACKINGS,
        "gpuNumbers": _gpu_numbers(),
        "gpuProfiles": {name: profile.architecture for name, profile in profiles().items()},
        "meshArchitectures": MESH_ARCHITECTURES,
        "defaultProfile": DEFAULT_PROFILE,
    }
