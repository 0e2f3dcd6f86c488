spec: model/1
id: qwen3_32b
name: Qwen3-32B
order: 120
hf_ids:
  - Qwen/Qwen3-32B
hidden: 5120
vocab: 151936
depth: 64
max_context: 40960
weights: bf16
ships_mtp: false
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gqa, layers: all, heads: 64, kv_heads: 8, head_dim: 128, qk_norm: true}
  - {kind: mlp, layers: all, width: 25600}
  - {kind: head, layers: last}
sources:
  - title: "config.json, as bundled with NVIDIA AIConfigurator 0.12.0"
    url: https://github.com/ai-dynamo/aiconfigurator
