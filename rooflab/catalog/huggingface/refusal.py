"""Why a file is not imported."""

from __future__ import annotations

import math
import re
from typing import Any

from rooflab.errors import RooflabError
from rooflab.text import say

MAX_SHOWN = 80
_UNPRINTABLE = re.compile(
    "[\x00-\x1f\x7f-\x9f\u200b-\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff]"
)


def printable(text: str) -> str:
    """The start of a text from the file, without control characters."""
    return _UNPRINTABLE.sub("", text[:MAX_SHOWN])


def shown(value: Any) -> str | float:
    """A value from the file, short enough for a message."""
    if isinstance(value, str):
        return printable(value)
    if value is None or isinstance(value, bool):
        return {None: "null", True: "true", False: "false"}[value]
    if isinstance(value, list):
        is_short = len(value) <= 4 and all(type(each) in (int, str) for each in value)
        return f"[{', '.join(str(shown(each)) for each in value) if is_short else '…'}]"
    if isinstance(value, dict):
        return "{…}"
    return value if math.isfinite(value) else "∞"


class ImportRefusalError(RooflabError):
    """`key` is a translation key, and `values` fill its placeholders."""

    def __init__(self, reason: str, /, **values: Any) -> None:
        self.key = f"import.refusal.{reason}"
        self.values = {name: shown(value) for name, value in values.items()}
        super().__init__(say(self.key, **self.values))
