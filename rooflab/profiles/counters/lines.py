"""Stream a tool's output line by line, and read its cells and numbers however they were saved."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from rooflab.errors import RooflabError
from rooflab.files.notation import decimal_mark, marks_implied, marks_shown, readings
from rooflab.files.source import Source
from rooflab.text import say

MAX_BYTES = 2 * 10**9
MAX_LINE_LENGTH = 4 * 10**6
SMALLEST, LARGEST = 1e-12, 1e24

_NOISE = re.compile(r"[\ufeff\u200b\x00\x1a]|\x1b\[[\d;]{0,20}m")
_LINE_END = re.compile(r"\r*\n|\r")
_BLANK = {"", "na", "n/a", "#n/a", "nan", "-nan", "inf", "null", "none", "no data", *"-–—?"}


def refusal(source: Source, cause: str, **values: object) -> RooflabError:
    return RooflabError(f"{source.path}: {say(f'error.counters.{cause}', **values)}")


def lines(source: Source) -> Iterator[tuple[int, str]]:
    """Each line that is not blank, with its number."""
    rest, number = "", 0
    for text in source.texts(MAX_BYTES):
        text = rest + text
        whole = text.rstrip("\r")  # the next piece may begin with this line end's other half
        *found, rest = _LINE_END.split(_NOISE.sub("", whole))
        rest += text[len(whole) :][:1]
        if len(rest) > MAX_LINE_LENGTH:
            raise refusal(source, "long_line", limit=f"{MAX_LINE_LENGTH:,}")
        for line in found:
            number += 1
            if line.strip():
                yield number, line
    if rest.strip():
        yield number + 1, rest.rstrip("\r")


def is_cut(line: str) -> bool:
    return line.count('"') % 2 == 1


class Numbers:
    """Reads a file's numbers with the decimal mark that its own cells show.

    The tools write in the user's locale. `counts` are cells that can only be whole numbers.
    """

    def __init__(
        self, source: Source, texts: Iterable[str], counts: Iterable[str], delimiter: str
    ) -> None:
        self.source = source
        usual = "" if delimiter == ";" else "."
        self.mark = decimal_mark(marks_shown(texts), marks_implied(counts), usual)
        if not self.mark and delimiter == ",":
            self.mark = "."

    def __call__(self, text: str, line: int) -> float | None:
        if text.lower() in _BLANK:
            return None
        found = {self.mark: float(text)} if text.isascii() and text.isdigit() else readings(text)
        values = {found[self.mark]} if self.mark in found else set(found.values())
        if len(values) > 1:
            raise refusal(self.source, "ambiguous", line=line, value=text)
        for value in values:
            if value == 0 or SMALLEST <= value <= LARGEST:
                return value
        raise refusal(self.source, "not_a_count", line=line, value=text[:80])
