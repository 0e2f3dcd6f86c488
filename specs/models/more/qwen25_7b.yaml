spec: model/1
id: qwen25_7b
name: Qwen2.5-7B
hf_ids:
  - Qwen/Qwen2.5-7B
hidden: 3584
vocab: 152064
depth: 28
max_context: 131072
weights: bf16
ships_mtp: false
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gqa, layers: all, heads: 28, kv_heads: 4, head_dim: 128, qkv_bias: true}
  - {kind: mlp, layers: all, width: 18944}
  - {kind: head, layers: last}
sources:
  - title: "config.json, as kept in SGLang OME's test data"
    url: https://github.com/sgl-project/ome
