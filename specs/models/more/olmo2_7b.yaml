spec: model/1
id: olmo2_7b
name: OLMo-2-7B
hf_ids:
  - allenai/OLMo-2-1124-7B-Instruct
hidden: 4096
vocab: 100352
depth: 32
max_context: 4096
weights: bf16
ships_mtp: false
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gqa, layers: all, heads: 32, kv_heads: 32, head_dim: 128, qk_norm: true}
  - {kind: mlp, layers: all, width: 11008}
  - {kind: head, layers: last}
sources:
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
