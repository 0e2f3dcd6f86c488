"""What the catalog holds, and how large a model is."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from rooflab.catalog import Catalog, load_catalog
from rooflab.catalog.catalog import Name
from rooflab.catalog.files import write_spec
from rooflab.catalog.model import ModelSpec
from rooflab.estimate.fields import Count, Number
from rooflab.estimate.layouts import PRESETS, WIDE_PRESETS
from rooflab.estimate.options import encode_all
from rooflab.estimate.outputs import outputs
from rooflab.estimate.result import jsonable, plain
from rooflab.estimate.setup import DEFAULT_GPU, Setup
from rooflab.formula import Bindings, values
from rooflab.physics.system.inputs import QUESTION
from rooflab.text import english, say

SIZE_OPTIONS = ("context", "weights", "expert_weights", "kv", "state")


@dataclass(frozen=True)
class ModelSize:
    """The whole text model, unsharded, without draft layers or vision and audio towers."""

    id: str
    name: str
    layers: int
    total_params: int
    active_params: int
    """Less the experts that a token does not select, and lookup tables."""
    weights_bytes: Number
    kv_bytes_per_token: Number
    """Caches that grow without bound, index keys included; not windows or state."""
    context: Count
    kv_bytes_per_sequence: Number
    """At `context` tokens, windows included."""
    state_bytes_per_sequence: Number
    blocks: list[dict[str, Any]]
    unconfirmed: list[str]
    family: str | None
    """For a config.json, the family whose rules read it."""
    notes: list[str]
    """What its import left out or assumed."""

    def to_dict(self) -> dict[str, Any]:
        """What `rooflab model --json` prints."""
        return dict(jsonable(self))


def bind_model(catalog: Catalog, spec: Name | ModelSpec, **options: Any) -> Bindings:
    """A model by itself, refused if no layout could run it."""
    return Setup.of(catalog, spec, DEFAULT_GPU, layout="tp1").bind(encode_all(QUESTION, options))


def model(
    model: Name,
    *,
    out: Name | None = None,
    force: bool = False,
    specs: Name | Sequence[Name] = (),
    **options: Any,
) -> ModelSize:
    """A model's parameters and cache. `kv` is bf16 unless given. `out` also writes its spec.

    With `force`, that replaces even an input, or a file that is not rooflab's own and unedited.
    """
    catalog = load_catalog(specs)
    spec = catalog.model(model)
    if options.get("kv") is None:
        options["kv"] = "bf16"
    encoded = encode_all({name: QUESTION[name] for name in SIZE_OPTIONS}, options)
    bindings = bind_model(catalog, model, **options)
    size = outputs()["size"]
    counted = {name: size[name] for name in ("total_params", "active_params")}
    counts = values(counted, bindings.but(context=1))
    found = values({name: x for name, x in size.items() if name not in counted}, bindings)
    if out is not None:
        inputs = [*(entry.path for entry in catalog.entries), model, Path(model, "config.json")]
        write_spec(spec, Path(out), inputs=inputs, force=force)
    return ModelSize(
        id=spec.id,
        name=spec.name,
        layers=spec.depth,
        total_params=round(float(counts["total_params"])),
        active_params=round(float(counts["active_params"])),
        context=plain(encoded["context"], int),
        **{name: plain(value) for name, value in found.items()},
        blocks=[block.model_dump(exclude_defaults=True) for block in spec.blocks],
        unconfirmed=[english().get(f"unconfirmed.{doubt}", doubt) for doubt in spec.unconfirmed],
        family=spec.family,
        notes=_import_notes(spec),
    )


def _import_notes(spec: ModelSpec) -> list[str]:
    family = [say("import.family", family=spec.family)] if spec.family else []
    return [*family, *map(_note, spec.notes)]


def _note(key_or_text: str) -> str:
    try:
        return say(key_or_text)
    except KeyError:
        return key_or_text


def list_specs(*, specs: Name | Sequence[Name] = ()) -> dict[str, list[Any]]:
    """The models, GPUs, topologies, engines and preset layouts that can be asked for."""
    catalog = load_catalog(specs)
    hidden = {"spec", "order", "featured"}
    return {
        "models": [
            m.model_dump(
                mode="json",
                exclude={
                    *hidden,
                    "blocks",
                    "assumed",
                    "family",
                    "notes",
                    "mtp_layers",
                    "ships_mtp",
                },
            )
            for m in catalog.models
        ],
        "gpus": [
            {**gpu.model_dump(mode="json", exclude=hidden), "uncalibrated": gpu.uncalibrated}
            for gpu in catalog.gpus
        ],
        "topologies": [t.model_dump(mode="json", exclude=hidden) for t in catalog.topologies],
        "engines": [
            e.model_dump(mode="json", include={"id", "name", "version"}) for e in catalog.engines
        ],
        "layouts": [*PRESETS, *WIDE_PRESETS],
    }
