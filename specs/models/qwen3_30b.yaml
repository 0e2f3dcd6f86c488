spec: model/1
id: qwen3_30b
name: Qwen3-30B-A3B
order: 140
hf_ids:
  - Qwen/Qwen3-30B-A3B
hidden: 2048
vocab: 151936
depth: 48
max_context: 40960
weights: bf16
ships_mtp: false
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gqa, layers: all, heads: 32, kv_heads: 4, head_dim: 128, qk_norm: true}
  - {kind: moe, layers: all, experts: 128, top_k: 8, width: 768}
  - {kind: head, layers: last}
siblings:
  - hf_ids:
      - Qwen/Qwen3-30B-A3B-Instruct-2507
      - Qwen/Qwen3-30B-A3B-Thinking-2507
      - Qwen/Qwen3-Coder-30B-A3B-Instruct
    max_context: 262144
  - {hf_ids: [Qwen/Qwen3-30B-A3B-Base], max_context: 32768}
  - {hf_ids: [unsloth/Qwen3-30B-A3B-GGUF], quant: Q4_K_M, assumed: [quant]}
  - hf_ids: [mlx-community/Qwen3-30B-A3B-4bit, lmstudio-community/Qwen3-30B-A3B-MLX-4bit]
    quant: mlx-4bit
    assumed: [quant]
  - {hf_ids: [lmstudio-community/Qwen3-30B-A3B-MLX-8bit], quant: mlx-8bit, assumed: [quant]}
  - {hf_ids: [Qwen/Qwen3-30B-A3B-GPTQ-Int4], weights: int4_group128, assumed: [weights]}
  - {hf_ids: [Qwen/Qwen3-30B-A3B-FP8], weights: fp8_block}
  - hf_ids: [unsloth/Qwen3-30B-A3B-Instruct-2507-GGUF]
    max_context: 262144
    quant: Q4_K_M
    assumed: [quant]
  - hf_ids:
      - lmstudio-community/Qwen3-30B-A3B-Instruct-2507-MLX-4bit
      - lmstudio-community/Qwen3-Coder-30B-A3B-Instruct-MLX-4bit
    max_context: 262144
    quant: mlx-4bit
    assumed: [quant]
  - hf_ids:
      - lmstudio-community/Qwen3-30B-A3B-Instruct-2507-MLX-6bit
      - lmstudio-community/Qwen3-Coder-30B-A3B-Instruct-MLX-6bit
    max_context: 262144
    quant: mlx-6bit
    assumed: [quant]
  - hf_ids:
      - lmstudio-community/Qwen3-30B-A3B-Instruct-2507-MLX-8bit
      - lmstudio-community/Qwen3-Coder-30B-A3B-Instruct-MLX-8bit
    max_context: 262144
    quant: mlx-8bit
    assumed: [quant]
  - hf_ids:
      - Qwen/Qwen3-30B-A3B-Instruct-2507-FP8
      - Qwen/Qwen3-30B-A3B-Thinking-2507-FP8
      - Qwen/Qwen3-Coder-30B-A3B-Instruct-FP8
    max_context: 262144
    weights: fp8_block
    assumed: [weights]
  - hf_ids: [lmstudio-community/Qwen3-Coder-30B-A3B-Instruct-MLX-5bit]
    max_context: 262144
    quant: mlx-5bit
    assumed: [quant]
sources:
  - title: "config.json, as bundled with NVIDIA AIConfigurator 0.12.0"
    url: https://github.com/ai-dynamo/aiconfigurator
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
    covers: [siblings]
