# As recipes run it: chunked prefill and graph padding on, and graphs captured up to the batch.
# Out of the box neither is on, and graphs stop at 128.
spec: engine/1
id: trtllm
name: TensorRT-LLM
order: 30
version: "1.3"
based_on: trtllm
tiers:
  - {from_gib: 0, prefill_tokens: 8192, graph_cap: 1024}
graph_steps: {2: 1, 4: 4, 128: 8, 1024: 64}
graphs_follow_limit: true
sizing: {fraction_of: after_loading, all_reduce_workspace: true}
free_to_cache: 0.9
reserves_output: true
# It is usually given NVIDIA's own exports, which ask for an FP8 cache.
fp8_cache_with_fp8_weights: true
# It calls cuBLAS and cuDNN, as training libraries do.
library_kernels: true
assumed: [sizing, version, fp8_cache_with_fp8_weights, library_kernels]
sources:
  - title: "TensorRT-LLM, docs/source/features and llmapi/llm_args.py"
    url: https://github.com/NVIDIA/TensorRT-LLM
