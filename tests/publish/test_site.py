"""The build as its user meets it: what it writes, and what it refuses."""

import json
import re
import shutil

import pytest
from click.testing import CliRunner

import rooflab
from rooflab import resources, text
from rooflab.catalog import load_catalog
from rooflab.cli import main
from rooflab.publish import grids, train_grids
from rooflab.publish.reuse import Parts
from rooflab.text import flattened, read_text_file, text_files


def build(out, *flags):
    arguments = ["build", "--out", *map(str, (out, *flags))]
    return CliRunner().invoke(main, arguments, catch_exceptions=False)


def refusal(out, *flags):
    result = build(out, *flags)
    assert (result.exit_code, result.stdout) == (2, "")
    return result.stderr


def contents(folder):
    return {
        path.relative_to(folder).as_posix(): path.is_file() and path.read_bytes()
        for path in folder.rglob("*")
    }


def edit(path, old, new):
    edited, count = re.subn(old, new, path.read_text(encoding="utf-8"), count=1)
    assert count == 1
    path.write_text(edited, encoding="utf-8")


@pytest.fixture
def out(tmp_path):
    return tmp_path / "site"


@pytest.fixture
def built(out, site):
    """`out` with the real site in it, so that a build there is a quick one."""
    return shutil.copytree(site, out)


@pytest.fixture
def made(monkeypatch):
    """The parts that builds make, and do not reuse."""
    names, get = [], Parts.get

    def spy(self, part, inputs, make):
        return get(self, part, inputs, lambda: names.append(part) or make())

    monkeypatch.setattr(Parts, "get", spy)
    return names


@pytest.fixture
def sources(tmp_path, monkeypatch):
    """A copy of the text, specs and templates, which the build reads in their place."""
    for name in ("content", "locales", "specs", "templates"):
        shutil.copytree(resources.data_dir(name), tmp_path / "checkout" / name)
    monkeypatch.setattr(resources, "_PACKAGE", tmp_path / "checkout" / "rooflab")
    yield tmp_path / "checkout"
    forget_text()


def forget_text():
    text.english.cache_clear()


def differences(first, second):
    return [name for name in first | second if first.get(name) != second.get(name)]


def test_a_rebuild_after_a_change_of_text_equals_a_cold_build(built, sources, made, site):
    """Every English string changes, so this also fails if any reaches a part that is reused.

    Another process built `site`, so it also shows that a build is reproducible.
    """
    paths, chinese = text_files("en"), sources / "content/zh/pages/overview.md"
    originals = {path: path.read_bytes() for path in (*paths, chinese)}
    for path in paths:
        tree, prose = read_text_file(path)
        strings = json.dumps({key: f"{old}~" for key, old in flattened(tree)}, ensure_ascii=False)
        whole = f"---\n{strings}\n---\n{prose}" if path.suffix == ".md" else strings
        path.write_text(whole, encoding="utf-8")
    edit(chinese, r"\Z", "\n新的一段。\n")
    forget_text()
    shutil.rmtree(built / "evidence")
    (built / "assets/pages/overview.data.js").unlink()
    assert json.loads(build(built, "--json").stdout)["index"] == str(built / "index.html")
    assert made == ["text en", "data", "evidence"]
    cold = contents(site)
    assert {"index.html", "zh/index.html", "rooflab.html"} <= {*differences(cold, contents(built))}

    made.clear()
    for path, original in originals.items():
        path.write_bytes(original)
    forget_text()
    assert build(built).exit_code == 0
    assert made == ["text en"]
    assert differences(cold, contents(built)) == []


def test_grids_are_the_same_in_another_process(site):
    catalog = load_catalog()
    for module in (grids, train_grids):
        scripts = module._of_model(catalog, catalog.model("llama31_8b"))
        assert {name: (site / f"{name}.js").read_text() for name in scripts} == scripts != {}


def test_a_rebuild_mends_an_edited_site_only_by_force(built, made):
    before = contents(built)
    edit(built / "assets/app.js", "use strict", "use strong")
    (built / "assets/pages/overview.zh.js").unlink()
    (built / "assets/app.css").write_bytes(b"\xff")
    edited = contents(built)
    assert "app.css is in the way: it was edited" in refusal(built)
    assert (made, contents(built)) == ([], edited)
    assert build(built, "--force").exit_code == 0
    assert made == ["code", "text zh"]
    assert differences(before, contents(built)) == []


def test_the_single_file_is_the_one_that_the_site_offers(built):
    offered = (built / "rooflab.html").read_bytes()
    assert 'href="../rooflab.html" download' in (built / "zh/index.html").read_text("utf-8")
    report = json.loads(build(built / "lab.html", "--single-file", "--json").stdout)
    assert (report["index"], report["files"]) == (str(built / "lab.html"), 1)
    assert report["bytes"] == len(offered)
    assert (built / "lab.html").read_bytes() == offered


def test_the_single_file_replaces_nothing_else(out):
    out.mkdir()
    (out / "rooflab.html").write_text("mine")
    for target in (out, out / "rooflab.html"):
        assert "rooflab did not write it" in refusal(target, "--single-file")
    assert contents(out) == {"rooflab.html": b"mine"}


