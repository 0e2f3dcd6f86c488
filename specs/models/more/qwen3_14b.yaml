spec: model/1
id: qwen3_14b
name: Qwen3-14B
hf_ids:
  - Qwen/Qwen3-14B
hidden: 5120
vocab: 151936
depth: 40
max_context: 40960
weights: bf16
ships_mtp: false
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gqa, layers: all, heads: 40, kv_heads: 8, head_dim: 128, qk_norm: true}
  - {kind: mlp, layers: all, width: 17408}
  - {kind: head, layers: last}
sources:
  - title: "config.json, as bundled with inference-sim"
    url: https://github.com/inference-sim/inference-sim
