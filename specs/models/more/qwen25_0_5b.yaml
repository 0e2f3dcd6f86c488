spec: model/1
id: qwen25_0_5b
name: Qwen2.5-0.5B
hf_ids:
  - Qwen/Qwen2.5-0.5B
hidden: 896
vocab: 151936
depth: 24
max_context: 32768
weights: bf16
ships_mtp: false
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gqa, layers: all, heads: 14, kv_heads: 2, head_dim: 64, qkv_bias: true}
  - {kind: mlp, layers: all, width: 4864}
  - {kind: head, layers: last, tied: true}
siblings:
  - hf_ids:
      - Qwen/Qwen2.5-0.5B-Instruct
      - Qwen/Qwen2.5-Coder-0.5B
      - Qwen/Qwen2.5-Coder-0.5B-Instruct
      - Qwen/Qwen2-0.5B-Instruct
      - unsloth/Qwen2.5-0.5B
      - unsloth/Qwen2.5-0.5B-Instruct
  - hf_ids:
      - bartowski/Qwen2.5-0.5B-Instruct-GGUF
      - bartowski/Qwen2.5-Coder-0.5B-GGUF
      - unsloth/Qwen2.5-Coder-0.5B-Instruct-GGUF
      - bartowski/Qwen2.5-Coder-0.5B-Instruct-GGUF
      - bartowski/Qwen2-0.5B-Instruct-GGUF
    quant: Q4_K_M
    assumed: [quant]
  - hf_ids:
      - mlx-community/Qwen2.5-0.5B-Instruct-4bit
      - lmstudio-community/Qwen2.5-0.5B-Instruct-MLX-4bit
    quant: mlx-4bit
    assumed: [quant]
  - {hf_ids: [Qwen/Qwen2.5-0.5B-Instruct-AWQ], weights: int4_group128, assumed: [weights]}
sources:
  - title: "config.json, as kept in sgl-project/ome"
    url: https://github.com/sgl-project/ome
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
    covers: [siblings]
