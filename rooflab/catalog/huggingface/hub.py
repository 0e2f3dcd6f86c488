"""Read a model that is not bundled from the Hugging Face Hub: its config, and never its weights.

`huggingface_hub` makes the requests, so its cache, token, endpoint and offline mode apply.
"""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from rooflab.catalog.catalog import Catalog
from rooflab.catalog.entry import Entry
from rooflab.catalog.files import parse_spec
from rooflab.catalog.huggingface.config import import_config
from rooflab.catalog.huggingface.files import CONFIG, SIDECAR
from rooflab.catalog.huggingface.refusal import ImportRefusalError, printable
from rooflab.catalog.model import ModelSpec
from rooflab.catalog.model_names import find_model, nearest_names
from rooflab.catalog.reading import SpecFile, entry_of
from rooflab.errors import RooflabError
from rooflab.files.limits import LIMITS
from rooflab.files.source import Source
from rooflab.text import quantity, say

_ID = r"(\w[\w.-]{0,95}/\w[\w.-]{0,95})"
_NAME = re.compile(rf"{_ID}(?:@(\w[\w./-]{{0,95}}))?", re.ASCII)
_ADDRESS = re.compile(
    rf"(?:https?://)?(?:www\.)?(?:huggingface|hf)\.co/{_ID}"
    r"(?:/(?:tree|blob|resolve)/(\w[\w.-]{0,95}))?(?:[/?#].*)?",
    re.ASCII | re.IGNORECASE,
)
_FILE_SUFFIXES = (
    *(".json", ".yaml", ".yml", ".csv", ".txt", ".toml", ".gz", ".zip", ".tar"),
    *(".gguf", ".safetensors", ".bin", ".pt", ".pth", ".onnx"),
)


class Repository(NamedTuple):
    id: str
    revision: str | None
    """None for the main branch."""

    def __str__(self) -> str:
        return f"{self.id}@{self.revision}" if self.revision else self.id


_already_read: dict[Repository, Entry[ModelSpec]] = {}


def repository_of(text: str) -> Repository | None:
    """From `owner/name`, `owner/name@revision` or a page's address, unless it looks like a path."""
    found = _ADDRESS.fullmatch(text)
    if not found:
        first_folder = text.partition("/")[0]
        is_path = text.lower().endswith(_FILE_SUFFIXES) or os.path.lexists(first_folder)
        found = None if is_path or ".." in text else _NAME.fullmatch(text)
    return Repository(found[1], None if found[2] == "main" else found[2]) if found else None


def hub_model(
    text: str, models: Sequence[Entry[ModelSpec]], *, connect: bool
) -> Entry[ModelSpec] | None:
    """None if the text names no repository. `models` are the bundled ones.

    Without `connect`, and in a browser, only a repository that has already been read is found.
    """
    repository = repository_of(text.strip())
    if repository is None:
        return None
    if not repository.revision and (bundled := find_model(repository.id, models)):
        return bundled
    if connect and sys.platform != "emscripten" and repository not in _already_read:
        _already_read[repository] = _read(repository, models)
    return _already_read.get(repository)


def read_ahead(text: str, catalog: Catalog, folder: Path) -> None:
    """Reads the repository that a user's flag names, so that the rows of a table can use it.

    A path that starts in the table's `folder` is none.
    """
    if repository_of(text) and not os.path.lexists(folder / text.partition("/")[0]):
        catalog.model_entry(text)


def _read(repository: Repository, models: Sequence[Entry[ModelSpec]]) -> Entry[ModelSpec]:
    # The library's telemetry would make a request of its own. It reads this when it is imported.
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    try:
        config = _download(repository, CONFIG)
    except Exception as error:  # The library's errors and its HTTP client's share no other class.
        cause = say("hub.failed", name=str(repository), cause=_cause(error))
        nearest = ", ".join(nearest_names(repository.id, models))
        advice = say("hub.nearest", names=nearest) if nearest else say("hub.none_near")
        raise RooflabError(f"{cause} {advice}") from None
    try:
        sidecar, notes = _sidecar(repository._replace(revision=config.parent.name)), []
    except Exception:  # Offline, a cache that another library filled says nothing of this file.
        sidecar, notes = None, ["hub.sidecar_unknown"]
    return entry_of(SpecFile(_imported(repository, config, sidecar, notes), str(config)))


def _sidecar(commit: Repository) -> Path | None:
    from http import HTTPStatus  # The browser's Python, which imports this module, has no `http`.

    import huggingface_hub as hub

    cached = hub.try_to_load_from_cache(commit.id, SIDECAR, revision=commit.revision)
    try:
        return None if cached is hub._CACHED_NO_EXIST else _download(commit, SIDECAR)
    except hub.errors.HfHubHTTPError as error:
        if error.response.status_code != HTTPStatus.NOT_FOUND:  # A mirror may say no more.
            raise
        return None


def _download(repository: Repository, file: str) -> Path:
    """The file in the cache, in a folder that is named after its commit."""
    import huggingface_hub as hub
    from huggingface_hub.utils.tqdm import disable_progress_bars

    name, revision = repository
    if not isinstance(hub.try_to_load_from_cache(name, file, revision=revision), str):
        # A download would try for half a minute before it reported that there is no connection.
        # It is left to find that a file is missing, because it notes that in the cache.
        url, most = hub.hf_hub_url(name, file, revision=revision), LIMITS["config"].bytes
        with suppress(hub.errors.RemoteEntryNotFoundError):
            found = hub.get_hf_file_metadata(url, timeout=hub.constants.HF_HUB_ETAG_TIMEOUT)
            if (found.size or 0) > most:
                raise RooflabError(say("hub.cause.too_large", limit=quantity(most, "B")))
    with disable_progress_bars():
        return Path(hub.hf_hub_download(name, file, revision=revision, library_name="rooflab"))


def _cause(error: Exception) -> str:
    from huggingface_hub import errors

    for kind, key in (
        (errors.GatedRepoError, "gated"),
        (errors.RepositoryNotFoundError, "missing"),
        (errors.RevisionNotFoundError, "no_revision"),
        (errors.RemoteEntryNotFoundError, "no_config"),
        (errors.OfflineModeIsEnabled, "offline"),
        (errors.HFValidationError, "bad_name"),
    ):
        if isinstance(error, kind):
            return say(f"hub.cause.{key}")
    if isinstance(error, RooflabError):
        return str(error)
    if isinstance(error, errors.HfHubHTTPError):
        return say("hub.cause.status", status=error.response.status_code)
    if "Timeout" in type(error).__name__:
        return say("hub.cause.timeout")
    return say("hub.cause.other", error=printable(str(error).partition("\n")[0]))


def _imported(
    repository: Repository, config: Path, sidecar: Path | None, more_notes: Sequence[str]
) -> ModelSpec:
    text = Source(config).text("config")
    beside = Source(sidecar).text("config") if sidecar else None
    try:
        fields, family, notes = import_config(text, f"{repository.id}_{CONFIG}", beside)
    except ImportRefusalError as refusal:
        raise RooflabError(f"{repository}: {refusal}") from refusal
    # A launch command names the repository, and would start its main branch.
    hf_ids = [] if repository.revision else [repository.id]
    whole = {**fields, "hf_ids": hf_ids, "family": family, "notes": [*notes, *more_notes]}
    spec = parse_spec(whole, str(repository))
    assert isinstance(spec, ModelSpec)
    return spec
