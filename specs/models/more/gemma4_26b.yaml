spec: model/1
id: gemma4_26b
name: Gemma-4-26B-A4B
hf_ids:
  - google/gemma-4-26B-A4B-it
hidden: 2816
vocab: 262144
depth: 30
max_context: 262144
weights: bf16
ships_mtp: false
vision: {params: 572663808, layers: 27, hidden: 1152}
blocks:
  - {kind: embedding, layers: 0}
  - kind: gqa
    layers: all except 5-29/6
    heads: 16
    kv_heads: 8
    head_dim: 256
    window: 1024
    qk_norm: true
  - kind: gqa
    layers: 5-29/6
    heads: 16
    kv_heads: 2
    head_dim: 512
    keys_as_values: true
    qk_norm: true
  - {kind: post_norm, layers: all}
  - {kind: moe, layers: all, experts: 128, top_k: 8, width: 704, shared_width: 2112}
  - {kind: head, layers: last, tied: true}
siblings:
  - {hf_ids: [google/gemma-4-26B-A4B, unsloth/gemma-4-26B-A4B-it]}
  - {hf_ids: [unsloth/gemma-4-26B-A4B-it-GGUF], quant: Q4_K_M, assumed: [quant]}
sources:
  - title: "config.json, as bundled with NVIDIA AIConfigurator"
    url: https://github.com/ai-dynamo/aiconfigurator
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
    covers: [siblings]
