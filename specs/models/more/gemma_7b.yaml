spec: model/1
id: gemma_7b
name: Gemma-7B
hf_ids:
  - google/gemma-7b
hidden: 3072
vocab: 256000
depth: 28
max_context: 8192
weights: bf16
ships_mtp: false
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gqa, layers: all, heads: 16, kv_heads: 16, head_dim: 256}
  - {kind: mlp, layers: all, width: 24576}
  - {kind: head, layers: last, tied: true}
siblings:
  - {hf_ids: [google/gemma-1.1-7b-it]}
sources:
  - title: "config.json, as kept in sgl-project/ome"
    url: https://github.com/sgl-project/ome
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
    covers: [siblings]