@pytest.mark.usefixtures("built")
def test_a_failing_build_leaves_the_previous_site_whole(out, sources):
    before = contents(out)
    edit(sources / "content/en/pages/overview.md", r"\Z", "\n[A dead link](#no/such/page)\n")
    assert "no/such/page" in refusal(out)
    assert contents(out) == before


def test_a_foreign_folder_is_refused(out):
    out.mkdir()
    (out / "index.html").write_text("mine")
    assert "not a rooflab site" in refusal(out)
    assert contents(out) == {"index.html": b"mine"}


@pytest.mark.parametrize(
    ("old", "new", "named"),
    [("hidden: 4096", "hidden: -1", "hidden"), ("kv_heads: 8", "kv_heads: 7", "7 key heads")],
)
def test_a_bad_spec_is_refused(out, tmp_path, old, new, named):
    (specs := tmp_path / "specs").mkdir()
    shutil.copy(resources.data_dir("specs") / "models/llama31_8b.yaml", specs / "mine.yaml")
    edit(specs / "mine.yaml", old, new)
    message = refusal(out, "--specs", specs)
    assert "mine.yaml" in message
    assert named in message
    assert not out.exists()


@pytest.mark.parametrize("content", [None, b"", b"alert(1)", b"\xff\xfe\x00"])
def test_a_bad_plotly_bundle_is_refused(out, tmp_path, content):
    path = tmp_path / "bundle.js"
    if content is not None:
        path.write_bytes(content)
    assert f"--plotly-js {path}" in refusal(out, "--plotly-js", path)
    assert not out.exists()


@pytest.mark.usefixtures("built")
def test_another_plotly_bundle_is_used(out, tmp_path):
    (path := tmp_path / "bundle.js").write_text("window.Plotly = {heatmap: true};")
    assert build(out, "--plotly-js", path).exit_code == 0
    assert (out / "assets/plotly.js").read_text() == path.read_text()


@pytest.mark.parametrize(
    ("file", "old", "new", "named"),
    [
        ("locales/zh.yaml", r"  copy_json: .*\n", "", "action.copy_json is missing"),
        ("locales/zh.yaml", r"  copy_json:", "  stray: x\n  copy_json:", "action.stray"),
        ("locales/zh.yaml", r"(  show_all: .*)\{count\}", r"\1", "action.show_all"),
        ("locales/zh.yaml", r"(  show_all: .*)\{count\}", r"\1{count}{rows}", "action.show_all"),
        ("locales/zh.yaml", r"  copy_json: .*", "  copy_json:", "action.copy_json"),
        ("locales/zh.yaml", r"\A", "- [", "zh.yaml"),
        ("locales/zh.yaml", r"(?s).+", "to be translated", "zh.yaml"),
        ("templates/js/widgets/shell.js", r'"action\.copied"', '"action.absent"', "action.absent"),
        ("templates/index.html", r"'site\.skip'", "'site.absent'", "site.absent"),
    ],
)
def test_a_fault_in_the_translations_stops_the_build(out, sources, file, old, new, named):
    edit(sources / file, old, new)
    assert named in refusal(out)
    assert not out.exists()


def test_missing_prose_stops_the_build(out, sources):
    edit(sources / "content/zh/pages/infer_kv.md", "<!-- engines -->", "")
    assert "the prose infer_kv.engines is missing" in refusal(out)


@pytest.mark.usefixtures("built")
def test_a_new_language_is_only_files(out, sources):
    shutil.copytree(sources / "content/en", sources / "content/de")
    locale = shutil.copy(sources / "locales/en.yaml", sources / "locales/de.yaml")
    edit(locale, "name: English\n  tag: en", "name: Deutsch\n  tag: de")
    edit(sources / "content/de/pages/overview.md", r"\Z", "\nWillkommen.\n")
    assert build(out).exit_code == 0
    german = (out / "de/index.html").read_text(encoding="utf-8")
    assert '<html lang="de">' in german
    assert "<p>Willkommen.</p>" in german
    for page, href in (("index.html", "de/index.html"), ("zh/index.html", "../de/index.html")):
        assert re.search(f'href="{href}"[^>]*>Deutsch<', (out / page).read_text(encoding="utf-8"))


@pytest.mark.parametrize("single_file", [False, True])
@pytest.mark.parametrize("name", ["mine.html", "mine", "mine/site", "mine/lab.html"])
def test_a_file_in_the_way_is_refused_before_any_work(tmp_path, monkeypatch, name, single_file):
    mine = tmp_path / name.split("/")[0]
    mine.write_text("mine")
    monkeypatch.setattr("rooflab.publish.site.load_catalog", lambda _: pytest.fail("it began"))
    with pytest.raises(rooflab.RooflabError, match=r"is a file|in the way|cannot write"):
        rooflab.build(tmp_path / name, single_file=single_file)
    # The command does not even wait for the builder to be imported.
    monkeypatch.setattr(rooflab, "build", lambda *_, **__: pytest.fail("it was imported"))
    assert str(mine) in refusal(tmp_path / name, *["--single-file"] * single_file)
    assert contents(tmp_path) == {mine.name: b"mine"}
