spec: model/1
id: qwen25_14b
name: Qwen2.5-14B
hf_ids:
  - Qwen/Qwen2.5-14B
hidden: 5120
vocab: 152064
depth: 48
max_context: 131072
weights: bf16
ships_mtp: false
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gqa, layers: all, heads: 40, kv_heads: 8, head_dim: 128, qkv_bias: true}
  - {kind: mlp, layers: all, width: 13824}
  - {kind: head, layers: last}
siblings:
  - hf_ids:
      - Qwen/Qwen2.5-14B-Instruct
      - Qwen/Qwen2.5-Coder-14B
      - Qwen/Qwen2.5-Coder-14B-Instruct
      - unsloth/Qwen2.5-14B-Instruct
    max_context: 32768
  - {hf_ids: [deepseek-ai/DeepSeek-R1-Distill-Qwen-14B]}
  - hf_ids:
      - bartowski/Qwen2.5-14B-Instruct-GGUF
      - unsloth/Qwen2.5-Coder-14B-Instruct-GGUF
      - bartowski/Qwen2.5-Coder-14B-Instruct-GGUF
    max_context: 32768
    quant: Q4_K_M
    assumed: [quant]
  - hf_ids:
      - mlx-community/Qwen2.5-14B-Instruct-4bit
      - lmstudio-community/Qwen2.5-Coder-14B-Instruct-MLX-4bit
    max_context: 32768
    quant: mlx-4bit
    assumed: [quant]
  - hf_ids:
      - Qwen/Qwen2.5-14B-Instruct-AWQ
      - Qwen/Qwen2.5-14B-Instruct-GPTQ-Int4
      - Qwen/Qwen2.5-Coder-14B-Instruct-AWQ
    max_context: 32768
    weights: int4_group128
    assumed: [weights]
  - hf_ids: [lmstudio-community/Qwen2.5-Coder-14B-Instruct-MLX-8bit]
    max_context: 32768
    quant: mlx-8bit
    assumed: [quant]
sources:
  - title: "config.json, as kept in sgl-project/ome"
    url: https://github.com/sgl-project/ome
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
    covers: [siblings]
