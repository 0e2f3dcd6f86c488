# The cache is sized after graph capture, so nothing is held back beyond what is in use.
spec: engine/1
id: vllm
name: vLLM
order: 20
version: 0.35.0
calibrated_as: vllm
tiers:
  - {from_gib: 0, prefill_tokens: 2048, graph_cap: 512}
  - {from_gib: 70, prefill_tokens: 8192, graph_cap: 512}
  - {from_gib: 160, prefill_tokens: 16384, graph_cap: 512}
graph_steps: {2: 1, 4: 4, 256: 8, 1024: 16}
ampere_prefill_tokens: 2048
blackwell_graph_cap: 1024
runtime_mib: 3072
a2a_needs_blackwell: true
dcp_by_a2a: false
assumed: [runtime_mib]
sources:
  - title: "vLLM 0.35.0, engine/arg_utils.py and config/; the expert-parallel guide"
    url: https://github.com/vllm-project/vllm
