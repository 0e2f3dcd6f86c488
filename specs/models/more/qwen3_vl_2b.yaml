spec: model/1
id: qwen3_vl_2b
name: Qwen3-VL-2B
hf_ids:
  - Qwen/Qwen3-VL-2B-Instruct
hidden: 2048
vocab: 151936
depth: 28
max_context: 262144
weights: bf16
ships_mtp: false
vision: {params: 406585344, layers: 24, hidden: 1024}
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gqa, layers: all, heads: 16, kv_heads: 8, head_dim: 128, qk_norm: true}
  - {kind: mlp, layers: all, width: 6144}
  - {kind: head, layers: last, tied: true}
siblings:
  - {hf_ids: [Qwen/Qwen3-VL-2B-Thinking]}
  - hf_ids: [unsloth/Qwen3-VL-2B-Instruct-GGUF, unsloth/Qwen3-VL-2B-Thinking-GGUF]
    quant: Q4_K_M
    assumed: [quant]
  - hf_ids: [Qwen/Qwen3-VL-2B-Instruct-FP8, Qwen/Qwen3-VL-2B-Thinking-FP8]
    weights: fp8_block
    assumed: [weights]
sources:
  - title: "config.json, as bundled with NVIDIA AIConfigurator"
    url: https://github.com/ai-dynamo/aiconfigurator
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
    covers: [siblings]
