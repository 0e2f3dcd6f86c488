spec: model/1
id: phi4
name: Phi-4
hf_ids:
  - microsoft/phi-4
hidden: 5120
vocab: 100352
depth: 40
max_context: 16384
weights: bf16
ships_mtp: false
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gqa, layers: all, heads: 40, kv_heads: 10, head_dim: 128}
  - {kind: mlp, layers: all, width: 17920}
  - {kind: head, layers: last}
siblings:
  - {hf_ids: [microsoft/Phi-4-reasoning, microsoft/Phi-4-reasoning-plus], max_context: 32768}
  - {hf_ids: [unsloth/phi-4-GGUF, bartowski/phi-4-GGUF], quant: Q4_K_M, assumed: [quant]}
  - {hf_ids: [unsloth/Phi-4-reasoning-GGUF], max_context: 32768, quant: Q4_K_M, assumed: [quant]}
  - hf_ids: [lmstudio-community/Phi-4-reasoning-plus-MLX-4bit]
    max_context: 32768
    quant: mlx-4bit
    assumed: [quant]
sources:
  - title: "config.json, as kept in llm-architectures-explained"
    url: https://github.com/BrendanJamesLynskey/llm-architectures-explained
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
    covers: [siblings]
  - title: "LitGPT 0.5.13, config.py"
    url: https://github.com/Lightning-AI/litgpt
    covers: [siblings]
