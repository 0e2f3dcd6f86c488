"""Put a finished set of files in a folder, or leave the folder as it was.

Files are swapped one by one, never the folder: it may be the current directory or a mount
point, and it may hold files that are not ours, such as CNAME or .git.
"""

from __future__ import annotations

import json
import os
import posixpath
import shutil
import tempfile
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

from rooflab.errors import RooflabError
from rooflab.outputs.file import TEMP_PREFIX, check_parents, reporting_os_errors
from rooflab.outputs.ownership import Kind, checksum, reason_to_keep, refuse_to_replace
from rooflab.outputs.signals import cleanup_on_signal
from rooflab.text import say

GITIGNORE = ".gitignore"
_COPY_S = 60
"""How long copying a folder may take."""


@dataclass(frozen=True)
class Folder:
    out: Path
    marker: str
    """The manifest's name. It lists what rooflab wrote in the folder, with each checksum."""
    standalone: Mapping[str, Kind] = field(default_factory=dict)
    """The files that can also be written alone, and so end in a checksum line."""
    force: bool = False

    @property
    def root(self) -> Path:
        return Path(os.path.realpath(self.out))

    def read_manifest(self) -> dict[str, str] | None:
        """Each file's accepted checksums, separated by spaces.

        None if there is no valid manifest.
        """
        root = self.root
        with reporting_os_errors(self.out):
            try:
                marker = json.loads((root / self.marker).read_text(encoding="utf-8"))
                if marker["generator"] != "rooflab":
                    return None
                # Resolving a path is slow, so only one name is checked in each folder.
                folders = {posixpath.dirname(name): name for name in marker["files"]}
                inside = {folder for folder, name in folders.items() if _is_inside(root, name)}
                names = [name for name in marker["files"] if posixpath.dirname(name) in inside]
                if "sha256" in marker:
                    return {name: str(marker["sha256"][name]) for name in names}
                return _checksums_from_times(root, names, (root / self.marker).stat().st_mtime)
            except (FileNotFoundError, NotADirectoryError, KeyError, TypeError, ValueError):
                return None

    def check(self, names: Iterable[str] = ()) -> dict[str, str]:
        """Return the manifest, or raise if one of its files or of `names` must not be replaced."""
        check_parents(self.out)
        if os.path.isfile(self.out):  # noqa: PTH113 (it does not raise)
            raise RooflabError(say("error.replace.not_a_folder", path=self.out))
        listed = self.read_manifest() or {}
        with reporting_os_errors(self.out):
            for name in sorted({*listed, *names} - {GITIGNORE}) if not self.force else ():
                if (
                    reason := self._reason_to_keep(name, listed)
                ) != "not_a_file":  # it may hold our files
                    refuse_to_replace(self.out / name, reason, force=False)
        return listed

    @contextmanager
    def replacing(self) -> Iterator[Path]:
        """Yield an empty folder to write in. Its files replace the listed ones on success only."""
        listed, root = self.check(), self.root
        with reporting_os_errors(self.out):
            missing = [folder for folder in (root, *root.parents) if not folder.exists()]
        with cleanup_on_signal():
            try:
                with reporting_os_errors(self.out):
                    root.mkdir(parents=True, exist_ok=True)
                    # Inside the folder, so that every move stays on one file system.
                    staging = Path(tempfile.mkdtemp(prefix=TEMP_PREFIX, dir=root))
                try:
                    yield staging
                    with reporting_os_errors(self.out):
                        self._swap(staging, listed)
                finally:
                    shutil.rmtree(staging, ignore_errors=True)
            except BaseException:
                _remove_empty(missing)
                raise

    def _reason_to_keep(self, name: str, listed: Mapping[str, str]) -> str | None:
        hashes = listed.get(name, "").split()
        return reason_to_keep(self.out / name, self.standalone.get(name), hashes=hashes)

    def _files_to_remove(self, new: Collection[str], listed: Mapping[str, str]) -> Iterator[str]:
        """The files to remove. Each is checked again, since the work may have taken minutes."""
        for name in sorted({*new, *listed}):
            path, reason = self.out / name, self._reason_to_keep(name, listed)
            if reason == "not_a_file" or (reason and name not in new):
                continue
            refuse_to_replace(path, reason, force=self.force)
            if path.is_file() and (name in listed or _is_inside(self.root, name)):
                yield name

    def _swap(self, staging: Path, listed: Mapping[str, str]) -> None:
        root = self.root
        paths = {p.relative_to(staging).as_posix(): p for p in staging.rglob("*") if p.is_file()}
        untouched = {self.marker, *([GITIGNORE] if os.path.lexists(root / GITIGNORE) else [])}
        new = {name: checksum(paths[name].read_bytes()) for name in paths.keys() - untouched}
        to_remove = list(
            self._files_to_remove(new, {n: listed[n] for n in listed.keys() - untouched})
        )
        marker = root / self.marker
        old_marker = marker.read_bytes() if marker.exists() else None
        backup = Path(tempfile.mkdtemp(prefix=TEMP_PREFIX, dir=root))
        moves: list[tuple[Path, Path, str]] = []
        try:
            # If the process is killed half way, the next build must recognise both versions.
            either = {name: f"{listed.get(name, '')} {each}" for name, each in new.items()}
            _write_marker(marker, backup, _marker({**listed, **either}))
            for name in to_remove:
                moves.append((root, backup, name))
                _move(*moves[-1])
            for name in sorted(new):
                if os.path.lexists(root / name) or not _is_inside(root, name):
                    raise RooflabError(say("error.replace.in_the_way", path=self.out / name))
                moves.append((staging, root, name))
                _move(*moves[-1])
            _write_marker(marker, backup, _marker(new))
        except BaseException:
            for source, target, name in reversed(moves):
                if os.path.lexists(target / name):
                    _move(target, source, name)
            if old_marker is None:
                marker.unlink(missing_ok=True)
            else:
                _write_marker(marker, backup, old_marker)
            shutil.rmtree(backup)  # not reached if a file could not be put back
            raise
        try:
            shutil.rmtree(backup, ignore_errors=True)
        except BaseException:  # a signal, with the new files in place
            shutil.rmtree(backup, ignore_errors=True)
            raise


def _checksums_from_times(root: Path, names: Iterable[str], written: float) -> dict[str, str]:
    """Checksums for a manifest that has none. A file newer than the manifest has been edited.

    A plain copy of the folder gives files new times in any order. It shows in that they have not
    been moved into place since they were written.
    """
    found = {name: (root / name).stat() for name in names if (root / name).is_file()}
    moved = sum(status.st_ctime_ns > status.st_mtime_ns for status in found.values())
    latest = written + (0 if 2 * moved > len(found) else _COPY_S)
    return {
        name: checksum((root / name).read_bytes()) if status.st_mtime <= latest else "edited"
        for name, status in found.items()
    }


def _is_inside(root: Path, name: str) -> bool:
    """Whether a path stays in the folder, passing through no `..` and no linked folder."""
    folder = (root / name).parent
    return folder.is_relative_to(root) and folder.resolve() == folder


def _marker(hashes: Mapping[str, str]) -> bytes:
    ordered = dict(sorted(hashes.items()))
    content = {"generator": "rooflab", "files": list(ordered), "sha256": ordered}
    return json.dumps(content, indent=1).encode() + b"\n"


def _write_marker(marker: Path, scratch: Path, content: bytes) -> None:
    (scratch / marker.name).write_bytes(content)
    (scratch / marker.name).replace(marker)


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
