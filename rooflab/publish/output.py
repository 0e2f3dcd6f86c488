"""Where a build writes: a site's folder, or the site in one file."""

from __future__ import annotations

import os
from contextlib import AbstractContextManager
from pathlib import Path

from rooflab.outputs.file import TEMP_PREFIX, check_file, reporting_os_errors
from rooflab.outputs.folder import GITIGNORE, Folder
from rooflab.outputs.ownership import SITE, refuse_to_replace

MARKER = ".rooflab.json"
"""Identifies a rooflab site, and lists the files that its build wrote."""
SINGLE_FILE = "rooflab.html"
"""The site in one file."""


def _site(out: Path, *, force: bool) -> Folder:
    """Refuses a folder that holds something else."""
    site = Folder(out, MARKER, {SINGLE_FILE: SITE}, force)
    with reporting_os_errors(out):
        names = {path.name for path in out.iterdir()} if os.path.isdir(out) else set()  # noqa: PTH112
    others = {name for name in names - {GITIGNORE, SINGLE_FILE} if not name.startswith(TEMP_PREFIX)}
    if others and site.read_manifest() is None:
        refuse_to_replace(out, "not_a_site", force=force)
    return site


def replacing(out: Path, *, force: bool = False) -> AbstractContextManager[Path]:
    """An empty folder to build in. Its files replace the site at `out` on success only."""
    return _site(out, force=force).replacing()


def destination(out: Path, *, single_file: bool, force: bool = False) -> Path:
    """Where a build writes. It refuses what is in the way before any work is done.

    The single file is `out` if its name says so, and otherwise goes in that folder.
    """
    if not single_file:
        _site(out, force=force).check([SINGLE_FILE])
        return out
    path = out if out.suffix.lower() in (".html", ".htm") else out / SINGLE_FILE
    check_file(path, SITE, force=force)
    return path
