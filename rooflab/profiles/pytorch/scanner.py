"""Walk a trace's JSON one event at a time, holding only a piece of its text."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from typing import Any

from rooflab.files.source import Source
from rooflab.profiles.pytorch.rules import LIMITS, refusal

_HEADER_KEYS = ("deviceProperties", "distributedInfo", "traceName")
_GAP = re.compile(r"[ \t\r\n,:]*")
_STRING = r'"[^"\\]*+(?:\\.[^"\\]*+)*+"'
_SCALAR = re.compile(rf'{_STRING}|[^ \t\r\n,:\]}}"]++(?=.)', re.DOTALL)
_BRACKET = re.compile(rf'(?:[^"\[\]{{}}]++|{_STRING})*+([\[\]{{}}])', re.DOTALL)
_NOT_FINITE = re.compile(r"(?<![^:,\[ ])-?(?:nan|inf(?:inity)?)(?![^,\]} ])", re.IGNORECASE)
_ESCAPE = re.compile(r'(\\["\\/bfnrt]|\\u[0-9a-fA-F]{4})|\\')
_CONTROL = re.compile(r"[\x00-\x1f]")
_DECODER = json.JSONDecoder()


def _repaired(text: str) -> str:
    """Profilers have written bare `inf`, raw control characters and Windows paths into JSON."""
    text = _NOT_FINITE.sub("null", _CONTROL.sub(" ", text))
    return _ESCAPE.sub(lambda match: match[1] or "\\\\", text)


class Scanner:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.header: dict[str, Any] = {}
        self.broken = 0
        """How many values were skipped because they are not JSON."""
        self.unclosed = False
        """The file is a bare array with no end, which the format allows."""
        self._pieces = source.stream("pytorch_trace")
        self._text, self._at = "", 0
        self._piece_has_error = False

    def events(self) -> Iterator[Any]:
        if self._peek() == "[":
            yield from self._array()
            return
        self._at += 1
        while self._peek() != "}":
            key = self._value()
            if self._peek() != "[":
                if (value := self._value()) is not None and key in _HEADER_KEYS:
                    self.header[key] = value
            elif key == "traceEvents":
                yield from self._array()
            else:
                for value in self._array():
                    if key in _HEADER_KEYS:
                        self.header.setdefault(key, value)
        self.unclosed = False
        for _ in self._pieces:  # gzip's checksum comes last
            pass

    def _array(self) -> Iterator[Any]:
        self._at += 1
        while (char := self._peek()) not in ("]", ""):
            if char != "{" or self._piece_has_error:
                yield self._value()
                continue
            try:
                event, self._at = _DECODER.raw_decode(self._text, self._at)
            except (ValueError, RecursionError):
                # An error costs a pass over the whole piece, so parse the rest value by value.
                self._piece_has_error = True
            else:
                yield event
        self.unclosed = not char
        self._at += len(char)

    def _more(self) -> bool:
        piece = next(self._pieces, None)
        self._text, self._at = self._text[self._at :] + (piece or ""), 0
        self._piece_has_error = False
        return piece is not None

    def _peek(self) -> str:
        """The next value's first character, or "" at the end."""
        while True:
            gap = _GAP.match(self._text, self._at)
            self._at = gap.end() if gap else self._at
            if self._at < len(self._text) or not self._more():
                return self._text[self._at : self._at + 1]

    def _end(self) -> int | None:
        """Where the next value ends, if the text at hand holds all of it."""
        first = self._text[self._at : self._at + 1]
        if first in ("]", "}"):
            raise refusal(self.source, "malformed")
        if first not in ("[", "{"):
            scalar = _SCALAR.match(self._text, self._at)
            return scalar.end() if scalar else None
        depth, at = 0, self._at
        while bracket := _BRACKET.match(self._text, at):
            depth, at = depth + (1 if bracket[1] in "[{" else -1), bracket.end()
            if not depth:
                return at
        return None

    def _value(self) -> Any:
        while (end := self._end()) is None:
            if len(self._text) - self._at > LIMITS["value_chars"]:
                raise refusal(self.source, "long_value")
            if not self._more():
                raise refusal(self.source, "truncated")
        text, self._at = self._text[self._at : end], end
        for repair in (str, _repaired):
            try:
                return json.loads(repair(text))
            except (ValueError, RecursionError):
                continue
        self.broken += 1
        if self.broken > LIMITS["broken_events"]:
            raise refusal(self.source, "malformed")
        return None
