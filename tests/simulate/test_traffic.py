"""Generated traffic, and runs at a steady rate."""

import json

import numpy as np
import pytest

import rooflab
from rooflab import RooflabError
from rooflab.catalog.deployment import workload_presets
from rooflab.simulate.generator import Generator
from rooflab.simulate.profile import profile_of
from rooflab.simulate.sweep import knee

SERVER = {"model": "llama31_8b", "hw": "H100"}


def generated(count=20_000, seed=0, rate=10, **options):
    return Generator.of(options, 2**20).requests(count, rate, 1, seed)


def spread(values):
    return np.std(values) / np.mean(values)


def test_lengths_and_gaps_have_the_means_and_spreads_that_were_asked():
    requests = generated(isl=2000, osl=300, isl_spread=0.8, osl_spread=0.4, burstiness=2)
    arrivals, prompts, outputs = np.array([request[1:4] for request in requests]).T
    columns = (np.diff(arrivals), prompts, outputs)
    assert [each.mean() for each in columns] == pytest.approx([0.1, 2000, 300], rel=0.02)
    assert [spread(each) for each in columns] == pytest.approx([2, 0.8, 0.4], rel=0.05)


def test_a_seed_decides_the_traffic():
    assert generated(50, seed=1) == generated(50, seed=1) != generated(50, seed=2)


@pytest.mark.parametrize("turns", [1, 3])
def test_the_prefix_share_is_that_of_the_input_tokens(turns):
    profile = profile_of(generated(isl=4000, prefix_share=0.6, turns=turns))
    assert profile.mean_prompt == pytest.approx(4000, rel=0.03)
    assert profile.cached_tokens / profile.mean_prompt == pytest.approx(0.6, abs=0.02)


@pytest.mark.parametrize("name", ["chat", "code", "reasoning", "agent"])
def test_a_preset_gives_its_own_lengths(name):
    profile, preset = profile_of(generated(workload=name)), workload_presets()[name]
    assert profile.mean_prompt == pytest.approx(preset["isl"], rel=0.08)
    assert profile.mean_output == pytest.approx(preset["osl"], rel=0.08)


def record(*args, **options):
    return rooflab.simulate("batching", *args, **SERVER, **options).records[0]


def test_a_light_load_takes_the_times_of_one_client():
    lengths = {"isl": 2000, "osl": 200}
    idle = record(rate=0.01, isl_spread=0, osl_spread=0, requests=100, **lengths)
    alone = rooflab.serve(**SERVER, concurrency=1, min_length_ratio=1, **lengths)
    assert idle["p50_ttft"] == pytest.approx(alone.ttft_s, rel=0.05)
    assert idle["p50_tpot"] == pytest.approx(alone.tpot_s, rel=0.02)


def test_an_overloaded_run_says_so_and_more_replicas_end_it():
    one = rooflab.simulate("batching", **SERVER, rate=30)
    assert one.records[0].environment["overloaded"]
    assert any("overloaded" in note for note in one.notes)
    assert not record(rate=30, replicas=8).environment["overloaded"]


def test_shared_prefixes_shorten_the_first_token():
    plain, shared = (record(rate=2, isl=8000, osl=50, prefix_share=x) for x in (0, 0.9))
    assert shared["prefix_hit_share"] == pytest.approx(0.9, abs=0.02)
    assert shared["p50_ttft"] < plain["p50_ttft"] / 3


def test_a_traces_block_hashes_reach_the_cache(tmp_path):
    path = tmp_path / "trace.jsonl"
    row = {"input_length": 2048, "output_length": 4}
    rows = ({**row, "timestamp": 1000 * i, "hash_ids": [0, 1, 2, 3 + i]} for i in range(10))
    path.write_text("\n".join(map(json.dumps, rows)))
    assert record(path)["prefix_hit_share"] == pytest.approx(0.9 * 0.75)


def test_a_sweep_rises_to_an_overloaded_rate_without_percentiles():
    sweep = rooflab.simulate("batching", **SERVER, isl=1000, osl=100, sweep=True).records[-1]
    *steady, last = sweep.artifacts["points"]
    assert (last["overloaded"], last["ttft_s"]) == (True, None)
    assert steady[-1]["latency_s"]["p99"] > 2 * steady[0]["latency_s"]["p99"]
    assert steady[0]["rate"] < sweep["knee_rate"] <= sweep["highest_steady_rate"] < last["rate"]


def test_the_knee_is_where_the_curve_turns():
    assert knee([1, 2, 3, 4, 5], [1, 1.1, 1.3, 4, 9]) == 2


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"rate": -1}, "rate"),
        ({"workload": "chta"}, "chat"),
        ({"prefix_share": 60}, "prefix_share"),
        ({"isl": 10**6}, "context"),
        ({"rate": 5, "concurrency": 4}, "concurrency"),
        ({"decode_workers": 2}, "prefill_workers"),
        ({"rate": 10**6, "replicas": 4096}, "100,000"),
    ],
)
def test_bad_traffic_names_its_cause(options, cause):
    with pytest.raises(RooflabError, match=cause):
        record(**options)
