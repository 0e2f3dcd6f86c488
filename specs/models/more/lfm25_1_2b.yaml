spec: model/1
id: lfm25_1_2b
name: LFM2.5-1.2B
hf_ids:
  - LiquidAI/LFM2.5-1.2B-Instruct
hidden: 2048
vocab: 65536
depth: 16
max_context: 128000
weights: bf16
ships_mtp: false
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gqa, layers: '2-8/3, 10-14/2', heads: 32, kv_heads: 8, head_dim: 64, qk_norm: true}
  - kind: mamba2
    layers: 0-1, 3-4, 6-7, 9-15/2
    heads: 32
    head_dim: 64
    state_dim: 0
    groups: 1
    conv_width: 3
    conv_bias: false
  - {kind: mlp, layers: all, width: 8192}
  - {kind: head, layers: last, tied: true}
notes: [import.note.short_convolution]
siblings:
  - hf_ids:
      - LiquidAI/LFM2.5-1.2B-Thinking
      - LiquidAI/LFM2.5-1.2B-Base
      - LiquidAI/LFM2-1.2B
      - unsloth/LFM2.5-1.2B-Instruct
  - hf_ids:
      - unsloth/LFM2.5-1.2B-Instruct-GGUF
      - unsloth/LFM2.5-1.2B-Thinking-GGUF
      - unsloth/LFM2-1.2B-GGUF
    quant: Q4_K_M
    assumed: [quant]
  - hf_ids:
      - mlx-community/LFM2.5-1.2B-Instruct-4bit
      - lmstudio-community/LFM2.5-1.2B-Instruct-MLX-4bit
    quant: mlx-4bit
    assumed: [quant]
  - {hf_ids: [lmstudio-community/LFM2.5-1.2B-Instruct-MLX-6bit], quant: mlx-6bit, assumed: [quant]}
  - hf_ids:
      - lmstudio-community/LFM2.5-1.2B-Instruct-MLX-8bit
      - lmstudio-community/LFM2.5-1.2B-Thinking-MLX-8bit
      - lmstudio-community/LFM2-1.2B-MLX-8bit
    quant: mlx-8bit
    assumed: [quant]
sources:
  - title: "config.json, as kept in BrendanJamesLynskey/llm-architectures-explained"
    url: https://github.com/BrendanJamesLynskey/llm-architectures-explained
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
    covers: [siblings]
