spec: model/1
id: ministral3_8b
name: Ministral-3-8B
hf_ids:
  - mistralai/Ministral-3-8B-Instruct-2512
hidden: 4096
vocab: 131072
depth: 34
max_context: 262144
weights: fp8_tensor
ships_mtp: false
vision: {params: 428421120, layers: 24, hidden: 1024}
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gqa, layers: all, heads: 32, kv_heads: 8, head_dim: 128}
  - {kind: mlp, layers: all, width: 14336}
  - {kind: head, layers: last}
sources:
  - title: "KAITO's model catalog"
    url: https://github.com/kaito-project/kaito
  - title: "transformers 5.27.1, the defaults of Ministral3Config"
    url: https://github.com/huggingface/transformers
