"""`rooflab.trace`: tell the kind of each file from its content, and hand it to its reader."""

from __future__ import annotations

import os
import pkgutil
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple

from rooflab.catalog.catalog import Name
from rooflab.errors import RooflabError
from rooflab.files.misplaced import redirecting
from rooflab.files.source import MAX_FILES, OTHER_FORMATS, Source
from rooflab.text import say


class Reader(NamedTuple):
    """Functions as `module:name` under `rooflab`, each imported only when it is needed."""

    sniff: str
    """(head: str) -> bool"""
    read: str
    """(sources: list[Source], **options) -> a result with `kind`, `files` and `to_dict()`"""
    show: str
    """(result) -> None, which prints it"""
    html: str
    """(result) -> str, one offline page"""

    def __call__(self, part: str, /, *args: Any, **options: Any) -> Any:
        return pkgutil.resolve_name(f"rooflab.{getattr(self, part)}")(*args, **options)


READERS = {
    "timeline": Reader(
        "profiles.pytorch.scanner:sniff",
        "profiles.pytorch.report:read",
        "cli.trace_timeline:show",
        "publish.reports.trace:page",
    ),
    "counters": Reader(
        "profiles.counters.report:sniff",
        "profiles.counters.report:read",
        "cli.trace_counters:show",
        "publish.reports.counters:page",
    ),
}
"""By the `kind` of their results. The first that knows a file reads it."""


def kind_of(source: Source) -> str | None:
    return next((kind for kind, reader in READERS.items() if reader("sniff", source.head)), None)


def _unknown(source: Source) -> RooflabError:
    if not source.head.strip():
        return source.refusal("empty")
    causes = (cause for mark, cause in OTHER_FORMATS.items() if source.head.startswith(mark))
    return source.refusal("archive" if source.head[257:262] == "ustar" else next(causes, "unknown"))


def _listed(folder: Path) -> list[Path]:
    """Its files, or if it has none, those of its subfolders."""
    for pattern in ("[!.]*", "[!.]*/[!.]*"):
        if found := sorted(path for path in folder.glob(pattern) if path.is_file()):
            return found
    return []


def _detected(names: Iterable[Name]) -> dict[str, list[Source]]:
    """Sources by kind. Of a folder's files, those of no known kind are passed over."""
    found: dict[str, list[Source]] = {}
    seen: set[str] = set()
    for given in map(Path, names):
        folder = os.path.isdir(given)  # noqa: PTH112 (it does not raise)
        paths = _listed(given) if folder else [given]
        if len(seen) + len(paths) > MAX_FILES:
            raise RooflabError(say("trace.refusal.too_many_files", limit=MAX_FILES))
        kinds = {path: kind_of(Source(path)) for path in paths}
        if not any(kinds.values()):
            raise Source(given).refusal("empty_folder") if folder else _unknown(Source(given))
        for path, kind in kinds.items():
            if kind and (real := os.path.realpath(path)) not in seen:
                seen.add(real)
                found.setdefault(kind, []).append(Source(path))
    return found


def trace(*files: Name | Iterable[Name], **options: Any) -> Any:
    """Read profiler files or folders of them. `options` are the flags of `rooflab trace`.

    Bad input raises `RooflabError`.
    """
    names = [n for f in files for n in ([f] if isinstance(f, str | os.PathLike) else f)]
    with redirecting("trace", names):
        found = _detected(names)
    if not found:
        raise RooflabError(say("trace.refusal.no_files"))
    if len(found) > 1:
        first, second, *_ = (sources[0].path for sources in found.values())
        raise RooflabError(say("trace.refusal.mixed", first=first, second=second))
    [(kind, sources)] = found.items()
    return READERS[kind]("read", sources, **{k: v for k, v in options.items() if v is not None})
