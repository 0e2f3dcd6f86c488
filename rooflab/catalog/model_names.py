"""Finds a model by any of its names, and the names that are nearest to a wrong one."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from rooflab.catalog.entry import Entry
from rooflab.catalog.siblings import Checkpoint, checkpoints
from rooflab.errors import RooflabError
from rooflab.text import say

if TYPE_CHECKING:
    from rooflab.catalog.model import ModelSpec

MAX_SUGGESTIONS = 3
MAX_SHOWN = 80
USUAL_QUANT = "Q4_K_M"
"""The file that llama.cpp takes from a repository, unless it is told another."""
_CLOSE = 0.6
"""The least share of its letters that a suggestion has in common with the wrong name."""
_MARGIN = 0.1
"""How much less alike than the best suggestion the others may be."""


def find_model(name: str, models: Sequence[Entry[ModelSpec]]) -> Entry[ModelSpec] | None:
    """Tries ids, Hugging Face ids, those without their owner, and then names, in any case."""
    key = name.strip().lower()
    if found := next((model for model in models if model.id.lower() == key), None):
        return found
    every = [each for model in models for each in checkpoints(model)]
    if exact := next((each for each in every if each.hf_id.lower() == key), None):
        return exact.entry()
    if bare := [each for each in every if each.name.lower() == key]:
        first = bare[0]
        if any(each.model is not first.model or each.changes != first.changes for each in bare):
            names = ", ".join(each.hf_id for each in bare)
            raise RooflabError(say("error.ambiguous_model", name=first.name, names=names))
        return first.entry()
    named = next((model for model in models if model.name.lower() == key), None)
    return named or _gguf_repository(name.strip(), models)


def _gguf_repository(name: str, models: Sequence[Entry[ModelSpec]]) -> Entry[ModelSpec] | None:
    """Anyone's `owner/Model-GGUF` or `owner/Model-GGUF:Q8_0` of a bundled checkpoint."""
    match = re.fullmatch(r"(\w[\w.-]*/([\w.-]+)-gguf)(?::(\w{1,12}))?", name, re.IGNORECASE)
    # Some publishers put the first owner before the name, as in `Qwen_Qwen3-8B-GGUF`.
    stems = (match[2], match[2].partition("_")[2]) if match else ()
    model = next(filter(None, (find_model(stem, models) for stem in stems if stem)), None)
    if not match or not model:
        return None
    from rooflab.catalog.quantised import quant_name

    listed = [each.changes for each in checkpoints(model) if each.name.lower().endswith("-gguf")]
    quant = quant_name(match[3]) if match[3] else (listed or [{}])[0].get("quant", USUAL_QUANT)
    sibling = {"quant": quant, "assumed": () if match[3] else ("quant",)}
    return Checkpoint(match[1], model, sibling).entry()


def _squeezed(text: str) -> str:
    return re.sub(r"[\W_]", "", text.lower())


def _pattern(word: str) -> str:
    before = r"(?<!\d)(?<!\d\.)" if word[0].isdigit() else ""
    after = "(?!it)" if re.search(r"\db$", word) else ""
    return before + r"[\W_]?".join(word) + after


def has_words(words: str, names: Iterable[str]) -> bool:
    """Whether one of the names has each word, whatever the case and the punctuation.

    A size matches only as a whole, so `8b` finds none of `0.8B`, `128B` and `8bit`.
    """
    patterns = [_pattern(word) for word in map(_squeezed, words[:MAX_SHOWN].split()) if word]
    return any(all(re.search(each, name.lower()) for each in patterns) for name in names)


def nearest_names(name: str, models: Sequence[Entry[ModelSpec]]) -> list[str]:
    """The names that are spelled most like it, with those that have all of its words first."""
    from difflib import SequenceMatcher

    asked = name[:MAX_SHOWN].rpartition("/")[2]
    spellings: dict[str, str] = {}
    for model in models:
        for each in checkpoints(model):
            spellings.setdefault(_squeezed(each.name), each.hf_id)
        spellings.setdefault(_squeezed(model.name), model.id)
        spellings.setdefault(_squeezed(model.id), model.id)
        if "_" in asked:  # It is written like an id.
            spellings[_squeezed(model.id)] = model.id
    letters = _squeezed(asked)
    matcher = SequenceMatcher(None, "", letters)
    scores: dict[str, float] = {}
    for spelling, known in spellings.items():
        matcher.set_seq1(spelling)
        is_part = bool(letters) and has_words(asked, [known])
        if is_part or matcher.quick_ratio() >= _CLOSE:
            scores[known] = max(scores.get(known, 0), matcher.ratio() + is_part)
    best = max(scores.values(), default=0)
    close = [known for known, score in scores.items() if score >= max(_CLOSE, best - _MARGIN)]
    return sorted(close, key=lambda known: -scores[known])[:MAX_SUGGESTIONS]


def unknown_model(name: str, models: Sequence[Entry[ModelSpec]]) -> RooflabError:
    nearest = ", ".join(nearest_names(name, models))
    key = "error.misspelled_model" if nearest else "error.unknown_model"
    return RooflabError(say(key, name=name[:MAX_SHOWN], names=nearest))
