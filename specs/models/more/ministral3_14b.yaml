spec: model/1
id: ministral3_14b
name: Ministral-3-14B
hf_ids:
  - mistralai/Ministral-3-14B-Instruct-2512
hidden: 5120
vocab: 131072
depth: 40
max_context: 262144
weights: fp8_tensor
ships_mtp: false
vision: {params: 438906880, layers: 24, hidden: 1024}
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gqa, layers: all, heads: 32, kv_heads: 8, head_dim: 128}
  - {kind: mlp, layers: all, width: 16384}
  - {kind: head, layers: last}
sources:
  - title: "KAITO's model catalog"
    url: https://github.com/kaito-project/kaito
