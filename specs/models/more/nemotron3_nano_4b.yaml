spec: model/1
id: nemotron3_nano_4b
name: Nemotron-3-Nano-4B
hf_ids:
  - nvidia/NVIDIA-Nemotron-3-Nano-4B-BF16
hidden: 3136
vocab: 131072
depth: 42
max_context: 262144
weights: bf16
ships_mtp: false
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gqa, layers: '12, 17, 24, 32', heads: 40, kv_heads: 8, head_dim: 128}
  - kind: mlp
    layers: 1-5/2, 8, 10, 13, 15, 18-22/2, 25-29/2, 33, 37-41/2
    width: 12544
    gated: false
  - kind: mamba2
    layers: 0-6/2, 7-11/2, 14, 16, 19-23/2, 26-30/2, 31, 34-36, 38, 40
    heads: 96
    head_dim: 80
    state_dim: 128
    groups: 8
  - {kind: head, layers: last}
unconfirmed: [chunked_flops]
sources:
  - title: "config.json, as kept in BrendanJamesLynskey/llm-architectures-explained"
    url: https://github.com/BrendanJamesLynskey/llm-architectures-explained
