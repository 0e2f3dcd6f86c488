"""What `diagnose` makes of real files, of missing facts, and of secrets."""

import json
import os
import re
from pathlib import Path

import pytest
from click.testing import CliRunner

import rooflab
from rooflab.cli import main

SAMPLES = Path(__file__).resolve().parents[3] / "shared" / "samples"
needs_samples = pytest.mark.skipif(not SAMPLES.is_dir(), reason="needs ../shared/samples")
ABOUT = ("note", "source", "licence", "changed", "secrets")
SERVER = "vllm serve meta-llama/Llama-3.1-70B-Instruct -tp 8 --max-model-len 40000"


def _run(*arguments, **options):
    return CliRunner().invoke(main, ["diagnose", *map(str, arguments)], **options)


@needs_samples
@pytest.mark.parametrize(
    ("folder", "key"), [("launch-commands", "commands"), ("startup-logs", "logs")]
)
def test_every_sample_gives_its_expected_setup_and_none_of_its_secrets(folder, key):
    for name, expected in json.loads((SAMPLES / folder / "expected.json").read_text())[key].items():
        for flags in ((), ("--hw", "B200")):
            printed = [_run(SAMPLES / folder / name, *flags, *form) for form in ((), ("--json",))]
            assert [each.exit_code for each in printed] == [0, 0], name
            found = json.loads(printed[1].output)
            wanted = {field: value for field, value in expected.items() if field not in ABOUT}
            assert {field: found["setup"].get(field) for field in wanted} == wanted, name
            assert ("hw" in [ask["option"] for ask in found["asks"]]) == (not flags), name
            for secret in expected.get("secrets", ()):
                assert all(secret not in each.output for each in printed), name


@needs_samples
def test_real_logs_give_a_full_cache_and_a_failure_that_is_not_of_memory():
    logs = SAMPLES / "startup-logs"
    full = rooflab.diagnose(logs / "vllm-0.19-qwen2.5-72b-h100-tp2.log", hw="H100")
    assert full.findings[0].code == "cache_full"
    assert all(row.low < row.measured < row.high for row in full.comparisons)
    failed = rooflab.diagnose(logs / "sglang-qwen3-next-compose-failed.log")
    assert failed.verdict == "will_not_start"
    assert "not for want of memory" in failed.findings[0].evidence[-1]


def _result(path, tpot_ms):
    result = {
        "backend": "vllm",
        "model_id": "meta-llama/Llama-3.1-70B-Instruct",
        "completed": 320,
        "max_concurrency": 32,
        "duration": 200,
        "total_input_tokens": 320 * 1000,
        "total_output_tokens": 320 * 1000,
        "mean_tpot_ms": tpot_ms,
        "mean_ttft_ms": 500,
    }
    path.write_text(json.dumps(result))
    return path


def test_a_result_gives_the_load_and_what_the_settings_do_not_explain(tmp_path):
    served = rooflab.serve("llama31_70b", "H100", engine="vllm", layout="tp8", isl=1000, osl=1000)
    good = rooflab.diagnose(
        _result(tmp_path / "a.json", 1e3 * served.tpot_s), text=SERVER, hw="H100"
    )
    assert (good.workloads[0]["concurrency"], good.findings) == (32, [])
    assert good.comparisons[0].expected == pytest.approx(served.tpot_s)
    slow = _result(tmp_path / "b.json", 2e3 * served.tpot_s)
    (finding,) = rooflab.diagnose(slow, text=SERVER, hw="H100").findings
    assert (finding.code, finding.gain) == ("unexplained", pytest.approx(1))
    explained = rooflab.diagnose(slow, text=f"{SERVER} --enforce-eager", hw="H100")
    assert [each.code for each in explained.findings] == ["eager"]
    assert [ask.option for ask in rooflab.diagnose(slow, hw="H100").asks] == ["layout"]


