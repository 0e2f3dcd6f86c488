"""The `measured` source shows published runs, and computes none."""

import shlex

import pytest

from parity.compare import command_line
from rooflab.measurements.bundled import bundled

WITH_RUNS = "?model=dsv3&hw=B200"
PUBLISHED = [
    row.values
    for row in bundled("serving")
    if (row.values["model"], row.values["gpu"]) == ("deepseek-ai/DeepSeek-R1", "B200")
]


def listed(reader):
    """The TPOT of each listed run."""
    reader.find("[data-run]").first.wait_for()
    cells = reader.find('[data-run="tpot_s"]')
    return cells.evaluate_all("(all) => all.map((cell) => Number(cell.dataset.value))")


def points(reader, slot):
    traces = [trace for trace in reader.chart(slot) if trace["name"].startswith("Reported")]
    return sorted(
        (x, round(1e3 * y, 6)) for t in traces for x, y in zip(t["x"], t["y"], strict=True)
    )


def test_runs_load_only_when_asked_for_and_figures_stay_modeled(visit):
    reader = visit(f"{WITH_RUNS}#infer/step")
    modeled = reader.figures()
    assert not any(name.startswith("runs/") for name in reader.requests)
    reader.choose("basis", "measured")
    assert listed(reader)
    assert [name for name in reader.requests if name.startswith("runs/")] == ["runs/dsv3.js"]
    assert "src=measured" in reader.link
    assert reader.figures() == modeled
    assert "are still modeled" in reader.find(".basis-note").inner_text()
    assert command_line(*shlex.split(reader.copy("command"))[1:])["basis"] == "modeled"


@pytest.mark.parametrize("route", ["overview", "infer/step", "infer/serve", "hw/compare"])
def test_listed_runs_are_published_ones_with_links(visit, route):
    reader = visit(f"{WITH_RUNS}&src=measured#{route}")
    times = listed(reader)
    assert {round(1e3 * time, 6) for time in times} <= {round(v["tpot_ms"], 6) for v in PUBLISHED}
    assert reader.find('.runs a[href^="https://github.com/"]').count() == len(times)
    assert reader.find(".runs .badge.reported").is_visible()


def test_every_run_is_drawn_at_its_concurrency(visit):
    reader = visit(f"{WITH_RUNS}&src=measured#infer/step", charts=True)
    expected = sorted((v["concurrency"], round(v["tpot_ms"], 6)) for v in PUBLISHED)
    assert points(reader, "curves_batch") == expected
    reader.choose("phase", "prefill")
    assert points(reader, "curves_batch") == []
    reader.go("infer/serve")
    assert points(reader, "serve_tpot_s") == expected


def test_a_run_sets_the_page_to_its_configuration(visit):
    reader = visit(f"{WITH_RUNS}&src=measured#infer/serve")
    time = listed(reader)[-1]
    reader.find(".runs tbody button").last.click()
    [run] = [v for v in PUBLISHED if v["tpot_ms"] == pytest.approx(1e3 * time, abs=1e-6)]
    report = reader.report()
    for name in ("engine", "isl", "osl", "concurrency", "min_length_ratio"):
        assert report[name] == run[name]
    assert listed(reader)[0] == time
    assert "your setup" in reader.find(".runs tbody tr").first.inner_text()


def test_a_quantised_sibling_shares_the_runs(visit):
    reader = visit("?model=qwen3_32b_fp8&hw=H100&src=measured")
    assert listed(reader)
    assert "same architecture" in reader.find(".runs").inner_text()


@pytest.mark.parametrize(
    ("query", "kept"),
    [("model=dsv3&hw=A100", "model"), ("model=muse&hw=H200", "hw"), ("model=muse&hw=H20", "basis")],
)
def test_without_runs_the_nearest_are_offered(visit, query, kept):
    reader = visit(f"?{query}&src=measured#infer/step")
    before = reader.settings()
    reader.find("[data-offer]").first.wait_for()
    assert "no published runs" in reader.find(".runs").inner_text()
    assert reader.find("[data-run]").count() == 0
    reader.find("[data-offer]").first.click()
    assert listed(reader)
    assert reader.settings()[kept] == before[kept]
