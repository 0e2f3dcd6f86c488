spec: model/1
id: falcon3_10b
name: Falcon3-10B
hf_ids:
  - tiiuae/Falcon3-10B-Instruct
hidden: 3072
vocab: 131072
depth: 40
max_context: 32768
weights: bf16
ships_mtp: false
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gqa, layers: all, heads: 12, kv_heads: 4, head_dim: 256}
  - {kind: mlp, layers: all, width: 23040}
  - {kind: head, layers: last}
sources:
  - title: "LitGPT 0.5.13, config.py"
    url: https://github.com/Lightning-AI/litgpt
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
