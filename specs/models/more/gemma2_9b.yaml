spec: model/1
id: gemma2_9b
name: Gemma-2-9B
hf_ids:
  - google/gemma-2-9b
  - google/gemma-2-9b-it
hidden: 3584
vocab: 256000
depth: 42
max_context: 8192
weights: bf16
ships_mtp: false
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gqa, layers: 0-40/2, heads: 16, kv_heads: 8, head_dim: 256, window: 4096}
  - {kind: gqa, layers: 1-41/2, heads: 16, kv_heads: 8, head_dim: 256}
  - {kind: mlp, layers: all, width: 14336}
  - {kind: post_norm, layers: all}
  - {kind: head, layers: last, tied: true}
siblings:
  - {hf_ids: [unsloth/gemma-2-9b-it]}
  - {hf_ids: [bartowski/gemma-2-9b-it-GGUF], quant: Q4_K_M, assumed: [quant]}
  - {hf_ids: [mlx-community/gemma-2-9b-it-4bit], quant: mlx-4bit, assumed: [quant]}
sources:
  - title: "config.json, as kept in SGLang OME's test data"
    url: https://github.com/sgl-project/ome
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
    covers: [siblings]
