spec: model/1
id: qwen3_30b
name: Qwen3-30B-A3B
order: 140
hf_ids:
  - Qwen/Qwen3-30B-A3B
hidden: 2048
vocab: 151936
depth: 48
max_context: 40960
weights: bf16
ships_mtp: false
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gqa, layers: all, heads: 32, kv_heads: 4, head_dim: 128, qk_norm: true}
  - {kind: moe, layers: all, experts: 128, top_k: 8, width: 768}
  - {kind: head, layers: last}
sources:
  - title: "config.json, as bundled with NVIDIA AIConfigurator 0.12.0"
    url: https://github.com/ai-dynamo/aiconfigurator
