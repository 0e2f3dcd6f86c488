spec: model/1
id: qwen3_4b
name: Qwen3-4B
hf_ids:
  - Qwen/Qwen3-4B
hidden: 2560
vocab: 151936
depth: 36
max_context: 40960
weights: bf16
ships_mtp: false
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gqa, layers: all, heads: 32, kv_heads: 8, head_dim: 128, qk_norm: true}
  - {kind: mlp, layers: all, width: 9728}
  - {kind: head, layers: last, tied: true}
sources:
  - title: "config.json, as kept in sgl-project/ome"
    url: https://github.com/sgl-project/ome
