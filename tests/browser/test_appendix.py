"""The appendix's evidence: accuracy, measured kernels and the data."""

import statistics

import pytest

from browser.reader import BROKEN_TEXT
from rooflab.calibration.accuracy import accuracy
from rooflab.catalog import load_catalog
from rooflab.catalog.calibration import cells, left_out
from rooflab.measurements.bundled import TABLES, bundled
from rooflab.physics.kernels.family import FAMILIES


def loaded(reader):
    reader.find("[aria-busy]").wait_for(state="detached")
    return reader


def requested(reader):
    return {name for name in reader.requests if name.startswith("evidence/")}


def count(table, **wanted):
    return sum(row.values.items() >= wanted.items() for row in bundled(table))


def dots(reader, slot):
    return sum(len(trace["x"]) for trace in reader.chart(slot) if trace["hovertext"])


def first_row(reader):
    return reader.find("tbody tr").first.locator("td").all_inner_texts()


def test_data_loads_only_when_its_page_opens(visit):
    reader = visit()
    reader.go("appendix/method")
    assert requested(reader) == set()
    reader.go("appendix/data")
    assert requested(loaded(reader)) == {"evidence/tables/serving.js"}
    reader.go("appendix/kernels")
    assert requested(loaded(reader)) == {"evidence/tables/serving.js", "evidence/gpus/H200.js"}


def test_the_errors_shown_are_the_recorded_ones(visit):
    reader, recorded = loaded(visit("#appendix/accuracy")), accuracy()
    assert reader.figures() == {
        "kernels_mape": recorded["kernels"]["mape"],
        "tpot_mape": recorded["groups_left_out"]["tpot"]["mape"],
        "ttft_mape": recorded["groups_left_out"]["ttft"]["mape"],
        "cookbook_within_25": recorded["cookbook"]["tpot"]["within_25"],
    }
    for group in (
        "kernel_tables",
        "groups_left_out",
        "models_left_out",
        "cookbook",
        "cookbook_plain",
        "cookbook_speculative",
    ):
        for name, score in recorded[group].items():
            texts = reader.find(f'[data-score="{group}.{name}"] td').all_inner_texts()
            shown = [float(text.replace(",", "").removesuffix("%")) for text in texts]
            shares = [100 * score[key] for key in ("mape", "median_error", "within_25")]
            assert shown == pytest.approx([score["scored"], *shares, score["pearson"]], abs=0.051)


def test_the_chart_draws_the_left_out_estimates(visit):
    reader = loaded(visit("#appendix/accuracy", charts=True))
    reader.choose("scored", "model_out_ttft")
    [_, rows, *_] = reader.chart("agreement")
    assert rows["y"] == pytest.approx(1e-3 * left_out("serving")["model_out_ttft_ms"])
    reader.choose("dataset", "mla_prefill")
    [_, rows, *_] = loaded(reader).chart("agreement")
    assert rows["y"] == pytest.approx(1e-6 * left_out("mla_prefill")["time_us"])


def test_training_errors_and_runs_are_shown(visit):
    reader = loaded(visit("?dataset=training#appendix/accuracy", charts=True))
    for part in ("groups_left_out", "models_left_out", "baseline"):
        for kind, score in accuracy()["training"][part].items():
            texts = reader.find(f'[data-score="training.{part}.{kind}"] td').all_inner_texts()
            assert float(texts[2][:-1]) == pytest.approx(100 * score["median_error"], abs=0.051)
    [_, rows, *_] = reader.chart("agreement")
    assert rows["y"] == pytest.approx(left_out("training")["tokens_per_s_per_gpu"])
    reader.go("appendix/data")
    assert loaded(reader).figures() == {"rows": 95}


def test_every_cookbook_run_is_listed_with_its_link(visit):
    cookbook = loaded(visit("#appendix/accuracy")).find('[data-slot="cookbook"]')
    cookbook.locator("button.more").click()
    runs = [row.values for row in bundled("serving_cookbook")]
    links = cookbook.locator("a").evaluate_all("(all) => all.map((a) => a.href)")
    assert links == [run["url"] for run in runs]
    unscored = cookbook.locator("tr", has_text="not scored")
    assert unscored.count() == sum(bool(r["spec_tokens"]) and not r["accept_length"] for r in runs)


