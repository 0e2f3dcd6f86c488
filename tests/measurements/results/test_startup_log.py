"""Logs in the engines' own wording, with invented figures. test_pasted_samples.py has real ones."""

import random
import time

import pytest

import rooflab
from rooflab.errors import RooflabError
from rooflab.measurements.results.startup_log import read_startup_log

OLD_VLLM = """\
INFO api_server.py:1] vLLM API server version 0.6.6
INFO api_server.py:2] args: Namespace(api_key='s3cr3t', model='Qwen/Qwen3-8B', max_model_len=None, \
gpu_memory_utilization=0.9, block_size=32, tensor_parallel_size=2, max_num_seqs=256)
INFO llm_engine.py:3] Initializing an LLM engine (v0.6.6) with config: model='Qwen/Qwen3-8B', \
dtype=torch.float16, max_seq_len=4096, enforce_eager=True, kv_cache_dtype=auto
INFO model_runner.py:4] Loading model weights took 7.6400 GB
INFO worker.py:5] the rest of the memory reserved for KV Cache is 61.00GiB.
INFO executor.py:6] # GPU blocks: 27761, # CPU blocks: 2048
INFO:     Application startup complete.
"""
VLLM = """\
(APIServer pid=1) INFO non-default args: {'model': 'a/b', 'api_key': ['s3cr3t'], \
'data_parallel_size': 4, 'enable_expert_parallel': True, 'kv_cache_dtype': 'fp8', \
'speculative_config': {'method': 'mtp', 'num_speculative_tokens': 2}}
(EngineCore_DP0 pid=2) INFO GPU KV cache size: 9,000 tokens
(EngineCore_DP1 pid=3) INFO GPU KV cache size: 8,000 tokens
"""
SGLANG = """\
[t] server_args=ServerArgs(model_path='a/b', tp_size=2, dp_size=2, enable_dp_attention=True, \
chunked_prefill_size=2048, speculative_algorithm='EAGLE', speculative_num_draft_tokens=4)
[t DP1 TP1] Load weight end. type=A, avail mem=9.00 GB, mem usage=60.00 GB.
[t DP0 TP0] Load weight end. type=A, avail mem=9.00 GB, mem usage=60.00 GB.
[t DP1 TP1] KV Cache is allocated. #tokens: 100, KV size: 5.00 GB
[t DP0 TP0] KV Cache is allocated. #tokens: 100, KV size: 5.00 GB
[t DP1 TP1] Load weight end. type=ANextN, avail mem=2.00 GB, mem usage=2.00 GB.
[t DP1 TP1] KV Cache is allocated. #tokens: 100, KV size: 0.25 GB
"""
TRTLLM = """\
[TensorRT-LLM] TensorRT LLM version: 1.2.0
[TRT-LLM] [I] LLM Args:
model='a/b' tensor_parallel_size=4 enable_attention_dp=True moe_expert_parallel_size=4 \
kv_cache_config=KvCacheConfig(max_tokens=None, free_gpu_memory_fraction=0.8, dtype='fp8') \
cuda_graph_config=CudaGraphConfig(max_batch_size=64) max_batch_size=128
[TensorRT-LLM][INFO] [MemUsageChange] Allocated 1.00 GiB for max tokens in paged KV cache (8192).
[TRT-LLM] [I] Memory used after loading model weights (inside torch) in memory usage profiling: \
15.00 GiB
[TensorRT-LLM][INFO] [MemUsageChange] Allocated 50.00 GiB for max tokens in paged KV cache (409600).
"""
LLAMACPP = """\
llama_model_load_from_file_impl: using device CUDA0 (NVIDIA GeForce RTX 3090) - 23552 MiB free
llama_model_loader: loaded meta data with 9 pairs and 9 tensors from m-Q4_K_M.gguf (version GGUF V3)
load_tensors:        CUDA0 model buffer size =     0.00 MiB
llama_memory_recurrent:      CUDA0 RS buffer size =   512.00 MiB
load_tensors: offloaded 20/33 layers to GPU
load_tensors:   CPU_Mapped model buffer size =  9216.00 MiB
load_tensors:        CUDA0 model buffer size =  4096.00 MiB
llama_context: n_ctx         = 8192
llama_kv_cache:      CUDA0 KV buffer size =  1024.00 MiB
llama_kv_cache:      CUDA0 KV buffer size =   256.00 MiB
llama_memory_recurrent:      CUDA0 RS buffer size =   512.00 MiB
main: server is listening on http://127.0.0.1:8080
"""


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (OLD_VLLM, {"engine_version": "0.6.6", "layout": "tp2", "max_context": 4096, "eager": True,
                    "weights_gib": 7.64, "kv_gib": 61, "kv_tokens": 27761 * 32, "started": True}),
        (VLLM, {"layout": "dp4ep4", "kv": "fp8", "drafter": "mtp", "spec_tokens": 2,
                "kv_tokens": 8000, "started": None}),
        (SGLANG, {"layout": "dp2", "gpus": 2, "weights_gib": 62, "kv_gib": 5.25, "spec_tokens": 3,
                  "max_batched_tokens": 4096}),
        (TRTLLM, {"layout": "dp4ep4", "kv": "fp8", "memory_fraction": 0.8, "max_requests": 128,
                  "graph_cap": 64, "weights_gib": 15, "kv_gib": 50, "kv_tokens": 409600}),
        (LLAMACPP, {"gpu": "NVIDIA GeForce RTX 3090", "quant": "Q4_K_M", "gpu_layers": 20,
                    "weights_gib": 4, "kv_gib": 1.25, "state_gib": 0.5, "max_context": 8192}),
    ],
    ids=["old vllm", "vllm", "sglang", "trtllm", "llamacpp"],
)  # fmt: skip
def test_each_engines_log(text, expected):
    found = read_startup_log(text.replace("\n", "\r\n"))
    assert {name: found[name] for name in expected} == expected
    assert "s3cr3t" not in str(found)


