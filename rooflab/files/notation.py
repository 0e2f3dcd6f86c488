"""Read numbers with either decimal mark and any thousands separator, and never guess."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Collection, Iterable

_OTHER = {".": ",", ",": "."}
_SPACED = re.compile(r"\d{1,3}([ _'’]\d{3})+([.,]\d*)?", re.ASCII)
_EITHER_WAY = re.compile(r"[1-9]\d{0,2}([.,])\d{3}", re.ASCII)
_WITH_DECIMAL = {
    mark: re.compile(
        rf"[+-]?(([1-9]\d{{0,2}}(\{other}\d{{2}})*(\{other}\d{{3}})+|\d+)(\{mark}\d*)?|\{mark}\d+)"
        r"([eE][+-]?\d{1,3})?",
        re.ASCII,
    )
    for mark, other in _OTHER.items()
}
LONGEST = 60


def _tidy(text: str) -> str:
    text = unicodedata.normalize("NFKC", text[: LONGEST + 1]).replace("−", "-")
    return re.sub("[ _'’]", "", text) if _SPACED.fullmatch(text) else text


def readings(text: str) -> dict[str, float]:
    """By decimal mark, what the text would be. Empty if it is no number with either."""
    text = _tidy(text)
    return {
        mark: float(text.replace(_OTHER[mark], "").replace(mark, "."))
        for mark, pattern in _WITH_DECIMAL.items()
        if len(text) <= LONGEST and pattern.fullmatch(text)
    }


def marks_shown(texts: Iterable[str]) -> set[str]:
    """The decimal marks that some text needs: `38,1` and `1.234.567` need the comma."""
    marks: set[str] = set()
    for text in texts:
        if not text.isdigit() and len(found := readings(text)) == 1:
            marks.update(found)
    return marks


def marks_implied(counts: Iterable[str]) -> set[str]:
    """The decimal marks that let counts be whole numbers: `4,096` implies the point."""
    matches = (_EITHER_WAY.fullmatch(text) for text in counts if not text.endswith("000"))
    return {_OTHER[match[1]] for match in matches if match}


def decimal_mark(*evidence: Collection[str]) -> str:
    """The first piece of evidence decides; none does if it contradicts itself."""
    marks = next((marks for marks in evidence if marks), ())
    return next(iter(marks)) if len(marks) == 1 else ""
