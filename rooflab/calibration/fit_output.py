"""Where a fit writes its calibration."""

from __future__ import annotations

import shutil
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TypeAlias

from rooflab.catalog.calibration import calibration_dir
from rooflab.catalog.terms import COLUMNS, Terms, as_rows
from rooflab.outputs.file import reporting_os_errors
from rooflab.outputs.folder import Folder
from rooflab.outputs.signals import cleanup_on_signal

CsvFiles: TypeAlias = dict[str, list[Sequence[object]]]
"""For each path in the calibration folder, a header and then the rows."""

MARKER = ".rooflab.fit.json"


def term_file(terms: Terms) -> list[Sequence[object]]:
    return [COLUMNS, *as_rows(terms)]


@contextmanager
def fitting_into(target: Path, *, force: bool = False) -> Iterator[Path]:
    """Yield an empty folder to fit in. Its files go to `target` on success only."""
    folder, bundled = Folder(target, MARKER, force=force), calibration_dir()
    files = (path for path in bundled.rglob("[!.]*") if path.is_file())
    folder.check(path.relative_to(bundled).as_posix() for path in files)
    with cleanup_on_signal(), reporting_os_errors(target), tempfile.TemporaryDirectory() as scratch:
        target.mkdir(parents=True, exist_ok=True)
        yield Path(scratch)
        with folder.replacing() as staging:
            shutil.copytree(scratch, staging, dirs_exist_ok=True, copy_function=shutil.copyfile)