@needs_samples
def test_a_slow_link_is_a_finding_only_for_a_server_that_uses_it(tmp_path):
    good = SAMPLES / "nccl-tests" / "h100_8gpu_all_reduce_no_version_line.log"

    def slower(match):
        time, algorithm, bus = map(float, match.groups())
        return f"{5 * time:.1f} {algorithm / 5:.2f} {bus / 5:.2f} "

    slow = tmp_path / "slow.log"
    slow.write_text(
        re.sub(r"([\d.]+) +(\d+\.\d\d) +(\d+\.\d\d) +(?=0|N/A)", slower, good.read_text())
    )
    assert rooflab.diagnose(good).verdict == "as_good_as_we_can_tell"
    (alone,) = rooflab.diagnose(slow).findings
    assert (alone.figure, alone.gain) == ("bandwidth", pytest.approx(4, rel=0.05))
    load = {"hw": "H100", "isl": 16000, "osl": 100, "concurrency": 4}
    assert rooflab.diagnose(slow, text=SERVER, **load).findings[0].code == "slow_link"
    assert rooflab.diagnose(slow, text="vllm serve Qwen/Qwen3-8B", **load).findings == []


@needs_samples
def test_a_trace_is_held_against_its_step():
    path = SAMPLES / "torch-profiler" / "sglang-qwen3-8b-decode-mi300x.json.gz"
    (row,) = rooflab.diagnose(path, text="sglang serve Qwen/Qwen3-8B").comparisons
    traced = rooflab.trace(path, model="Qwen/Qwen3-8B").comparison
    assert (row.measured, row.expected) == (traced.measured_s, traced.estimated_s)
    parts = rooflab.diagnose(path, model="Qwen/Qwen3-1.7B").findings
    assert parts[0].title.endswith("Dense matmuls")


def test_an_unknown_model_is_asked_for_and_never_fetched(monkeypatch, tmp_path):
    monkeypatch.setattr("rooflab.catalog.huggingface.hub.hub_model", None)
    found = rooflab.diagnose(text="vllm serve acme/secret-model -tp 2", hw="H100")
    assert (found.verdict, found.setup["layout"]) == ("needs_more", "tp2")
    assert [ask.option for ask in found.asks] == ["model"]
    with_config = rooflab.diagnose("docs/examples/config.json", text="vllm serve /m", hw="H200")
    assert (with_config.asks, with_config.expected["tpot_s"] > 0) == ([], True)


def test_a_quantised_copy_under_another_owner_is_priced_in_its_format():
    found = rooflab.diagnose(text="vllm serve /data/acme/Llama-3.1-70B-Instruct-GPTQ", hw="H200")
    assert found.verdict != "will_not_start"
    assert (
        "weights=int4_group128"
        in rooflab.diagnose(
            text="vllm serve /data/Llama-3.1-70B-Instruct-GPTQ --enforce-eager", hw="B200"
        )
        .findings[0]
        .link
    )


def test_pasted_text_is_never_run_and_its_keys_reach_no_output(tmp_path):
    key, marker = "hf_" + "a1B2" * 9, tmp_path / "ran"
    text = f"HF_TOKEN={key} X=$(touch {marker}) {SERVER} --api-key s3cr3t-value --enforce-eager"
    for form in ((), ("--json",)):
        done = _run("-", "--hw", "H100", *form, input=text)
        assert "vllm serve" in done.output
        assert key not in done.output
        assert "s3cr3t-value" not in done.output
    assert key not in _run("--text", f"vllm serve m -tp {key}").output
    assert not marker.exists()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((), "give a launch command"),
        (("--text", "hello"), "no launch command"),
        (("no_such_file.log",), "no_such_file.log"),
        (("--text", SERVER, "--hw", "H1000"), "did you mean H100"),
        (("--text", SERVER, "--hw", "H100", "--isl", "0"), "isl"),
    ],
)
def test_bad_input_names_its_cause(arguments, cause):
    done = _run(*arguments)
    assert done.exit_code == 2
    assert cause in done.output


def test_a_pipe_is_read_like_pasted_text():
    reading, writing = os.pipe()
    os.write(writing, "vllm serve Qwen/Qwen3-8B --max-num-seqs 7".encode("utf-16"))
    os.close(writing)
    assert rooflab.diagnose(f"/dev/fd/{reading}").setup["max_requests"] == 7
    os.close(reading)
