spec: model/1
id: qwen3_vl_235b
name: Qwen3-VL-235B-A22B
hf_ids:
  - Qwen/Qwen3-VL-235B-A22B-Instruct
hidden: 4096
vocab: 151936
depth: 94
max_context: 262144
weights: bf16
ships_mtp: false
vision: {params: 575926272, layers: 27, hidden: 1152}
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gqa, layers: all, heads: 64, kv_heads: 4, head_dim: 128, qk_norm: true}
  - {kind: moe, layers: all, experts: 128, top_k: 8, width: 1536}
  - {kind: head, layers: last}
siblings:
  - {hf_ids: [Qwen/Qwen3-VL-235B-A22B-Thinking]}
sources:
  - title: "config.json, as bundled with NVIDIA AIConfigurator"
    url: https://github.com/ai-dynamo/aiconfigurator
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
    covers: [siblings]
