spec: model/1
id: qwen3_vl_4b
name: Qwen3-VL-4B
hf_ids:
  - Qwen/Qwen3-VL-4B-Instruct
hidden: 2560
vocab: 151936
depth: 36
max_context: 262144
weights: bf16
ships_mtp: false
vision: {params: 414973952, layers: 24, hidden: 1024}
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gqa, layers: all, heads: 32, kv_heads: 8, head_dim: 128, qk_norm: true}
  - {kind: mlp, layers: all, width: 9728}
  - {kind: head, layers: last, tied: true}
siblings:
  - {hf_ids: [Qwen/Qwen3-VL-4B-Thinking, unsloth/Qwen3-VL-4B-Instruct]}
  - {hf_ids: [lmstudio-community/Qwen3-VL-4B-Instruct-MLX-4bit], quant: mlx-4bit, assumed: [quant]}
  - {hf_ids: [lmstudio-community/Qwen3-VL-4B-Instruct-MLX-5bit], quant: mlx-5bit, assumed: [quant]}
  - {hf_ids: [lmstudio-community/Qwen3-VL-4B-Instruct-MLX-6bit], quant: mlx-6bit, assumed: [quant]}
  - {hf_ids: [lmstudio-community/Qwen3-VL-4B-Instruct-MLX-8bit], quant: mlx-8bit, assumed: [quant]}
  - {hf_ids: [Qwen/Qwen3-VL-4B-Instruct-FP8], weights: fp8_block, assumed: [weights]}
sources:
  - title: "config.json, as bundled with NVIDIA AIConfigurator"
    url: https://github.com/ai-dynamo/aiconfigurator
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
    covers: [siblings]
