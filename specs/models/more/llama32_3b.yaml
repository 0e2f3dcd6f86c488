spec: model/1
id: llama32_3b
name: Llama-3.2-3B
hf_ids:
  - meta-llama/Llama-3.2-3B-Instruct
hidden: 3072
vocab: 128256
depth: 28
max_context: 131072
weights: bf16
ships_mtp: false
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gqa, layers: all, heads: 24, kv_heads: 8, head_dim: 128}
  - {kind: mlp, layers: all, width: 8192}
  - {kind: head, layers: last, tied: true}
siblings:
  - {hf_ids: [meta-llama/Llama-3.2-3B, NousResearch/Hermes-3-Llama-3.2-3B]}
  - {hf_ids: [RedHatAI/Llama-3.2-3B-Instruct-FP8], weights: fp8_tensor, assumed: [weights]}
  - {hf_ids: [bartowski/Hermes-3-Llama-3.2-3B-GGUF], quant: Q4_K_M, assumed: [quant]}
sources:
  - title: "config.json, as kept in sgl-project/ome"
    url: https://github.com/sgl-project/ome
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
    covers: [siblings]
