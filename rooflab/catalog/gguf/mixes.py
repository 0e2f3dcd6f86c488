"""Applies a mix's rules to a model's tensors, as llama-quantize does.

A rule can depend on a tensor's place among its like. A set of places is an integer with one bit
for each, so that a rule is applied to all of a block's layers at once.
"""

from __future__ import annotations

import functools
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from rooflab.catalog.gguf.layout import Tensor
from rooflab.catalog.gguf.tables import Mix, TensorType, tables
from rooflab.formula import Item

LARGE_DEPTH = 80
"""llama.cpp takes a dense model with this many layers and shared KV heads for a 70B."""
_EVERYWHERE = -1
_K_BLOCK = 256
_FEED_FORWARD = ("ffn_gate", "ffn_up", "ffn_down")


class Placed(NamedTuple):
    """A tensor in all the layers of its block."""

    name: str
    matrix: str
    role: str
    row: int
    weights: int
    """In one layer."""
    layers: int
    holds: Mapping[str, int]
    """For each condition, the layers in which it holds: bit 0 is the block's first."""


def _bits(tests: Iterable[bool]) -> int:
    return sum(1 << place for place, holds in enumerate(tests) if holds)


@functools.lru_cache(maxsize=1024)
def _by_place(places: tuple[int, ...], count: int) -> dict[str, int]:
    eighth, last_eighth = count // 8, 7 * count // 8
    return {
        "favoured": _bits(i < eighth or i >= last_eighth or (i - eighth) % 3 == 2 for i in places),
        "middle": _bits(eighth <= i < last_eighth for i in places),
        "first_eighth": _bits(i < eighth for i in places),
        "first_sixteenth": _bits(i < count // 16 for i in places),
        "first_two": _bits(i < 2 for i in places),
        "first_four": _bits(i < 4 for i in places),
    }


def _by_model(items: Sequence[Item], depth: int, experts: float) -> dict[str, int]:
    """llama.cpp counts the heads of layer 0, and a model of state-space layers has none there."""
    grouped = (item for item in items if "kv_heads" in item.fields)
    first = min(grouped, key=lambda item: item.indices[0], default=None)
    if first and first.indices[0] and any("state_dim" in item.fields for item in items):
        first = None
    sharing = first.fields["heads"] // first.fields["kv_heads"] if first else 0
    tests = {
        "always": True,
        "grouped": sharing >= 4,
        "large": depth == LARGE_DEPTH and sharing > 1 and not experts,
        "eight_experts": experts == 8,
        "four_experts_or_more": experts >= 4,
    }
    return {name: _EVERYWHERE * holds for name, holds in tests.items()}


def _counted(members: Sequence[Sequence[int]]) -> list[tuple[int, ...]]:
    """Numbers the tensors of one role in the file's order. Each member is given by its layers."""
    if len(members) == 1:
        return [tuple(range(len(members[0])))]
    places: list[list[int]] = [[] for _ in members]
    in_order = sorted((layer, member) for member, each in enumerate(members) for layer in each)
    for place, (_, member) in enumerate(in_order):
        places[member].append(place)
    return list(map(tuple, places))


def placed(
    items: Sequence[Item], tensors: Sequence[Sequence[Tensor]], depth: int
) -> list[list[Placed]]:
    """For each block, its tensors with all that any mix asks about them."""
    is_tied = all(tensor.name != "output" for each in tensors for tensor in each)
    experts = max(item.fields.get("experts", 0) for item in items)
    of_model = _by_model(items, depth, experts)
    by_role = defaultdict(list)
    for block, each in enumerate(tensors):
        for tensor in each:
            role = tables().roles.get(tensor.name, "")
            by_role["output" if is_tied and role == "token_embd" else role].append((block, tensor))

    found: list[list[Placed]] = [[] for _ in items]
    for role, members in by_role.items():
        layers = [tuple(items[block].indices) for block, _ in members]
        counts = role == "attn_v" or role in _FEED_FORWARD
        numbers = _counted(layers) if counts else layers
        for (block, tensor), own, numbered in zip(members, layers, numbers, strict=True):
            holds = of_model
            if role == "attn_v":
                holds = holds | _by_place(numbered, sum(map(len, layers)))
            elif counts:
                # With experts, a layer has several such tensors, and most rules go by its number.
                holds = holds | _by_place(own if experts > 1 else numbered, depth)
                holds["first_eighth_by_count"] = _by_place(numbered, depth)["first_eighth"]
                holds["favoured_with_eight_experts"] = holds["favoured"] & holds["eight_experts"]
            name, matrix, (row, *_) = tensor
            found[block].append(Placed(name, matrix, role, row, tensor.weights, len(own), holds))
    return found


def types_of(tensor: Placed, mix: Mix, *, ships_mxfp4: bool) -> Iterator[tuple[TensorType, int]]:
    """Each type that the tensor takes, with the number of layers in which it does."""
    types = tables().types
    if fixed := _fixed_type(tensor, mix, ships_mxfp4=ships_mxfp4):
        yield _fitting(types[fixed], tensor.row), tensor.layers
        return
    left = (1 << tensor.layers) - 1
    for condition, name in mix.rules.get(tensor.role, {}).items():
        if taken := left & tensor.holds[condition]:
            left ^= taken
            yield _fitting(types[name], tensor.row), taken.bit_count()
    if left:
        yield _fitting(types[mix.type], tensor.row), left.bit_count()


def _fixed_type(tensor: Placed, mix: Mix, *, ships_mxfp4: bool) -> str:
    is_float = tables().types[mix.type].packing == "float"
    if tensor.matrix == "experts":
        # The converters keep such experts as they are. Only llama-quantize changes them.
        return "MXFP4" if ships_mxfp4 and (is_float or mix.is_mlx) else mix.experts
    if mix.is_mlx:
        return mix.router if tensor.matrix == "router" else ""
    if tensor.role == "output" and not is_float:
        return "Q8_0" if tensor.row % _K_BLOCK else mix.output
    return "" if mix.type == "F32" else tables().kept.get(tensor.name, "")


def _fitting(wanted: TensorType, row: int) -> TensorType:
    while row % wanted.weights:
        wanted = tables().types[wanted.fallback or "F16"]
    return wanted
