"""Finds the GGUF file that a path means, and joins the headers of a split set."""

from __future__ import annotations

import os
import re
from pathlib import Path

from rooflab.catalog.gguf.header import MAX_TENSORS, Header, read_header, refusal
from rooflab.files.source import GGUF_MAGIC, naming_file

MAX_PARTS = 1024
PART = re.compile(r"-(\d{5})-of-(\d{5})(?!.*-\d{5}-of-)")
_NO_MODEL = re.compile("mmproj|imatrix", re.IGNORECASE)


def gguf_at(path: Path) -> Path | None:
    """The path if it is a GGUF file's, or the one model of a folder that has no config.json."""
    if os.path.isdir(path):  # noqa: PTH112 (Path raises on a name that is too long)
        return None if (path / "config.json").exists() else _in_folder(path)
    if path.suffix.lower() == ".gguf":
        return path
    if not os.path.isfile(path) or not os.access(path, os.R_OK):  # noqa: PTH113 (likewise)
        return None
    with path.open("rb") as file:  # Ollama's files have no suffix.
        return path if file.read(len(GGUF_MAGIC)) == GGUF_MAGIC else None


def _in_folder(folder: Path) -> Path | None:
    paths = sorted(folder.glob("[!.]*.[gG][gG][uU][fF]"))
    models = [path for path in paths if not _NO_MODEL.search(path.name)] or paths
    first_parts = {PART.sub("", path.name): path for path in reversed(models)}
    if len(first_parts) > 1:
        names = ", ".join(sorted(path.name for path in first_parts.values()))
        with naming_file(folder):
            raise refusal("several", names=names)
    return next(iter(first_parts.values()), None)


def read_whole(path: Path) -> Header:
    """The header of a file, or that of the whole set of which it is any part."""
    given = read_header(path)
    count, match = given.metadata.get("split.count", 1), PART.search(path.name)
    if type(count) is not int or not 0 <= count <= MAX_PARTS:
        raise refusal("bad_key", name="split.count", value=count)
    if count <= 1:
        return given
    if not match or int(match[2]) != count:
        raise refusal("part_name", count=count, ending=f"-00001-of-{count:05}.gguf")
    paths = [
        path.with_name(PART.sub(f"-{number:05}-of-{count:05}", path.name))
        for number in range(1, count + 1)
    ]
    if missing := [each.name for each in paths if not each.is_file()]:
        raise refusal("part_missing", name=missing[0], count=count, found=count - len(missing))

    whole, total = Header({}, []), given.metadata.get("split.tensors.count")
    for number, each in enumerate(paths):
        part = given if each == path else read_header(each)
        found = [part.metadata.get(f"split.{key}") for key in ("no", "count", "tensors.count")]
        whole.tensors.extend(part.tensors)
        if found != [number, count, total] or len(whole.tensors) > MAX_TENSORS:
            raise refusal("wrong_part", name=each.name)
        if number == 0:
            whole.metadata.update(part.metadata)
    if len(whole.tensors) != total:
        raise refusal("bad_key", name="split.tensors.count", value=total)
    return whole
