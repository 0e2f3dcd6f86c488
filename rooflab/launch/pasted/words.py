"""Text that remembers where in the pasted text each of its characters stands."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

Span = tuple[int, int]


@dataclass(frozen=True)
class Word:
    text: str
    at: tuple[Span, ...]
    """The place of each character, with any backslash that escapes it."""
    start: int
    end: int
    """With `start`, the place of the whole word and its quotes."""
    is_item: bool = False
    """It is an item of a YAML list, and no shell splits it."""
    is_borrowed: bool = False
    """It is one of several that a variable holds, and its place is in the assignment."""

    @classmethod
    def whole(cls, text: str) -> Word:
        return cls(text, tuple((i, i + 1) for i in range(len(text))), 0, len(text))

    @classmethod
    def joined(cls, parts: Iterable[Word], start: int, end: int) -> Word:
        parts = list(parts)
        at = tuple(span for part in parts for span in part.at)
        return cls("".join(part.text for part in parts), at, start, end)

    def part(self, first: int, last: int | None = None) -> Word:
        at = self.at[first:last]
        start, end = (at[0][0], at[-1][1]) if at else (self.end, self.end)
        return Word(self.text[first:last], at, start, end)

    def standing_for(self, text: str) -> Word:
        """Other text in this word's place, as a quote stands for a backslash and a quote."""
        return Word(text, ((self.start, self.end),) * len(text), self.start, self.end)
