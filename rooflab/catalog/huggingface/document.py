"""Parse untrusted JSON, within limits on its nesting. A whole number may be written 4096.0."""

from __future__ import annotations

import json
import re
from typing import Any, TypeAlias

from rooflab.catalog.huggingface.refusal import ImportRefusalError

Config: TypeAlias = dict[str, Any]
"""A JSON object from a user's file. Nothing in it has been checked."""

MAX_NESTING = 32
MAX_PUNCTUATION = 2_000_000
"""The most quotes, commas and opening brackets. A list of a large model's experts has a third."""
MAX_WHOLE = 2**53 - 1

_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[\[\]{}]', re.DOTALL)


def _number(text: str) -> float:
    value = float(text)
    return int(value) if value.is_integer() and abs(value) <= MAX_WHOLE else value


def _check_shape(text: str) -> None:
    if sum(map(text.count, '",[{')) > MAX_PUNCTUATION:
        raise ImportRefusalError("too_complex", limit=MAX_NESTING)
    depth = 0
    for token in _STRING_OR_BRACKET.finditer(text):
        mark = text[token.start()]
        depth += (mark in "[{") - (mark in "]}")
        if depth > MAX_NESTING:
            raise ImportRefusalError("too_complex", limit=MAX_NESTING)
        if depth < 0:
            return  # the parser stops here too, and knows the line


def parse_document(text: str) -> Config:
    """The object in `text`. Python's `Infinity` and `NaN`, which real files hold, are allowed."""
    _check_shape(text)
    try:
        document = json.loads(text, parse_int=_number, parse_float=_number)
    except json.JSONDecodeError as error:
        raise ImportRefusalError("not_json", line=error.lineno) from None
    if not isinstance(document, dict):
        raise ImportRefusalError("not_config")
    return document
