spec: model/1
id: ministral3_3b
name: Ministral-3-3B
hf_ids:
  - mistralai/Ministral-3-3B-Instruct-2512
hidden: 3072
vocab: 131072
depth: 26
max_context: 262144
weights: fp8_tensor
ships_mtp: false
vision: {params: 420032512, layers: 24, hidden: 1024}
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gqa, layers: all, heads: 32, kv_heads: 8, head_dim: 128}
  - {kind: mlp, layers: all, width: 9216}
  - {kind: head, layers: last, tied: true}
sources:
  - title: "KAITO's model catalog"
    url: https://github.com/kaito-project/kaito
