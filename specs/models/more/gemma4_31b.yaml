spec: model/1
id: gemma4_31b
name: Gemma-4-31B
hf_ids:
  - google/gemma-4-31B-it
hidden: 5376
vocab: 262144
depth: 60
max_context: 262144
weights: bf16
ships_mtp: false
vision: {params: 575612928, layers: 27, hidden: 1152}
blocks:
  - {kind: embedding, layers: 0}
  - kind: gqa
    layers: all except 5-59/6
    heads: 32
    kv_heads: 16
    head_dim: 256
    window: 1024
    qk_norm: true
  - kind: gqa
    layers: 5-59/6
    heads: 32
    kv_heads: 4
    head_dim: 512
    keys_as_values: true
    qk_norm: true
  - {kind: mlp, layers: all, width: 21504}
  - {kind: post_norm, layers: all}
  - {kind: head, layers: last, tied: true}
siblings:
  - {hf_ids: [google/gemma-4-31B, unsloth/gemma-4-31B-it]}
  - {hf_ids: [unsloth/gemma-4-31B-it-GGUF], quant: Q4_K_M, assumed: [quant]}
sources:
  - title: "config.json of NVIDIA's NVFP4 copy, as bundled with NVIDIA AIConfigurator"
    url: https://github.com/ai-dynamo/aiconfigurator
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
    covers: [siblings]
