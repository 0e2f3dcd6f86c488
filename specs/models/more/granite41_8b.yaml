spec: model/1
id: granite41_8b
name: Granite-4.1-8B
hf_ids:
  - ibm-granite/granite-4.1-8b
hidden: 4096
vocab: 100352
depth: 40
max_context: 131072
weights: bf16
ships_mtp: false
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gqa, layers: all, heads: 32, kv_heads: 8, head_dim: 128}
  - {kind: mlp, layers: all, width: 12800}
  - {kind: head, layers: last}
assumed: [blocks]
sources:
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
