"""What a chart's export button loads, on the site and in a report."""

from __future__ import annotations

from pathlib import Path

from rooflab.publish.linker import REGISTRY, link_later
from rooflab.publish.scripts import Files, gzipped_script, script
from rooflab.resources import data_dir


def export_code(first: Path) -> Files:
    """For a page whose script starts at `first`."""
    module = link_later(data_dir("templates") / "js/widgets/export/dialog.js", first, REGISTRY)
    return script("assets/export", f"()=>({module})")


def export_styles(css: str) -> Files:
    """A page's stylesheet as a script, for its images."""
    return gzipped_script("assets/styles", css)
