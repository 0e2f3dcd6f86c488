"""The site in one file, carried to an empty folder."""

import json
import shutil

import pytest

import rooflab
from browser.reader import BROKEN_TEXT, OPEN_PAGE, Reader
from browser.saving import save
from browser.scripts import NO_PLOTLY
from rooflab.publish.pages import PAGES

LINK = "?model=dsv3&hw=B200&batch=64#infer/step"


@pytest.fixture
def carried(browser, site, tmp_path):
    """Opens a link in the file. Any error, and any request but for the file, fails the test."""
    address = shutil.copy(site / "rooflab.html", tmp_path / "my lab.html").as_uri()
    reader = Reader(browser, address, charts=True)
    yield lambda link: reader.open(address + link)
    reader.page.context.close()
    assert reader.faults == []
    assert {name.partition("#")[0] for name in reader.requests} == {""}


def test_it_gives_the_figures_and_curves_of_the_site_in_each_language(carried, visit):
    reader, hosted = carried(LINK), visit(LINK, charts=True)
    figures = reader.figures()
    assert figures["step_s"] == pytest.approx(rooflab.infer("dsv3", "B200", batch=64).step_s, 1e-9)
    assert figures == hosted.figures()
    assert reader.read_through() == hosted.read_through()
    assert save(reader, "memory", "image") == save(hosted, "memory", "image")
    assert hosted.page.locator("footer a[download]").is_visible()
    assert reader.page.locator("footer a[download]").count() == 0

    reader.page.locator('[data-language][lang^="zh"]').click()
    reader.page.wait_for_selector(f'html[lang^="zh"] {OPEN_PAGE} [data-figure]')
    assert (reader.link, reader.figures()) == (LINK, figures)
    assert reader.copy("link").startswith(reader.root + "?")
    assert (
        reader.copy("link").removeprefix(reader.root)
        == hosted.copy("link").partition("index.html")[2]
    )


def test_every_page_opens(carried):
    reader = carried("#appendix/method")
    # The test above draws charts from this file. Here they only get their figures.
    reader.page.evaluate(f"""() => {{
        {NO_PLOTLY}
        const run = runCarried;
        window.runCarried = (name) => name === "assets/plotly" || run(name);
    }}""")
    for page in PAGES:
        reader.go(page.route)
        reader.find("[aria-busy]").first.wait_for(state="detached")
        assert reader.notices() == []
        assert not BROKEN_TEXT.search(reader.page.inner_text(OPEN_PAGE)), page.route


def test_a_trace_is_read_in_its_worker(carried):
    events = [
        {"ph": "X", "cat": "kernel", "name": "gemm", "pid": 0, "tid": 7, "ts": ts, "dur": 30}
        for ts in (0, 100)
    ]
    trace = json.dumps({"traceEvents": events}).encode()
    reader = carried("#profile/trace")
    with reader.page.expect_worker():
        reader.find("input[type=file]").first.set_input_files(
            {"name": "mine.json", "mimeType": "application/json", "buffer": trace}
        )
    reader.page.wait_for_function(
        """() => Math.abs(document.querySelector('[data-figure="span_s"]').dataset.value
            - 130e-6) < 1e-12"""
    )
    assert reader.figures()["busy_s"] == pytest.approx(60e-6)
