spec: model/1
id: muse_glimmer
name: Muse-Glimmer-30B
hf_ids:
  - meta-models/Muse-Glimmer-30B
hidden: 6656
vocab: 202048
depth: 52
max_context: 131072
weights: bf16
ships_mtp: false
vision: {params: 1920700416, layers: 50, hidden: 1536}
blocks:
  - {kind: embedding, layers: 0}
  - kind: gqa
    layers: all except 3-51/4
    heads: 32
    kv_heads: 2
    head_dim: 128
    window: 2048
    output_gate: true
  - {kind: gqa, layers: 3-51/4, heads: 32, kv_heads: 2, head_dim: 128, output_gate: true}
  - {kind: mlp, layers: all, width: 19968}
  - {kind: post_norm, layers: all}
  - {kind: head, layers: last}
sources:
  - title: "config.json, as bundled with NVIDIA AIConfigurator"
    url: https://github.com/ai-dynamo/aiconfigurator
