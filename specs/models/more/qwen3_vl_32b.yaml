spec: model/1
id: qwen3_vl_32b
name: Qwen3-VL-32B
hf_ids:
  - Qwen/Qwen3-VL-32B-Instruct
hidden: 5120
vocab: 151936
depth: 64
max_context: 262144
weights: bf16
ships_mtp: false
vision: {params: 594800640, layers: 27, hidden: 1152}
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gqa, layers: all, heads: 64, kv_heads: 8, head_dim: 128, qk_norm: true}
  - {kind: mlp, layers: all, width: 25600}
  - {kind: head, layers: last}
siblings:
  - {hf_ids: [Qwen/Qwen3-VL-32B-Thinking]}
  - {hf_ids: [Qwen/Qwen3-VL-32B-Thinking-FP8], weights: fp8_block, assumed: [weights]}
sources:
  - title: "config.json, as bundled with NVIDIA AIConfigurator"
    url: https://github.com/ai-dynamo/aiconfigurator
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
    covers: [siblings]
