"""Find a config's family, and its language model inside a multimodal wrapper."""

from __future__ import annotations

from rooflab.catalog.huggingface.document import Config
from rooflab.catalog.huggingface.refusal import ImportRefusalError
from rooflab.catalog.huggingface.rules import merged_rules, rule_set_for, rule_sets
from rooflab.catalog.huggingface.scope import Scope

_TIED = "tie_word_embeddings"
_INHERITED = ("quantization_config", "compression_config", "dtype", "torch_dtype")


def find_family(document: Config, notes: set[str]) -> tuple[str, Config]:
    """The name of the family's rule set, and the language model's config."""
    outer_type, inner = document.get("model_type"), document.get("text_config")
    if not isinstance(outer_type, str):
        raise ImportRefusalError("not_config")
    wrapped = rule_set_for("wrappers", outer_type)
    if wrapped is None or not isinstance(inner, dict):
        if family := rule_set_for("types", outer_type):
            return family, document
        if wrapped:
            raise ImportRefusalError("missing_key", key="text_config")
        raise ImportRefusalError("unknown_family", family=outer_type)
    inner_type = inner.get("model_type")
    is_usual = inner_type is None or inner_type in rule_sets()[wrapped].get("holds", ())
    family = wrapped if is_usual else rule_set_for("types", inner_type)
    if family is None:
        raise ImportRefusalError("unknown_family", family=inner_type)
    return family, _unwrapped(document, inner, notes)


def _repeats(value: object, other: object) -> bool:
    """Some wrappers repeat the language model's keys. Only numbers and texts are compared."""
    if type(value) is not type(other):
        return other is None
    return isinstance(value, list | dict) or bool(value == other)


def _unwrapped(outer: Config, inner: Config, notes: set[str]) -> Config:
    rules = merged_rules("wrapper")
    repeated = {key for key in outer.keys() & inner.keys() if _repeats(outer[key], inner[key])}
    wrapper = {key: x for key, x in outer.items() if key in rules["keys"] or key not in repeated}
    scope = Scope(wrapper, rules, notes)
    scope.check()
    notes.update(scope.true_conditions("notes"))
    config = {**inner, **{key: outer[key] for key in _INHERITED if outer.get(key)}}
    tied = config["_tied_outside"] = scope.get(_TIED)
    if tied is not None and inner.get(_TIED) is None:
        config[_TIED] = tied
    return config
