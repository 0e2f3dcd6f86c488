spec: model/1
id: gemma3_12b
name: Gemma-3-12B
hf_ids:
  - google/gemma-3-12b-it
hidden: 3840
vocab: 262208
depth: 48
max_context: 131072
weights: bf16
ships_mtp: false
vision: {params: 420890112, layers: 27, hidden: 1152}
blocks:
  - {kind: embedding, layers: 0}
  - kind: gqa
    layers: all except 5-47/6
    heads: 16
    kv_heads: 8
    head_dim: 256
    window: 1024
    qk_norm: true
  - {kind: gqa, layers: 5-47/6, heads: 16, kv_heads: 8, head_dim: 256, qk_norm: true}
  - {kind: mlp, layers: all, width: 15360}
  - {kind: post_norm, layers: all}
  - {kind: head, layers: last, tied: true}
siblings:
  - {hf_ids: [google/gemma-3-12b-pt, unsloth/gemma-3-12b-it]}
  - {hf_ids: [unsloth/gemma-3-12b-it-GGUF], quant: Q4_K_M, assumed: [quant]}
  - {hf_ids: [RedHatAI/gemma-3-12b-it-FP8-dynamic], weights: fp8_tensor, assumed: [weights]}
sources:
  - title: "LitGPT 0.5.13, config.py"
    url: https://github.com/Lightning-AI/litgpt
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
