spec: model/1
id: step35_flash
name: Step-3.5-Flash
hf_ids:
  - stepfun-ai/Step-3.5-Flash
hidden: 4096
vocab: 128896
depth: 45
max_context: 262144
weights: bf16
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gqa, layers: 0-44/4, heads: 64, kv_heads: 8, head_dim: 128, qk_norm: true}
  - kind: gqa
    layers: all except 0-44/4
    heads: 96
    kv_heads: 8
    head_dim: 128
    window: 512
    qk_norm: true
  - {kind: mlp, layers: 0-2, width: 11264}
  - kind: moe
    layers: 3-44
    experts: 288
    top_k: 8
    width: 1280
    shared_width: 1280
    formats: {router: fp32}
  - {kind: head, layers: last}
notes: [import.note.head_gate]
sources:
  - title: "config.json, as kept in BrendanJamesLynskey/llm-architectures-explained"
    url: https://github.com/BrendanJamesLynskey/llm-architectures-explained
