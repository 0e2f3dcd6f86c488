spec: model/1
id: qwen3_235b
name: Qwen3-235B-A22B
order: 150
hf_ids:
  - Qwen/Qwen3-235B-A22B
hidden: 4096
vocab: 151936
depth: 94
max_context: 40960
weights: bf16
ships_mtp: false
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gqa, layers: all, heads: 64, kv_heads: 4, head_dim: 128, qk_norm: true}
  - {kind: moe, layers: all, experts: 128, top_k: 8, width: 1536}
  - {kind: head, layers: last}
siblings:
  - hf_ids: [Qwen/Qwen3-235B-A22B-Instruct-2507, Qwen/Qwen3-235B-A22B-Thinking-2507]
    max_context: 262144
  - {hf_ids: [unsloth/Qwen3-235B-A22B-GGUF], quant: Q4_K_M, assumed: [quant]}
  - {hf_ids: [Qwen/Qwen3-235B-A22B-FP8], weights: fp8_block}
  - hf_ids: [Qwen/Qwen3-235B-A22B-Instruct-2507-FP8, Qwen/Qwen3-235B-A22B-Thinking-2507-FP8]
    max_context: 262144
    weights: fp8_block
    assumed: [weights]
sources:
  - title: "config.json, as bundled with NVIDIA AIConfigurator 0.12.0"
    url: https://github.com/ai-dynamo/aiconfigurator
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
    covers: [siblings]
