"""A text file's lines, without the invisible characters that terminals and editors leave."""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import Path

from rooflab.files.limits import LIMITS
from rooflab.files.source import Source

MAX_STREAMED_LINE_LENGTH = 4 * 10**6

_INVISIBLE = re.compile(r"[\ufeff\u200b\u200e\u200f\x1a]|\x1b\[[\d;]{0,20}m")
"""Byte-order and direction marks, DOS's end-of-file mark, and a terminal's colours."""
_LINE_END = re.compile(r"\r{0,3}\n|\r")


def plain_text(text: str) -> str:
    """Without invisible characters, and with one kind of line end."""
    return _LINE_END.sub("\n", _INVISIBLE.sub("", text))


def read_lines(path: Path, kind: str) -> list[str]:
    """All of a file's lines. Raises `FileError` if it is empty, too large or not text."""
    source, max_lines = Source(path), LIMITS[kind].lines
    text = _INVISIBLE.sub("", source.text(kind)).rstrip("\r\n")
    lines = _LINE_END.split(text, maxsplit=max_lines)
    if len(lines) > max_lines:
        raise source.error("file.too_long", limit=f"{max_lines:,}")
    if not any(line.strip() for line in lines):
        raise source.error("file.empty")
    return lines


def stream_lines(source: Source, kind: str) -> Iterator[tuple[int, str]]:
    """Each line that is not blank, with its number, holding only a piece of the file at a time."""
    rest, number = "", 0
    for piece in source.stream(kind):
        text = rest + piece
        whole = text.rstrip("\r")  # the next piece may begin with this line end's other half
        *lines, rest = _LINE_END.split(_INVISIBLE.sub("", whole))
        rest += text[len(whole) :][:1]
        if len(rest) > MAX_STREAMED_LINE_LENGTH:
            raise source.error("file.long_line", limit=f"{MAX_STREAMED_LINE_LENGTH:,}")
        for line in lines:
            number += 1
            if line.strip():
                yield number, line
    if rest.strip():
        yield number + 1, rest.rstrip("\r")
