spec: model/1
id: qwen3_coder_480b
name: Qwen3-Coder-480B-A35B
hf_ids:
  - Qwen/Qwen3-Coder-480B-A35B-Instruct
hidden: 6144
vocab: 151936
depth: 62
max_context: 262144
weights: bf16
ships_mtp: false
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gqa, layers: all, heads: 96, kv_heads: 8, head_dim: 128, qk_norm: true}
  - {kind: moe, layers: all, experts: 160, top_k: 8, width: 2560}
  - {kind: head, layers: last}
siblings:
  - {hf_ids: [unsloth/Qwen3-Coder-480B-A35B-Instruct-GGUF], quant: Q4_K_M, assumed: [quant]}
  - hf_ids: [lmstudio-community/Qwen3-Coder-480B-A35B-Instruct-MLX-4bit]
    quant: mlx-4bit
    assumed: [quant]
  - {hf_ids: [Qwen/Qwen3-Coder-480B-A35B-Instruct-FP8], weights: fp8_block, assumed: [weights]}
sources:
  - title: "config.json, as bundled with NVIDIA AIConfigurator"
    url: https://github.com/ai-dynamo/aiconfigurator
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
    covers: [siblings]
