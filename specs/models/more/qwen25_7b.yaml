spec: model/1
id: qwen25_7b
name: Qwen2.5-7B
hf_ids:
  - Qwen/Qwen2.5-7B
hidden: 3584
vocab: 152064
depth: 28
max_context: 131072
weights: bf16
ships_mtp: false
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gqa, layers: all, heads: 28, kv_heads: 4, head_dim: 128, qkv_bias: true}
  - {kind: mlp, layers: all, width: 18944}
  - {kind: head, layers: last}
siblings:
  - hf_ids:
      - Qwen/Qwen2.5-7B-Instruct
      - Qwen/Qwen2.5-Coder-7B
      - Qwen/Qwen2.5-Coder-7B-Instruct
      - Qwen/Qwen2-7B-Instruct
      - unsloth/Qwen2.5-7B-Instruct
    max_context: 32768
  - {hf_ids: [Qwen/Qwen2-7B, deepseek-ai/DeepSeek-R1-Distill-Qwen-7B, unsloth/Qwen2.5-7B]}
  - {hf_ids: [Qwen/Qwen2.5-Math-7B, Qwen/Qwen2.5-Math-7B-Instruct], max_context: 4096}
  - hf_ids:
      - bartowski/Qwen2.5-7B-Instruct-GGUF
      - unsloth/Qwen2.5-Coder-7B-Instruct-GGUF
      - bartowski/Qwen2.5-Coder-7B-Instruct-GGUF
    max_context: 32768
    quant: Q4_K_M
    assumed: [quant]
  - hf_ids:
      - mlx-community/Qwen2.5-7B-Instruct-4bit
      - lmstudio-community/Qwen2.5-Coder-7B-Instruct-MLX-4bit
    max_context: 32768
    quant: mlx-4bit
    assumed: [quant]
  - hf_ids:
      - Qwen/Qwen2.5-7B-Instruct-AWQ
      - Qwen/Qwen2.5-7B-Instruct-GPTQ-Int4
      - Qwen/Qwen2.5-Coder-7B-Instruct-AWQ
      - Qwen/Qwen2.5-Coder-7B-Instruct-GPTQ-Int4
    max_context: 32768
    weights: int4_group128
    assumed: [weights]
  - hf_ids: [unsloth/DeepSeek-R1-Distill-Qwen-7B-GGUF, bartowski/DeepSeek-R1-Distill-Qwen-7B-GGUF]
    quant: Q4_K_M
    assumed: [quant]
sources:
  - title: "config.json, as kept in SGLang OME's test data"
    url: https://github.com/sgl-project/ome
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
    covers: [siblings]
