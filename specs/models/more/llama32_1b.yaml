spec: model/1
id: llama32_1b
name: Llama-3.2-1B
hf_ids:
  - meta-llama/Llama-3.2-1B-Instruct
hidden: 2048
vocab: 128256
depth: 16
max_context: 131072
weights: bf16
ships_mtp: false
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gqa, layers: all, heads: 32, kv_heads: 8, head_dim: 64}
  - {kind: mlp, layers: all, width: 8192}
  - {kind: head, layers: last, tied: true}
siblings:
  - {hf_ids: [meta-llama/Llama-3.2-1B]}
  - {hf_ids: [bartowski/Llama-3.2-1B-Instruct-GGUF], quant: Q4_K_M, assumed: [quant]}
sources:
  - title: "config.json, as kept in sgl-project/ome"
    url: https://github.com/sgl-project/ome
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
    covers: [siblings]
