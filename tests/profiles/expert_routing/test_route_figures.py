"""A run's figures, against real traces and against hand-made ones worked on paper."""

import itertools
import json

import numpy as np
import pytest

import rooflab
from profiles.expert_routing.handmade import METRICS, TRACE, run_of
from rooflab.profiles.expert_routing.expected import uniform_formula, uniform_top_share
from rooflab.profiles.expert_routing.statistics import summarise
from rooflab.profiles.expert_routing.synthetic import synthetic


@pytest.mark.parametrize("tag", ["gptoss", "gemma"])
def test_real_traces_give_their_known_figures(shared, tag):
    folder = shared / "samples" / "route-trace"
    result = rooflab.route(folder)
    [r] = [run for run in result.runs if run.name == tag]
    rows, tokens = r._trace.columns, r._metrics.columns
    first = (rows["phase"] == 1) & (rows["step"] == r._metrics.positions(r._trace)[0])
    found = {
        **{name: getattr(r, name) for name in ("arch", "layers", "experts", "top_k", "rows")},
        **{name: getattr(r, name) for name in ("decode_rows", "decode_steps", "decode_residency")},
        "first_decode_step": r.first_decode_step,
        "decode_hit_pct": round(100 * r.decode_hit_rate, 3),
        "unique_mean": round(r.mean_unique_experts, 3),
        "unique_min": min(r.unique_experts),
        "unique_max": max(r.unique_experts),
        "top8_mean_pct": round(100 * r.mean_top8_share, 3),
        "repeat_count": r.repeats,
        "repeat_of": r.repeat_chances,
        "repeat_pct": round(100 * r.repeat_rate, 3),
        "decode_expert_bytes": r.decode_read_bytes,
        "metrics_read_bytes": r.metrics.read_bytes,
        "metrics_rows": r.metrics.tokens,
        "metrics_mean_wall_ms": round(1000 * r.metrics.mean_wall_s, 3),
        "metrics_last_cache_hit_pct": round(100 * r.metrics.cumulative_hit_rate, 2),
        "bank_MiB": round(r.bank_bytes / 2**20),
        "touched_MiB": round(r.touched_bytes / 2**20),
        "distinct_expert_sizes": len(set(r.expert_bytes)),
        "nan_weights": r.unknown_weights,
        "first_step_bytes_trace_vs_metrics": [
            rows["expert_bytes"][first].sum(),
            tokens["read_bytes"][0],
        ],
        "unique_per_layer": r.unique_experts,
        "top8_pct_per_layer": [round(100 * share, 3) for share in r.top8_shares],
    }
    assert found == json.loads((folder / "expected.json").read_text())[tag]
    assert r.notes == []
    assert "later-format-metrics.csv" in result.notes[0]


def test_real_metrics_of_a_later_format(shared, tmp_path):
    text = (shared / "samples" / "route-trace" / "later-format-metrics.csv").read_text()
    run = run_of(tmp_path, metrics=text)
    assert (run.metrics.tokens, round(run.metrics.tokens_per_s, 3)) == (256, 6.823)
    assert "256 tokens and the trace 5 decode steps" in run.notes[0]


def test_a_hand_made_run(tmp_path):
    r = run_of(tmp_path)
    assert (r.model, r.layers, r.moe_layers, r.turns) == ("my models/toy.gguf", 3, [1, 2], 2)
    assert (r.rows, r.decode_rows, r.decode_steps, r.first_decode_step) == (24, 20, 5, 1)
    assert (r.decode_residency, r.decode_hit_rate) == ([4, 15, 1], 0.8)
    assert (r.decode_dropped, r.unknown_weights) == (1, 1)
    assert (r.decode_read_bytes, r.prefill_read_bytes) == (1200 + 2 * 3400, 2 * 1200 + 2 * 3400)
    # Steps 2, 3 and 5 have a step before. The layers repeat 1 + 1 + 2 and 2 + 0 + 1 experts.
    assert (r.repeats, r.repeat_chances) == (7, 12)
    assert r.unique_experts == [4, 5]
    assert (r.bank_bytes, r.touched_bytes) == (16 * (1200 + 3400), 4 * 1200 + 5 * 3400)
    assert [(hot.expert, hot.share) for hot in r.hot_experts[0][:2]] == [(0, 0.5), (3, 0.3)]
    assert r.uniform.repeat_rate == pytest.approx(2 / 16)
    assert r.uniform.mean_unique_experts == pytest.approx(16 * (1 - (7 / 8) ** 5))
    assert r.notes == []


