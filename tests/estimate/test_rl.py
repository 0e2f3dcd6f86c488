"""An RL iteration is made of what `infer`, `serve` and `train` give."""

import json

import pytest
from click.testing import CliRunner

import rooflab
from rooflab.catalog import load_catalog
from rooflab.cli import main

SMALL = {"model": "llama31_8b", "hw": "H100"}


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
        "logprob_s": found.logprob_passes * found.updates * step.phases["forward"],
    }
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
    assert found.tokens_per_s_per_gpu > 20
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
