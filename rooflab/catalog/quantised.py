"""A model as llama-quantize or MLX's converter would store it."""

from __future__ import annotations

import functools
from dataclasses import replace
from typing import TYPE_CHECKING, Any, NamedTuple

from rooflab.catalog.entry import Entry
from rooflab.catalog.gguf.layout import tensors_of
from rooflab.catalog.gguf.mixes import Placed, placed, types_of
from rooflab.catalog.gguf.storage import Storage
from rooflab.catalog.gguf.tables import tables
from rooflab.errors import RooflabError, suggestion
from rooflab.formula import Item
from rooflab.physics.system.formats import UNQUANTISED, cache_code, stored_fields
from rooflab.text import say

if TYPE_CHECKING:
    from rooflab.catalog.model import ModelSpec

QUANTS = tuple(tables().mixes)
"""GGUF's mixes from the largest to the smallest, and then MLX's."""
_BY_CASE = {name.lower(): name for name in QUANTS} | {"mxfp4_moe": "MXFP4"}
_STORAGE_FIELDS = ("formats", "bits", "packing")
_AS_SHIPPED = ("weights", "expert_weights", "kv", "vision")


class _Unstored(NamedTuple):
    """A model without anything that says how its weights are stored."""

    items: list[Item]
    fields: dict[str, Any]
    variables: dict[str, float]
    tensors: list[list[Placed]]
    ships_mxfp4: bool


def quant_name(quant: object) -> str:
    """The member of `QUANTS` that is meant."""
    text = str(quant).strip()[:80]
    if name := _BY_CASE.get(text.lower()):
        return name
    raise RooflabError(say("error.choice", name="quant", value=text, fix=suggestion(text, QUANTS)))


def quantised(entry: Entry[ModelSpec], quant: str) -> Entry[ModelSpec]:
    """The same blocks, each with the mean bits per weight of its matrices, and no vision tower.

    A model that has this quantisation already, such as that of a GGUF file, keeps its own bytes.
    """
    if str(quant).lower() == entry.fields.get("quant", "").lower() != "":
        return entry
    quant = quant_name(quant)
    mix, model = tables().mixes[quant], _unstored(entry)
    stored = []
    for tensors in model.tensors:
        storage = Storage()
        for tensor in tensors:
            for tensor_type, layers in types_of(tensor, mix, ships_mxfp4=model.ships_mxfp4):
                storage.add(tensor.matrix, tensor_type, layers * tensor.weights)
        stored.append((storage.bits() | {"other": 16 if mix.is_mlx else 32}, storage.packing()))
    embedding = next(each for each in stored if "embed" in each[0])

    items, blocks = [], []
    for item, block, own in zip(model.items, model.fields["blocks"], stored, strict=True):
        bits, packing = own
        if item.fields.get("tied"):
            bits["lm_head"], packing["lm_head"] = embedding[0]["embed"], embedding[1]["embed"]
        items.append(Item(item.kind, item.indices, {**item.fields, **stored_fields(bits, packing)}))
        blocks.append(block | {"bits": bits, "packing": packing})
    fields = model.fields | {"quant": quant, "blocks": blocks}
    return replace(entry, items=tuple(items), variables=model.variables, fields=fields)


@functools.lru_cache(maxsize=512)
def _unstored(entry: Entry[ModelSpec]) -> _Unstored:
    given, data = entry.fields, tables()
    stored_as = ("_format", "_bits", "_packing")
    items = [
        replace(item, fields={k: v for k, v in item.fields.items() if not k.endswith(stored_as)})
        for item in entry.items
    ]
    blocks = [{k: v for k, v in b.items() if k not in _STORAGE_FIELDS} for b in given["blocks"]]
    variables = {name: 0.0 if "vision" in name else x for name, x in entry.variables.items()} | {
        "shipped_weights": float(UNQUANTISED),
        "shipped_expert_weights": float(UNQUANTISED),
        "shipped_kv": float(cache_code("bf16")),
    }
    fused_qkv = given.get("family") in data.fused_families or any(
        name.lower().rpartition("/")[2].startswith(data.fused_hub_prefixes)
        for name in given.get("hf_ids", ())[:1]
    )
    sizes = {name: given[name] for name in ("hidden", "vocab", "depth")}
    tensors = [tensors_of(item.kind, item.fields, fused_qkv=fused_qkv, **sizes) for item in items]
    return _Unstored(
        items,
        {k: v for k, v in given.items() if k not in _AS_SHIPPED} | {"blocks": blocks},
        variables,
        placed(items, tensors, given["depth"]),
        (given.get("expert_weights") or given.get("weights", "")).startswith("mxfp4"),
    )
