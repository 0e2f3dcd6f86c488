"""Serving benchmarks' own results. Those written here are hand-made, not real runs."""

import gzip
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import rooflab
from rooflab import RooflabError
from rooflab.catalog import load_catalog
from rooflab.measurements.results import bench_serving

RESULT = {
    "backend": "vllm",
    "model_id": "/data/hub/models--Qwen--Qwen3-32B/snapshots/0123",
    "request_rate": "inf",
    "max_concurrency": 8,
    "duration": 40.0,
    "completed": 32,
    "total_input_tokens": 32 * 1000,
    "total_output_tokens": 32 * 500,
    "mean_ttft_ms": 300.0,
    "mean_tpot_ms": 19.0,
    "median_tpot_ms": 18.0,
}
SETUP = {"hw": "H200", "layout": "tp2"}
SAMPLES = {
    "sglang-gpt-oss-120b-h200-tp8-detailed.jsonl": {},
    "sglang-llama-3.3-70b-h200-rates.jsonl": {"model": "llama31_70b", "layout": "tp4"},
    "vllm-deepseek-r1-h200-detailed.json": {"layout": "tp8"},
    "vllm-qwen3-32b-h200-tp8.json": {"layout": "tp8"},
}


def check(tmp_path, content, **flags):
    path = tmp_path / "result"
    content = content if isinstance(content, str | bytes) else json.dumps(content)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return rooflab.check(path, **flags)


@pytest.mark.parametrize("name", SAMPLES)
def test_real_results_give_their_known_figures(shared, name):
    folder = shared / "samples" / "bench-serving"
    expected = json.loads((folder / "expected.json").read_text())[name]
    result = rooflab.check(folder / name, hw="H200", **SAMPLES[name])
    assert result.scored == len(expected)
    for run, known in zip(result.runs, expected, strict=True):
        assert (run["request_rate"] or float("inf")) == float(known.pop("request_rate"))
        assert run["tool"] == known.pop("backend")
        known["output_tokens_per_s"] = known.pop("output_tok_per_s")
        known |= known.pop("recomputed_from_arrays", {})
        known.pop("itl_count", None)
        assert {key: run[key] for key in known} == pytest.approx(known, abs=1e-3)


def test_a_closed_loop_is_the_same_question_as_serve(tmp_path):
    [row] = check(tmp_path, RESULT, **SETUP).rows
    load = {"isl": 1000, "osl": 500, "concurrency": 8, "rounds": 4}
    asked = rooflab.serve(model="qwen3_32b", engine="vllm", **SETUP, **load)
    assert (row.measured, row.measured_ttft) == (19, 300)
    assert (row.modeled, row.modeled_ttft) == pytest.approx(
        (1e3 * asked.tpot_s, 1e3 * asked.ttft_s)
    )


def test_a_fixed_rate_obeys_littles_law_and_ignores_the_measurements(tmp_path):
    steady = {**RESULT, "request_rate": 4, "max_concurrency": None, "completed": 32_000}
    steady |= {"total_input_tokens": 32_000_000, "total_output_tokens": 16_000_000}
    result = check(tmp_path, [steady, {**steady, "mean_tpot_ms": 99, "duration": 9}], **SETUP)
    row, other = result.rows
    latency_s = (row.modeled_ttft + 499 * row.modeled) / 1e3
    assert result.runs[0]["concurrency"] == pytest.approx(4 * latency_s, abs=1.5)
    assert other.modeled == row.modeled


def test_tpot_is_worked_out_where_an_old_result_lacks_it(tmp_path):
    old = {**RESULT, "mean_tpot_ms": None, "median_tpot_ms": None, "mean_e2e_latency_ms": 10_280}
    assert check(tmp_path, old, **SETUP).rows[0].measured == (10_280 - 300) / 499


def test_every_missing_condition_is_named(tmp_path):
    with pytest.raises(RooflabError, match=r"--model.*--hw.*--engine.*--layout.*'/m/ours'"):
        check(tmp_path, {**RESULT, "model_id": "/m/ours", "backend": "openai"})


