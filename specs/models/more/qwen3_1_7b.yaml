spec: model/1
id: qwen3_1_7b
name: Qwen3-1.7B
hf_ids:
  - Qwen/Qwen3-1.7B
hidden: 2048
vocab: 151936
depth: 28
max_context: 40960
weights: bf16
ships_mtp: false
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gqa, layers: all, heads: 16, kv_heads: 8, head_dim: 128, qk_norm: true}
  - {kind: mlp, layers: all, width: 6144}
  - {kind: head, layers: last, tied: true}
siblings:
  - {hf_ids: [Qwen/Qwen3-1.7B-Base, unsloth/Qwen3-1.7B-Base], max_context: 32768}
  - {hf_ids: [unsloth/Qwen3-1.7B-GGUF], quant: Q4_K_M, assumed: [quant]}
  - hf_ids: [mlx-community/Qwen3-1.7B-4bit, lmstudio-community/Qwen3-1.7B-MLX-4bit]
    quant: mlx-4bit
    assumed: [quant]
  - {hf_ids: [lmstudio-community/Qwen3-1.7B-MLX-8bit], quant: mlx-8bit, assumed: [quant]}
  - {hf_ids: [Qwen/Qwen3-1.7B-FP8], weights: fp8_block, assumed: [weights]}
sources:
  - title: "config.json, as kept in ai-dynamo/aiconfigurator"
    url: https://github.com/ai-dynamo/aiconfigurator
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
    covers: [siblings]
