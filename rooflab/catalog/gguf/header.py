"""Reads a GGUF file's metadata and its table of tensors, and stops where the weights begin."""

from __future__ import annotations

import math
import struct
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

from rooflab.catalog.gguf.tables import TensorType, tables
from rooflab.errors import RooflabError
from rooflab.files.limits import LIMITS, MB
from rooflab.files.source import GGUF_MAGIC, FileError, naming_file
from rooflab.text import say

MAX_KEYS = 4096
MAX_TENSORS = 65_536
MAX_STRINGS = 2_000_000
"""In all of a file's arrays. The largest tokenizers have 800,000 tokens and merges."""
MAX_KEPT = 1024
"""A longer array or string is the tokenizer's, and is skipped."""
MAX_WEIGHTS = 2**42

_MAX_BYTES = LIMITS["gguf_header"].bytes
_VERSIONS = (2, 3)
_STRING, _ARRAY = 8, 9
_NUMBERS = dict(zip((0, 1, 2, 3, 4, 5, 6, 7, 10, 11, 12), "BbHhIif?Qqd", strict=True))
_LENGTH = struct.Struct("<Q")
_READ_AHEAD = 2**14


class FileTensor(NamedTuple):
    name: str
    shape: tuple[int, ...]
    """Innermost first."""
    type: TensorType

    @property
    def weights(self) -> int:
        return math.prod(self.shape)

    @property
    def bytes(self) -> int:
        return self.weights // self.type.weights * self.type.bytes


class Header(NamedTuple):
    metadata: dict[str, Any]
    """The values that were skipped are None."""
    tensors: list[FileTensor]


def refusal(key: str, **values: object) -> RooflabError:
    """The file's own text may be in `values`, so it is made short and printable."""
    shown = {
        name: "".join(c if c.isprintable() else "?" for c in str(value)[:200])
        for name, value in values.items()
    }
    return RooflabError(say(f"gguf.{key}", **shown))


def _damaged(key: str, **values: object) -> RooflabError:
    return RooflabError(say("gguf.damaged", why=refusal(f"damage.{key}", **values)))


class _Cursor:
    def __init__(self, file: BinaryIO) -> None:
        self.file, self.data, self.at = file, bytearray(), 0
        self.strings_left = MAX_STRINGS

    def skip(self, size: int) -> int:
        """Gives the place at which the skipped bytes start."""
        start, self.at = self.at, self.at + size
        if self.at > _MAX_BYTES:
            raise _damaged("too_long", limit=_MAX_BYTES // MB)
        if self.at > len(self.data):
            self.data += self.file.read(self.at - len(self.data) + _READ_AHEAD)
            if self.at > len(self.data):
                raise refusal("cut", size=f"{len(self.data):,}", limit=_MAX_BYTES // MB)
        return start

    def unpack(self, layout: str) -> tuple[Any, ...]:
        return struct.unpack_from(f"<{layout}", self.data, self.skip(struct.calcsize(f"<{layout}")))

    def count(self, what: str, most: int, layout: str = "Q") -> int:
        (count,) = self.unpack(layout)
        if count > most:
            raise _damaged(what, count=f"{count:,}", limit=f"{most:,}")
        return int(count)

    def string(self) -> str | None:
        (size,) = self.unpack("Q")
        start = self.skip(size)
        return self.data[start : self.at].decode(errors="replace") if size <= MAX_KEPT else None

    def name(self) -> str:
        if not (name := self.string()) or not name.isprintable() or "\ufffd" in name:
            raise _damaged("name", at=f"{self.at:,}")
        return name

    def value(self, key: str) -> Any:
        (kind,) = self.unpack("I")
        if kind == _STRING:
            return self.string()
        if kind != _ARRAY:
            return self.unpack(self._layout(key, kind))[0]
        (kind,), count = self.unpack("I"), self.count("items", MAX_STRINGS)
        if kind == _STRING:
            self._skip_strings(count)
            return None
        layout = self._layout(key, kind)
        if count <= MAX_KEPT:
            return list(self.unpack(f"{count}{layout}"))
        self.skip(count * struct.calcsize(f"<{layout}"))
        return None

    def _layout(self, key: str, kind: int) -> str:
        if kind not in _NUMBERS:
            raise _damaged("value_type", name=key)
        return _NUMBERS[kind]

    def _skip_strings(self, count: int) -> None:
        self.strings_left -= count
        if self.strings_left < 0:
            total = MAX_STRINGS - self.strings_left
            raise _damaged("items", count=f"{total:,}", limit=f"{MAX_STRINGS:,}")
        data, length_at = self.data, _LENGTH.unpack_from
        for _ in range(count):  # This loop is nearly all of the time that a header takes.
            if self.at + 8 > len(data):
                self.at = self.skip(8)
            self.at += 8 + length_at(data, self.at)[0]
        self.skip(0)


def _check_start(cursor: _Cursor) -> None:
    if cursor.file.read(4) != GGUF_MAGIC:
        raise refusal("not_gguf")
    cursor.data += GGUF_MAGIC
    _, version = cursor.unpack("4sI")
    if version not in _VERSIONS:
        raise refusal("big_endian" if version / 2**24 in _VERSIONS else "version", version=version)


def _tensors(cursor: _Cursor, count: int, alignment: Any) -> list[FileTensor]:
    """llama.cpp wants each tensor to follow the last, so the offsets check shapes and types."""
    if type(alignment) is not int or alignment < 1 or alignment.bit_count() != 1:
        raise _damaged("value_type", name="general.alignment")
    by_id = {each.id: each for each in tables().types.values()}
    found = []
    for _ in range(count):
        name = cursor.name()
        *shape, type_id, offset = cursor.unpack(f"{cursor.count('dimensions', 4, 'I')}QIQ")
        if type_id not in by_id:
            raise refusal("tensor_type", name=name, type=type_id)
        tensor = FileTensor(name, tuple(shape), by_id[type_id])
        if not shape or not 0 < tensor.weights <= MAX_WEIGHTS or shape[0] % tensor.type.weights:
            raise _damaged("shape", name=name, shape=shape)
        found.append((offset, tensor))
    end = 0
    for offset, tensor in sorted(found):
        if offset != end:
            raise _damaged("offset", name=tensor.name)
        end += tensor.bytes + -tensor.bytes % alignment
    return [tensor for _, tensor in found]


def read_header(path: Path) -> Header:
    try:
        with path.open("rb") as file, naming_file(path):
            cursor = _Cursor(file)
            _check_start(cursor)
            tensors, keys = cursor.count("tensors", MAX_TENSORS), cursor.count("keys", MAX_KEYS)
            metadata: dict[str, Any] = {}
            for _ in range(keys):
                if (key := cursor.name()) in metadata:
                    raise _damaged("twice", name=key)
                metadata[key] = cursor.value(key)
            alignment = metadata.get("general.alignment", 32)
            return Header(metadata, _tensors(cursor, tensors, alignment))
    except OSError as error:
        raise FileError(path, say("file.unreadable", why=error.strerror)) from None
