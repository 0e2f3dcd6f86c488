"""The build, stage by stage."""

from __future__ import annotations

import sys
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from rooflab.catalog import Catalog, load_catalog
from rooflab.catalog.catalog import Name
from rooflab.catalog.corrections import link_value
from rooflab.errors import RooflabError
from rooflab.estimate.models import bind_model
from rooflab.estimate.result import jsonable
from rooflab.measurements.results.conditions import as_texts, flag
from rooflab.measurements.team_runs import TeamRuns, read_team_runs
from rooflab.outputs.file import reporting_os_errors, write_file
from rooflab.outputs.ownership import SITE, checksum, with_checksum_line
from rooflab.publish import grids
from rooflab.publish.assets import plotly_script, stylesheet
from rooflab.publish.bundle import bundle
from rooflab.publish.chart_export import export_code, export_styles
from rooflab.publish.evidence import evidence_jobs
from rooflab.publish.languages import Language, check_keys, load_languages
from rooflab.publish.linker import REGISTRY, link
from rooflab.publish.links import check_links
from rooflab.publish.model_index import model_scripts
from rooflab.publish.output import SINGLE_FILE, destination, replacing
from rooflab.publish.page_scripts import (
    check_page_keys,
    formula_code,
    page_code,
    page_data_jobs,
    page_text,
)
from rooflab.publish.pages import PAGES, train_step_grids
from rooflab.publish.render import computed_keys, frames, render
from rooflab.publish.runs import run_scripts
from rooflab.publish.runtime.fetch import runtime_path
from rooflab.publish.runtime.scripts import python_scripts
from rooflab.publish.scripts import Files, Job, JsonObject, parsing
from rooflab.publish.search import search_script
from rooflab.publish.single_file import in_one_file
from rooflab.publish.specs import gpu_scripts
from rooflab.publish.team_runs import with_team_runs
from rooflab.resources import data_dir
from rooflab.text import say
from rooflab.workers import in_parallel

_STAMP = "stamp-of-the-assets"
"""Stands in a page for the hash of the assets, which is known last."""
_GRID_FOLDERS = ("grids/", f"{train_step_grids.FOLDER}/")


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
    out = Path(out)
    path = destination(out, single_file=single_file, force=force)
    given = load_catalog(specs)
    catalog = replace(given, corrections={}) if given.corrections else given  # A link holds them.
    for model in catalog.models:
        bind_model(catalog, model)
    team_runs, defaults = TeamRuns(), as_texts(conditions)
    if measurements is not None:
        team_runs = read_team_runs(
            Path(measurements), catalog, defaults, anonymize=anonymize, site=out
        )
    elif alone := [*defaults, *(["anonymize"] if anonymize else [])]:
        raise RooflabError(say("error.team_runs.needs_folder", flags=", ".join(map(flag, alone))))
    if given.corrections:
        query = urlencode({"calibration": link_value(given.corrections.values())})
        team_runs.notes.append(say("cli.fit_runs.on_site", query=query))

    if progress:
        print(say("cli.stage.pages"), file=sys.stderr)
    if single_file:
        html = _files(catalog, team_runs, plotly_js, with_grids=False)[SINGLE_FILE]
        size = write_file(path, html, SITE, force=force)
        return Site(str(path), 1, size, len(team_runs.points), team_runs.notes)
    with replacing(out, force=force) as folder:
        files = _files(catalog, team_runs, plotly_js, with_grids=True)
        files[SINGLE_FILE] = with_checksum_line(files[SINGLE_FILE], SITE).decode()
        with reporting_os_errors(out):
            sizes = [_write(folder / name, text) for name, text in files.items()]
    return Site(
        str(out / "index.html"), len(sizes), sum(sizes), len(team_runs.points), team_runs.notes
    )


def _files(
    catalog: Catalog,
    team_runs: TeamRuns,
    plotly_js: Name | None,
    *,
    with_grids: bool,
) -> Files:
    """Every file of the site. What can be refused quickly comes first."""
    languages = load_languages()
    files = {
        "assets/app.css": stylesheet(),
        "assets/icon.svg": (data_dir("templates") / "icon.svg").read_text(encoding="utf-8"),
        "assets/plotly.js": plotly_script(plotly_js),
    }
    files |= export_styles(files["assets/app.css"])
    run_index, team_scripts = with_team_runs(catalog, team_runs.points)
    data = {**bundle(catalog), **run_index}

    jobs: list[Job] = [
        partial(_code, languages[0]),
        partial(_text, languages, {*files, "assets/app.js", "assets/data.js", SINGLE_FILE}),
        *(_grid_jobs(catalog) if with_grids else ()),
        *evidence_jobs(catalog),
        *page_data_jobs(catalog),
        partial(python_scripts, runtime_path(), languages),
        partial(run_scripts, catalog),
        partial(gpu_scripts, catalog),
        partial(model_scripts, catalog),
    ]
    for made in in_parallel(lambda job: job(), jobs):
        files |= made
    pages = {language.page: files.pop(language.page) for language in languages}
    stored = {name: files.pop(name) for name in list(files) if name.startswith(_GRID_FOLDERS)}
    carried = files | team_scripts | _data_script(data, {})
    assets = carried | stored | _data_script(data, stored)
    stamp = checksum("".join(assets.values()).encode())[:10]
    return {
        **assets,
        **{name: html.replace(_STAMP, stamp) for name, html in pages.items()},
        SINGLE_FILE: in_one_file(carried, [(each, pages[each.page]) for each in languages]),
    }


def _code(english: Language) -> Files:
    main = data_dir("templates") / "js" / "main.js"
    files = {"assets/app.js": link(main, REGISTRY), **export_code(main), **page_code()}
    files |= formula_code()
    check_keys(english, files["assets/app.js"], computed_keys())
    for later in ("export", "formula"):
        check_keys(english, files[f"assets/{later}.js"], ())
    check_page_keys(english, files)
    return files


def _text(languages: Sequence[Language], linked: Collection[str]) -> Files:
    """`linked` are the files that a page may link to, besides the other languages' pages."""
    files: Files = {}
    whole: Files = {}
    for language in languages:
        html, framed = render(language, languages, _STAMP), frames(language)
        files |= {language.page: html} | page_text(language, framed)
        files |= search_script(language, framed)
        whole[language.page] = html + "".join(framed.values())
    check_links(linked, whole, [page.route for page in PAGES])
    return files


def _grid_jobs(catalog: Catalog) -> list[Job]:
    gpus = [gpu for gpu in catalog.gpus if gpu.featured]
    models = [model for model in catalog.models if model.featured and gpus]
    return [
        partial(scripts, catalog, model, gpus)
        for scripts in (grids.scripts, train_step_grids.scripts)
        for model in models
    ]


def _data_script(data: JsonObject, stored_grids: Files) -> Files:
    names = sorted(name.removesuffix(".js") for name in stored_grids)
    whole = {**data, "grid": {**grids.describe(), "names": names}}
    return {"assets/data.js": f"globalThis.rooflab={{data:{parsing(whole)}}};\n"}


def _write(path: Path, text: str) -> int:
    path.parent.mkdir(parents=True, exist_ok=True)
    return path.write_bytes(text.encode())
