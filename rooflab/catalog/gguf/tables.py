"""The data of `specs/gguf/`, in a form that loads without PyYAML."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from rooflab.cache import cached
from rooflab.resources import data_dir, parse_yaml


class TensorType(NamedTuple):
    name: str
    weights: int
    """The weights in a block."""
    bytes: int
    """The size of a block."""
    packing: str
    """One of `PACKINGS`."""
    id: int = -1
    fallback: str = ""


class Mix(NamedTuple):
    type: str
    id: int = -1
    """Its `general.file_type`. MLX's mixes have none."""
    output: str = "Q6_K"
    experts: str = ""
    router: str = ""
    rules: Mapping[str, Mapping[str, str]] = {}
    """For a role, conditions and the type that each gives."""

    @property
    def is_mlx(self) -> bool:
        return self.id < 0


class Architecture(NamedTuple):
    """`specs/gguf/architectures.yaml` describes the fields."""

    period: int = 0
    all_slide: bool = False
    window: int = 0
    only_at_depth: int = 0
    values_optional: bool = False
    borrowed: bool = False
    notes: Sequence[str] = ()


class Tables(NamedTuple):
    types: dict[str, TensorType]
    mixes: dict[str, Mix]
    file_types: dict[int, str]
    roles: dict[str, str]
    """By the name of a tensor."""
    kept: dict[str, str]
    fused_families: tuple[str, ...]
    fused_hub_prefixes: tuple[str, ...]
    decoders: dict[str, Architecture]
    encoders: list[str]
    aliases: dict[str, dict[str, str]]
    vectors: str


def _read(name: str) -> Any:
    return parse_yaml((data_dir("specs") / "gguf" / f"{name}.yaml").read_text("utf-8"))


@cached
def tables() -> Tables:
    data, files = _read("mixes"), _read("architectures")
    types = {name: TensorType(name, **row) for name, row in _read("types")["types"].items()}
    mixes = {name: Mix(**row) for name, row in data["mixes"].items()}
    file_types = {mix.id: name for name, mix in mixes.items()} | data["other_file_types"]

    mlx = data["mlx"]

    def grouped(bits: int, group: int) -> str:
        name = f"{bits} bits in groups of {group}"
        types[name] = TensorType(name, group, group * bits // 8 + mlx["group_bytes"], "plain")
        return name

    mixes["mlx-bf16"] = Mix("BF16", router="BF16")
    for suffix, group in mlx["groups"].items():
        for bits in mlx["bits"]:
            router = grouped(**mlx["router"])
            mixes[f"mlx-{bits}bit{suffix}"] = Mix(grouped(bits, group), router=router)
    return Tables(
        types,
        mixes,
        file_types,
        {name: role for role, names in data["roles"].items() for name in names},
        data["kept"],
        tuple(data["fused_qkv"]["families"]),
        tuple(data["fused_qkv"]["hub_prefixes"]),
        {name: Architecture(**row) for name, row in files["decoders"].items()},
        files["encoders"],
        files["aliases"],
        files["vectors"],
    )
