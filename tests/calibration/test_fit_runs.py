"""`fit --runs`: corrections from a user's runs, and every command under them."""

import json
import re
import sys

import numpy as np
import pytest
from click.testing import CliRunner

import rooflab
from rooflab import RooflabError
from rooflab.calibration import few_runs
from rooflab.cli import main
from rooflab.physics.system.corrections import HIGH, LOW, NAMES
from rooflab.resources import data_dir

SERVER = {"model": "qwen3_32b", "hw": "H100", "engine": "vllm", "layout": "tp2"}
FLAGS = "--model qwen3_32b --hw H100 --engine vllm"
HEADER = "model,gpu,engine,tp,isl,osl,concurrency,tpot_ms,ttft_ms\n"
SLOW = {"decode": 1.1, "prefill": 1.3, "collectives": 1.5, "fixed": 1.3}
RESULT = data_dir("specs").parent / "docs" / "examples" / "vllm_result.json"


def run(command):
    return CliRunner().invoke(main, command.split(), catch_exceptions=False)


def specs(folder, factors, gpu="H100", engine="vllm"):
    folder.mkdir(exist_ok=True)
    names = {"id": "mine", "name": "mine", "gpu": gpu, "engine": engine}
    spec = {"spec": "corrections/1", **names, "runs": 3, "factors": factors}
    (folder / "mine.yaml").write_text(json.dumps(spec))
    return folder


@pytest.fixture(scope="module")
def slow(tmp_path_factory):
    return specs(tmp_path_factory.mktemp("slow"), SLOW)


def table(path, truth, loads=(1, 16, 64)):
    """Runs of a server that behaves as the specs `truth` say."""
    found = rooflab.serve(**SERVER, isl=1024, osl=256, concurrency=loads, specs=truth)
    rows = zip(loads, 1e3 * found.tpot_s, 1e3 * found.ttft_s, strict=True)
    lines = (f"qwen3_32b,H100,vllm,2,1024,256,{n},{tpot},{ttft}\n" for n, tpot, ttft in rows)
    path.write_text(HEADER + "".join(lines))
    return path


def test_three_runs_cut_the_error_of_a_setups_other_runs_by_a_third():
    """docs/accuracy.md has the same with more draws."""
    found = few_runs.errors(draws=2)
    before, scaled, after = few_runs.summary(found)["mean of the setups"]
    assert len(found) > 80
    assert after[0] < 2 / 3 * before[0]
    assert after[0] < scaled[0]
    assert after[1] < before[1]


def test_three_runs_of_a_slow_server_predict_another_load(slow, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "scipy", None)
    fitted = rooflab.fit(tmp_path / "out", runs=table(tmp_path / "runs.csv", slow))
    load = {**SERVER, "isl": 4096, "osl": 512, "concurrency": 32}
    before, true, after = (rooflab.serve(**load, specs=x) for x in ((), slow, tmp_path / "out"))
    assert before.tpot_s < 0.9 * true.tpot_s
    assert after.tpot_s == pytest.approx(true.tpot_s, rel=0.03)
    assert after.ttft_s == pytest.approx(true.ttft_s, rel=0.08)
    assert after.corrections["factors"] == fitted.corrections[0]["factors"]


def test_runs_that_match_the_defaults_change_nothing(tmp_path):
    fitted = rooflab.fit(runs=table(tmp_path / "runs.csv", ()))
    assert fitted.link == "H100 vllm 3 1 1 1 1 1 1"
    assert fitted.files == []


@pytest.mark.parametrize(("count", "tolerance"), [(3, 0.003), (14, 0.01)])
def test_a_run_is_scored_by_a_fit_on_the_others(slow, tmp_path, count, tolerance):
    every = table(tmp_path / "every.csv", slow, range(4, 4 + 4 * count, 4))
    header, first, *others = every.read_text().splitlines(keepends=True)
    first = ",".join([*first.split(",")[:-2], "40", "900\n"])
    every.write_text("".join([header, first, *others]))
    (tmp_path / "others.csv").write_text("".join([header, *others]))
    rooflab.fit(tmp_path / "out", runs=tmp_path / "others.csv")
    unseen = rooflab.check(every, specs=tmp_path / "out").rows[0].modeled
    row = rooflab.fit(runs=every).corrections[0]["rows"][0]
    assert row["tpot_ms"]["after"] == pytest.approx(unseen, rel=tolerance)


