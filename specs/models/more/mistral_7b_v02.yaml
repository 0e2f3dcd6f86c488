spec: model/1
id: mistral_7b_v02
name: Mistral-7B-v0.2
hf_ids:
  - mistralai/Mistral-7B-Instruct-v0.2
hidden: 4096
vocab: 32000
depth: 32
max_context: 32768
weights: bf16
ships_mtp: false
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gqa, layers: all, heads: 32, kv_heads: 8, head_dim: 128}
  - {kind: mlp, layers: all, width: 14336}
  - {kind: head, layers: last}
sources:
  - title: "config.json, as kept in sgl-project/ome"
    url: https://github.com/sgl-project/ome
