"""A page in one file."""

import shutil

import pytest

from browser.reader import Reader
from rooflab import RooflabError
from rooflab.publish import templates as rendering
from rooflab.publish.charts.step import COMMON_FIGURES
from rooflab.publish.reports import standalone
from rooflab.resources import data_dir

HOSTILE = "</script><!-- <script>document.title = 'run'</script> \u2028 \udc80 名"
BODY = """{% from 'parts.html' import card %}<h1>{{ title }}</h1><p id="said"></p>
{{ card('infer_serve.frontier', 'chart', chart=true) }}"""
ENTRY = """import { local } from "./base/site.js";
import { draw } from "./widgets/charts.js";
import { one, slot } from "./base/dom.js";
import { t } from "./base/text.js";
one("#said").textContent = t("action.close") + "</script>" + JSON.stringify(local.data);
const [name, figure] = Object.entries(local.figures)[0];
const uid = Object.keys(figure.traces)[0];
draw(slot(document, "chart"), name, () => ({ traces: [{ uid, x: [1, 2], y: [3, 4] }] }));
"""


def test_a_page_draws_offline_and_its_data_stays_text(browser, tmp_path, monkeypatch):
    templates = shutil.copytree(data_dir("templates"), tmp_path / "templates")
    (templates / "body.html").write_text(BODY)
    (templates / "js" / "entry.js").write_text(ENTRY)
    for module in (rendering, standalone):
        monkeypatch.setattr(module, "data_dir", lambda _: templates)
    html = standalone.standalone(
        "<b>a</b>", "body.html", "js/entry.js", [HOSTILE], figures=COMMON_FIGURES
    )
    out = tmp_path / "new" / "page.html"
    standalone.write_page(out, html)

    reader = Reader(browser, out.as_uri())
    page = reader.page
    page.goto(out.as_uri())
    page.wait_for_selector("[data-drawn]")
    assert (page.title(), page.inner_text("h1")) == ("<b>a</b> · rooflab", "<b>a</b>")
    assert page.text_content("#said") == f'Close</script>["{HOSTILE}"]'.replace("\udc80", r"\udc80")
    assert (reader.faults, reader.requests) == ([], [""])
    policy = page.get_attribute("meta[http-equiv]", "content")
    assert policy.startswith("default-src 'none'; script-src 'sha256-")
    page.context.close()


def test_a_page_replaces_neither_its_input_nor_a_folder(tmp_path):
    source = tmp_path / "trace.csv"
    source.write_text("kept")
    with pytest.raises(RooflabError, match="it is the input"):
        standalone.write_page(tmp_path / "." / "trace.csv", "page", inputs=[source])
    with pytest.raises(RooflabError, match="not a file"):
        standalone.write_page(tmp_path, "page")
    with pytest.raises(RooflabError, match="cannot write"):
        standalone.write_page(source / "page.html", "page")
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("trace.csv", "kept")]
