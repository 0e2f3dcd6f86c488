"""From the text of a config.json to a `model/1` spec."""

from __future__ import annotations

from typing import NamedTuple

from rooflab.catalog.huggingface.blocks import blocks_of_layers, join_blocks, usual_formats
from rooflab.catalog.huggingface.document import Config, parse_document
from rooflab.catalog.huggingface.family import find_family
from rooflab.catalog.huggingface.mlx import split_off_mlx, stored_by_mlx
from rooflab.catalog.huggingface.names import name_model
from rooflab.catalog.huggingface.quantisation import UNQUANTISED, Quantisation
from rooflab.catalog.huggingface.refusal import ImportRefusalError
from rooflab.catalog.huggingface.rules import merged_rules, rule_sets
from rooflab.catalog.huggingface.scope import Scope
from rooflab.catalog.huggingface.vision import find_tower
from rooflab.physics.system.inputs import MODEL


class Imported(NamedTuple):
    spec: dict[str, object]
    """As a `model/1` file would have it. `parse_spec` checks it."""
    family: str
    notes: list[str]
    """Translation keys: what was left out, and what was assumed."""


def _quantisation_config(scope: Scope, sidecar: str | None) -> Config:
    config = dict(scope.get("quantization_config") or scope.get("compression_config") or {})
    if sidecar is not None:
        beside = parse_document(sidecar).get("quantization")
        if not isinstance(beside, dict):
            raise ImportRefusalError("missing_key", key="quantization")
        config.update(beside)
        scope.notes.add("sidecar")
    if config and scope.get("format_of_experts"):
        config.setdefault("expert_dtype", scope.get("format_of_experts"))
    return config


def import_config(text: str, file_name: str, sidecar: str | None = None) -> Imported:
    """`sidecar` is the text of the checkpoint's hf_quant_config.json, if it has one."""
    document, mlx_quant = split_off_mlx(parse_document(text))
    notes: set[str] = set()
    rule_set, config = find_family(document, notes)
    scope = Scope(config, merged_rules(rule_set), notes)
    sizes = {name: scope.size(["name", name], name, x) for name, x in MODEL.items()}
    depth = sizes["depth"]
    for layer in range(depth):
        scope.layer = layer
        scope.check()

    settings = _quantisation_config(scope, sidecar)
    quantisation = Quantisation(settings, merged_rules("quantisation"), notes) if settings else None
    blocks = blocks_of_layers(scope, depth, quantisation)
    weights, expert_weights = usual_formats(blocks)
    kv = (quantisation.kv if quantisation else None) or scope.get("kv")
    unconfirmed = scope.true_conditions("unconfirmed")
    notes.update(scope.true_conditions("notes"))
    vision = find_tower(document, sizes["hidden"], notes)

    family = rule_sets()[rule_set]["name"]
    model_id, name = name_model(file_name, document.get("_name_or_path"), family)
    spec: dict[str, object] = {
        "spec": "model/1",
        "id": model_id,
        "name": name,
        **sizes,
        "weights": weights,
        **({"expert_weights": expert_weights} if expert_weights != weights else {}),
        **({"kv": kv} if kv != UNQUANTISED else {}),
        **({"vision": vision} if vision else {}),
        "blocks": join_blocks(blocks, depth),
        **({"unconfirmed": unconfirmed} if unconfirmed else {}),
    }
    if mlx_quant:
        if quantisation:
            raise ImportRefusalError("unsupported", key="quantization_config", value=settings)
        spec = stored_by_mlx(spec, mlx_quant, file_name)
        if vision:
            notes = notes - {"vision"} | {"no_vision"}
    return Imported(spec, family, [f"import.note.{note}" for note in sorted(notes)])
