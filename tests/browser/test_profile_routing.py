"""The viewer of route traces, in its own page and on the site. Input here is hand-made."""

import csv

import pytest

import rooflab
from browser.reader import BROKEN_TEXT, Reader
from browser.saving import colours, save
from profiles.expert_routing.handmade import TRACE, write
from rooflab.publish.reports.expert_routing import write_viewer

NAME = '=1+1,"<b>'
MODEL = "</script><b>toy</b>"
LONG = 320_000
"""Rows enough for their table to be taller than the scroller lets an element be."""


@pytest.fixture(scope="module")
def viewer(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("routes")
    write(folder, TRACE.replace("my models/toy.gguf", MODEL), tag=NAME)
    rows = "".join(f"0,{i // 8},{i % 8},0,{i % 5}\n" for i in range(LONG))
    (folder / "bare.route.csv").write_text(f"phase,step,layer,slot,expert\n{rows}")
    out = folder / "routes.html"
    write_viewer(rooflab.route(folder), out)
    reader = Reader(browser, out.as_uri())
    reader.page.goto(out.as_uri())
    yield reader
    assert (reader.faults, set(reader.requests)) == ([], {""})
    reader.page.context.close()


def cells(page, row):
    return page.locator("[data-slot=rows] tbody tr").nth(row).locator("td").all_inner_texts()


def test_a_cell_shows_its_row_and_filters_to_it(viewer):
    page = viewer.page
    assert viewer.figures()["repeat_rate"] == 7 / 12
    assert MODEL in page.inner_text("[data-slot=basis]")
    assert NAME in page.inner_text("[data-slot=switch]")
    # The second decode step's line, the first layer, the second slot.
    page.click("canvas", position={"x": 70, "y": 52})
    assert page.inner_text(".route-readout") == (
        "Step 0:2, layer 1, slot 1: expert 2 · weight 0.1 · Dropped · bytes read: 0"
    )
    page.wait_for_selector("text=2 of 24 rows")
    assert cells(page, 0) == ["0", "Decode", "2", "1", "0", "0", "0.9", "Hit", "0", "✓"]
    assert page.url.endswith("#route_rows=decode&route_turn=0&route_step=2&route_layer=1")
    assert page.locator(".faulted td").all_inner_texts()[:5] == ["0", "2", "2", "199.5", "7"]


def test_saved_rows_read_back_and_their_name_stays_text(viewer):
    viewer.page.click("text=Clear filter")
    with viewer.page.expect_download() as saved:
        viewer.page.click("text=Save as CSV")
    with saved.value.path().open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.reader(file))
    assert [",".join(row[:-1]) for row in rows] == TRACE.splitlines()[5:]
    assert {row[-1] for row in rows} == {"run", f"'{NAME}"}
    assert rooflab.route(saved.value.path()).runs[0].repeats == 7


def test_the_matrix_saves_its_choices_and_its_canvas(viewer):
    lines = save(viewer, "matrix", "csv").decode("utf-8-sig").splitlines()
    assert len(lines) - 1 == sum(line.split(",")[1] == "1" for line in TRACE.splitlines()[6:])
    assert '0,2,1,1,2,0.1,"Dropped",0,0' in lines
    # The legend's chip of a miss has 864 pixels.
    assert colours(viewer.page, save(viewer, "matrix", "image"))["#f0a030"] > 2 * 864


def test_a_long_bare_run_scrolls_to_its_last_row(viewer):
    page = viewer.page
    page.check("[value=bare]")
    page.check("[value=prefill]")
    page.wait_for_selector("text=320,000 of 320,000 rows")
    page.eval_on_selector("[data-slot=rows] .route-scroller", "(e) => e.scrollTo(0, 1e9)")
    page.wait_for_selector(f'[aria-rowindex="{LONG + 1}"]')
    assert cells(page, 13)[2:7] == ["39999", "7", "0", "4", "unknown"]
    assert page.locator("[data-slot=rows] tr").count() == 15
    assert not BROKEN_TEXT.search(viewer.text())


def test_the_site_s_runs_are_labelled_and_its_link_holds_the_view(visit):
    reader = visit("?route_run=uniform&route_layer=3&route_rows=decode#profile/routing")
    reader.page.wait_for_selector("text=512 of 9,216 rows")
    assert set(reader.find(".badge").all_inner_texts()) == {"synthetic"}
    assert reader.figures()["repeat_rate"] == pytest.approx(4 / 128, rel=0.1)
    reader.find("[value=weights]").check()
    assert "route_cells=weights" in reader.link
    reader.find("[data-figure=mean_unique_experts]").click()
    assert "1 − (1 − 4 / 128)^128" in reader.page.inner_text("#dialog")
