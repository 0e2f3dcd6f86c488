spec: model/1
id: gemma3_1b
name: Gemma-3-1B
hf_ids:
  - google/gemma-3-1b-it
hidden: 1152
vocab: 262144
depth: 26
max_context: 32768
weights: bf16
ships_mtp: false
blocks:
  - {kind: embedding, layers: 0}
  - kind: gqa
    layers: all except 5-23/6
    heads: 4
    kv_heads: 1
    head_dim: 256
    window: 512
    qk_norm: true
  - {kind: gqa, layers: 5-23/6, heads: 4, kv_heads: 1, head_dim: 256, qk_norm: true}
  - {kind: mlp, layers: all, width: 6912}
  - {kind: post_norm, layers: all}
  - {kind: head, layers: last, tied: true}
siblings:
  - {hf_ids: [unsloth/gemma-3-1b-it]}
  - {hf_ids: [unsloth/gemma-3-1b-it-GGUF], quant: Q4_K_M, assumed: [quant]}
sources:
  - title: "config.json, as kept in sgl-project/ome"
    url: https://github.com/sgl-project/ome
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
    covers: [siblings]
