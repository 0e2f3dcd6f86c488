"""A model is data: a list of blocks, each a kind with its sizes and its layers."""

from __future__ import annotations

import re
from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import (
    BeforeValidator,
    ConfigDict,
    Field,
    SerializerFunctionWrapHandler,
    StrictBool,
    StrictInt,
    model_serializer,
    model_validator,
)

from rooflab.catalog.layers import parse_layers
from rooflab.catalog.quantised import QUANTS
from rooflab.catalog.spec import ID_PATTERN, MAX_TEXT, Spec, Strict, Text
from rooflab.errors import suggestion
from rooflab.formula import Item
from rooflab.physics.blocks import KINDS, Trait, kinds_with
from rooflab.physics.system.formats import (
    CACHE_FORMATS,
    PACKINGS,
    STORED_FORMATS,
    cache_code,
    code,
    stored_fields,
)
from rooflab.physics.system.inputs import MODEL, Input

MAX_BLOCKS = 128
MAX_LAYERS_TEXT = 8000
MIN_BITS, MAX_BITS = 1, 1024
"""`other` can pass 32 bits, since it also carries a file's small tensors that no block counts."""
VISION = {
    entry.name: entry
    for entry in (
        Input("params", high=2**40),
        Input("layers", high=MODEL["depth"].high),
        Input("hidden", high=MODEL["hidden"].high),
    )
}


def _check_size(entry: Input, value: Any) -> None:
    is_whole = type(value) is int or (type(value) is bool and entry.unit == "flag")
    if not is_whole or not entry.low <= value <= entry.high:
        wanted = f"a whole number from {entry.low:,.0f} to {entry.high:,.0f}"
        raise ValueError(
            f"{entry.name} is {value!r}: give {'true or false' if entry.unit == 'flag' else wanted}"
        )


def _check_choice(field: str, value: str, known: list[str]) -> None:
    if value not in known:
        raise ValueError(f"{field} is '{value}': {suggestion(value, known)}")


def _layers_as_text(value: Any) -> Any:
    if isinstance(value, list) and all(type(each) is int for each in value):
        return ", ".join(map(str, value))
    return str(value) if type(value) is int else value


class BlockSpec(Strict):
    """Its other fields are the sizes that its kind declares."""

    model_config = ConfigDict(extra="allow")

    kind: str
    layers: Annotated[str, BeforeValidator(_layers_as_text), Field(max_length=MAX_LAYERS_TEXT)]
    formats: dict[str, str] = Field(default_factory=dict)
    """Matrices, or `all` of them, that the checkpoint keeps in a format of their own."""
    bits: dict[str, Annotated[float, Field(strict=True, ge=MIN_BITS, le=MAX_BITS)]] = Field(
        default_factory=dict
    )
    """A GGUF or MLX file's bits per weight for each matrix, and for the `other` weights."""
    packing: dict[str, str] = Field(default_factory=dict)
    """Which of `PACKINGS` most of a matrix's weights have."""

    @model_validator(mode="before")
    @classmethod
    def _has_no_stray_layers(cls, data: Any) -> Any:
        """Inside braces, YAML reads `layers: 0, 7` as layer 0 and a field named 7."""
        if isinstance(data, dict):
            for key, value in data.items():
                if value is None and (str(key)[:1].isdigit() or key == "last"):
                    raise ValueError(f"{key} is no field: put layers with commas in quotes")
        return data

    @model_validator(mode="after")
    def _fits_its_kind(self) -> Self:
        _check_choice("kind", self.kind, list(KINDS))
        kind, given = KINDS[self.kind], self.model_extra or {}
        for name in given.keys() - kind.dims.keys():
            raise ValueError(f"a {self.kind} block has no {name}: {suggestion(name, kind.dims)}")
        for name, dim in kind.dims.items():
            if name not in given and dim.default is None:
                raise ValueError(f"a {self.kind} block needs {name}: add it")
            _check_size(dim, given.get(name, dim.default))
        for matrix, name in self.formats.items():
            _check_choice("a key of formats", matrix, ["all", *kind.matrices])
            _check_choice(f"formats.{matrix}", name, STORED_FORMATS)
        for matrix in self.bits:
            _check_choice("a key of bits", matrix, ["other", *kind.matrices])
        for matrix, name in self.packing.items():
            _check_choice("a key of packing", matrix, kind.matrices)
            _check_choice(f"packing.{matrix}", name, list(PACKINGS))
        return self

    @property
    def sizes(self) -> dict[str, int]:
        given = self.model_extra or {}
        return {
            name: int(given.get(name, dim.default or 0))
            for name, dim in KINDS[self.kind].dims.items()
        }


class VisionSpec(Strict):
    """A vision tower, which engines load in BF16 beside the text model."""

    params: StrictInt
    """With the projector."""
    layers: StrictInt
    hidden: StrictInt

    @model_validator(mode="after")
    def _is_in_range(self) -> Self:
        for name, entry in VISION.items():
            _check_size(entry, getattr(self, name))
        return self


