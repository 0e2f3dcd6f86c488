spec: engine/1
id: vllm
name: vLLM
order: 20
version: 0.35.0
based_on: vllm
tiers:
  - {from_gib: 0, prefill_tokens: 2048, graph_cap: 512, max_requests: 256}
  - {from_gib: 70, prefill_tokens: 8192, graph_cap: 512, max_requests: 1024}
  - {from_gib: 160, prefill_tokens: 16384, graph_cap: 512, max_requests: 1024}
graph_steps: {2: 1, 4: 4, 256: 8, 1024: 16}
all_to_all: never
overrides:
  ampere: {prefill_tokens: 2048, max_requests: 256}
  blackwell: {graph_cap: 8192, all_to_all: in_one_domain}
graphs_count_tokens: true
piecewise_tokens: 512
router_tokenises: true
sizing:
  fraction_of: total
  default_fraction: 0.92
  measures_headroom: true
  graphs_in_fraction: true
  profiles_sampler: true
  all_reduce_workspace: true
# The dates, and the releases that raised the default and replaced the sampler, are assumed.
earlier:
  - {before: "0.35", released: 2026-12-01, sizing: {measures_headroom: false}}
  - {before: "0.21", released: 2026-05-01, sizing: {graphs_in_fraction: false, default_fraction: 0.9}}
  - {before: "0.17", released: 2026-03-01, sizing: {sampler_sorts: true}}
dcp_by_a2a: false
assumed: [earlier]
sources:
  - title: "vLLM 0.35.0, engine/arg_utils.py, config/ and v1/worker/; the expert-parallel guide"
    url: https://github.com/vllm-project/vllm
  - title: "vLLM's design notes on CUDA graphs"
    url: https://docs.vllm.ai/en/latest/design/cuda_graphs/
    covers: [piecewise_tokens]
  - title: "llm-d's router, pull request 577: the precise prefix scorer tokenises the prompt"
    url: https://github.com/llm-d/llm-d-router/pull/577
    covers: [router_tokenises]
  - title: "vLLM pull request 33538, which replaced the sampler's sort in February 2026 or later"
    url: https://github.com/vllm-project/vllm/pull/33538
    covers: [earlier]
