spec: model/1
id: gemma2_27b
name: Gemma-2-27B
hf_ids:
  - google/gemma-2-27b-it
hidden: 4608
vocab: 256000
depth: 46
max_context: 8192
weights: bf16
ships_mtp: false
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gqa, layers: 0-44/2, heads: 32, kv_heads: 16, head_dim: 128, window: 4096}
  - {kind: gqa, layers: 1-45/2, heads: 32, kv_heads: 16, head_dim: 128}
  - {kind: mlp, layers: all, width: 36864}
  - {kind: post_norm, layers: all}
  - {kind: head, layers: last, tied: true}
siblings:
  - {hf_ids: [google/gemma-2-27b, unsloth/gemma-2-27b-it]}
  - {hf_ids: [bartowski/gemma-2-27b-it-GGUF], quant: Q4_K_M, assumed: [quant]}
sources:
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
  - title: "LitGPT 0.5.13, config.py"
    url: https://github.com/Lightning-AI/litgpt
