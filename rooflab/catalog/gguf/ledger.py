"""Gives each of a file's tensors to a block, and refuses a file in which any is left or lacking."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from rooflab.catalog.gguf.header import FileTensor, refusal
from rooflab.catalog.gguf.layers import Block, Layer
from rooflab.catalog.gguf.layout import tensors_of
from rooflab.catalog.gguf.storage import Storage
from rooflab.catalog.gguf.tables import tables
from rooflab.catalog.layers import format_layers
from rooflab.formula import Bindings, Item, members, over, total, values
from rooflab.physics.blocks import KINDS

MAX_UNCOUNTED = 0.01
"""The share of the parameters by which the file's vectors may differ from the blocks'."""


@dataclass
class _Group:
    """The layers that have the same block."""

    kind: str
    sizes: dict[str, int]
    layers: list[int] = field(default_factory=list)
    storage: Storage = field(default_factory=Storage)


class Ledger:
    def __init__(self, **model: int) -> None:
        self.model = model
        self.groups: dict[object, _Group] = {}
        self.vectors: list[FileTensor] = []
        self.matrix_weights = 0
        self.spare: set[str] = set()

    def add(self, layer: Layer, blocks: Iterable[Block]) -> None:
        """Takes the blocks of a layer, which must have all of its tensors."""
        index, left = layer.index, dict(layer.tensors)
        for kind, given in blocks:
            sizes = self._checked(kind, given, index)
            group = self.groups.setdefault((kind, *sizes.values()), _Group(kind, sizes))
            group.layers.append(index)
            spare = {name: left.pop(name) for name in layer.spare()} if kind == "gqa" else {}
            self._take_matrices(group, left, index)
            for name, tensor in spare.items():
                group.storage.bytes["qkv_proj"] += tensor.bytes
                self.spare.add(name)
        for name, tensor in left.items():
            if tensor.weights not in tensor.shape and not re.search(tables().vectors, name):
                raise refusal("unknown_tensor", name=tensor.name)
            self.vectors.append(tensor)

    def _checked(self, kind: str, given: Mapping[str, int], index: int) -> dict[str, int]:
        sizes = {}
        for name, dim in KINDS[kind].dims.items():
            sizes[name] = value = int(given.get(name, dim.default or 0))
            if not dim.low <= value <= dim.high:
                raise refusal("bad_size", layer=index, kind=kind, name=name, value=value)
        return sizes

    def _take_matrices(self, group: _Group, left: dict[str, FileTensor], index: int) -> None:
        expected = tensors_of(group.kind, group.sizes, fused_qkv=False, **self.model)
        wanted: Counter[str] = Counter()
        for each in expected:
            wanted[each.matrix] += each.weights
        self.matrix_weights += wanted.total()
        matrix_of = {each.name: each.matrix for each in expected}
        rows = {(each.matrix, each.shape[0]) for each in expected}
        for name, matrix in (tables().aliases.get(group.kind, {}) | matrix_of).items():
            if (tensor := left.pop(name, None)) and (matrix, tensor.shape[0]) in rows:
                wanted[matrix] -= tensor.weights
                group.storage.add(matrix, tensor.type, tensor.weights)
            elif tensor:
                raise refusal("tensor_shape", name=tensor.name, shape=list(tensor.shape))
        for matrix in (matrix for matrix, lacking in wanted.items() if lacking):
            names = ", ".join(each.name for each in expected if each.matrix == matrix)
            raise refusal("tensors_differ", layer=index, names=names)

    def vectors_counted(self) -> int:
        """The parameters of the blocks' norms, biases and convolutions."""
        items = [Item(each.kind, each.layers, each.sizes) for each in self.groups.values()]
        layers = members(0, self.model["depth"])
        params = total(over(kind, layers * block.params) for kind, block in KINDS.items())
        counted = round(float(values({"all": params}, Bindings(self.model, items))["all"]))
        vectors = counted - self.matrix_weights
        if abs(sum(each.weights for each in self.vectors) - vectors) > MAX_UNCOUNTED * counted:
            raise refusal("unknown_tensor", name=max(self.vectors, key=lambda x: x.weights).name)
        return vectors

    def blocks(self, other_bits: float) -> list[dict[str, Any]]:
        """As a spec has them."""
        depth, found = self.model["depth"], []
        groups = sorted(self.groups.values(), key=lambda each: KINDS[each.kind].order)
        for group in groups:
            dims = KINDS[group.kind].dims
            sizes = {
                name: bool(value) if dims[name].unit == "flag" else value
                for name, value in group.sizes.items()
                if value != dims[name].default
            }
            bits, packing = group.storage.bits(), group.storage.packing()
            if group.sizes.get("tied"):
                table = groups[0].storage
                bits["lm_head"] = table.bits()["embed"]
                packing["lm_head"] = table.packing()["embed"]
            layers = "last" if "tied" in dims else format_layers(group.layers, depth)
            stored = {"bits": bits | {"other": other_bits}, "packing": packing}
            found.append({"kind": group.kind, "layers": layers, **sizes, **stored})
        return found
