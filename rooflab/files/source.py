"""A user's file, plain or gzipped, read in pieces and within stated limits."""

from __future__ import annotations

import codecs
import gzip
import zlib
from collections.abc import Generator
from contextlib import closing
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from rooflab.errors import RooflabError
from rooflab.text import quantity, say

MAX_BYTES = 16 * 10**9
"""Of one file, after unpacking."""
MAX_EXPANSION = 200
"""Real traces unpack to 10 to 40 times their size."""
FREE_BYTES = 64 * 10**6
"""So much may be unpacked at any ratio."""
MAX_FILES = 1024
CHUNK_BYTES = 2**20
OTHER_FORMATS = {
    "NVIDIA Tegra Profiler": "nsys_report",
    "SQLite format 3": "nsys_report",
    "NVR\0": "ncu_report",
    "PK\x03\x04": "archive",
}
"""How some files begin that users bring by mistake, and the refusal for each."""

_GZIP = b"\x1f\x8b"
_UTF16 = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)


@dataclass(frozen=True)
class Source:
    path: Path

    def refusal(self, cause: str, **values: object) -> RooflabError:
        """An error that names the file. `cause` is a key under `trace.refusal`."""
        return RooflabError(f"{self.path}: {say(f'trace.refusal.{cause}', **values)}")

    def chunks(self, limit: int = MAX_BYTES) -> Generator[bytes]:
        """The unpacked bytes."""
        try:
            if self.path.exists() and not self.path.is_file():
                raise self.refusal("not_a_file")
            if self.path.stat().st_size > limit:
                raise self.refusal("too_large", limit=quantity(limit, "B"))
            with self.path.open("rb") as raw:
                stream = gzip.GzipFile(fileobj=raw) if raw.peek(2).startswith(_GZIP) else raw
                size = 0
                while chunk := stream.read(CHUNK_BYTES):
                    size += len(chunk)
                    if size > limit:
                        raise self.refusal("too_large", limit=quantity(limit, "B"))
                    if size > max(FREE_BYTES, MAX_EXPANSION * raw.tell()):
                        raise self.refusal("expands", limit=MAX_EXPANSION)
                    yield chunk
        except (EOFError, zlib.error, gzip.BadGzipFile):
            raise self.refusal("bad_gzip") from None
        except OSError as error:
            raise self.refusal("unreadable", why=error.strerror) from None

    def texts(self, limit: int = MAX_BYTES) -> Generator[str]:
        """The text in pieces. It is UTF-8, or UTF-16 with a mark, as PowerShell writes it."""
        decoder = None
        for chunk in self.chunks(limit):
            if decoder is None:
                encoding = "utf-16" if chunk.startswith(_UTF16) else "utf-8-sig"
                decoder = codecs.getincrementaldecoder(encoding)("replace")
            yield decoder.decode(chunk)

    @cached_property
    def head(self) -> str:
        """The first megabyte, which tells the kind of file."""
        with closing(self.texts()) as texts:
            return next(texts, "")
