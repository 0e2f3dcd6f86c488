spec: model/1
id: gemma4_e2b
name: Gemma-4-E2B
hf_ids:
  - google/gemma-4-E2B-it
hidden: 1536
vocab: 262144
depth: 35
max_context: 131072
weights: bf16
ships_mtp: false
vision: {params: 168493056, layers: 16, hidden: 768}
blocks:
  - {kind: embedding, layers: 0}
  - kind: gqa
    layers: 0-3, 5-8, 10-13
    heads: 8
    kv_heads: 1
    head_dim: 256
    window: 512
    qk_norm: true
  - {kind: gqa, layers: 4-14/5, heads: 8, kv_heads: 1, head_dim: 512, qk_norm: true}
  - kind: gqa
    layers: all except 0-14, 19-34/5
    heads: 8
    kv_heads: 1
    head_dim: 256
    window: 512
    borrowed_cache: true
    qk_norm: true
  - kind: gqa
    layers: 19-34/5
    heads: 8
    kv_heads: 1
    head_dim: 512
    borrowed_cache: true
    qk_norm: true
  - {kind: mlp, layers: 0-14, width: 6144}
  - {kind: mlp, layers: 15-34, width: 12288}
  - {kind: post_norm, layers: all}
  - {kind: lookup_table, layers: all, rows: 262144, width: 256, lookups: 1, streams: 2}
  - {kind: head, layers: last, tied: true}
notes: [import.note.layer_embeddings]
siblings:
  - {hf_ids: [unsloth/gemma-4-E2B-it]}
  - {hf_ids: [unsloth/gemma-4-E2B-it-GGUF], quant: Q4_K_M, assumed: [quant]}
sources:
  - title: "config.json, as kept in BrendanJamesLynskey/llm-architectures-explained"
    url: https://github.com/BrendanJamesLynskey/llm-architectures-explained
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
    covers: [siblings]
