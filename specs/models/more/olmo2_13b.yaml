spec: model/1
id: olmo2_13b
name: OLMo-2-13B
hf_ids:
  - allenai/OLMo-2-1124-13B-Instruct
hidden: 5120
vocab: 100352
depth: 40
max_context: 4096
weights: bf16
ships_mtp: false
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gqa, layers: all, heads: 40, kv_heads: 40, head_dim: 128, qk_norm: true}
  - {kind: mlp, layers: all, width: 13824}
  - {kind: head, layers: last}
sources:
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
