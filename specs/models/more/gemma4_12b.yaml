spec: model/1
id: gemma4_12b
name: Gemma-4-12B
hf_ids:
  - google/gemma-4-12B-it
hidden: 3840
vocab: 262144
depth: 48
max_context: 262144
weights: bf16
ships_mtp: false
blocks:
  - {kind: embedding, layers: 0}
  - kind: gqa
    layers: all except 5-47/6
    heads: 16
    kv_heads: 8
    head_dim: 256
    window: 1024
    qk_norm: true
  - kind: gqa
    layers: 5-47/6
    heads: 16
    kv_heads: 1
    head_dim: 512
    keys_as_values: true
    qk_norm: true
  - {kind: mlp, layers: all, width: 15360}
  - {kind: post_norm, layers: all}
  - {kind: head, layers: last, tied: true}
sources:
  - title: "config.json, as kept in BrendanJamesLynskey/llm-architectures-explained"
    url: https://github.com/BrendanJamesLynskey/llm-architectures-explained
