"""`check` on tables of llama.cpp and MLX speeds, and the scores that the fit stored."""

import csv

import pytest

import rooflab
from rooflab.calibration.accuracy import accuracy
from rooflab.calibration.llmfit_rule import llmfit_speed
from rooflab.catalog import load_catalog
from rooflab.catalog.calibration import left_out, terms
from rooflab.catalog.devices import machines
from rooflab.measurements.local import standard_quant
from rooflab.resources import data_dir

TABLE = data_dir("specs") / "measurements" / "local.csv"
HEADER = "model,quant,file_gib,gpu,backend,phase,tokens,depth,tokens_per_s\n"


@pytest.fixture(scope="module")
def checked():
    return rooflab.check(TABLE)


def test_every_row_is_answered_as_the_fit_left_it_and_none_beats_its_ideal(checked):
    assert (checked.scored, checked.refused, checked.unit) == (1138, 0, "tokens_per_s")
    modeled = [row.figures["tokens_per_s"]["modeled"] for row in checked.rows]
    assert modeled == pytest.approx(left_out("local")["in_sample"].tolist(), rel=0.02)
    assert [row.line for row in checked.rows if row.measured > row.ideal] == []


def test_no_estimate_reads_the_measurement(checked, tmp_path):
    with TABLE.open(encoding="utf-8") as file:
        rows = [row | {"tokens_per_s": ""} for row in csv.DictReader(file)][::20]
    with (blank := tmp_path / "blank.csv").open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, rows[0])
        writer.writeheader()
        writer.writerows(rows)
    expected = [row.modeled for row in checked.rows[::20]]
    assert [row.modeled for row in rooflab.check(blank).rows] == pytest.approx(expected)


def test_a_row_is_the_run_that_local_gives_and_bad_rows_are_refused_alone(tmp_path):
    rows = [
        "qwen3_14b,Q4_K_M,,RTX3080,,decode,128,0,70",
        "qwen3_14b,Q4_K_M,2,RTX3080,,decode,128,0,70",
        "qwen3_14b,Q4_K_M,,RTX3080,Metal,decode,128,0,70",
        "qwen3_14b,Q9,,RTX3080,,decode,128,0,70",
    ]
    (path := tmp_path / "mine.csv").write_text(HEADER + "\n".join(rows))
    good, *bad = rooflab.check(path).rows
    run = rooflab.local("qwen3_14b", "RTX3080", gpu_layers=99)
    assert good.modeled == pytest.approx(run.decode_tokens_per_s)
    for row, cause in zip(bad, ("has 2 GiB", "does not run on RTX 3080", "Q9"), strict=True):
        assert cause in row.reason


@pytest.mark.parametrize(
    ("label", "mix"),
    [("UD-Q4_K_XL", "Q4_K_M"), ("Q6_K_L", "Q6_K"), ("UD-Q8_K_XL", "Q8_0"), ("Q3_K_L", "Q3_K_L")],
)
def test_a_publishers_label_stands_for_the_nearest_mix(label, mix):
    assert standard_quant(label) == mix


def test_no_term_is_for_one_device_or_one_model():
    labels = {label for _, term in terms("local") for label, _ in term}
    assert labels == {"backend", "architecture", "build"}


def test_llmfits_rule_for_a_dense_model():
    row = {"quant": "Q4_K_M", "cpu_moe_layers": None, "gpu_layers": None}
    model, device = load_catalog().model("llama31_8b"), machines().devices["RTX4090"]
    assert llmfit_speed(row, device, model, 8e9, 8e9) == pytest.approx(0.55 * 1008 / 4)


def test_held_out_errors_stay_where_the_manual_says():
    scores = accuracy()["local"]
    for part in ("devices_left_out", "models_left_out"):
        assert scores[part]["decode"]["mape"] < 0.2
        assert scores[part]["prefill"]["mape"] < 0.27
    assert scores["few_rows"]["decode"]["mape"] < 0.12
    ours, peer = (scores["one_sequence"][name]["mape"] for name in ("rooflab", "llmfit"))
    assert ours < peer / 2


def test_llama_cpps_own_spellings_are_read_and_an_impossible_row_is_marked(tmp_path):
    (path := tmp_path / "mine.csv").write_text(
        "model,quant,gpu,gpus,engine,backend,gpu_layers,phase,tokens,tokens_per_s\n"
        "llama31_8b,Q8_0,M4Max,1,llama.cpp,Metal,,decode,128,50\n"
        'llama31_8b,Q8_0,M4Max,0,llama.cpp,"MTL,BLAS",-1,decode,128,50\n'
        "llama31_8b,mlx-8bit,M4Max,1,mlx,Metal,,decode,128,50\n"
        "llama31_70b,Q4_K_M,RTX4090,1,llama.cpp,CUDA,,decode,128,3\n"
    )
    rows = rooflab.check(path).rows
    assert rows[0].modeled == rows[1].modeled != rows[2].modeled
    assert [row.extrapolated for row in rows] == [False, False, False, True]
