"""Load `specs/families/`, with its expressions compiled."""

from __future__ import annotations

from typing import Any

from rooflab.cache import cached
from rooflab.catalog.huggingface.expressions import compile_expression
from rooflab.catalog.huggingface.pieces import LISTS
from rooflab.catalog.model import MAX_BLOCKS, VISION
from rooflab.physics.blocks import KINDS
from rooflab.physics.system.inputs import MODEL, Input
from rooflab.resources import data_dir, parse_yaml

_EXPRESSIONS = ("let", "require", "notes", "unconfirmed")
_WORDS = ("uses", "types", "wrappers", "holds", "towers", *LISTS)


def _compiled(sources: dict[str, Any]) -> dict[str, Any]:
    return {name: compile_expression(source) for name, source in sources.items()}


def _key(declaration: str) -> list[Any]:
    """`int = 4` as its type and default. One without a default is required."""
    kind, has_default, default = declaration.partition(" = ")
    return [kind, parse_yaml(default)] if has_default else [kind]


def _block(rule: dict[str, Any]) -> dict[str, Any]:
    sizes = dict(rule)
    return {
        "kind": sizes.pop("kind"),
        "when": compile_expression(sizes.pop("when", True)),
        "formats": _compiled(sizes.pop("formats", {})),
        "modules": _compiled(sizes.pop("modules", {})),
        "sizes": _compiled(sizes),
    }


def _piece(source: dict[str, Any]) -> dict[str, Any]:
    piece: dict[str, Any] = {}
    for section, content in source.items():
        if section in _EXPRESSIONS:
            piece[section] = _compiled(content)
        elif section in _WORDS:
            piece[section] = content.split()
        elif section in ("keys", "blocks"):
            read: Any = _key if section == "keys" else _block
            piece[section] = {name: read(each) for name, each in content.items()}
        elif section == "name":
            piece[section] = content
        else:
            raise ValueError(f"a family rule has no section named {section}")
    return piece


def _range(entry: Input) -> dict[str, Any]:
    limits = {"low": int(entry.low), "high": int(entry.high)}
    return {**limits, "default": entry.default, "flag": entry.unit == "flag"}


@cached
def family_rules() -> dict[str, Any]:
    """Every piece of rules by name, and the ranges that a spec's sizes must lie in."""
    pieces: dict[str, Any] = {}
    for path in sorted((data_dir("specs") / "families").glob("*.yaml")):
        for name, source in parse_yaml(path.read_text(encoding="utf-8")).items():
            if name in pieces:
                raise ValueError(f"{path}: another file has a piece named {name}")
            pieces[name] = _piece(source)
    return {
        "pieces": pieces,
        "model": {name: _range(entry) for name, entry in MODEL.items()},
        "vision": {name: _range(entry) for name, entry in VISION.items()},
        "kinds": {
            kind: {name: _range(dim) for name, dim in block.dims.items()}
            for kind, block in KINDS.items()
        },
        "max_blocks": MAX_BLOCKS,
    }
