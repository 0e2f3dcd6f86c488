"""Faults planted in good deployments are found first, and good deployments get no finding."""

import random

import pytest

import rooflab
from rooflab.launch.pasted import read_commands

VLLM, SGLANG = "vllm serve", "python -m sglang.launch_server --model-path"
LLAMA_8B = f"{VLLM} meta-llama/Llama-3.1-8B-Instruct --max-model-len 40000"
LLAMA_70B = f"{VLLM} meta-llama/Llama-3.1-70B-Instruct -tp 4 --max-model-len 70000"
DEEPSEEK = f"{SGLANG} deepseek-ai/DeepSeek-V3 --tp 8 --chunked-prefill-size 32768"
QWEN = f"{SGLANG} Qwen/Qwen3-30B-A3B"
GGUF = "llama-server -hf unsloth/Qwen3-30B-A3B-GGUF -c 32768"
CHAT = {"hw": "H100", "isl": 1024, "osl": 1024, "concurrency": 64}
LONG = {"hw": "H100", "isl": 32000, "osl": 1024, "concurrency": 8}
MANY = {"hw": "B200", "isl": 8192, "osl": 4096, "concurrency": 256}
CARD = {"hw": "RTX4090", "isl": 8192, "osl": 512}

PLANTED = {
    "eager": (QWEN, "--disable-cuda-graph", CHAT),
    "graph_cap": (QWEN, "--cuda-graph-max-bs 16", CHAT),
    "memory_fraction": (LLAMA_8B, "--gpu-memory-utilization 0.31", CHAT | {"concurrency": 160}),
    "max_requests": (LLAMA_8B, "--max-num-seqs 8", CHAT),
    "max_total_tokens": (QWEN, "--max-total-tokens 30000", CHAT),
    "chunk": (LLAMA_70B, "--max-num-batched-tokens 128 --max-num-seqs 64", LONG),
    "chunk_stalls": (LLAMA_70B, "--max-num-batched-tokens 65536", LONG),
    "cpu_offload_gib": (LLAMA_8B, "--cpu-offload-gb 4", CHAT),
    "nccl_env": (LLAMA_70B, "NCCL_P2P_DISABLE=1 {}", LONG),
    "drafter": (
        LLAMA_8B,
        """--speculative-config '{"method":"eagle3","model":"d","num_speculative_tokens":15}'""",
        CHAT | {"isl": 128, "osl": 256, "concurrency": 400},
    ),
    "copied_cache": (f"{DEEPSEEK} --attn-dp-size 8 --ep 8", DEEPSEEK, MANY),
    "tp_across_nodes": (
        LLAMA_70B.replace("-tp 4", "-tp 8 -dp 2"),
        LLAMA_70B.replace("-tp 4", "-tp 16"),
        CHAT,
    ),
    "no_cache": (LLAMA_70B, LLAMA_70B.replace("-tp 4", "-tp 1"), CHAT),
    "invalid_layout": (LLAMA_70B, LLAMA_70B.replace("-tp 4", "-tp 6"), CHAT),
    "cache_below_context": (
        LLAMA_8B,
        LLAMA_8B.replace("40000", "131072"),
        CHAT | {"hw": "RTX4090", "concurrency": 8},
    ),
    "placement": (f"{GGUF} -ngl 99", f"{GGUF} -ngl 20", CARD),
    "flash_attention": (f"{GGUF} -ngl 99", f"{GGUF} -ngl 99 -fa off", CARD | {"isl": 24000}),
    "does_not_fit": (
        f"{GGUF} -ngl 99 -ncmoe 36 -ub 2048",
        f"{GGUF} -ngl 99",
        CARD | {"hw": "RTX3060"},
    ),
}


def _with_fault(good, fault):
    if fault.startswith("--"):
        return f"{good} {fault}"
    return fault.replace("{}", good)


@pytest.mark.parametrize("code", PLANTED)
def test_a_planted_fault_is_the_first_finding_and_its_command_mends_it(code):
    good, fault, asked = PLANTED[code]
    assert rooflab.diagnose(text=good, **asked).verdict == "as_good_as_we_can_tell"
    first = rooflab.diagnose(text=_with_fault(good, fault), **asked).findings[0]
    assert first.code == code
    assert first.evidence
    assert first.link.startswith("?v=1&")
    again = rooflab.diagnose(text=first.command, **asked)
    assert again.verdict != "will_not_start"
    assert code not in [each.code for each in again.findings]


def _plans(count):
    rng = random.Random(0)
    models = ("llama31_8b", "llama31_70b", "qwen3_30b", "dsv3", "gptoss_120b", "qwen35", "glm5")
    for _ in range(count):
        yield {
            "model": rng.choice(models),
            "hw": rng.choice(["H100", "H200", "B200", "GB200"]),
            "engine": rng.choice(["vllm", "sglang", "trtllm"]),
            "gpus": rng.choice([16, 32]),
            "isl": rng.choice([256, 1024, 4096, 30000]),
            "osl": rng.choice([128, 1024]),
            "min_speed": rng.choice([0, 15, 30]),
        }


@pytest.mark.parametrize("asked", [*_plans(10)], ids=lambda x: "-".join(map(str, x.values())))
def test_the_planners_winner_gets_no_finding(asked):
    plan = rooflab.plan(**asked)
    load = {"isl": asked["isl"], "osl": asked["osl"], "concurrency": plan.candidates[0].concurrency}
    for known in (load, {}):
        found = rooflab.diagnose(text=plan.launch.command, hw=asked["hw"], **known)
        assert (found.findings, found.verdict) == ([], "as_good_as_we_can_tell")


def test_the_estimate_is_that_of_serve():
    found = rooflab.diagnose(text=LLAMA_70B, **CHAT)
    served = rooflab.serve("llama31_70b", engine="vllm", layout="tp4", min_length_ratio=0.8, **CHAT)
    assert found.expected["tpot_s"] == pytest.approx(served.tpot_s)
    assert found.expected["ttft_s"] == pytest.approx(served.ttft_s)


def test_one_limit_that_hides_another_gives_both_and_one_command_with_both():
    both = f"{LLAMA_8B} --max-num-seqs 30 --gpu-memory-utilization 0.31"
    found = rooflab.diagnose(text=both, **CHAT | {"concurrency": 200})
    assert {each.code for each in found.findings} == {"max_requests", "memory_fraction"}
    gains = [each.gain for each in found.findings]
    assert gains == sorted(gains, reverse=True)
    (mended,) = read_commands(found.command)
    assert (mended.setup["max_requests"], mended.setup["memory_fraction"]) == (200, None)


def test_a_gain_inside_our_error_is_no_finding():
    limited = f"{LLAMA_8B} --max-num-seqs 60"
    found = rooflab.diagnose(text=limited, **CHAT)
    assert found.expected["running"] == 60
    assert found.findings == []


def test_a_full_cache_is_offered_fp8_and_a_roomy_one_is_not():
    asked = {"hw": "L40S", "isl": 8192, "osl": 1024}
    (full,) = rooflab.diagnose(text=LLAMA_8B, **asked, concurrency=64).findings
    assert (full.code, full.changes) == ("cache_full", {"kv": "fp8"})
    assert rooflab.diagnose(text=LLAMA_8B, **asked, concurrency=8).findings == []
