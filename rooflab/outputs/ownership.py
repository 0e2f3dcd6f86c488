"""Whether an output may take the place of the file that is there.

rooflab replaces only what it wrote and nobody has changed since. It recognises such a file by a
checksum. A single file has it in a comment on its last line, and a folder has a manifest of them.
Nothing is recorded anywhere else, so an output can be copied or moved.
"""

from __future__ import annotations

import hashlib
import os
import re
import stat
from collections.abc import Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TypeAlias

from rooflab.errors import RooflabError
from rooflab.text import say

Name: TypeAlias = str | os.PathLike[str]

_MAX_BYTES = 2 * 10**9
"""No output is larger, so a larger file is not read."""
_CHECKSUM_LINE = re.compile(rb"rooflab ([a-z]+) sha256:([0-9a-f]{16})")


@dataclass(frozen=True)
class Kind:
    """An output replaces only its own kind: a report never takes the place of a spec."""

    name: str
    comment: str
    """A line of comment, with `{}` for its text."""


REPORT = Kind("report", "<!-- {} -->\n")
SITE = Kind("site", "<!-- {} -->\n")
SPEC = Kind("spec", "# {} (by this line rooflab tells whether the file was edited)\n")

_SITE_WITHOUT_CHECKSUM = b'<meta name="generator" content="rooflab">'
"""How a single-file site from the first release is recognised, since it has no checksum line."""


def checksum(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def _checksum_line(body: bytes, kind: Kind) -> bytes:
    return kind.comment.format(f"rooflab {kind.name} sha256:{checksum(body)}").encode()


def with_checksum_line(text: str, kind: Kind) -> bytes:
    # A name that is not valid Unicode becomes an escape, which JSON reads back.
    body = text.removesuffix("\n").encode(errors="backslashreplace") + b"\n"
    return body + _checksum_line(body, kind)


def _reason_to_keep(data: bytes, kind: Kind | None, hashes: Collection[str]) -> str | None:
    """Why these bytes would be a loss, as the key of a message."""
    if (hashes and checksum(data) in hashes) or not (data or hashes):
        return None
    end = data.rfind(b"\n", 0, -1) + 1
    if kind and data[end:] == _checksum_line(data[:end], kind):
        return None
    checksum_line = _CHECKSUM_LINE.search(data)
    if hashes or (checksum_line and kind and checksum_line[1].decode() == kind.name):
        return "edited"
    if checksum_line:
        return "other_kind"
    return None if kind is SITE and _SITE_WITHOUT_CHECKSUM in data[:200] else "foreign"


def _is_among(path: Path, inputs: Iterable[Name]) -> bool:
    for name in inputs:
        with suppress(OSError, ValueError):
            if path.samefile(name):
                return True
    return False


def reason_to_keep(
    path: Path,
    kind: Kind | None = None,
    *,
    hashes: Collection[str] = (),
    inputs: Iterable[Name] = (),
    text: str | None = None,
) -> str | None:
    """Why the file at `path` must stay, or None if there is none or nothing would be lost.

    `hashes` are those that a folder's manifest gives it, and `text` is what would take its place.
    An empty file, such as `mktemp` makes, holds nothing to lose.
    """
    try:
        status = path.stat()
    except (FileNotFoundError, NotADirectoryError):
        return None
    if not stat.S_ISREG(status.st_mode):
        return "not_a_file"
    if _is_among(path, inputs):
        return "input"
    if status.st_size > _MAX_BYTES:
        return "foreign"
    data = path.read_bytes()
    reason = (
        None
        if text and text.encode(errors="replace") == data
        else _reason_to_keep(data, kind, hashes)
    )
    # A folder's files often lose the right to write together, as in a package store.
    return reason or (None if hashes or status.st_mode & stat.S_IWUSR else "read_only")


def refuse_to_replace(shown: Name, reason: str | None, *, force: bool) -> None:
    """Raise if there is a reason to keep the file. `force` overrides all but `not_a_file`."""
    if reason == "not_a_file" or (reason and not force):
        raise RooflabError(say(f"error.replace.{reason}", path=shown))
