spec: model/1
id: llama4_scout
name: Llama-4-Scout-17B-16E
hf_ids:
  - meta-llama/Llama-4-Scout-17B-16E-Instruct
hidden: 5120
vocab: 202048
depth: 48
max_context: 10485760
weights: bf16
ships_mtp: false
vision: {params: 871301632, layers: 34, hidden: 1408}
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gqa, layers: all except 3-47/4, heads: 40, kv_heads: 8, head_dim: 128, window: 8192}
  - {kind: gqa, layers: 3-47/4, heads: 40, kv_heads: 8, head_dim: 128}
  - {kind: moe, layers: all, experts: 16, top_k: 1, width: 8192, shared_width: 8192}
  - {kind: head, layers: last}
notes: [import.note.chunked]
sources:
  - title: "config.json, as bundled with NVIDIA AIConfigurator"
    url: https://github.com/ai-dynamo/aiconfigurator
