"""Data as scripts, the only kind of file that a page can load from `file://`.

`load` of `templates/js/base/site.js` runs one, and gives the value that it passes.
"""

from __future__ import annotations

import base64
import gzip
import json
from collections.abc import Callable, Mapping
from typing import TypeAlias

JsonObject: TypeAlias = Mapping[str, object]
"""Data that only the browser reads. `templates/js/base/site.js` has the types of most."""
Files: TypeAlias = dict[str, str]
"""Text by its path in the site."""
Job: TypeAlias = Callable[[], Files]
"""A part of the build that needs no other's result."""


def compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), allow_nan=False, ensure_ascii=False)


def parsing(value: object) -> str:
    """An expression for a value. It is a string to parse, because browsers read JSON faster."""
    text = compact(value).replace("\\", "\\\\").replace("'", "\\'")
    return f"JSON.parse('{text}')"


def gzipped(text: str, level: int = 6) -> str:
    """In base64, for `templates/js/base/gzip.js`."""
    return base64.b64encode(gzip.compress(text.encode(), level, mtime=0)).decode()


def script(name: str, expression: str) -> Files:
    """The file that `load(name)` runs."""
    return {f"{name}.js": f"rooflab.receive({compact(name)},{expression});\n"}


def data_script(name: str, value: object) -> Files:
    return script(name, parsing(value))


def gzipped_script(name: str, value: object) -> Files:
    """For a large value: a quarter of the size on disk, and little more to download."""
    return script(name, f'rooflab.unpack("{gzipped(compact(value), 9)}")')
