"""The release that this checkout is measured against."""

from __future__ import annotations

import io
import subprocess
import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

RELEASE = "2de0aa5"
CHECKOUT = Path(__file__).resolve().parents[1]


@contextmanager
def exported_release() -> Iterator[Path]:
    """Exports the release from Git to a temporary folder, where `python -m rooflab` runs it."""
    command = ["git", "archive", "--format=zip", RELEASE]
    archive = subprocess.run(command, cwd=CHECKOUT, stdout=subprocess.PIPE, check=True).stdout
    with tempfile.TemporaryDirectory(prefix="rooflab-release-") as folder:
        zipfile.ZipFile(io.BytesIO(archive)).extractall(folder)
        yield Path(folder)
