spec: model/1
id: magistral_small
name: Magistral-Small-24B
hf_ids:
  - mistralai/Magistral-Small-2506
hidden: 5120
vocab: 131072
depth: 40
max_context: 40960
weights: bf16
ships_mtp: false
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gqa, layers: all, heads: 32, kv_heads: 8, head_dim: 128}
  - {kind: mlp, layers: all, width: 32768}
  - {kind: head, layers: last}
assumed: [max_context]
sources:
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
