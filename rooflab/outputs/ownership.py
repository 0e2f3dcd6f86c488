"""Whether an output may take the place of the file that is there.

rooflab replaces only what it wrote and nobody has changed since. It knows such a file by a hash of
its content, which a lone file carries in a comment, its seal, and a folder in a list of its files.
So an output can be copied or moved, and nothing is recorded anywhere else.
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

_LARGEST = 2 * 10**9
"""No output is larger, so a larger file is not read."""
_SEAL = re.compile(rb"rooflab ([a-z]+) sha256:([0-9a-f]{16})")


@dataclass(frozen=True)
class Kind:
    """An output replaces only its own kind: a report never takes the place of a spec."""

    name: str
    comment: str
    """A line of comment, with `{}` for its text."""


REPORT = Kind("report", "<!-- {} -->\n")
SITE = Kind("site", "<!-- {} -->\n")
SPEC = Kind("spec", "# {} (by this line rooflab tells whether the file was edited)\n")

_UNSEALED_SITE = b'<meta name="generator" content="rooflab">'
"""The mark of a site in one file that has no seal, as the first release wrote it."""


def fingerprint(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def _seal(body: bytes, kind: Kind) -> bytes:
    return kind.comment.format(f"rooflab {kind.name} sha256:{fingerprint(body)}").encode()


def sealed(text: str, kind: Kind) -> bytes:
    # A name that is not valid Unicode becomes an escape, which JSON reads back.
    body = text.removesuffix("\n").encode(errors="backslashreplace") + b"\n"
    return body + _seal(body, kind)


def _objection(data: bytes, kind: Kind | None, hashes: Collection[str]) -> str | None:
    """Why these bytes would be a loss, as the key of a message."""
    if (hashes and fingerprint(data) in hashes) or not (data or hashes):
        return None
    end = data.rfind(b"\n", 0, -1) + 1
    if kind and data[end:] == _seal(data[:end], kind):
        return None
    seal = _SEAL.search(data)
    if hashes or (seal and kind and seal[1].decode() == kind.name):
        return "edited"
    if seal:
        return "other_kind"
    return None if kind is SITE and _UNSEALED_SITE in data[:200] else "foreign"


def _is_among(path: Path, inputs: Iterable[Name]) -> bool:
    for name in inputs:
        with suppress(OSError, ValueError):
            if path.samefile(name):
                return True
    return False


def objection(
    path: Path,
    kind: Kind | None = None,
    *,
    hashes: Collection[str] = (),
    inputs: Iterable[Name] = (),
    text: str | None = None,
) -> str | None:
    """Why the file at `path` must stay, or None if there is none or nothing would be lost.

    `hashes` are those that a folder's list gives it, and `text` is what would take its place.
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
    if status.st_size > _LARGEST:
        return "foreign"
    data = path.read_bytes()
    why = None if text and text.encode(errors="replace") == data else _objection(data, kind, hashes)
    # A folder's files often lose the right to write together, as in a package store.
    return why or (None if hashes or status.st_mode & stat.S_IWUSR else "read_only")


def refuse(shown: Name, why: str | None, *, force: bool) -> None:
    """Raises for an objection, unless `force` overrules it. Nothing overrules `not_a_file`."""
    if why == "not_a_file" or (why and not force):
        raise RooflabError(say(f"error.replace.{why}", path=shown))
