"""The data behind the appendix: complete, small, and true to the calibration."""

import math

import numpy as np
import pytest

from publish.scripts import value_of
from rooflab.calibration.accuracy import accuracy
from rooflab.catalog import load_catalog
from rooflab.catalog.calibration import left_out
from rooflab.catalog.profiles import profiles
from rooflab.measurements.bundled import COOKBOOK, TABLES, bundled
from rooflab.measurements.formats import KERNEL_FORMATS
from rooflab.physics.kernels.family import FAMILIES
from rooflab.publish.charts.evidence import measured_links, measured_roofline
from rooflab.publish.evidence.filters import filter_inputs
from rooflab.publish.evidence.tables import LOCAL_FIGURES
from rooflab.publish.runs import pinned_file


@pytest.fixture(scope="module")
def scripts(site):
    folder = site / "evidence"
    return {
        path.relative_to(folder).as_posix().removesuffix(".js"): path.read_text(encoding="utf-8")
        for path in folder.rglob("*.js")
    }


@pytest.fixture(scope="module")
def files(scripts):
    return {name: value_of(text) for name, text in scripts.items()}


def rows_of(sheet):
    columns = {
        name: [each["labels"][v] for v in each["values"]] if "labels" in each else each["values"]
        for name, each in sheet["columns"].items()
    }
    return [dict(zip(columns, cells, strict=True)) for cells in zip(*columns.values(), strict=True)]


def test_it_all_stays_small(scripts):
    assert sum(map(len, scripts.values())) < 1e6


@pytest.mark.parametrize("table", TABLES)
def test_every_row_is_there_with_its_source(files, table):
    rows, measured = rows_of(files[f"tables/{table}"]), bundled(table)[0].format.measured
    assert [row[measured] for row in rows] == [row.values[measured] for row in bundled(table)]
    assert all(row["source"] and row["url"].startswith("https://") for row in rows)


def test_estimates_are_those_left_out_of_the_fit(files):
    rows = rows_of(files["tables/serving"])
    for column, estimates in left_out("serving").items():
        assert [row[column.replace("_ms", "_estimate")] for row in rows] == estimates.tolist()


def test_scores_agree_with_the_fit(files):
    recorded = accuracy()
    expected = {(table, "time"): score for table, score in recorded["kernel_tables"].items()}
    for figure in ("tpot", "ttft"):
        expected["serving", figure] = recorded["groups_left_out"][figure]
        expected["serving", f"model_out_{figure}"] = recorded["models_left_out"][figure]
        expected["serving_amd", figure] = recorded["amd"][figure]
        expected[COOKBOOK, figure] = recorded["cookbook"][figure]
    for figure, part in LOCAL_FIGURES.items():
        by_phase = files["tables/local"]["figures"][figure]["by"]["phase"]
        for phase, score in recorded["local"][part].items():
            assert by_phase[phase] == pytest.approx(score, abs=1e-3), (figure, phase)
    for (table, figure), score in expected.items():
        found = files[f"tables/{table}"]["figures"][figure]
        assert found["score"] == pytest.approx(score, abs=1e-4), (table, figure)
        for parts in found["by"].values():
            assert sum(part["scored"] for part in parts.values()) == score["scored"]


def test_only_speculative_runs_without_an_accept_length_go_unscored(files):
    for row in rows_of(files[f"tables/{COOKBOOK}"]):
        uncounted = bool(row["spec_tokens"]) and not row["accept_length"]
        assert (row["tpot_estimate"] is None) == uncounted


def test_the_worst_case_comes_first(files):
    table = files["tables/gemm"]
    off = [abs(math.log(row["time_estimate"] / row["time_us"])) for row in rows_of(table)]
    worst = [off[index] for index in table["figures"]["time"]["worst"]]
    assert worst == sorted(worst, reverse=True)
    assert worst[0] == max(off)


def test_a_matmul_lies_where_a_hand_count_puts_it(files):
    row = next(r for r in rows_of(files["gpus/H100"]["kernels"]["gemm"]) if r["dtype"] == "bf16")
    m, n, k = row["m"], row["n"], row["k"]
    assert row["intensity"] == pytest.approx(m * n * k / (n * k + m * n + m * k), rel=0.006)
    assert row["flops_per_s"] == pytest.approx(2e6 * m * n * k / row["time_us"], rel=0.006)


def test_every_kernel_row_has_a_chart_and_a_mark(files):
    marks = [set(make(str)["traces"]) for make in (measured_roofline, measured_links)]
    placed = 0
    for gpu in profiles():
        kernels, links = (files[f"gpus/{gpu}"][chart] for chart in ("kernels", "links"))
        assert kernels.keys() <= marks[0]
        assert {row["op"] for sheet in links.values() for row in rows_of(sheet)} <= marks[1]
        placed += sum(len(rows_of(sheet)) for sheet in (kernels | links).values())
    assert placed == sum(len(bundled(table)) for table in KERNEL_FORMATS)


@pytest.mark.parametrize("gpu", profiles())
def test_the_values_are_those_that_price_a_step(files, gpu):
    families, tables = files[f"gpus/{gpu}"]["families"], load_catalog().tables
    assert {family["name"] for family in families} == FAMILIES.keys()
    for family in families:
        names = [p["name"] for p in family["parameters"]]
        assert names == [*FAMILIES[family["name"]].parameters]
        for index, name in enumerate(names):
            row = np.asarray(tables[f"{family['name']}.{name}"])[list(profiles()).index(gpu)]
            assert {cell["values"][index] for cell in family["cells"]} == set(row.ravel())


def test_only_timed_gpus_have_cells_with_rows(files):
    timed = {row.values["gpu"] for row in bundled("gemm")}
    for gpu in profiles():
        cells = [cell for family in files[f"gpus/{gpu}"]["families"] for cell in family["cells"]]
        assert any(cell["rows"] for cell in cells) == (gpu in timed)
        assert all(cell["rows"] for cell in cells if cell["slow_backend"])


def test_a_pinned_file_becomes_a_credit_and_a_link():
    assert pinned_file("ROCm/ATOM@ee40f76:dashboard/data.js") == {
        "source": "ROCm/ATOM",
        "url": "https://github.com/ROCm/ATOM/blob/ee40f76/dashboard/data.js",
    }
    assert pinned_file("SGLang cookbook") == {}


def test_the_filters_offer_every_table_and_gpu():
    choices = {entry.name: set(entry.choices) for entry in filter_inputs()}
    assert choices["dataset"] == set(TABLES)
    assert choices["only_gpu"] > {each.gpu for each in profiles().values() if each.gpu}


def test_nccl_rows_without_a_time_are_scored_on_their_bus_bandwidth(files):
    table = files["tables/nccl_tests"]
    assert table["figures"]["time"]["score"]["scored"] == len(bundled("nccl_tests"))
    rows = [row for row in rows_of(table) if not row["time_us"]]
    row = next(row for row in rows if row["collective"] == "all_reduce")
    sent = 2 * row["bytes"] * (row["gpus"] - 1) / row["gpus"]
    assert row["measured_us"] == pytest.approx(sent / row["busbw_gb_s"] / 1e3)
