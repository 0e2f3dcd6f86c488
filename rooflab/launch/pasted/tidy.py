"""Undo what web pages, chat programs and terminals do to a command."""

from __future__ import annotations

import re
from collections.abc import Callable

from rooflab.files.lines import plain_text

_CHARACTERS = str.maketrans("“”„‘’\u00a0\u202f\u3000\u2011\u2010\u2212", '"""\'\'   ---')
_DASH = re.compile(r"(?<![^\s\"'])-?[–—]-?([A-Za-z][\w-]*)")
_SHORT_FLAG = re.compile(r"[a-zA-Z]{1,3}|ncmoe")
_FENCE = re.compile(r"^[ \t>]{0,40}(?:```|~~~)[\w -]{0,20}$\n?", re.MULTILINE)
_INLINE_CODE = re.compile(r"(?<!\S)`{1,3}([^`\n#][^`\n]{0,5000})`{1,3}")
_PROMPT = re.compile(
    r"^[ \t]{0,40}(?:\([\w.-]{1,40}\) ?)?"
    r"(?:\[?[\w.-]{1,40}@[\w.-]{1,80}[: ][^\n$#%]{0,200}[$#%] |[$%❯➜] |"
    r"(?:PS )?[A-Z]:\\[^\n>]{0,200}> ?"
    r"|!(?=\w)|\+{1,3} |ExecStart=)",
    re.MULTILINE,
)
_QUOTED_LINE = re.compile(r"^[ \t]{0,40}>{1,2} (?=[ \t]{0,80}-|\S{1,200} \S)", re.MULTILINE)


def tidy(text: str, has_server: Callable[[str], object]) -> str:
    """The text as its writer typed it. Of Markdown with a server in a code block, only the code."""
    text = plain_text(text).translate(_CHARACTERS)
    text = _DASH.sub(lambda m: ("-" if _SHORT_FLAG.fullmatch(m[1]) else "--") + m[1], text)
    pieces = _FENCE.split(text)
    code = "\n".join(pieces[1::2])
    text = code if has_server(code) else "\n".join(pieces)
    text = _INLINE_CODE.sub(lambda m: f"\n{m[1]}\n" if has_server(m[1]) else m[0], text)
    return _PROMPT.sub("", _QUOTED_LINE.sub("", text))
