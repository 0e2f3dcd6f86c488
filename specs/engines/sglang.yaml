spec: engine/1
id: sglang
name: SGLang
order: 10
version: 1.0.1
based_on: sglang
tiers:
  - {from_gib: 0, prefill_tokens: 2048, graph_cap: 8}
  - {from_gib: 20, prefill_tokens: 4096, graph_cap: 160, small_graph_cap: 128}
  - {from_gib: 60, prefill_tokens: 8192, graph_cap: 512, small_graph_cap: 256}
  - {from_gib: 160, prefill_tokens: 16384, graph_cap: 512}
graph_steps: {2: 1, 16: 4, 256: 8, 512: 16}
spec_graph_steps: {8: 1, 32: 2, 40: 8, 64: 4, 256: 8, 512: 16}
graphs_follow_limit: true
spec_max_running: 48
dp_splits_budget: true
mixes_prefill: false
output_reserve: 0.7
# Three slots, and two more that overlapped scheduling writes in turn. The pool is 0.9 x the KV pool.
state_slots: 5
state_pool_share: 0.474
held_back_mib:
  base: 512
  token: 1.5
  gpu: 128
  graph: 2
  mla: 1536
  prefill: 464  # 8 for each of the prefill graphs up to 8,192 tokens
  dp_graph: 3
  large_dp_graph: 4.5
  least: 10240
  a2a: 2048
sizing: {fraction_of: before_loading, vision_share: 0.95, window_share: 0.8}
gathers_by_all_reduce: true
dispatches_to_deepgemm: true
dcp_reduces_fp32: true
sliced_latent_tokens: 12
sources:
  - title: "SGLang 1.0.1, srt/arg_groups, srt/mem_cache and srt/layers/dp_attention.py; the DCP guide"
    url: https://github.com/sgl-project/sglang
  - title: "k3-inference-calculator (6b7099c), following SGLang"
    url: https://github.com/ByronHsu/k3-inference-calculator
    covers: [sliced_latent_tokens]
  - title: "LMSYS, Deploying DeepSeek with PD disaggregation and large-scale expert parallelism (2db4e40)"
    url: https://lmsys.org/blog/2025-05-05-large-scale-ep/
    covers: [dispatches_to_deepgemm]
