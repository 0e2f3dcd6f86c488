"""The build, stage by stage."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any

from rich.console import Console
from rich.progress import track

from rooflab.catalog import Catalog, load_catalog
from rooflab.catalog.catalog import Name
from rooflab.errors import RooflabError
from rooflab.estimate.models import bind_model
from rooflab.estimate.result import jsonable
from rooflab.measurements.results.conditions import as_texts, flag
from rooflab.measurements.team_runs import Own, read_own
from rooflab.outputs.file import reported, write_file
from rooflab.outputs.ownership import SITE, fingerprint, sealed
from rooflab.publish import grids, train_grids
from rooflab.publish.assets import plotly_script, stylesheet
from rooflab.publish.bundle import bundle
from rooflab.publish.evidence import evidence_scripts
from rooflab.publish.languages import check_keys, load_languages
from rooflab.publish.linker import REGISTRY, link
from rooflab.publish.links import check_links
from rooflab.publish.output import SINGLE_FILE, built_files, destination, replacing
from rooflab.publish.packs import (
    as_script,
    check_page_keys,
    compressed,
    export_code,
    export_styles,
    page_code,
    page_data,
    page_text,
)
from rooflab.publish.pages import PAGES
from rooflab.publish.render import computed_keys, render
from rooflab.publish.reuse import Files, Parts, digest, of_code, of_folder, of_specs
from rooflab.publish.runs import run_scripts
from rooflab.publish.search import search_script
from rooflab.publish.single_file import in_one_file
from rooflab.publish.team_runs import own_files
from rooflab.resources import data_dir
from rooflab.text import say

_STAMP = "stamp-of-the-assets"
"""Stands in a page for the hash of the assets, which is known last."""


@dataclass(frozen=True)
class Site:
    index: str
    """The page to open."""
    files: int
    bytes: int
    own_points: int
    """How many of the team's own measurements it shows."""
    notes: list[str]

    def to_dict(self) -> dict[str, Any]:
        return dict(jsonable(self))


def build(
    out: Name = "site",
    *,
    specs: Name | Sequence[Name] = (),
    plotly_js: Name | None = None,
    measurements: Name | None = None,
    anonymize: bool = False,
    single_file: bool = False,
    force: bool = False,
    progress: bool = False,
    **conditions: object,
) -> Site:
    """Build the site in `out`. If anything fails, the site that was there stays whole.

    With `single_file`, write only the site in one file: `out`, or `rooflab.html` in that folder.
    With `force`, replace even a file that rooflab did not write, or that was edited since.
    `conditions` are the flags of `check`, and supply what the files in `measurements` lack.
    """
    console = Console(stderr=True, quiet=not progress)
    out = Path(out)
    path = destination(out, single_file=single_file, force=force)
    catalog = load_catalog(specs)
    for model in catalog.models:
        bind_model(catalog, model)
    own, defaults = Own(), as_texts(conditions)
    if measurements is not None:
        own = read_own(Path(measurements), catalog, defaults, anonymize=anonymize, site=out)
    elif alone := [*defaults, *(["anonymize"] if anonymize else [])]:
        raise RooflabError(say("error.own.needs_folder", flags=", ".join(map(flag, alone))))

    if single_file:
        parts = Parts(path.parent, _reusable(path.parent))
        html = _files(catalog, own, plotly_js, parts, console, with_grids=False)[SINGLE_FILE]
        size = write_file(path, html, SITE, force=force)
        return Site(str(path), 1, size, len(own.points), own.notes)
    unchanged: dict[str, str] = {}
    with replacing(out, unchanged, force=force) as folder:
        parts = Parts(out, built_files(out))
        files = _files(catalog, own, plotly_js, parts, console, with_grids=True) | parts.seals()
        files[SINGLE_FILE] = sealed(files[SINGLE_FILE], SITE).decode()
        for name, text in files.items():
            if parts.previous(name) == text:
                unchanged[name] = fingerprint(text.encode())
            else:
                with reported(out):
                    _write(folder / name, text)
    sizes = [len(text.encode()) for text in files.values()]
    return Site(str(out / "index.html"), len(sizes), sum(sizes), len(own.points), own.notes)


def _reusable(folder: Path) -> set[str]:
    try:
        return built_files(folder)
    except RooflabError:
        return set()


def _files(
    catalog: Catalog,
    own: Own,
    plotly_js: Name | None,
    parts: Parts,
    console: Console,
    *,
    with_grids: bool,
) -> Files:
    """Every file of the site. What can be refused quickly comes first."""
    templates = data_dir("templates")
    code = of_code()
    facts = digest([code, of_specs(catalog)])

    def scripts() -> str:
        return of_folder(templates)

    languages = load_languages()
    assets = {
        "assets/app.css": stylesheet(),
        "assets/icon.svg": (templates / "icon.svg").read_text(encoding="utf-8"),
        "assets/plotly.js": plotly_script(plotly_js),
    }
    assets |= export_styles(assets["assets/app.css"])
    assets |= parts.get("code", lambda: code + scripts(), _code)
    own_data, own_scripts = own_files(catalog, own.points)
    data = bundle(catalog, ()) | own_data
    check_keys(languages[0], assets["assets/app.js"], computed_keys(data))
    check_keys(languages[0], assets["assets/export.js"], ())
    check_page_keys(languages[0], assets)
    pages = {language.page: render(language, languages, _STAMP) for language in languages}

    console.print(say("cli.stage.pages"))
    for language in languages:
        key = digest([code, json.dumps([language.strings, language.homes])])
        assets |= parts.get(
            f"text {language.code}", partial(str, key), partial(page_text, language)
        )
        assets |= search_script(language, pages[language.page])
    # A page's data can hold a worker's script.
    assets |= parts.get(
        "data", lambda: facts + scripts(), partial(page_data, catalog, worded=False)
    )
    assets |= page_data(catalog, worded=True)
    assets |= parts.get("evidence", lambda: facts, partial(_evidence, catalog))
    assets |= own_scripts | _data_script(data)
    carried = assets.copy()
    if with_grids:
        stored = parts.get("grids", lambda: facts, partial(_grids, catalog, console))
        data["grid"]["names"] = sorted(name.removesuffix(".js") for name in stored)
        assets |= stored | _data_script(data)

    console.print(say("cli.stage.links"))
    check_links({*assets, SINGLE_FILE}, pages, [page.route for page in PAGES])
    stamp = digest(assets.values())[:10]
    return {
        **assets,
        **{name: html.replace(_STAMP, stamp) for name, html in pages.items()},
        SINGLE_FILE: in_one_file(carried, [(each, pages[each.page]) for each in languages]),
    }


def _code() -> Files:
    main = data_dir("templates") / "js" / "main.js"
    return {"assets/app.js": link(main, REGISTRY), **export_code(main), **page_code()}


def _data_script(data: dict[str, Any]) -> Files:
    return {"assets/data.js": f"globalThis.rooflab={{data:{as_script(data)}}};\n"}


def _evidence(catalog: Catalog) -> Files:
    return compressed(evidence_scripts(catalog) | run_scripts(catalog))


def _grids(catalog: Catalog, console: Console) -> dict[str, str]:
    if not console.is_terminal:
        console.print(say("cli.stage.grids"))
    by_model = track(
        chain(grids.scripts(catalog), train_grids.scripts(catalog)),
        say("cli.stage.grids"),
        total=2 * len(catalog.models),
        console=console,
        auto_refresh=False,  # its thread would not survive the workers' fork
        disable=not console.is_terminal,
    )
    return {f"{name}.js": script for scripts in by_model for name, script in scripts.items()}


def _write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode())
