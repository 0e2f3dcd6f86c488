spec: model/1
id: gemma3_27b
name: Gemma-3-27B
hf_ids:
  - google/gemma-3-27b-it
hidden: 5376
vocab: 262208
depth: 62
max_context: 131072
weights: bf16
ships_mtp: false
vision: {params: 422659584, layers: 27, hidden: 1152}
blocks:
  - {kind: embedding, layers: 0}
  - kind: gqa
    layers: all except 5-59/6
    heads: 32
    kv_heads: 16
    head_dim: 128
    window: 1024
    qk_norm: true
  - {kind: gqa, layers: 5-59/6, heads: 32, kv_heads: 16, head_dim: 128, qk_norm: true}
  - {kind: mlp, layers: all, width: 21504}
  - {kind: post_norm, layers: all}
  - {kind: head, layers: last, tied: true}
siblings:
  - {hf_ids: [unsloth/gemma-3-27b-it-GGUF], quant: Q4_K_M, assumed: [quant]}
  - {hf_ids: [RedHatAI/gemma-3-27b-it-FP8-dynamic], weights: fp8_tensor, assumed: [weights]}
sources:
  - title: "config.json, as kept in SGLang OME's test data"
    url: https://github.com/sgl-project/ome
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
    covers: [siblings]
