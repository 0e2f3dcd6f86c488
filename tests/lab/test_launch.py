"""Launch commands, against the flags that each engine documents."""

import json
import shlex
import subprocess

import pytest
import yaml

import rooflab
from rooflab.catalog.deployment import LaunchRule, example_prices, launch_rules
from rooflab.catalog.hardware import ENGINE_PROFILES, GPU_PROFILES
from rooflab.lab.launch import applied
from rooflab.resources import data_dir
from rooflab.text import say


def launch(engine, layout, model="dsv3", **options):
    options = {"gpus": 16, "min_speed": 0, "concurrency": 32, **options}
    return rooflab.plan(model, "B200", engine=engine, layout=layout, **options).launch


def words(command):
    return " ".join(shlex.split(command.replace("\\\n", "")))


def test_sglang_counts_all_gpus_as_tp_and_has_no_enable_dp_attention():
    found = launch("sglang", "tp2dp8ep16", kv="fp8", overlap="two_batch", prefill_mode="mixed")
    assert found.version == "1.0.1"
    assert words(found.command) == (
        "sglang serve --model-path deepseek-ai/DeepSeek-V3 --tp-size 16 --attn-dp-size 8"
        " --ep-size 16 --moe-a2a-backend deepep --nnodes 2 --node-rank RANK"
        " --dist-init-addr HOST:PORT --context-length 2048 --max-running-requests 32"
        " --chunked-prefill-size 16384 --enable-mixed-chunk --enable-two-batch-overlap"
        " --kv-cache-dtype fp8_e4m3"
    )


def test_vllm_counts_only_the_attentions_tp():
    assert words(launch("vllm", "tp2dp4ep8").command).startswith(
        "vllm serve deepseek-ai/DeepSeek-V3 --tensor-parallel-size 2 --data-parallel-size 4"
        " --enable-expert-parallel --max-model-len 2048 --max-num-seqs 4"
    )


def test_tensorrt_llm_writes_its_config():
    config, command = launch("trtllm", "dp8ep8", kv="fp8").command.split("\nEOF\n")
    assert command == "trtllm-serve deepseek-ai/DeepSeek-V3 --config config.yaml"
    assert (
        yaml.safe_load(config.partition("\n")[2]).items()
        >= {
            "tensor_parallel_size": 8,
            "moe_expert_parallel_size": 8,
            "moe_tensor_parallel_size": 1,
            "enable_attention_dp": True,
            "kv_cache_config": {"dtype": "fp8"},
        }.items()
    )


@pytest.mark.parametrize(
    ("engine", "layout", "cause"),
    [
        ("vllm", "tp8ep2", "experts"),
        ("trtllm", "tp2dp4", "attention"),
        ("trtllm", "tp8dcp8", "DCP"),
    ],
)
def test_what_an_engine_cannot_launch_is_said(engine, layout, cause):
    (note,) = launch(engine, layout).notes
    assert cause in note


@pytest.mark.parametrize("name", ["a b'; echo $(echo no) `echo no` {tp}\n\"", "--help"])
def test_a_models_name_stays_one_word(tmp_path, name):
    spec = yaml.safe_load((data_dir("specs") / "models" / "llama31_8b.yaml").read_text())
    (path := tmp_path / "named.yaml").write_text(yaml.safe_dump({**spec, "hf_ids": [name]}))
    script = 'vllm() { printf %s "$2"; }\n' + launch("vllm", "tp1", path).command
    shell = subprocess.run(["sh", "-c", script], capture_output=True, text=True, check=True)
    assert shell.stdout == name.replace("--", "./--")


def test_every_note_has_its_text_and_every_gpu_a_price():
    for profile in ENGINE_PROFILES:
        assert all(say(f"launch_note.{rule.note}") for rule in launch_rules(profile) if rule.note)
    assert example_prices().keys() >= set(GPU_PROFILES)


def test_speculation_is_in_each_engines_own_words():
    assert words(launch("sglang", "tp8", drafter="mtp").command).endswith(
        "--speculative-algorithm EAGLE --speculative-num-steps 3 --speculative-eagle-topk 1"
        " --speculative-num-draft-tokens 4"
    )
    config = shlex.split(launch("vllm", "tp8", drafter="eagle3", spec_tokens=5).command)[-1]
    assert json.loads(config) == {
        "method": "eagle3",
        "model": "DRAFTER",
        "num_speculative_tokens": 5,
    }
    command = launch("trtllm", "tp8", drafter="mtp").command
    assert "speculative_config:\n  decoding_type: MTP\n  max_draft_len: 3\n" in command


@pytest.mark.parametrize(("hw", "warned"), [("MI300X", True), ("MI355X", True), ("H200", False)])
def test_tensorrt_llm_does_not_start_on_amd(hw, warned):
    notes = rooflab.plan("llama31_8b", hw, engine="trtllm", layout="tp1").launch.notes
    assert (say("launch_note.nvidia_only") in notes) is warned


def test_braces_in_a_rule_are_no_choice_of_plural():
    command, _ = applied([LaunchRule(args="--tp {tp} --match {q|k}")], {"tp": "1"})
    assert command == "--tp 1 --match '{q|k}'"
