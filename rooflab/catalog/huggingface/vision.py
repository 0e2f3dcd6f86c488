"""The size of a multimodal checkpoint's vision tower."""

from __future__ import annotations

from rooflab.catalog.huggingface.document import Config
from rooflab.catalog.huggingface.rules import merged_rules, rule_set_for
from rooflab.catalog.huggingface.scope import Scope
from rooflab.catalog.model import VISION


def find_tower(document: Config, text_hidden: int, notes: set[str]) -> dict[str, int] | None:
    """A spec's `vision`, or None for a text model."""
    rule_set = rule_set_for("towers", document["model_type"])
    if rule_set is None and not document.get("vision_config"):
        return None
    config = {**document, "text_hidden": text_hidden}
    scope = Scope(config, merged_rules(rule_set or "tower"), notes)
    notes.update(scope.true_conditions("notes"))
    return {name: scope.size(["name", name], name, limits) for name, limits in VISION.items()}