@pytest.mark.parametrize(
    ("server", "layout"),
    [
        ({"tp_size": 8, "dp_size": 8, "ep_size": 8, "enable_dp_attention": True}, "dp8ep8"),
        (
            {"tp_size": 8, "dp_size": 2, "enable_dp_attention": True, "enable_ep_moe": True},
            "tp4dp2ep8",
        ),
        ({"tp_size": 2, "dp_size": 4}, "tp2"),
        ({"tp_size": 4, "pp_size": 2}, "tp4pp2"),
    ],
)
def test_sglang_sizes_become_a_layout(server, layout):
    assert (
        bench_serving.stated_conditions(load_catalog(), {"server_info": server})["layout"] == layout
    )


def test_replicas_share_the_clients(tmp_path):
    result = check(tmp_path, {**RESULT, "server_info": {"tp_size": 2, "dp_size": 4}}, hw="H200")
    assert result.runs[0]["concurrency"] == 2


@pytest.mark.parametrize(
    "saved",
    [
        json.dumps(RESULT, indent=2).replace("\n", "\r\n").encode("utf-16"),
        gzip.compress(json.dumps({**RESULT, "request_rate": float("inf")}).encode(), mtime=0),
        json.dumps([RESULT], indent=1).encode("utf-8-sig"),
    ],
    ids=["utf-16", "gzip", "array"],
)
def test_a_result_reads_the_same_however_it_was_saved(tmp_path, saved):
    assert check(tmp_path, saved, **SETUP).rows == check(tmp_path, RESULT, **SETUP).rows


def test_a_bad_run_is_refused_by_itself(tmp_path):
    whole = json.dumps(RESULT)
    text = "\n".join([whole[:90], json.dumps({**RESULT, "completed": 0}), whole, whole[:-9]])
    cut, none, good, last = check(tmp_path, text, **SETUP).rows
    assert "cut short" in cut.reason
    assert "no request completed" in none.reason
    assert (good.measured, last.reason) == (19, cut.reason)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"traceEvents": []}', "rooflab trace"),
        ('{"hidden_size": 8}', "--save-result"),
        ("[" * 100_000, "not a serving benchmark"),
        ("===== Serving Benchmark Result =====\nSuccessful requests: 3", "printed summary"),
    ],
    ids=["trace", "config", "brackets", "printed"],
)
def test_other_files_are_recognised(tmp_path, text, cause):
    with pytest.raises(RooflabError, match=cause):
        check(tmp_path, text)


def test_flags_fill_the_columns_that_a_table_lacks(tmp_path):
    flags = {"model": "qwen3_32b", "engine": "vllm", **SETUP}
    short = check(tmp_path, "isl,osl,concurrency,num_prompts,tpot_ms\n1000,500,8,32,19", **flags)
    assert short.rows[0].modeled == check(tmp_path, RESULT, **SETUP).rows[0].modeled


_ODD = st.sampled_from(
    [None, True, -1, 0, 1e-8, 0.4, 3, 1e14, 10**400, float("nan"), "7", "x", [], {}]
)
_SERVER = ["tp_size", "dp_size", "enable_dp_attention", "speculative_algorithm", "model_path"]


@settings(max_examples=60, derandomize=True, deadline=None)
@given(
    st.dictionaries(st.sampled_from([*RESULT, "accept_length", "server_info"]), _ODD, max_size=3),
    st.dictionaries(st.sampled_from(_SERVER), _ODD, max_size=3),
)
def test_odd_values_are_scored_or_refused(tmp_path_factory, changes, server):
    try:
        result = check(
            tmp_path_factory.mktemp("odd"), {**RESULT, "server_info": server, **changes}, **SETUP
        )
    except RooflabError:
        return
    assert json.loads(json.dumps(result.to_dict(), allow_nan=False))["rows"][0]["modeled"] > 0


SERVER = {"model_path": "/m/Qwen3-235B-A22B", "tp_size": 8, "dp_size": 1, "dtype": "bfloat16"}
SERVED = {**RESULT, "backend": "sglang", "max_concurrency": 32}


