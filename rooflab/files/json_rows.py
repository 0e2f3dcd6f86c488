"""JSON and JSON Lines, parsed so that an error can name the line of the row that caused it."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Sequence
from typing import Any

from rooflab.errors import RooflabError
from rooflab.text import say

_JSON_TOKEN = re.compile(r'"[^"\\\n]*(?:\\.[^"\\\n]*)*"|[{}\n]')


class JsonObject(dict[str, Any]):
    """A JSON object that knows the line it opens on."""

    line = 1


def list_errors(bad_rows: Sequence[tuple[int, str]], most: int = 5) -> str:
    named = [say("error.requests.line", line=line, why=why) for line, why in bad_rows[:most]]
    more = [say("error.requests.more", count=f"{len(bad_rows) - most:,}")] * (len(bad_rows) > most)
    return "; ".join(named + more)


def _loads(text: str, **options: Any) -> Any:
    try:
        return json.loads(text, **options)
    except json.JSONDecodeError:
        raise
    except (ValueError, RecursionError):
        raise json.JSONDecodeError(say("error.requests.unwieldy"), text, 0) from None


def parse_json_lines(lines: Sequence[str]) -> Iterator[tuple[int, Any]]:
    """Each line's number and value. The value of a line that is not JSON is a `RooflabError`."""
    for line, text in enumerate(lines, 1):
        if text := text.strip().removesuffix(","):
            try:
                yield line, _loads(text)
            except json.JSONDecodeError as error:
                yield line, RooflabError(say("error.requests.not_json", why=error.msg))


def _opening_lines(text: str) -> Iterator[int]:
    """The line that each object opens on, in the order that they close."""
    line, open_at = 1, []
    for match in _JSON_TOKEN.finditer(text):
        if match[0] == "\n":
            line += 1
        elif match[0] == "{":
            open_at.append(line)
        elif match[0] == "}":
            yield open_at.pop()


def parse_json(text: str) -> Any:
    lines = _opening_lines(text)

    def with_line(pairs: list[tuple[str, Any]]) -> JsonObject:
        made = JsonObject(pairs)
        made.line = next(lines)
        return made

    try:
        return _loads(text, object_pairs_hook=with_line)
    except json.JSONDecodeError as error:
        why = say("error.requests.not_json", why=error.msg)
        raise RooflabError(list_errors([(error.lineno, why)])) from None
