"""The size of a multimodal checkpoint's vision tower."""

from __future__ import annotations

from typing import Any

from rooflab.catalog.huggingface.family import listing
from rooflab.catalog.huggingface.pieces import assemble
from rooflab.catalog.huggingface.scope import Scope


def find_tower(
    document: dict[str, Any], text_hidden: int, rules: dict[str, Any], notes: set[str]
) -> dict[str, int] | None:
    """A spec's `vision`, or None for a text model."""
    piece = listing(rules["pieces"], "towers", document["model_type"])
    if piece is None and not document.get("vision_config"):
        return None
    rule = assemble(rules["pieces"], piece or "tower")
    scope = Scope({**document, "text_hidden": text_hidden}, rule, notes)
    notes.update(scope.holding("notes"))
    return {name: scope.size(["name", name], name, x) for name, x in rules["vision"].items()}
