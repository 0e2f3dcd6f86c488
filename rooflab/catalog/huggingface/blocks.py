"""Apply a family's block rules to every layer, and join the layers whose blocks are alike."""

from __future__ import annotations

import json
from collections import Counter
from dataclasses import dataclass
from typing import Any

from rooflab.catalog.huggingface.expressions import Expression
from rooflab.catalog.huggingface.quantisation import EXPERTS, HEAD, UNQUANTISED, Quantisation
from rooflab.catalog.huggingface.refusal import ImportRefusalError
from rooflab.catalog.huggingface.scope import Scope
from rooflab.catalog.layers import format_layers
from rooflab.catalog.model import MAX_BLOCKS
from rooflab.physics.blocks import KINDS, Trait, kinds_with


@dataclass(frozen=True)
class LayerBlock:
    """One block in one layer."""

    kind: str
    layer: int
    sizes: dict[str, int]
    fixed_formats: dict[str, str]
    """Formats that the family fixes."""
    stored: dict[str, str]
    """Formats that the checkpoint's quantisation gives."""


def blocks_of_layers(
    scope: Scope, depth: int, quantisation: Quantisation | None
) -> list[LayerBlock]:
    blocks = []
    for rule in scope.rules["blocks"].values():
        limits = KINDS[rule["kind"]].dims
        for layer in range(depth):
            scope.layer = layer
            if not scope.evaluate(rule["when"]):
                continue
            sizes = {name: scope.size(x, name, limits[name]) for name, x in rule["sizes"].items()}
            fixed_formats = {name: scope.evaluate(tree) for name, tree in rule["formats"].items()}
            blocks.append(
                LayerBlock(
                    rule["kind"],
                    layer,
                    {name: size for name, size in sizes.items() if size != limits[name].default},
                    {name: stored for name, stored in fixed_formats.items() if stored},
                    _stored_formats(scope, rule["modules"], quantisation) if quantisation else {},
                )
            )
    return sorted(blocks, key=lambda block: block.kind in kinds_with(Trait.LM_HEAD))


def _stored_formats(
    scope: Scope, modules: dict[str, Expression], quantisation: Quantisation
) -> dict[str, str]:
    """A matrix's rule gives its modules, or its format outright, or nothing if it is absent."""
    stored = {}
    for matrix, tree in modules.items():
        parts = scope.evaluate(tree)
        if isinstance(parts, str):
            stored[matrix] = parts
        elif parts:
            prefix = "" if matrix == HEAD else f"layers.{scope.layer}."
            named = [[prefix + name for name in names] for names in parts]
            stored[matrix] = quantisation.format_of(matrix, named)
    return stored


def usual_formats(blocks: list[LayerBlock]) -> tuple[str, str]:
    """The commonest format of dense matrices, and of routed experts."""
    stored = [item for block in blocks for item in block.stored.items() if item[0] != HEAD]
    dense = Counter(name for matrix, name in stored if matrix != EXPERTS)
    experts = Counter(name for matrix, name in stored if matrix == EXPERTS)
    weights = max(dense, key=dense.__getitem__, default=UNQUANTISED)
    return weights, max(experts, key=experts.__getitem__, default=weights)


def join_blocks(blocks: list[LayerBlock], depth: int) -> list[dict[str, object]]:
    weights, expert_weights = usual_formats(blocks)
    usual = {EXPERTS: expert_weights, HEAD: UNQUANTISED}
    alike: dict[str, tuple[str, dict[str, Any], list[int]]] = {}
    for block in blocks:
        unusual = {m: name for m, name in block.stored.items() if name != usual.get(m, weights)}
        formats = {**unusual, **block.fixed_formats}
        fields = {**block.sizes, **({"formats": formats} if formats else {})}
        entry = alike.setdefault(json.dumps([block.kind, fields]), (block.kind, fields, []))
        entry[2].append(block.layer)
    if len(alike) > MAX_BLOCKS:
        raise ImportRefusalError("too_many_blocks", limit=MAX_BLOCKS)
    return [
        {
            "kind": kind,
            "layers": "last" if kind in kinds_with(Trait.LM_HEAD) else format_layers(layers, depth),
            **fields,
        }
        for kind, fields, layers in alike.values()
    ]
