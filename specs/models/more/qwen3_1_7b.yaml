spec: model/1
id: qwen3_1_7b
name: Qwen3-1.7B
hf_ids:
  - Qwen/Qwen3-1.7B
hidden: 2048
vocab: 151936
depth: 28
max_context: 40960
weights: bf16
ships_mtp: false
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gqa, layers: all, heads: 16, kv_heads: 8, head_dim: 128, qk_norm: true}
  - {kind: mlp, layers: all, width: 6144}
  - {kind: head, layers: last, tied: true}
sources:
  - title: "config.json, as kept in ai-dynamo/aiconfigurator"
    url: https://github.com/ai-dynamo/aiconfigurator
