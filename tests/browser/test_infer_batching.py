"""`#infer/batching`, and the page that `rooflab simulate --html` writes."""

import json

import pytest
from click.testing import CliRunner

from browser.reader import Reader
from browser.saving import rows as saved_rows
from browser.saving import save
from rooflab import simulate
from rooflab.cli import main
from rooflab.publish.pages.infer_batching import _worked
from rooflab.text import quantity

CHOOSER = '.page:not([hidden]) .trace-chooser input[type="file"]'


def holders(page, mode):
    return page.locator(f'[data-mode="{mode}"] .blocks span').all_text_contents()


def answer(reader):
    """The headline, once it is for the present settings."""
    reader.page.wait_for_selector(".page:not([hidden], [data-stale])", timeout=120_000)
    return reader.find(".answer").inner_text()


def run(reader):
    reader.find('[data-action="run"]').click()
    return answer(reader)


def test_it_opens_on_a_worked_result_without_python(visit):
    reader = visit("#infer/batching", sketch=True)
    assert "keeps up with 4 requests/s" in answer(reader)
    figures = reader.figures()
    traces = {trace["name"]: trace for trace in reader.chart("load_ttft_s")}
    assert traces["Knee"]["x"] == [figures["knee_rate"]]
    assert (traces["This run"]["x"], traces["This run"]["y"]) == ([4], [figures["p99_ttft"]])
    assert all(p50 < p99 for p50, p99 in zip(traces["p50"]["y"], traces["p99"]["y"], strict=True))
    assert reader.find('[data-slot="live"] .request').count() == 60
    run = _worked().experiment
    shown = reader.find('[data-slot="live"] .request').last.get_attribute("title")
    [served] = [
        s for s in run.outcomes[run.detailed].served if shown.startswith(f"{s.request.id}:")
    ]
    assert quantity(served.ttft, "s") in shown.replace("\u00a0", " ")
    assert reader.find(".record").count() == 6
    assert [record["record_id"] for record in reader.report()["records"]] == [
        "batching-continuous-timed-v1",
        "batching-load-timed-v1",
    ]

    reader.type("rate", "5")
    assert "for other settings" in reader.find(".run-bar").inner_text()
    assert reader.find('[data-copy="json"]').is_disabled()
    reader.travel(-1)
    assert "keeps up with 4 requests/s" in answer(reader)
    assert not [request for request in reader.requests if "assets/python/" in request]


def test_a_link_runs_itself_and_run_answers_other_settings_and_a_trace(visit, tmp_path):
    """One visit, because Python takes seconds to start."""
    reader = visit("?model=llama31_8b&hw=H100&rate=900&isl=500&osl=20&requests=300#infer/batching")
    assert answer(reader).startswith("Overloaded: Llama-3.1-8B on 1")
    assert not {"p99_ttft", "p99_tpot"} & reader.figures().keys()

    reader.type("rate", "30")
    reader.type("prefill_workers", "1")
    assert "on 2\u00a0×\u00a0H100 SXM keeps up with 30 requests/s" in run(reader)
    asked = {
        "model": "llama31_8b",
        "hw": "H100",
        "isl": 500,
        "osl": 20,
        "rate": 30,
        "requests": 300,
    }
    expected = simulate("batching", **asked, prefill_workers=1).records[0]
    assert reader.figures()["p99_ttft"] == pytest.approx(expected["p99_ttft"])
    assert "--prefill-workers 1 --rate 30" in reader.copy("command")

    reader.type("rate", "")
    trace = tmp_path / "<b>.csv"
    trace.write_text("when,what\n0,1\n")
    reader.page.set_input_files(CHOOSER, trace)
    assert "found no prompt and output lengths" in reader.find(".refusal:visible").inner_text()
    trace.write_text("arrival,isl,osl\n0,900,9\n1,500,5\n3,700,7\n")
    reader.page.set_input_files(CHOOSER, trace)
    assert "serves the 3 requests of <b>.csv" in answer(reader)
    assert reader.find('[data-slot="live"] .request').count() == 3

    reader.choose("model", "dsv3")
    reader.choose("layout", "tp1")
    assert run(reader).startswith("No request fits in memory")
    assert (reader.figures(), reader.find(".remarks").inner_text()) == ({}, "")


def test_the_block_map_steps_by_keyboard_and_the_link_keeps_its_place(visit):
    reader = visit("#infer/batching")
    assert "16 ticks with static batches, 13" in reader.find('[data-slot="finding"]').inner_text()
    assert reader.find('[data-metric="total_kv"]').inner_text() == "1,610,612,736"
    assert "Failed" in reader.find('[data-mode="contiguous"] .outcome').inner_text()
    reader.find('[data-slot="pool"] input').press("End")
    paged = "zeta zeta epsilon epsilon alpha alpha epsilon epsilon epsilon zeta"
    assert holders(reader.page, "paged") == paged.split()
    reader.page.wait_for_url(lambda url: "pool_event=9" in url)
    reader.page.keyboard.press("Home")
    assert holders(reader.page, "paged") == [""] * 10


def test_a_trace_becomes_one_offline_page_that_finds_its_worst_wait(browser, tmp_path):
    trace, out = tmp_path / "trace.jsonl", tmp_path / "run.html"
    rows = [{"id": f"</script><b>{i}", "arrival": 9 * i, "isl": 4, "osl": 4} for i in range(200)]
    rows[150]["isl"] = 30
    rows[151]["id"] = "no\x01XML"
    trace.write_text("\n".join(map(json.dumps, rows)))
    result = CliRunner().invoke(main, ["simulate", "batching", str(trace), "--html", str(out)])
    assert result.exit_code == 0

    reader = Reader(browser, out.as_uri())
    page = reader.page
    page.goto(out.as_uri())
    page.get_by_role("button", name="Longest TTFT").click()
    assert "121 to 180 of 200" in page.inner_text("output")
    title = page.locator('[data-policy="chunked"] .request').nth(30).get_attribute("title")
    assert title.startswith("</script><b>150: 30 prompt")
    head, *requests = saved_rows(reader, "timeline")
    assert (len(requests), head[4]) == (3 * 200, "Arrival (Ticks)")
    assert requests[150][1:5] == ["</script><b>150", "30", "4", "1350"]
    assert save(reader, "timeline", "image").startswith(b"\x89PNG")
    assert (reader.faults, reader.requests) == ([], [""])
    page.context.close()


def test_the_report_of_a_sweep_draws_the_knee(browser, tmp_path):
    out = tmp_path / "run.html"
    flags = "--model llama31_8b --isl 500 --osl 20 --rate 9 --requests 100 --sweep --html"
    assert (
        CliRunner().invoke(main, ["simulate", "batching", *flags.split(), str(out)]).exit_code == 0
    )

    reader = Reader(browser, out.as_uri(), charts=True)
    reader.page.goto(out.as_uri())
    chart = reader.page.wait_for_selector('[data-slot="load_ttft_s"][data-drawn] .plot')
    (knee,) = chart.evaluate('(plot) => plot.data.find(({name}) => name === "Knee").x')
    assert knee == float(reader.page.inner_text('[data-metric="knee_rate"]'))
    assert reader.faults == []
    reader.page.context.close()
