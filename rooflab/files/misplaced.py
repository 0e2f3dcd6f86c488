"""Name the right command for a file that was given to another."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import islice
from pathlib import Path

from rooflab.catalog.catalog import Name
from rooflab.errors import RooflabError
from rooflab.files.source import Source
from rooflab.text import say

FILES_TRIED = 16
"""Of a folder."""
_SCORED_COLUMN = re.compile(r"\b(time_us|tpot_ms|tokens_per_s_per_gpu|busbw_gb_s|kv_gib)\b")


def _command_for(path: Path) -> str | None:
    # Every reader uses this module, and none needs the others until a file is refused.
    from rooflab.measurements.results import files
    from rooflab.profiles import readers
    from rooflab.profiles.expert_routing import trace

    source = Source(path)
    with suppress(RooflabError, ValueError):
        if readers.kind_of(source):
            return "trace"
        if files.kind_of(path) in ("result", "log") or _SCORED_COLUMN.search(source.head[:2000]):
            return "check"
        if trace.kind_of(source.head.splitlines()) in ("route", "metrics"):
            return "route"
    return None


@contextmanager
def redirecting(command: str, names: Iterable[Name]) -> Iterator[None]:
    """Replace a refusal, if a file or a whole folder is of a kind that another command reads."""
    try:
        yield
    except RooflabError:
        for given in map(Path, islice(names, FILES_TRIED)):
            folder = os.path.isdir(given)  # noqa: PTH112 (it does not raise)
            paths = islice(given.glob("[!.]*"), FILES_TRIED) if folder else [given]
            found = {reads: path for path in sorted(paths) if (reads := _command_for(path))}
            if found and command not in found:
                reads, path = found.popitem()
                raise RooflabError(f"{path}: {say(f'error.misplaced.{reads}')}") from None
        raise
