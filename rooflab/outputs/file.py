"""Write one file that ends in its checksum, either completely or not at all."""

from __future__ import annotations

import os
import secrets
import shutil
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from rooflab.errors import RooflabError
from rooflab.outputs.ownership import (
    SPEC,
    Kind,
    Name,
    reason_to_keep,
    refuse_to_replace,
    with_checksum_line,
)
from rooflab.outputs.signals import cleanup_on_signal
from rooflab.text import say

TEMP_PREFIX = ".rooflab-"
"""How the name of a temporary file or folder starts."""


@contextmanager
def reporting_os_errors(out: Name) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise RooflabError(
            say("error.replace.failed", path=out, why=error.strerror or error)
        ) from None


def check_parents(out: Name) -> None:
    for file in filter(os.path.isfile, Path(out).parents):
        raise RooflabError(say("error.replace.under_a_file", path=out, file=file))


def check_file(
    out: Name,
    kind: Kind,
    *,
    inputs: Collection[Name] = (),
    force: bool = False,
    text: str | None = None,
) -> Path:
    """The file that `out` names, if it may be written. Call it before any slow work."""
    check_parents(out)
    with reporting_os_errors(out):
        path = Path(os.path.realpath(out))
        refuse_to_replace(out, reason_to_keep(path, kind, inputs=inputs, text=text), force=force)
    return path


def write_file(
    out: Name, text: str, kind: Kind, *, inputs: Collection[Name] = (), force: bool = False
) -> int:
    """Return how many bytes were written. It follows links and keeps a file's permissions."""
    data = with_checksum_line(text, kind)
    with reporting_os_errors(out):
        if kind is SPEC and (Path(out).is_char_device() or Path(out).is_fifo()):  # /dev/stdout
            return Path(out).write_bytes(data)
    path = check_file(out, kind, inputs=inputs, force=force, text=text)
    partial = path.with_name(TEMP_PREFIX + secrets.token_hex(6))
    with cleanup_on_signal(), reporting_os_errors(out):
        try:
            if kind is not SPEC:
                path.parent.mkdir(parents=True, exist_ok=True)
            partial.write_bytes(data)
            with suppress(OSError):
                shutil.copymode(path, partial)
            partial.replace(path)
        finally:
            with suppress(OSError):
                partial.unlink()
    return len(data)
