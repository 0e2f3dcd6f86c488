spec: model/1
id: qwen3_4b
name: Qwen3-4B
hf_ids:
  - Qwen/Qwen3-4B
hidden: 2560
vocab: 151936
depth: 36
max_context: 40960
weights: bf16
ships_mtp: false
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gqa, layers: all, heads: 32, kv_heads: 8, head_dim: 128, qk_norm: true}
  - {kind: mlp, layers: all, width: 9728}
  - {kind: head, layers: last, tied: true}
siblings:
  - hf_ids:
      - Qwen/Qwen3-4B-Instruct-2507
      - Qwen/Qwen3-4B-Thinking-2507
      - unsloth/Qwen3-4B-Instruct-2507
    max_context: 262144
  - {hf_ids: [Qwen/Qwen3-4B-Base, unsloth/Qwen3-4B-Base], max_context: 32768}
  - {hf_ids: [unsloth/Qwen3-4B-GGUF], quant: Q4_K_M, assumed: [quant]}
  - hf_ids: [mlx-community/Qwen3-4B-4bit, lmstudio-community/Qwen3-4B-MLX-4bit]
    quant: mlx-4bit
    assumed: [quant]
  - {hf_ids: [lmstudio-community/Qwen3-4B-MLX-8bit], quant: mlx-8bit, assumed: [quant]}
  - {hf_ids: [Qwen/Qwen3-4B-AWQ], weights: int4_group128}
  - {hf_ids: [Qwen/Qwen3-4B-FP8], weights: fp8_block, assumed: [weights]}
  - {hf_ids: [RedHatAI/Qwen3-4B-quantized.w4a16], weights: int4_group128, assumed: [weights]}
  - hf_ids:
      - mlx-community/Qwen3-4B-Instruct-2507-4bit
      - lmstudio-community/Qwen3-4B-Instruct-2507-MLX-4bit
      - lmstudio-community/Qwen3-4B-Thinking-2507-MLX-4bit
    max_context: 262144
    quant: mlx-4bit
    assumed: [quant]
  - hf_ids: [lmstudio-community/Qwen3-4B-Instruct-2507-MLX-5bit]
    max_context: 262144
    quant: mlx-5bit
    assumed: [quant]
  - hf_ids:
      - lmstudio-community/Qwen3-4B-Instruct-2507-MLX-6bit
      - lmstudio-community/Qwen3-4B-Thinking-2507-MLX-6bit
    max_context: 262144
    quant: mlx-6bit
    assumed: [quant]
  - hf_ids:
      - lmstudio-community/Qwen3-4B-Instruct-2507-MLX-8bit
      - lmstudio-community/Qwen3-4B-Thinking-2507-MLX-8bit
    max_context: 262144
    quant: mlx-8bit
    assumed: [quant]
  - hf_ids: [Qwen/Qwen3-4B-Instruct-2507-FP8, Qwen/Qwen3-4B-Thinking-2507-FP8]
    max_context: 262144
    weights: fp8_block
    assumed: [weights]
sources:
  - title: "config.json, as kept in sgl-project/ome"
    url: https://github.com/sgl-project/ome
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
    covers: [siblings]
