"""The limits of a measured table's file, and why one is refused whole."""

from __future__ import annotations

from collections.abc import Collection
from pathlib import Path

from rooflab.errors import RooflabError
from rooflab.files.sheet import Section, read_lines, split_sections
from rooflab.text import say

MAX_BYTES = 20_000_000
MAX_LINES = 100_000
NAMES_IN_A_HEADER = 3


def sections(path: Path, known: Collection[str]) -> list[Section]:
    """Raises `RooflabError`, without the file's name, if the file is not a table."""
    lines = read_lines(path, max_bytes=MAX_BYTES, max_lines=MAX_LINES)
    if found := list(split_sections(lines, known, least=NAMES_IN_A_HEADER, cue="gpu")):
        return found
    raise RooflabError(say("table.no_header"))
