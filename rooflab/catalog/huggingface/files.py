"""Read a model from a JSON file, or from a checkpoint's folder."""

from __future__ import annotations

import functools
from pathlib import Path

from rooflab.catalog.files import parse_spec, read_spec, read_text
from rooflab.catalog.huggingface.config import import_config
from rooflab.catalog.huggingface.document import MAX_CONFIG_BYTES, parse_document
from rooflab.catalog.huggingface.refusal import ImportRefusalError
from rooflab.catalog.spec import Spec
from rooflab.errors import RooflabError

CONFIG = "config.json"
SIDECAR = "hf_quant_config.json"


def _sidecar(path: Path) -> str | None:
    """The quantisation file beside `config.json`, or beside a copy named `x_config.json`."""
    beside = path.with_name(path.name.removesuffix(CONFIG) + SIDECAR)
    try:
        exists = path.name.endswith(CONFIG) and beside.is_file()
    except OSError:  # the longer name is too long to exist
        return None
    return read_text(beside, MAX_CONFIG_BYTES) if exists else None


@functools.lru_cache(maxsize=8)
def _imported(text: str, name: str, sidecar: str | None, origin: str) -> Spec | None:
    """None if the text is a rooflab spec."""
    if "spec" in (document := parse_document(text)) and "model_type" not in document:
        return None
    spec, family, notes = import_config(text, name, sidecar)
    return parse_spec({**spec, "family": family, "notes": notes}, origin)


def read_model(path: Path, *, is_folder: bool = False) -> Spec:
    """A config.json, imported, or a rooflab spec that is written as JSON."""
    name = path.resolve().name if is_folder else path.name
    path = path / CONFIG if is_folder else path
    text = read_text(path, MAX_CONFIG_BYTES)
    if not path.name.lower().endswith(".json") and not text.lstrip().startswith("{"):
        return read_spec(path)
    try:
        return _imported(text, name, _sidecar(path), str(path)) or read_spec(path)
    except ImportRefusalError as refusal:
        raise RooflabError(f"{path}: {refusal}") from refusal