@pytest.mark.parametrize(
    ("line", "failure"),
    [
        ("torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2 GiB", "out_of_memory"),
        ("ValueError: No available memory for the cache blocks.", "no_cache"),
        ("ValueError: To serve at least one request with the model's max", "cache_below_context"),
        ("RuntimeError: NCCL error: unhandled system error", "nccl"),
        ("vllm: error: unrecognized arguments: --apikye s3cr3t", "bad_flag"),
        ("OSError: no access to https://me:s3cr3t@host/m", "other"),
    ],
)
def test_the_cause_of_a_failure_is_not_the_last_error(line, failure):
    last = "RuntimeError: Engine core initialization failed."
    found = read_startup_log(f"{VLLM}WARNING ImportError: NCCL error\n{line}\n{last}")
    assert (found["started"], found["failure"]) == (False, failure)
    assert found["failure_line"][:12] in line
    assert "s3cr3t" not in str(found)


def test_of_several_attempts_the_last_is_read():
    first = OLD_VLLM.replace("size=2", "size=1").replace("INFO:     App", "Traceback (most ")
    assert read_startup_log(first + OLD_VLLM)["layout"] == "tp2"


def test_check_scores_a_log_as_it_does_its_row(tmp_path):
    (tmp_path / "a.log").write_text(OLD_VLLM)
    (tmp_path / "a.csv").write_text(
        "model,gpu,engine,engine_version,tp,kv,memory_fraction,max_context,max_requests,"
        "weights_gib,kv_gib,kv_tokens,started\n"
        "Qwen/Qwen3-8B,H100,vllm,0.6.6,2,bf16,0.9,4096,256,7.64,61,888352,1\n"
    )
    (log,), (row,) = (rooflab.check(tmp_path / x, hw="H100").rows for x in ("a.log", "a.csv"))
    assert log.measured == 61
    assert log.modeled == row.modeled > 0
    with pytest.raises(RooflabError, match="--hw"):
        rooflab.check(tmp_path / "a.log")


def test_damaged_logs_are_read_quickly():
    rng = random.Random(0)
    marks = [*"\"'(){}[]<>=:,. \n90-", "TP9 ", "DP7 ", "Error: ", "key="]
    start = time.process_time()
    for _ in range(300):
        text = rng.choice([OLD_VLLM, VLLM, SGLANG, TRTLLM, LLAMACPP])
        for _ in range(rng.randint(1, 6)):
            i = rng.randrange(len(text) + 1)
            mark = rng.choice(marks) * rng.choice([1, 1, 1, 2000])
            text = text[:i] + mark + text[i + rng.randrange(3) :]
        found = read_startup_log(text)
        assert found is None or found["engine"] in ("vllm", "sglang", "trtllm", "llamacpp")
    assert time.process_time() - start < 20
    with pytest.raises(RooflabError, match="20 MB"):
        read_startup_log(" " * 20_000_001)
