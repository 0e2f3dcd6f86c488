spec: model/1
id: qwen25_14b
name: Qwen2.5-14B
hf_ids:
  - Qwen/Qwen2.5-14B
hidden: 5120
vocab: 152064
depth: 48
max_context: 131072
weights: bf16
ships_mtp: false
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gqa, layers: all, heads: 40, kv_heads: 8, head_dim: 128, qkv_bias: true}
  - {kind: mlp, layers: all, width: 13824}
  - {kind: head, layers: last}
sources:
  - title: "config.json, as kept in sgl-project/ome"
    url: https://github.com/sgl-project/ome
