spec: model/1
id: tinyllama
name: TinyLlama-1.1B
hf_ids:
  - TinyLlama/TinyLlama-1.1B-Chat-v1.0
hidden: 2048
vocab: 32000
depth: 22
max_context: 2048
weights: bf16
ships_mtp: false
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gqa, layers: all, heads: 32, kv_heads: 4, head_dim: 64}
  - {kind: mlp, layers: all, width: 5632}
  - {kind: head, layers: last}
sources:
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