def test_hand_made_metrics_of_version_2_pair_with_steps_by_turn(tmp_path):
    r = run_of(tmp_path)
    assert r._metrics.positions(r._trace).tolist() == [1, 2, 3, 4, 5]
    assert (r.metrics.mean_wall_s, r.metrics.tokens_per_s) == (0.1, 10)
    assert (r.metrics.major_faults, r.metrics.cumulative_hit_rate) == (7, None)


def test_coverage_is_the_mean_over_every_window_and_subset(tmp_path):
    layers = [
        [{0, 1}, {0, 2}, {0, 3}, {0, 3}, {3, 0}],
        [{4, 5}, {5, 4}, {6, 7}, {6, 7}, {6, 15}],
    ]
    coverage = run_of(tmp_path).coverage
    assert [point.tokens for point in coverage] == [1, 2, 4, 5]
    for point in coverage:
        n = point.tokens
        windows = [layer[i : i + n] for layer in layers for i in range(6 - n)]
        subsets = [subset for layer in layers for subset in itertools.combinations(layer, n)]
        for found, groups in ((point.consecutive, windows), (point.scattered, subsets)):
            assert found == pytest.approx(np.mean([len(set().union(*g)) for g in groups]))


def test_a_uniform_router_meets_the_expectation_and_a_skewed_one_falls_short():
    even, skewed = (summarise("", *synthetic(bias=bias)) for bias in (0, 1.75))
    for name, expected in vars(even.uniform).items():
        assert getattr(even, name) == pytest.approx(expected, rel=0.08)
    assert even.expert_skew < 0.15
    assert all(p.consecutive == pytest.approx(p.uniform, rel=0.01) for p in even.coverage)
    assert skewed.expert_skew > 1
    assert all(p.consecutive < p.scattered < p.uniform for p in skewed.coverage[1:-1])


def test_skew_when_every_token_chooses_the_same_experts(tmp_path):
    rows = "".join(f"1,{step},0,0,3\n" for step in range(9))
    run = run_of(tmp_path, f"# n_expert=5\nphase,step,layer,slot,expert\n{rows}")
    assert run.expert_skew == pytest.approx(2)  # popularities 1, 0, 0, 0, 0: 0.4 over 0.2
    assert (run.decode_hit_rate, run.decode_read_bytes, run.bank_bytes) == (None, None, None)


@pytest.mark.parametrize(
    ("tokens", "experts", "top_k"), [(1, 128, 2), (64, 128, 2), (128, 128, 6), (2000, 32, 4)]
)
def test_the_share_due_to_chance_agrees_with_a_simulation(tokens, experts, top_k):
    picks = np.random.default_rng(1).random((60, tokens, experts)).argsort()[..., :top_k]
    shares = [np.sort(np.bincount(each.ravel()))[-8:].sum() / each.size for each in picks]
    assert uniform_top_share(tokens, experts, top_k, 8) == pytest.approx(np.mean(shares), rel=0.03)


def test_the_formula_shown_is_the_estimate_s():
    assert uniform_formula(64, 128, 2)[1][2] == "1 − (1 − 2 / 128)^64"


def test_rows_of_unknown_step_count_but_repeat_nothing(tmp_path):
    run = run_of(tmp_path, TRACE + "1,1,-1,1,0,9,1,1,0,0\n" * 2, METRICS)
    assert (run.decode_rows, run.decode_steps, run.repeat_chances) == (22, 5, 12)
    assert run.unique_experts == [5, 5]
    assert "2 rows have no known step" in run.notes[0]


def test_a_run_with_no_decode_has_no_rates(tmp_path):
    run = run_of(tmp_path, TRACE.partition("\n0,1,")[0])
    assert (run.decode_hit_rate, run.repeat_rate, run.uniform) == (None, None, None)
    assert "no decode step" in run.notes[0]