def test_kernel_filters_survive_the_link(visit):
    reader = loaded(visit("?hw=B200#appendix/kernels", charts=True))
    chosen = {"only_table": "gemm", "only_engine": "vllm", "only_dtype": "fp8"}
    for name, value in chosen.items():
        reader.choose(name, value)
    for each in (reader, loaded(visit(reader.copy("link"), charts=True))):
        assert each.settings().items() >= chosen.items()
        assert dots(each, "roofline") == count("gemm", gpu="B200", engine="vllm", dtype="fp8") > 0


def test_a_gpu_without_measurements_names_its_stand_in(visit):
    catalog = load_catalog()
    gpu = next(gpu for gpu in catalog.gpus if gpu.id != gpu.calibrated_as)
    reader = loaded(visit(f"?hw={gpu.id}#appendix/kernels"))
    assert f"from {catalog.gpu(gpu.calibrated_as).name}" in reader.find(".answer").inner_text()
    shown = reader.find('[data-family="gemm"] tbody td:nth-child(3)').all_inner_texts()
    fitted = [cell for cell in cells(FAMILIES["gemm"]) if cell["gpu"] == gpu.calibrated_as]
    assert [text.split()[0] for text in shown] == [
        "borrowed" if cell["borrowed_from"] else cell["rows"] for cell in fitted
    ]


def test_data_filters_survive_the_link(visit):
    reader = loaded(visit("#appendix/data"))
    run = bundled("serving")[-1].values
    wanted = {name: run[name] for name in ("model", "gpu", "engine")}
    for name, value in wanted.items():
        reader.choose(f"only_{name}", value.rpartition("/")[2])
    reader.type("find", f"isl={run['isl']:.0f}")
    reader.find("th button").get_by_text("concurrency", exact=True).click()
    assert "sort=-concurrency" in reader.link
    other = loaded(visit(reader.copy("link")))
    rows = count("serving", **wanted, isl=run["isl"])
    assert reader.figures() == other.figures() == {"rows": rows}
    assert reader.settings() == other.settings()
    assert first_row(reader) == first_row(other)
    assert other.find('[aria-sort="descending"]').inner_text() == "concurrency"


def test_data_is_searched_sorted_and_paged_as_a_whole(visit):
    reader = loaded(visit("?dataset=gemm&find=+h100%0Am%3D1&sort=-__proto__#appendix/data"))
    assert reader.find("#find").input_value() == "h100 m=1"
    assert reader.find("[aria-sort]").count() == 0
    reader.type("find", "")
    reader.find("th button").get_by_text("m", exact=True).click()
    largest, shown = max(row.values["m"] for row in bundled("gemm")), first_row(reader)
    assert f"{largest:.0f}" in shown
    reader.find('[data-key="next"]').click()
    assert first_row(reader) != shown
    reader.type("find", "h100 M=1")
    assert reader.figures() == {"rows": count("gemm", gpu="H100", m=1)}
    reader.type("find", "<b>nothing</b>")
    assert reader.find("tbody tr").count() == 0


@pytest.mark.parametrize("route", ["appendix/accuracy", "appendix/data"])
def test_every_table_reads_whole(visit, route):
    reader = loaded(visit(f"#{route}"))
    for table in TABLES:
        reader.choose("dataset", table)
        assert BROKEN_TEXT.findall(loaded(reader).find(".evidence:visible").inner_text()) == [], (
            table
        )


def test_a_file_that_does_not_load_is_reported(visit):
    reader = visit()
    reader.page.route("**/evidence/**", lambda route: route.fulfill(body=""))
    reader.go("appendix/data")
    assert "did not load" in loaded(reader).find(".answer").inner_text()


def test_the_cache_errors_are_the_recorded_ones_in_gib(visit):
    reader = loaded(visit("#appendix/accuracy", charts=True))
    recorded = accuracy()["capacity"]["models_left_out"]
    [_, _, started, failed] = reader.chart("cache_errors")
    errors = [abs(error) for error in started["y"] + failed["y"]]
    assert len(errors) == recorded["kv_gib"]["scored"]
    assert statistics.median(errors) == pytest.approx(recorded["kv_gib"]["median_gib"], abs=0.01)
    shown = reader.find('[data-slot="capacity"]').inner_text()
    assert f"{recorded['kv_gib']['p90_gib']:.2f}\u00a0GiB" in shown
    assert "{foreseen} of {failures}".format(**recorded["started"]) in shown
