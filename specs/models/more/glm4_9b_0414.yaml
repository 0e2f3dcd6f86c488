spec: model/1
id: glm4_9b_0414
name: GLM-4-9B-0414
hf_ids:
  - zai-org/GLM-4-9B-0414
hidden: 4096
vocab: 151552
depth: 40
max_context: 32768
weights: bf16
ships_mtp: false
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gqa, layers: all, heads: 32, kv_heads: 2, head_dim: 128, qkv_bias: true}
  - {kind: mlp, layers: all, width: 13696}
  - {kind: post_norm, layers: all}
  - {kind: head, layers: last}
sources:
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