@pytest.mark.parametrize(
    ("server", "options"),
    [
        ({"attn_dp_size": 8, "ep_size": 8, "enable_dp_attention": True}, {"layout": "dp8ep8"}),
        # The server reports a chunk that it has already divided among the ranks.
        ({"attn_dp_size": 2, "chunked_prefill_size": 512}, {"layout": "tp4dp2", "chunk": 512}),
        ({"chunked_prefill_size": -1}, {"chunk": 16_384}),
        ({"max_running_requests": 4}, {"max_requests": 4}),
        ({"enable_mixed_chunk": True}, {"prefill_mode": "mixed"}),
        ({"mem_fraction_static": 0.4}, {"memory_fraction": 0.4}),
        ({"quantization": "fp8", "kv_cache_dtype": "fp8_e4m3"}, {"weights": "fp8", "kv": "fp8"}),
        (
            {"attn_dp_size": 8, "ep_size": 8, "moe_a2a_backend": "none"},
            {"layout": "dp8ep8", "transport": "gather"},
        ),
    ],
)
def test_the_servers_settings_are_used(tmp_path, server, options):
    [row] = check(tmp_path, {**SERVED, "server_info": SERVER | server}, hw="H200").rows
    load = {"layout": "tp8", "isl": 1000, "osl": 500, "concurrency": 32, "rounds": 1}
    asked = rooflab.serve("qwen3_235b", "H200", **load | options)
    assert (row.modeled, row.modeled_ttft) == pytest.approx(
        (1e3 * asked.tpot_s, 1e3 * asked.ttft_s)
    )


def test_vllms_metadata_is_used_or_named(tmp_path):
    metadata = {"hw": "H200", "tp": "2", "quantization": "fp8", "eager": "1", "burstiness": 0.2}
    result = check(tmp_path, RESULT | metadata)
    assert result.rows == check(tmp_path, RESULT, **SETUP, weights="fp8").rows
    assert any(note.endswith("not used: eager, burstiness.") for note in result.notes)


def test_other_fields_that_change_the_times_are_named_without_their_values(tmp_path):
    more = {"disable_cuda_graph": True, "cuda_graph_max_bs": 8, "lora_paths": ["/secret"]}
    more |= {"enable_metrics": True, "cpu_offload_gb": 0, "api_key": "secret"}
    notes = " ".join(check(tmp_path, {**SERVED, "server_info": SERVER | more}, hw="H200").notes)
    assert "not used: disable_cuda_graph, cuda_graph_max_bs, lora_paths." in notes
    assert "secret" not in notes


def test_the_size_of_the_servers_weights_wins_over_the_checkpoints(tmp_path):
    def served(gib, **flags):
        server = SERVER | {"model_path": "/m/gpt-oss-120b"}
        server["internal_states"] = [{"memory_usage": {"weight": gib}}]
        return check(tmp_path, {**SERVED, "server_info": server}, hw="H200", **flags)

    # 117 billion weights of two bytes over 8 GPUs are 27.2 GiB.
    assert served(27.37).rows == served(None, expert_weights="bf16").rows != served(None).rows
    assert served(8.5).notes == served(None).notes
    for conflict in (served(27.37, weights="fp8"), served(60)):
        assert any("but the modeled weights take" in note for note in conflict.notes)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"server_info": SERVER | {"disaggregation_mode": "decode"}}, "separate workers"),
        ({"server_info": SERVER | {"kv_cache_dtype": "int8"}}, "kv_cache_dtype is 'int8'"),
        ({"server_info": SERVER, "request_rate": "trace"}, "trace's own times"),
    ],
)
def test_a_run_that_cannot_be_priced_is_refused(tmp_path, changes, cause):
    with pytest.raises(RooflabError, match=cause):
        check(tmp_path, SERVED | changes, hw="H200")


def test_a_flag_overrules_a_setting_that_cannot_be_read(tmp_path):
    result = {**SERVED, "server_info": SERVER | {"quantization": "w8a8_int8"}}
    assert check(tmp_path, result, hw="H200", weights="fp8").scored == 1


def test_the_format_in_an_unknown_checkpoints_name_is_used(tmp_path):
    named = check(tmp_path, {**RESULT, "model_id": "/m/Ours-AWQ"}, model="qwen3_32b", **SETUP)
    assert named.rows == check(tmp_path, RESULT, weights="int4_group128", **SETUP).rows
    assert any("name says awq" in note for note in named.notes)


def test_a_model_that_is_not_on_the_site_is_known_by_its_folder(tmp_path):
    result = {**RESULT, "model_id": "/m/Qwen3-14B"}
    assert bench_serving.stated_conditions(load_catalog(), result)["model"] == "qwen3_14b"
