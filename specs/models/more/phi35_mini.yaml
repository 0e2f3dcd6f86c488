spec: model/1
id: phi35_mini
name: Phi-3.5-mini
hf_ids:
  - microsoft/Phi-3.5-mini-instruct
hidden: 3072
vocab: 32064
depth: 32
max_context: 131072
weights: bf16
ships_mtp: false
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gqa, layers: all, heads: 32, kv_heads: 32, head_dim: 96}
  - {kind: mlp, layers: all, width: 8192}
  - {kind: head, layers: last}
siblings:
  - {hf_ids: [microsoft/Phi-3-mini-128k-instruct]}
  - {hf_ids: [bartowski/Phi-3.5-mini-instruct-GGUF], quant: Q4_K_M, assumed: [quant]}
sources:
  - title: "config.json, as kept in sgl-project/ome"
    url: https://github.com/sgl-project/ome
  - title: "KAITO's model catalog"
    url: https://github.com/kaito-project/kaito
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
    covers: [siblings]
