spec: model/1
id: gemma2_2b
name: Gemma-2-2B
hf_ids:
  - google/gemma-2-2b-it
hidden: 2304
vocab: 256000
depth: 26
max_context: 8192
weights: bf16
ships_mtp: false
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gqa, layers: 0-24/2, heads: 8, kv_heads: 4, head_dim: 256, window: 4096}
  - {kind: gqa, layers: 1-25/2, heads: 8, kv_heads: 4, head_dim: 256}
  - {kind: mlp, layers: all, width: 9216}
  - {kind: post_norm, layers: all}
  - {kind: head, layers: last, tied: true}
siblings:
  - {hf_ids: [google/gemma-2-2b]}
  - {hf_ids: [bartowski/gemma-2-2b-it-GGUF], quant: Q4_K_M, assumed: [quant]}
sources:
  - title: "config.json, as kept in sgl-project/ome"
    url: https://github.com/sgl-project/ome
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
    covers: [siblings]
  - title: "LitGPT 0.5.13, config.py"
    url: https://github.com/Lightning-AI/litgpt
    covers: [siblings]
