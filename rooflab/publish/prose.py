"""Markdown as HTML that wraps well on a narrow page."""

from __future__ import annotations

import re

import markdown

_CODE = re.compile(r"(<code\b.*?</code>)", re.DOTALL)
_BLOCK = re.compile(r"(<pre><code[^>]*>)(.*?)(?=</code>)", re.DOTALL)
_BEFORE_UNIT = re.compile(r"(?<=\d)\s(?=(?:[nµm]?s|[kKMGT]i?B|[GTP]?FLOP|W)(?![A-Za-z0-9]))")


def _lines(block: re.Match[str]) -> str:
    return block[1] + "".join(f"<span>{line}</span>" for line in block[2].splitlines(keepends=True))


def prose_html(text: str) -> str:
    """A number keeps its unit, and each line of code is an element, so that its rest can hang."""
    parts = _CODE.split(markdown.markdown(text, extensions=["tables", "fenced_code"]))
    parts[::2] = [_BEFORE_UNIT.sub("\u00a0", part) for part in parts[::2]]
    return _BLOCK.sub(_lines, "".join(parts))
