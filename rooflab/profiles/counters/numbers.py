"""The numbers in a profiler's or a simulator's output, in whichever locale it was written."""

from __future__ import annotations

from collections.abc import Iterable

from rooflab.files.decimals import decimal_mark, marks_implied, marks_required, values_by_mark
from rooflab.files.source import FileError, Source

SMALLEST, LARGEST = 1e-12, 1e24

_BLANK = {"", "na", "n/a", "#n/a", "nan", "-nan", "inf", "null", "none", "no data", *"-–—?"}


def refusal(source: Source, cause: str, **values: object) -> FileError:
    return source.error(f"error.counters.{cause}", **values)


def has_open_quote(line: str) -> bool:
    return line.count('"') % 2 == 1


class NumberParser:
    """Reads a file's numbers with the decimal mark that its own cells show.

    The tools write in the user's locale. `counts` are cells that can only be whole numbers.
    """

    def __init__(
        self, source: Source, texts: Iterable[str], counts: Iterable[str], delimiter: str
    ) -> None:
        self.source = source
        usual = "" if delimiter == ";" else "."
        self.mark = decimal_mark(marks_required(texts), marks_implied(counts), usual)
        if not self.mark and delimiter == ",":
            self.mark = "."

    def __call__(self, text: str, line: int) -> float | None:
        if text.lower() in _BLANK:
            return None
        found = (
            {self.mark: float(text)} if text.isascii() and text.isdigit() else values_by_mark(text)
        )
        values = {found[self.mark]} if self.mark in found else set(found.values())
        if len(values) > 1:
            raise refusal(self.source, "ambiguous", line=line, value=text)
        for value in values:
            if value == 0 or SMALLEST <= value <= LARGEST:
                return value
        raise refusal(self.source, "not_a_count", line=line, value=text[:80])
