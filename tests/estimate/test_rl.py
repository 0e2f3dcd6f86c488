"""An RL iteration is made of what `infer`, `serve` and `train` give."""

import json

import pytest
from click.testing import CliRunner

import rooflab
from rooflab.catalog import load_catalog
from rooflab.cli import main

SMALL = {"model": "llama31_8b", "hw": "H100"}
OVERHEADS = ("rollout_overhead_s", "trainer_overhead_s", "refit_s")


@pytest.mark.parametrize(
    ("subject", "options"),
    [
        (SMALL, {"gpus": 8, "prompts": 256, "updates": 4, "basis": "operator", "weights": "fp8"}),
        ({"model": "qwen35"}, {"placement": "separate", "drafter": "mtp", "logprob_passes": 1}),
        (
            {"model": "dsv3", "hw": "B200"},
            {"layout": "dp8ep8", "kv": "fp8", "precision": "fp8", "framework": "torchtitan"},
        ),
    ],
)
def test_the_parts_are_those_of_the_other_commands(subject, options):
    found = rooflab.rl(**subject, **options)
    given = json.loads(json.dumps(found.reproduce))
    prefill_s = sum(
        each["times"] * rooflab.infer(**subject, **each["options"]).step_s
        for each in given["infer"]
    )
    decode_s = tokens = 0
    for stage in given["serve"]:
        served = rooflab.serve(**subject, **stage["options"])
        assert served.running == stage["options"]["concurrency"]
        decode_s += stage["steps"] * served.decode_step_s
        tokens += stage["steps"] * served.running
    step = rooflab.train(**subject, **given["train"]["options"])
    expected = {
        "prefill_s": prefill_s,
        "decode_s": decode_s,
        "train_s": found.updates * step.step_s,
        "logprob_s": found.logprob_passes * found.updates * given["train"]["logprob_pass_s"],
    }
    assert given["train"]["forward_s"] == pytest.approx(step.phases["forward"], rel=1e-9)
    assert step.phases["forward"] < given["train"]["logprob_pass_s"] < step.step_s / 2
    assert {name: found.parts[name] for name in expected} == pytest.approx(expected, rel=1e-9)
    assert found.iteration_s == pytest.approx(sum(found.parts.values()))
    assert found.fits
    assert step.fits
    # The slowest replica has at least its share of the tokens, and the trainer reads them all.
    assert 0.99 < tokens / (found.replica_responses * found.mean_response) < 1.3
    read = found.prompts * found.samples * (found.prompt_tokens + found.mean_response)
    assert found.updates * step.global_batch * step.seq == pytest.approx(read, rel=0.05)


def test_equal_responses_are_one_benchmark():
    work = {"prompts": 4, "samples": 8, "prompt_tokens": 512, "response_tokens": 1536}
    found = rooflab.rl(**SMALL, **work, gpus=1, response_spread=0, tuning="lora")
    served = rooflab.serve(**SMALL, isl=512, osl=1536, concurrency=32)
    assert found.parts["decode_s"] == pytest.approx(1536 * served.decode_step_s, rel=0.01)
    four_prompts = rooflab.infer(**SMALL, phase="prefill", batch=4, context=512)
    assert found.parts["prefill_s"] == pytest.approx(four_prompts.step_s)
    assert (found.tail_s, found.idle_share, found.parts["sync_s"]) == pytest.approx(
        (0, 0, 0), abs=1e-6
    )
    step = found.reproduce["train"]["options"]
    assert (step["seq"], step["global_batch"]) == (2048, 32)


def test_separate_pools_by_hand():
    pools = {"gpus": 32, "placement": "separate", "rollout_gpus": 24, "basis": "ideal"}
    options = {**SMALL, **pools, "layout": "tp1", "prompts": 96, "response_spread": 0}
    sync = rooflab.rl(**options)
    # 8.03 billion BF16 weights; each of 8 senders serves 3 replicas over its 400 Gb/s NIC.
    assert sync.parts["sync_s"] == pytest.approx(3 * 16.06e9 / 50e9, rel=1e-3)
    waiting = 8 * sync.rollout_s + 24 * sync.trainer_s
    assert sync.idle_share == pytest.approx(waiting / (32 * sync.iteration_s))
    ahead = rooflab.rl(**options, schedule="one_step_off", sync_method="broadcast")
    slower = max(sync.rollout_s, sync.trainer_s)
    assert ahead.iteration_s == pytest.approx(slower + 16.06e9 / 50e9, rel=1e-4)
    assert ahead.bottleneck == ("rollout" if slower == sync.rollout_s else "trainer")
    starts = {span.name: span.start_s for span in ahead.timeline}
    assert starts["prefill"] == starts["logprob"] == 0


def test_a_log_probability_pass_has_its_traffic_and_its_bubble():
    work = {**SMALL, "gpus": 4, "prompts": 2, "response_spread": 0, "basis": "operator"}
    piped = rooflab.rl(**work, pp=4, updates=2).reproduce["train"]
    step = rooflab.train(**SMALL, **piped["options"])
    # Half of the sends go forward, and 16 micro-batches pass through 4 stages in 19 turns.
    busy_s = step.phases["forward"] + step.traffic["pp"]["exposed_s"] / 2
    assert piped["logprob_pass_s"] == pytest.approx(busy_s * 19 / 16)
    options = {"tp": 4, "framework": "torchtitan", "recompute": "none"}
    split = rooflab.rl(**work, **options).reproduce["train"]
    step = rooflab.train(**SMALL, **split["options"])
    busy_s = step.phases["forward"] + step.traffic["tp"]["exposed_s"] / 2
    assert split["logprob_pass_s"] == pytest.approx(busy_s)