def test_results_and_tables_mix_and_each_gpu_gets_a_spec(slow, tmp_path):
    runs, out = table(tmp_path / "runs.csv", slow), tmp_path / "a" / "b"
    printed = run(f"fit --runs {RESULT} {runs} --hw H200 --layout tp2 --out {out}").stdout
    assert sorted(path.name for path in out.iterdir()) == ["H100-vllm.yaml", "H200-vllm.yaml"]
    assert "vllm on H200 has one run" in printed
    assert "?calibration=H200+vllm+1+" in printed
    checked = rooflab.check(RESULT, hw="H200", layout="tp2", specs=out)
    assert checked.mape < rooflab.check(RESULT, hw="H200", layout="tp2").mape / 3
    assert [each["gpu"] for each in checked.corrections] == ["H200"]
    assert rooflab.fit(runs=runs, specs=out).link == rooflab.fit(runs=runs).link


def test_disaggregated_runs_are_fitted_too(tmp_path):
    lines = (data_dir("specs") / "measurements" / "serving_disaggregated.csv").read_text()
    (tmp_path / "pools.csv").write_text("".join(lines.splitlines(keepends=True)[:4]))
    rooflab.fit(tmp_path / "out", runs=tmp_path / "pools.csv")
    before, after = (rooflab.check(tmp_path / "pools.csv", specs=x) for x in ((), tmp_path / "out"))
    assert after.mape < before.mape


@pytest.mark.parametrize("phase", ["decode", "prefill"])
@pytest.mark.parametrize("factor", [LOW, HIGH])
def test_only_the_modeled_basis_moves_and_never_below_the_others(tmp_path, factor, phase):
    asked = {**SERVER, "phase": phase, "batch": np.array([1, 32, 256]), "context": 1024}
    folder = specs(tmp_path, dict.fromkeys(NAMES, factor))
    before, after = rooflab.infer(**asked), rooflab.infer(**asked, specs=folder)
    assert (after.ideal_s == before.ideal_s).all()
    assert (after.operator_s == before.operator_s).all()
    assert (after.modeled_s > after.operator_s).all()
    assert ((after.modeled_s > before.modeled_s) == (factor > 1)).all()


@pytest.mark.parametrize("other", [{"hw": "H200"}, {"engine": "sglang"}])
def test_other_gpus_and_engines_keep_their_defaults(slow, other):
    asked = SERVER | other
    assert rooflab.serve(**asked, specs=slow).to_dict() == rooflab.serve(**asked).to_dict()


def test_training_keeps_its_defaults(tmp_path):
    folder = specs(tmp_path, SLOW, engine="sglang")
    asked = {"model": "llama31_8b", "hw": "H100", "gpus": 8}
    assert rooflab.train(**asked, specs=folder).to_dict() == rooflab.train(**asked).to_dict()


def test_formulas_show_the_corrections(slow):
    formula = rooflab.infer(**SERVER, specs=slow).explain("o_proj", depth=8)
    assert re.search(r"× decode_correction = .* × 1\.1 = ", formula)


@pytest.mark.parametrize(
    ("command", "field"),
    [
        ("infer", "corrections"),
        ("serve --layout tp2 --prefill-layout tp2", "corrections"),
        ("plan --gpus 2", "corrections"),
        (
            "simulate batching --rate 2 --isl 200 --osl 10 --requests 50",
            "records.environment.corrections",
        ),
    ],
)
def test_each_command_says_that_it_is_calibrated(slow, command, field):
    plain, corrected = (f"{command} {FLAGS}{more}" for more in ("", f" --specs {slow}"))
    assert "Calibrated: the modeled times of vllm on H100" in run(corrected).stdout
    assert "Calibrated" not in run(plain).stdout
    assert '"collectives": 1.5' in run(f"{corrected} --pick {field}").stdout


def test_a_trace_and_a_diagnosis_say_so_too(slow):
    for name in ("decode_step.json", "ncu.csv"):
        printed = run(f"trace {RESULT.with_name(name)} {FLAGS} --layout tp2 --specs {slow}").stdout
        assert "Calibrated: the modeled times" in printed
    found = rooflab.diagnose(text="vllm serve Qwen/Qwen3-32B -tp 2", hw="H100", specs=slow)
    assert found.corrections["runs"] == 3