def _check_formats(weights: str | None, expert_weights: str | None, kv: str | None) -> None:
    for field, name, known in (
        ("weights", weights, STORED_FORMATS),
        ("expert_weights", expert_weights, STORED_FORMATS),
        ("kv", kv, list(CACHE_FORMATS)[1:]),
    ):
        if name is not None:
            _check_choice(field, name, known)


class SiblingSpec(Strict):
    """Checkpoints with the model's very blocks. A field that is given replaces the model's."""

    hf_ids: Annotated[tuple[Text, ...], Field(min_length=1)]
    max_context: StrictInt | None = None
    weights: str | None = None
    """The format of the routed experts too, unless `expert_weights` gives another."""
    expert_weights: str | None = None
    kv: str | None = None
    quant: Text | None = None
    """A GGUF or MLX quantisation, in place of the three formats."""
    assumed: tuple[Literal["max_context", "weights", "expert_weights", "kv", "quant"], ...] = ()

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        for hf_id in self.hf_ids:
            if not re.fullmatch(rf"[\w.-]+/{ID_PATTERN}", hf_id, re.ASCII):
                raise ValueError(f"hf_ids has {hf_id[:80]!r}: write it as owner/name")
        if self.max_context is not None:
            _check_size(MODEL["max_context"], self.max_context)
        _check_formats(self.weights, self.expert_weights, self.kv)
        if self.quant:
            _check_choice("quant", self.quant, list(QUANTS))
            if self.weights or self.expert_weights or self.kv:
                raise ValueError(
                    "quant decides every format: remove weights, expert_weights and kv"
                )
        return self

    @model_serializer(mode="wrap")
    def _without_empty_fields(self, dump: SerializerFunctionWrapHandler) -> dict[str, Any]:
        return {name: value for name, value in dump(self).items() if value}


class ModelSpec(Spec):
    hf_ids: tuple[Text, ...] = ()
    siblings: tuple[SiblingSpec, ...] = ()
    hidden: StrictInt
    vocab: StrictInt
    depth: StrictInt
    max_context: StrictInt
    weights: str = "bf16"
    """The format of attention projections and dense feed-forward networks."""
    expert_weights: str | None = None
    """The format of routed experts, if it differs."""
    quant: Annotated[str, Field(min_length=1, max_length=MAX_TEXT)] | None = None
    """The name of the GGUF or MLX quantisation that the blocks' `bits` come from."""
    kv: str = "bf16"
    mtp_layers: Annotated[StrictInt, Field(ge=0, le=16)] = 0
    """Multi-token-prediction layers that its published training runs include."""
    ships_mtp: StrictBool | None = None
    """Whether the checkpoint has an MTP layer to draft with, if that is known."""
    vision: VisionSpec | None = None
    blocks: Annotated[tuple[BlockSpec, ...], Field(max_length=MAX_BLOCKS)]
    unconfirmed: tuple[Text, ...] = ()
    """Facts that no source confirms: keys under `unconfirmed` in the locales, or plain text."""
    family: Text | None = None
    """For an imported model, the family whose rules read its config.json."""
    notes: tuple[Text, ...] = ()
    """What the import left out or assumed: translation keys, or plain text."""

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        for name, entry in MODEL.items():
            _check_size(entry, getattr(self, name))
        _check_formats(self.weights, self.expert_weights or None, self.kv)
        for trait, layers in ((Trait.TOKEN_EMBEDDING, "0"), (Trait.LM_HEAD, "last")):
            kinds = kinds_with(trait)
            found = [item.indices for item in self.items if item.kind in kinds]
            if found != [parse_layers(layers, self.depth)]:
                raise ValueError(f"blocks needs exactly one {{kind: {kinds[0]}, layers: {layers}}}")
        used = {
            i
            for item in self.items
            if KINDS[item.kind].role in ("attention", "mlp")
            for i in item.indices
        }
        for layer in sorted(set(range(self.depth)) - used):
            raise ValueError(
                f"layer {layer} has no attention or MLP block: give it one, or lower depth"
            )
        return self

    @cached_property
    def items(self) -> tuple[Item, ...]:
        items = []
        for index, block in enumerate(self.blocks):
            try:
                layers = parse_layers(block.layers, self.depth)
            except ValueError as error:
                raise ValueError(f"blocks[{index}].layers: {error}") from None
            pinned = {f"{matrix}_format": code(name) for matrix, name in block.formats.items()}
            stored = stored_fields(block.bits, block.packing)
            items.append(Item(block.kind, layers, {**block.sizes, **pinned, **stored}))
        return tuple(items)

    @property
    def has_experts(self) -> bool:
        return any(Trait.ROUTED_EXPERTS in KINDS[block.kind].traits for block in self.blocks)

    def variables(self) -> dict[str, float]:
        return {
            **{name: getattr(self, name) for name in MODEL},
            **{f"vision_{name}": getattr(self.vision, name, 0) for name in VISION},
            "shipped_weights": code(self.weights),
            "shipped_expert_weights": code(self.expert_weights or self.weights),
            "shipped_kv": cache_code(self.kv),
            "has_experts": self.has_experts,
            "lacks_mtp": float(self.ships_mtp is False),
        }
