"""Add to a wheel what is made, not committed: the cache, and Python for the browser."""

from __future__ import annotations

import sys
import tempfile
import zipfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class GeneratedFiles(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self.folder = tempfile.TemporaryDirectory()
        if version == "editable":  # a checkout makes these when it first needs them
            return
        sys.path.insert(0, self.root)
        from rooflab.cache import cache_files
        from rooflab.publish.runtime.fetch import runtime_path

        runtime = runtime_path()
        with zipfile.ZipFile(runtime) as archive:
            licences = archive.read("LICENSES.txt")
        files = cache_files() | {
            "rooflab/_data/runtime/runtime.zip": runtime.read_bytes(),
            "rooflab/_data/runtime/LICENSES.txt": licences,
        }
        for number, (name, content) in enumerate(files.items()):
            path = Path(self.folder.name, str(number))
            path.write_bytes(content)
            build_data["force_include"][str(path)] = name

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self.folder.cleanup()
