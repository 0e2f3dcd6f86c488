"""Put a finished build in place, or leave the previous site as it was.

Files are swapped one by one, never the folder: it may be the current directory or a mount
point, and it may hold files that are not ours, such as CNAME or .git.
"""

from __future__ import annotations

import json
import os
import posixpath
import shutil
import tempfile
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from rooflab.errors import RooflabError

MARKER = ".rooflab.json"
"""Identifies a rooflab site, and lists the files that its build wrote."""
SINGLE_FILE = "rooflab.html"
"""The site in one file."""

_STAGING = ".rooflab-"
_GITIGNORE = ".gitignore"


@contextmanager
def replacing(out: Path, unchanged: Collection[str] = ()) -> Iterator[Path]:
    """Yield an empty folder to build in. Its files replace the site at `out` on success only.

    Files of the previous site that `unchanged` names by then stay, and need not be built.
    """
    with _reported(out):
        site = Path(os.path.realpath(out))
        previous = _previous_files(site)
        missing = [folder for folder in (site, *site.parents) if not folder.exists()]
    try:
        with _reported(out):
            site.mkdir(parents=True, exist_ok=True)
            # Inside the site, so that every move stays on one file system.
            staging = Path(tempfile.mkdtemp(prefix=_STAGING, dir=site))
        try:
            yield staging
            with _reported(out):
                _swap(site, staging, previous, previous.intersection(unchanged))
        finally:
            shutil.rmtree(staging, ignore_errors=True)
    except BaseException:
        _remove_empty(missing)
        raise


def built_files(out: Path) -> set[str]:
    """The files that the last build wrote. Refuses a folder that is not ours to replace."""
    with _reported(out):
        return _previous_files(Path(os.path.realpath(out)))


def destination(out: Path, *, single_file: bool) -> Path:
    """Where a build writes. It refuses what is in the way before any work is done.

    The single file is `out` if its name says so, and otherwise goes in that folder.
    """
    if not single_file:
        path = out
        built_files(out)
    else:
        path = out if out.suffix.lower() in (".html", ".htm") else out / SINGLE_FILE
        if os.path.lexists(path) and not _is_single_file(path):
            raise RooflabError(f"{path} is in the way, and rooflab did not write it: move it aside")
    for file in filter(os.path.isfile, path.parents):
        raise RooflabError(f"cannot write the site to {out}: {file} is a file, not a folder")
    return path


def _is_single_file(path: Path) -> bool:
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return b'<meta name="generator" content="rooflab">' in file.read(200)
    return False


@contextmanager
def _reported(out: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise RooflabError(f"cannot write the site to {out}: {error}") from error


def _previous_files(site: Path) -> set[str]:
    if not site.exists():
        return set()
    if not site.is_dir():
        raise RooflabError(f"{site} is a file: give a folder to build the site in")
    single = {SINGLE_FILE} if _is_single_file(site / SINGLE_FILE) else set()
    if all(p.name in (_GITIGNORE, *single) or p.name.startswith(_STAGING) for p in site.iterdir()):
        return single
    try:
        marker = json.loads((site / MARKER).read_text(encoding="utf-8"))
        if marker["generator"] == "rooflab":
            # A name stands for its folder's: there are thousands, and resolving one is slow.
            folders = {posixpath.dirname(name): name for name in marker["files"]}
            inside = {folder for folder, name in folders.items() if _is_inside(site, name)}
            return single | {name for name in marker["files"] if posixpath.dirname(name) in inside}
    except (FileNotFoundError, KeyError, TypeError, ValueError):
        pass
    raise RooflabError(
        f"{site} is not empty and is not a rooflab site (it has no valid {MARKER}): "
        "give an empty or new folder"
    )


def _is_inside(site: Path, name: str) -> bool:
    """Whether a path stays in the site, passing through no `..` and no linked folder."""
    folder = (site / name).parent
    return folder.is_relative_to(site) and folder.resolve() == folder


def _swap(site: Path, staging: Path, previous: set[str], kept: set[str]) -> None:
    files = {p.relative_to(staging).as_posix() for p in staging.rglob("*") if p.is_file()}
    files -= {MARKER}
    if os.path.lexists(site / _GITIGNORE):
        files, previous = files - {_GITIGNORE}, previous - {_GITIGNORE}
    marker = site / MARKER
    old_marker = marker.read_bytes() if marker.exists() else None
    backup = Path(tempfile.mkdtemp(prefix=_STAGING, dir=site))
    moves: list[tuple[Path, Path, str]] = []
    try:
        # Should the process be killed half way, the next build still knows every file as its own.
        _write_marker(site, backup, _marker(previous | files))
        for name in sorted(previous - kept):
            if (site / name).is_file():
                moves.append((site, backup, name))
                _move(*moves[-1])
        for name in sorted(files):
            if os.path.lexists(site / name) or not _is_inside(site, name):
                raise RooflabError(
                    f"{site / name} is in the way, and rooflab did not write it: move it aside"
                )
            moves.append((staging, site, name))
            _move(*moves[-1])
        _write_marker(site, backup, _marker(files | kept))
    except BaseException:
        for source, target, name in reversed(moves):
            if (target / name).is_file():
                _move(target, source, name)
        if old_marker is None:
            marker.unlink(missing_ok=True)
        else:
            _write_marker(site, backup, old_marker)
        shutil.rmtree(backup)  # not reached if a file could not be put back
        raise
    shutil.rmtree(backup, ignore_errors=True)


def _marker(files: set[str]) -> bytes:
    return json.dumps({"generator": "rooflab", "files": sorted(files)}, indent=1).encode() + b"\n"


def _write_marker(site: Path, scratch: Path, content: bytes) -> None:
    (scratch / MARKER).write_bytes(content)
    (scratch / MARKER).replace(site / MARKER)


def _move(source: Path, target: Path, name: str) -> None:
    """Move a file between two trees, and remove the folders that this leaves empty."""
    folders = Path(name).parents[:-1]
    try:
        (target / name).parent.mkdir(parents=True, exist_ok=True)
        (source / name).replace(target / name)
    finally:
        _remove_empty(tree / folder for tree in (source, target) for folder in folders)


def _remove_empty(folders: Iterable[Path]) -> None:
    for folder in folders:
        with suppress(OSError):
            folder.rmdir()
