"""Read numbers with either decimal mark and any thousands separator, and never guess."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Collection, Iterable

_OTHER = {".": ",", ",": "."}
_SPACED = re.compile(r"\d{1,3}([ _'’]\d{3})+([.,]\d*)?", re.ASCII)
_AMBIGUOUS = re.compile(r"[1-9]\d{0,2}([.,])\d{3}", re.ASCII)
_WITH_DECIMAL = {
    mark: re.compile(
        rf"[+-]?(([1-9]\d{{0,2}}(\{other}\d{{2}})*(\{other}\d{{3}})+|\d+)(\{mark}\d*)?|\{mark}\d+)"
        r"([eE][+-]?\d{1,3})?",
        re.ASCII,
    )
    for mark, other in _OTHER.items()
}
MAX_LENGTH = 60


def _normalise(text: str) -> str:
    text = unicodedata.normalize("NFKC", text[: MAX_LENGTH + 1]).replace("−", "-")
    return re.sub("[ _'’]", "", text) if _SPACED.fullmatch(text) else text


def values_by_mark(text: str) -> dict[str, float]:
    """The number that the text is under each decimal mark. A mark that does not fit is left out."""
    text = _normalise(text)
    return {
        mark: float(text.replace(_OTHER[mark], "").replace(mark, "."))
        for mark, pattern in _WITH_DECIMAL.items()
        if len(text) <= MAX_LENGTH and pattern.fullmatch(text)
    }


def marks_required(texts: Iterable[str]) -> set[str]:
    """The decimal marks that some text requires: `38,1` and `1.234.567` require the comma."""
    marks: set[str] = set()
    for text in texts:
        if not text.isdigit() and len(found := values_by_mark(text)) == 1:
            marks.update(found)
    return marks


def marks_implied(counts: Iterable[str]) -> set[str]:
    """The decimal marks that let counts be whole numbers: `4,096` implies the point."""
    matches = (_AMBIGUOUS.fullmatch(text) for text in counts if not text.endswith("000"))
    return {_OTHER[match[1]] for match in matches if match}


def decimal_mark(*evidence: Collection[str]) -> str:
    """The mark that the first set with any marks names, or "" if that set has both."""
    marks = next((marks for marks in evidence if marks), ())
    return next(iter(marks)) if len(marks) == 1 else ""
