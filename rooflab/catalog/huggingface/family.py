"""Find a config's family, and its language model inside a multimodal wrapper."""

from __future__ import annotations

from typing import Any

from rooflab.catalog.huggingface.pieces import assemble
from rooflab.catalog.huggingface.refusal import ImportRefusalError
from rooflab.catalog.huggingface.scope import Scope

_TIED = "tie_word_embeddings"
_INHERITED = ("quantization_config", "compression_config", "dtype", "torch_dtype")


def listing(pieces: dict[str, Any], section: str, model_type: Any) -> str | None:
    return next((name for name, p in pieces.items() if model_type in p.get(section, ())), None)


def find_family(
    document: dict[str, Any], pieces: dict[str, Any], notes: set[str]
) -> tuple[str, dict[str, Any]]:
    """The name of the family's piece, and the language model's config."""
    outer_type, inner = document.get("model_type"), document.get("text_config")
    if not isinstance(outer_type, str):
        raise ImportRefusalError("not_config")
    wrapped = listing(pieces, "wrappers", outer_type)
    if wrapped is None or not isinstance(inner, dict):
        if family := listing(pieces, "types", outer_type):
            return family, document
        if wrapped:
            raise ImportRefusalError("missing_key", key="text_config")
        raise ImportRefusalError("unknown_family", family=outer_type)
    inner_type = inner.get("model_type")
    is_own = inner_type is None or inner_type in pieces[wrapped].get("holds", ())
    family = wrapped if is_own else listing(pieces, "types", inner_type)
    if family is None:
        raise ImportRefusalError("unknown_family", family=inner_type)
    return family, _unwrapped(document, inner, assemble(pieces, "wrapper"), notes)


def _repeats(value: Any, other: Any) -> bool:
    """Some wrappers repeat the language model's keys. Only numbers and texts are compared."""
    if type(value) is not type(other):
        return other is None
    return isinstance(value, list | dict) or bool(value == other)


def _unwrapped(
    outer: dict[str, Any], inner: dict[str, Any], rule: dict[str, Any], notes: set[str]
) -> dict[str, Any]:
    repeated = {key for key in outer.keys() & inner.keys() if _repeats(outer[key], inner[key])}
    own = {key: value for key, value in outer.items() if key in rule["keys"] or key not in repeated}
    scope = Scope(own, rule, notes)
    scope.check()
    notes.update(scope.holding("notes"))
    config = {**inner, **{key: outer[key] for key in _INHERITED if outer.get(key)}}
    tied = config["_tied_outside"] = scope.get(_TIED)
    if tied is not None and inner.get(_TIED) is None:
        config[_TIED] = tied
    return config
