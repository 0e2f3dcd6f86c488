"""Sorts pasted text and files by kind, and reads the command and the start-up log among them."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from rooflab.catalog.catalog import Name
from rooflab.diagnosis.case import Case
from rooflab.diagnosis.result import Input
from rooflab.errors import RooflabError
from rooflab.files.kinds import KINDS, kind_of
from rooflab.files.limits import LIMITS
from rooflab.files.secrets import without_secrets
from rooflab.files.source import Source, naming_file
from rooflab.launch.pasted import read_commands
from rooflab.measurements.results.startup_log import read_startup_log
from rooflab.text import say

MAX_FILES = 256
_HEAD = 2**20
_PRINTED = ("nccl_log", "llama_bench", "serving_summary")
"""A terminal's output, which may also hold a command or a log."""


def _paths(names: Iterable[Name]) -> list[tuple[Path, bool]]:
    """Each file once, and whether it was named by itself and not found in a folder."""
    found: dict[str, tuple[Path, bool]] = {}
    for given in map(Path, names):
        is_folder = os.path.isdir(given)  # noqa: PTH112 (it does not raise)
        for path in sorted(p for p in given.glob("[!.]*") if p.is_file()) if is_folder else [given]:
            found.setdefault(os.path.realpath(path), (path, not is_folder))
        if len(found) > MAX_FILES:
            raise RooflabError(say("error.diagnosis.too_many", limit=MAX_FILES))
    return list(found.values())


def _measured_kind(head: str) -> str | None:
    kinds = ((command, kind_of(head, command)) for command in ("trace", "check"))
    return next((kind for command, kind in kinds if kind in KINDS[command]), None)


def _read_text(case: Case, name: str, text: str) -> bool:
    """One text may hold a command, its log, or both. Tells whether it held either."""
    log = read_startup_log(text)
    commands = read_commands(text[: LIMITS["launch_command"].bytes // 4] if log else text)
    for kind, found in (("launch_command", commands), ("startup_log", log)):
        if found:
            case.inputs.append(Input(name, kind))
    if log and case.log:
        case.note("unknown.second_log", name=name)
    if len(commands) + bool(case.command) > 1:
        case.note("unknown.second_command")
    case.log = case.log or log or {}
    case.command = case.command or next(iter(commands), None)
    return bool(log or commands)


def _spec_kind(head: str) -> str | None:
    """A model's config or spec, or a GPU's spec, stands for the option `model` or `hw`."""
    if re.search(r"^spec: *gpu/", head, re.MULTILINE):
        return "gpu"
    return "model" if re.search(r'^spec: *model/|^\s*"model_type":', head, re.MULTILINE) else None


def _keep(case: Case, name: str, kind: str, path: Path) -> None:
    case.inputs.append(Input(name, kind))
    case.files.setdefault(kind, []).append(path)


def _read_file(case: Case, path: Path) -> bool:
    """Tells whether it is of a kind that is read."""
    source = Source(path)
    kind = "model" if path.suffix.lower() == ".gguf" else _measured_kind(source.head)
    kind = kind or _spec_kind(source.head)
    if kind:
        _keep(case, path.name, kind, path)
    if kind and kind not in _PRINTED:
        return True
    with naming_file(path):
        return _read_text(case, path.name, source.text("startup_log")) or bool(kind)


def _read_pasted(case: Case, text: str, path: Path) -> None:
    """Only a measurement is written to `path`, for its reader, and without its secrets."""
    kind = _measured_kind(text[:_HEAD]) or _spec_kind(text[:_HEAD])
    if kind:
        path.write_text(without_secrets(text), "utf-8", "replace")
        _keep(case, path.name, kind, path)
    if not (kind and kind not in _PRINTED) and not _read_text(case, path.name, text) and not kind:
        raise RooflabError(say("error.diagnosis.unknown", name=path.name))


def read_inputs(case: Case, names: Iterable[Name], texts: Sequence[str], scratch: Path) -> None:
    for index, text in enumerate(texts, 1):
        number = f" {index}" * (len(texts) > 1)
        _read_pasted(case, text, scratch / f"{say('diagnosis.pasted')}{number}")
    for path, is_named in _paths(names):
        try:
            if os.path.exists(path) and path.is_fifo():  # noqa: PTH110 (it does not raise)
                _read_pasted(case, Source(path).text("startup_log"), scratch / path.name)
            elif not _read_file(case, path):
                raise RooflabError(say("error.diagnosis.unknown", name=path))
        except RooflabError:
            if is_named:
                raise
            case.note("unknown.passed_over", name=path.name)
    if not case.inputs:
        raise RooflabError(say("error.diagnosis.nothing"))
