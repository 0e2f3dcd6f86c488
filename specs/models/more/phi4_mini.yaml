spec: model/1
id: phi4_mini
name: Phi-4-mini
hf_ids:
  - microsoft/Phi-4-mini-instruct
hidden: 3072
vocab: 200064
depth: 32
max_context: 131072
weights: bf16
ships_mtp: false
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gqa, layers: all, heads: 24, kv_heads: 8, head_dim: 128}
  - {kind: mlp, layers: all, width: 8192}
  - {kind: head, layers: last, tied: true}
siblings:
  - {hf_ids: [microsoft/Phi-4-mini-reasoning]}
  - hf_ids: [unsloth/Phi-4-mini-instruct-GGUF, unsloth/Phi-4-mini-reasoning-GGUF]
    quant: Q4_K_M
    assumed: [quant]
  - {hf_ids: [lmstudio-community/Phi-4-mini-reasoning-MLX-4bit], quant: mlx-4bit, assumed: [quant]}
sources:
  - title: "LitGPT 0.5.13, config.py"
    url: https://github.com/Lightning-AI/litgpt
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
