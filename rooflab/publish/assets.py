"""The styles and the chart library, which the site and standalone pages share."""

from __future__ import annotations

import re
from collections.abc import Collection
from importlib.resources import files
from pathlib import Path

from rooflab.catalog.catalog import Name
from rooflab.errors import RooflabError
from rooflab.resources import data_dir

_COMMENT = re.compile(r"^ */\*(?:(?!\*/).)*\*/\n", re.MULTILINE | re.DOTALL)
"""One that has lines of its own."""


def stylesheet(names: Collection[str] | None = None) -> str:
    """Some files of `templates/css/` by name, or all of them, in the site's order."""
    folder = data_dir("templates") / "css"
    chosen = {path.stem for path in folder.glob("*.css")} if names is None else set(names)
    ordered = sorted(chosen, key=lambda name: (name != "base", name))
    text = "".join((folder / f"{name}.css").read_text(encoding="utf-8") for name in ordered)
    return _COMMENT.sub("", text)


def plotly_script(path: Name | None = None) -> str:
    source = files("plotly") / "package_data" / "plotly.min.js" if path is None else Path(path)
    try:
        script = source.read_text(encoding="utf-8")
    except OSError as error:
        raise RooflabError(f"--plotly-js {path}: cannot read it: {error.strerror}") from None
    except UnicodeDecodeError:
        script = ""
    if "Plotly" not in script or "heatmap" not in script:
        raise RooflabError(f"--plotly-js {path}: not Plotly's full or cartesian bundle")
    return script
