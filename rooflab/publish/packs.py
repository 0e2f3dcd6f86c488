"""What a page loads when it is first opened, so that no visit pays for the other pages."""

from __future__ import annotations

import base64
import gzip
import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from rooflab.catalog import Catalog
from rooflab.publish.bundle import core_tape, tables_json
from rooflab.publish.figures import figures
from rooflab.publish.languages import Language, check_keys
from rooflab.publish.linker import REGISTRY, link_later
from rooflab.publish.pages import PAGES
from rooflab.publish.pages.page import Page
from rooflab.publish.tapes import packed_tape
from rooflab.resources import data_dir
from rooflab.workers import in_parallel

_FOLDER = "assets/pages"


def as_script(value: object) -> str:
    """An expression for a value. It is a string to parse, because browsers read JSON faster."""
    text = json.dumps(value, separators=(",", ":"), allow_nan=False, ensure_ascii=False)
    return f"JSON.parse({json.dumps(text, ensure_ascii=False)})"


def gzipped(text: str) -> str:
    """In base64, for `templates/js/base/gzip.js`."""
    return base64.b64encode(gzip.compress(text.encode(), 6, mtime=0)).decode()


def _unpacking(text: str) -> str:
    return f'rooflab.unpack("{gzipped(text)}")'


def _received(name: str, expression: str) -> dict[str, str]:
    return {f"{name}.js": f"rooflab.receive({json.dumps(name)},{expression});\n"}


def compressed(scripts: Mapping[str, str]) -> dict[str, str]:
    """Scripts that pass JSON to `rooflab.receive`, at a quarter of their size on disk."""
    found: dict[str, str] = {}
    for path, script in scripts.items():
        name = path.removesuffix(".js")
        text = script.removeprefix(f"rooflab.receive({json.dumps(name)},").removesuffix(");\n")
        found |= _received(name, _unpacking(text))
    return found


def computed(page: Page, catalog: Catalog) -> dict[str, Any]:
    """A page's outputs, with the nodes and tables that they add to the common tape."""
    core = core_tape()[0]
    tape = core.copy()
    outputs = tape.add(page.outputs())
    whole, known = tape.to_json(), core.to_json()
    added = {part: entries[len(known[part]) :] for part, entries in whole.items()}
    tables = [name for name in tape.data("lookup") if name not in core.data("lookup")]
    return {
        "tape": packed_tape(added, len(known["nodes"])),
        "tables": tables_json(catalog, tables),
        "outputs": outputs,
        "data": page.data(catalog),
    }


def _parts() -> list[tuple[Page, Page]]:
    """Each page, and each part that one loads later, with the page that it belongs to."""
    return [(part, page) for page in PAGES for part in (page, *page.later)]


def page_code() -> dict[str, str]:
    """By path, a script that gives each page's module."""
    scripts = data_dir("templates")
    found: dict[str, str] = {}
    for page, owner in _parts():
        entry = scripts / "pages" / page.slug / "page.js"
        earlier = [] if page is owner else [scripts / "pages" / owner.slug / "page.js"]
        module = (
            link_later(entry, scripts / "js" / "main.js", REGISTRY, *earlier)
            if entry.is_file()
            else "{}"
        )
        found |= _received(f"{_FOLDER}/{page.slug}", f"{{start:()=>({module})}}")
    return found


def export_code(first: Path) -> dict[str, str]:
    """By path, what a chart's button loads in a page whose script starts at `first`."""
    module = link_later(data_dir("templates") / "js/widgets/export/dialog.js", first, REGISTRY)
    return _received("assets/export", f"()=>({module})")


def export_styles(css: str) -> dict[str, str]:
    """By path, a page's stylesheet as a script, for its images."""
    return _received("assets/styles", _unpacking(json.dumps(css)))


def page_data(catalog: Catalog, *, worded: bool) -> dict[str, str]:
    """By path, what `computed` gives for each page that is, or is not, `worded`."""

    def script(page: Page) -> dict[str, str]:
        text = json.dumps(computed(page, catalog), separators=(",", ":"), allow_nan=False)
        return _received(f"{_FOLDER}/{page.slug}.data", _unpacking(text))

    core_tape()  # before the workers fork, so that it is recorded once
    scripts = in_parallel(script, [page for page, _ in _parts() if page.worded == worded])
    return {name: text for each in scripts for name, text in each.items()}


def page_text(language: Language) -> dict[str, str]:
    """By path, each page's strings and figures in one language, and the formulas' glosses."""
    found = _received(f"assets/terms.{language.code}", as_script(language.formula_terms()))
    for page, _ in _parts():
        text = {
            "strings": language.of_pages(page.files),
            "figures": figures(language.text, page.files),
        }
        found |= _received(f"{_FOLDER}/{page.slug}.{language.code}", as_script(text))
    return found


def check_page_keys(language: Language, code: Mapping[str, str]) -> None:
    """`code` is what `page_code` gives."""
    for page, _ in _parts():
        shown = (*page.bar, *page.controls, *page.more)
        labels = [f"input.{setting}" for setting in (*shown, *(x.name for x in page.inputs))]
        script = code[f"{_FOLDER}/{page.slug}.js"]
        check_keys(language, script, [f"{page.slug}.title", *labels], page.files)
