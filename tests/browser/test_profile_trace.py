"""`#profile/trace`, and the page that `rooflab trace --html` writes."""

import csv
import gzip
import json

import pytest
from click.testing import CliRunner

import rooflab
from browser.reader import Reader
from browser.saving import rows as saved_rows
from profiles.pytorch.traces import kernel, launch, mark, saved
from rooflab.cli import main

FILES = '.trace-files [data-slot="files"]'
ODD_NAMES = ['=HYPERLINK("x","y")', "</script><img src=x>"]


def odd_trace(folder):
    events = [kernel(name, 10 * i, 9 - i) for i, name in enumerate([*ODD_NAMES, "gemm"])]
    return saved(folder / "odd.json", events, deviceProperties=[{"name": "NVIDIA H100 80GB HBM3"}])


def test_real_ranks_set_the_controls_and_give_the_commands_answer(visit, shared):
    folder = shared / "samples" / "torch-profiler" / "sglang-qwen3-30b-a3b-gb300-tp4"
    files = sorted(folder.glob("*.gz"))[:2]
    reader = visit("?model=qwen3_30b&context=2048#profile/trace")
    reader.page.set_input_files(FILES, files)
    reader.page.get_by_text("A link keeps the settings").wait_for(timeout=60_000)
    assert all(part in reader.page.url for part in ("hw=GB300", "layout=tp4", "batch=16"))
    assert "Context" in reader.find(".not_inferred").inner_text()
    shown = reader.report()
    expected = rooflab.trace(files, model="qwen3_30b", context=2048).to_dict()
    assert shown["ranks"] == expected["ranks"]
    rows = zip(shown["comparison"]["rows"], expected["comparison"]["rows"], strict=True)
    for row, same in rows:
        assert (row.pop("name"), row.pop("cause")) == (same["name"], same["cause"])
        assert row == pytest.approx({name: same[name] for name in row}, rel=1e-9)
    reader.find('[data-key="trace-group"]').select_option(index=1)
    reader.page.wait_for_url(lambda url: "phase=prefill" in url and "chunk=4096" in url)


def test_it_opens_on_a_synthetic_trace_and_keeps_it_through_a_bad_file(visit, tmp_path):
    reader = visit("#profile/trace")
    page, before = reader.page, reader.figures()
    assert reader.find('[data-slot="origin"] .badge').inner_text() == "Synthetic"
    assert page.locator(".losses [data-row]").first.get_attribute("data-row") == "experts"

    cut = tmp_path / "cut.json.gz"
    cut.write_bytes(gzip.compress(odd_trace(tmp_path).read_bytes())[:-20])
    page.set_input_files(FILES, cut)
    page.get_by_text("cut.json.gz: the gzip file is damaged").wait_for()
    # Cancel in the same task as the choice, so that no worker can finish first.
    page.evaluate("""() => addEventListener("change", () =>
        document.querySelector('[data-slot="reading"] button').click(), {once: true})""")
    page.set_input_files(FILES, odd_trace(tmp_path))
    page.get_by_text("Cancelled.").wait_for()
    assert reader.figures() == before

    page.set_input_files(FILES, odd_trace(tmp_path))
    page.get_by_text("A link keeps the settings").wait_for()
    assert (reader.figures()["busy_s"], "hw=H100" in page.url) == (24e-6, True)
    with page.expect_download() as download:
        reader.find('[data-key="csv-unrecognised"]').click()
    rows = csv.DictReader(download.value.path().read_text(encoding="utf-8-sig").splitlines())
    assert [row["name"] for row in rows] == [f"'{ODD_NAMES[0]}", ODD_NAMES[1]]
    page.get_by_role("button", name="Back to the synthetic trace").click()
    assert reader.find('[data-slot="origin"] .badge').inner_text() == "Synthetic"


def test_the_command_writes_one_offline_page(browser, tmp_path):
    out = tmp_path / "trace.html"
    command = ["trace", str(odd_trace(tmp_path)), "--model", "llama31_8b", "--html", str(out)]
    result = json.loads(CliRunner().invoke(main, [*command, "--json"]).output)
    reader = Reader(browser, out.as_uri())
    page = reader.page
    page.goto(out.as_uri())
    assert page.locator('[data-slot="unrecognised"] .traced-name').all_inner_texts() == ODD_NAMES
    assert page.locator(".losses [data-row]").count() == len(result["comparison"]["rows"])
    bars = [float(cell) for row in saved_rows(reader, "lanes")[1:] for cell in row[1:]]
    # To a thousandth of the 27 µs that the three kernels span.
    assert bars == pytest.approx([0, 9e-6, 10e-6, 8e-6, 20e-6, 7e-6], abs=27e-9)
    assert (reader.faults, reader.requests) == ([], [""])
    page.context.close()


def test_each_file_is_priced_on_its_own_gpu_and_the_notes_follow_back(visit, tmp_path):
    def run(name, device, step):
        events = [mark(step, 0, 50), launch(1, 1), kernel("gemm", 10, 9, correlation=1)]
        return saved(tmp_path / name, events, deviceProperties=[{"name": device}])

    files = [
        run("a.json", "NVIDIA H100 80GB HBM3", "execute_context_0(0)_generation_4(4)"),
        run("b.json", "NVIDIA B200", "step[DECODE bs=2]"),
        run("c.json", "Some other card", "step[DECODE bs=2]"),
    ]
    reader = visit("?model=llama31_8b&hw=A100#profile/trace")
    reader.page.set_input_files(FILES, files)
    reader.page.get_by_text("A link keeps the settings").wait_for()

    def priced():
        shown = reader.settings()
        return shown["hw"], shown["engine"], shown["layout"], shown["batch"]

    assert priced() == ("H100", "vllm", "tp1", "4")
    reader.find('[data-key="trace-rank"]').select_option(index=1)
    assert priced() == ("B200", "sglang", "tp1", "2")

    reader.travel(-1)
    assert "GPU" not in reader.find(".inferred").inner_text()
    assert "B200" in reader.find(".differs").inner_text()
    reader.find(".differs button").click()
    assert (priced()[0], reader.find(".differs").count()) == ("B200", 0)

    # A file that names no known GPU gets the reader's, not the last file's.
    reader.find('[data-key="trace-rank"]').select_option(index=2)
    assert priced()[0] == "A100"
    assert "GPU" in reader.find(".not_inferred").inner_text()
