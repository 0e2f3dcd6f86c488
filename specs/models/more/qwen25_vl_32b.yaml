spec: model/1
id: qwen25_vl_32b
name: Qwen2.5-VL-32B
hf_ids:
  - Qwen/Qwen2.5-VL-32B-Instruct
hidden: 5120
vocab: 152064
depth: 64
max_context: 128000
weights: bf16
ships_mtp: false
vision: {params: 688322560, layers: 32, hidden: 1280}
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gqa, layers: all, heads: 40, kv_heads: 8, head_dim: 128, qkv_bias: true}
  - {kind: mlp, layers: all, width: 27648}
  - {kind: head, layers: last}
assumed: [vision]
siblings:
  - {hf_ids: [Qwen/Qwen2.5-VL-32B-Instruct-AWQ], weights: int4_group128, assumed: [weights]}
sources:
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
