spec: model/1
id: qwen3_235b
name: Qwen3-235B-A22B
order: 150
hf_ids:
  - Qwen/Qwen3-235B-A22B
hidden: 4096
vocab: 151936
depth: 94
max_context: 40960
weights: bf16
ships_mtp: false
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gqa, layers: all, heads: 64, kv_heads: 4, head_dim: 128, qk_norm: true}
  - {kind: moe, layers: all, experts: 128, top_k: 8, width: 1536}
  - {kind: head, layers: last}
sources:
  - title: "config.json, as bundled with NVIDIA AIConfigurator 0.12.0"
    url: https://github.com/ai-dynamo/aiconfigurator
