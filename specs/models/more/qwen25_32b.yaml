spec: model/1
id: qwen25_32b
name: Qwen2.5-32B
hf_ids:
  - Qwen/Qwen2.5-32B
hidden: 5120
vocab: 152064
depth: 64
max_context: 131072
weights: bf16
ships_mtp: false
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gqa, layers: all, heads: 40, kv_heads: 8, head_dim: 128, qkv_bias: true}
  - {kind: mlp, layers: all, width: 27648}
  - {kind: head, layers: last}
siblings:
  - hf_ids:
      - Qwen/Qwen2.5-32B-Instruct
      - Qwen/Qwen2.5-Coder-32B
      - Qwen/Qwen2.5-Coder-32B-Instruct
      - unsloth/Qwen2.5-32B-Instruct
    max_context: 32768
  - {hf_ids: [Qwen/QwQ-32B], max_context: 40960}
  - {hf_ids: [deepseek-ai/DeepSeek-R1-Distill-Qwen-32B]}
  - hf_ids:
      - bartowski/Qwen2.5-32B-Instruct-GGUF
      - unsloth/Qwen2.5-Coder-32B-Instruct-GGUF
      - bartowski/Qwen2.5-Coder-32B-Instruct-GGUF
    max_context: 32768
    quant: Q4_K_M
    assumed: [quant]
  - hf_ids:
      - Qwen/Qwen2.5-32B-Instruct-AWQ
      - Qwen/Qwen2.5-32B-Instruct-GPTQ-Int4
      - Qwen/Qwen2.5-Coder-32B-Instruct-AWQ
    max_context: 32768
    weights: int4_group128
    assumed: [weights]
  - hf_ids: [lmstudio-community/Qwen2.5-Coder-32B-Instruct-MLX-4bit]
    max_context: 32768
    quant: mlx-4bit
    assumed: [quant]
  - hf_ids: [lmstudio-community/Qwen2.5-Coder-32B-Instruct-MLX-8bit]
    max_context: 32768
    quant: mlx-8bit
    assumed: [quant]
  - {hf_ids: [Qwen/QwQ-32B-AWQ], max_context: 40960, weights: int4_group128, assumed: [weights]}
  - hf_ids: [unsloth/DeepSeek-R1-Distill-Qwen-32B-GGUF, bartowski/DeepSeek-R1-Distill-Qwen-32B-GGUF]
    quant: Q4_K_M
    assumed: [quant]
sources:
  - title: "config.json, as kept in sgl-project/ome"
    url: https://github.com/sgl-project/ome
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
    covers: [siblings]