@pytest.mark.parametrize("spread", [0, 0.01, 0.8, 3])
@pytest.mark.parametrize("mean", [1, 500, 950, 999, 1000])
def test_the_mean_after_the_cap_is_the_one_given(spread, mean):
    lengths = {"mean_response": mean, "response_spread": spread, "max_response": 1000}
    found = rooflab.rl(**SMALL, gpus=4, layout="tp1", tp=4, **lengths)
    assert found.mean_response == pytest.approx(mean, rel=1e-6)
    assert found.response_tokens >= mean
    assert found.iteration_s > 0


def test_either_mean_gives_the_same_iteration():
    work = {**SMALL, "gpus": 8, "max_response": 4096}
    before = rooflab.rl(**work, response_tokens=4000)
    after = rooflab.rl(**work, mean_response=round(before.mean_response))
    assert after.response_tokens == pytest.approx(4000, abs=2)
    assert after.iteration_s == pytest.approx(before.iteration_s, rel=0.005)


def test_running_ahead_shares_one_rollout_among_iterations():
    pools = {"gpus": 16, "placement": "separate", "rollout_gpus": 8, "schedule": "one_step_off"}
    ahead = rooflab.rl(**SMALL, **pools, layout="tp1", prompts=16, steps_off=4)
    at_once = rooflab.rl(**SMALL, **pools, layout="tp1", prompts=64)
    assert 4 * ahead.rollout_s == pytest.approx(at_once.rollout_s)


def test_overheads_are_parts_of_their_own():
    work = {"model": "qwen3_30b", "gpus": 16, "layout": "tp2", "ep": 8}
    fitted, bare = rooflab.rl(**work), rooflab.rl(**work, rl_overheads="none")
    assert bare.parts == pytest.approx(fitted.parts | dict.fromkeys(OVERHEADS, 0))
    assert all(fitted.parts[name] > 0 for name in OVERHEADS)
    assert not any(rooflab.rl(**work, basis="ideal").parts[name] for name in OVERHEADS)


def test_the_best_split_beats_each_that_is_asked_for():
    options = {**SMALL, "gpus": 32, "placement": "separate", "schedule": "one_step_off"}
    best = rooflab.rl(**options)
    asked = {n: rooflab.rl(**options, rollout_gpus=n).iteration_s for n in range(4, 32, 4)}
    assert {each.rollout_gpus: each.iteration_s for each in best.splits} == pytest.approx(asked)
    assert best.rollout_gpus == best.best_rollout_gpus == min(asked, key=asked.get)


def test_colocated_spans_take_turns():
    found = rooflab.rl(**SMALL)
    ends = [span.start_s + span.seconds for span in found.timeline]
    assert [span.start_s for span in found.timeline] == pytest.approx([0, *ends[:-1]])
    assert ends[-1] == pytest.approx(found.iteration_s)


@pytest.mark.parametrize("model", [each.id for each in load_catalog().model_entries])
def test_every_model_opens_on_an_answer(model):
    found = rooflab.rl(model)
    assert found.fits
    assert 0 < found.tail_s < found.rollout_s < found.iteration_s
    bare_s = found.iteration_s - sum(found.parts[name] for name in OVERHEADS)
    assert found.generated_tokens / found.gpus / bare_s > 20
    assert 0 <= found.idle_share < 0.5


def test_not_fitting_is_an_answer():
    found = rooflab.rl("llama31_70b", "H100", gpus=8, layout="tp1").to_dict()
    assert (found["fits"], found["best_rollout_gpus"]) == (False, None)
    assert ["cannot hold" in found["notes"][0], "trainer" in found["notes"][1]] == [True, True]
    json.dumps(found, allow_nan=False)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--schedule one_step_off", "schedule: A one-step off-policy schedule needs"),
        ("--max-response 1k", "length of 1,024 tokens is below"),
        ("--mean-response 20000", "below the mean of 20,000"),
        ("--prompts 2 --samples 2 --updates 5", "than the 4 responses"),
        ("--layout tp8 --gpus 4", "at least 8"),
        ("--layout tp8 --gpus 8 --placement separate", "at least 9"),
        ("--gpus 8 --placement separate --rollout-gpus 8", "the rollout must leave some"),
        ("--placement separate --layout tp4 --rollout-gpus 6", "must divide the rollout's 6"),
        ("--gpus 12 --tp 8", "must divide the 12 GPUs"),
        ("--precision nvfp4", "no tensor cores"),
        ("--samples 0", "samples"),
    ],
)
def test_impossible_settings_name_their_cause(flags, cause):
    result = CliRunner().invoke(main, f"rl --model llama31_8b {flags}".split())
    assert result.exit_code == 2
    assert cause in result.stderr


def test_the_command_prints_tables_and_formulas():
    def printed(flags):
        return CliRunner().invoke(main, f"rl --model llama31_8b {flags}".split()).stdout

    assert "Separate, one-step off-policy" in printed("")
    assert "rollout_decode_s" in printed("--explain rollout_s --depth 2")
    assert json.loads(printed("--gpus 16 --layout tp1 --pick replicas")) == {"replicas": 16}


def test_a_layout_that_never_runs_is_refused_on_the_usual_gpus():
    with pytest.raises(rooflab.RooflabError, match="must divide the 64 GPUs"):
        rooflab.rl(**SMALL, tp=3)