def test_a_fleet_corrects_only_the_measured_gpu(slow):
    asked = {"model": "llama31_8b", "hw": "H100,H200", "engine": "vllm", "layout": "tp1"}
    asked |= {"rate": 2, "isl": 300, "osl": 20, "same_quality": True, "drafter": "none"}
    before, after = rooflab.fleet(**asked), rooflab.fleet(**asked, specs=slow)
    was, now = ({each.hw: each for each in fleet.candidates[::-1]} for fleet in (before, after))
    assert now["H100"].tpot_s > 1.05 * was["H100"].tpot_s
    assert (now["H200"].tpot_s, now["H200"].corrections) == (was["H200"].tpot_s, None)
    assert after.notes[-1].startswith("Calibrated")


def test_an_edited_spec_is_kept_unless_forced(slow, tmp_path):
    runs = table(tmp_path / "runs.csv", slow)
    rooflab.fit(tmp_path, runs=runs)
    rooflab.fit(tmp_path, runs=runs)
    written = tmp_path / "H100-vllm.yaml"
    written.write_text(edited := written.read_text().replace("runs: 3", "runs: 4"))
    with pytest.raises(RooflabError, match="--force"):
        rooflab.fit(tmp_path, runs=runs)
    assert written.read_text() == edited
    rooflab.fit(tmp_path, runs=runs, force=True)
    assert rooflab.infer(**SERVER, specs=written).corrections["runs"] == 3


ROW = "qwen3_32b,H100,vllm,2,1024,256,8,"


@pytest.mark.parametrize(
    ("text", "flags", "message"),
    [
        (HEADER + ROW + ",90", "", "it has no measured TPOT"),
        (HEADER + ROW + "0.02,0.09", "", "below the ideal"),
        (HEADER + ROW.replace("H100", "H999") + "20,90", "", "unknown GPU 'H999'"),
        ("gpu,engine,dtype,m,n,k,time_us\nH100,vllm,bf16,1,64,64,5", "", "its format is gemm"),
        (HEADER + (ROW + "20,90\n") * 2001, "", "at most 2,000 runs"),
        (HEADER + ROW + "20,90", "--only serving", "cannot be used with --runs"),
        (RESULT.read_text(), "", "--hw"),
        ("", "", "empty"),
    ],
    ids=range(8),
)
def test_bad_runs_are_refused_and_nothing_is_written(tmp_path, text, flags, message):
    (tmp_path / "runs").write_text(text)
    result = run(f"fit --runs {tmp_path}/runs --out {tmp_path}/out {flags}")
    assert (result.exit_code, (tmp_path / "out").exists()) == (2, False)
    assert message in result.stderr


def test_without_runs_a_file_or_a_condition_starts_no_refit():
    assert "write --runs before it" in run("fit runs.csv").stderr
    assert "--hw can be used only with --runs" in run("fit --hw H100").stderr


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"factors": {"decode": 0}}, r"factors\.decode: should be greater"),
        ({"factors": {"decod": 1}}, "unknown factor decod"),
        ({"factors": {}, "engine": "vlm"}, "engine is 'vlm'"),
    ],
)
def test_a_bad_spec_names_its_field(tmp_path, changes, message):
    with pytest.raises(RooflabError, match=message):
        rooflab.infer(specs=specs(tmp_path, **changes))


def test_a_factor_at_its_limit_and_a_worse_ttft_are_warned_of(shared):
    runs = shared / "samples" / "bench-serving" / "sglang-llama-3.3-70b-h200-rates.jsonl"
    printed = run(f"fit --runs {runs} --hw H200 --model llama31_70b --layout tp4").output
    bound, worse = (line for line in printed.splitlines() if line.startswith("Warning: "))
    assert "“Collectives” stopped at its limit of 5" in bound
    assert "raise the TTFT error" in worse


def test_a_good_fit_has_no_warning():
    [fitted] = rooflab.fit(runs=RESULT.with_name("runs.csv")).corrections
    assert fitted["warnings"] == []
