"""A name and an id for an imported model."""

from __future__ import annotations

import re
from typing import Any

from rooflab.catalog.huggingface.refusal import printable

MAX_ID = 64


def _last_part(path: Any) -> str:
    parts = re.split(r"[/\\]|--", path[-1000:]) if isinstance(path, str) else []
    return printable(next(filter(None, reversed(parts)), "")).strip(" ")


def name_model(file_name: str, hub_path: Any, family: str) -> tuple[str, str]:
    """The id and name come from the file's name if it says more than `config`.

    Otherwise they come from the hub's path, or else from the family.
    """
    stem = re.sub(r"\.json(\.gz)?$", "", _last_part(file_name), flags=re.IGNORECASE | re.ASCII)
    stem = re.sub(r"(^|[-_. ])config( ?\(\d+\))?$", "", stem, flags=re.IGNORECASE | re.ASCII)
    name = stem or _last_part(hub_path) or family
    words = re.findall(r"[A-Za-z0-9][A-Za-z0-9_.-]*", name)
    return "-".join(words)[:MAX_ID] or "imported", name
