spec: model/1
id: gemma4_e4b
name: Gemma-4-E4B
hf_ids:
  - google/gemma-4-E4B-it
hidden: 2560
vocab: 262144
depth: 42
max_context: 131072
weights: bf16
ships_mtp: false
vision: {params: 169279488, layers: 16, hidden: 768}
blocks:
  - {kind: embedding, layers: 0}
  - kind: gqa
    layers: 0-4, 6-10, 12-16, 18-22
    heads: 8
    kv_heads: 2
    head_dim: 256
    window: 512
    qk_norm: true
  - {kind: gqa, layers: 5-23/6, heads: 8, kv_heads: 2, head_dim: 512, qk_norm: true}
  - kind: gqa
    layers: 24-28, 30-34, 36-40
    heads: 8
    kv_heads: 2
    head_dim: 256
    window: 512
    borrowed_cache: true
    qk_norm: true
  - kind: gqa
    layers: 29-41/6
    heads: 8
    kv_heads: 2
    head_dim: 512
    borrowed_cache: true
    qk_norm: true
  - {kind: mlp, layers: all, width: 10240}
  - {kind: post_norm, layers: all}
  - {kind: lookup_table, layers: all, rows: 262144, width: 256, lookups: 1, streams: 2}
  - {kind: head, layers: last, tied: true}
notes: [import.note.layer_embeddings]
siblings:
  - {hf_ids: [unsloth/gemma-4-E4B-it]}
  - {hf_ids: [unsloth/gemma-4-E4B-it-GGUF], quant: Q4_K_M, assumed: [quant]}
sources:
  - title: "config.json, as kept in BrendanJamesLynskey/llm-architectures-explained"
    url: https://github.com/BrendanJamesLynskey/llm-architectures-explained
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
    covers: [siblings]
