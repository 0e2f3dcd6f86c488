spec: model/1
id: glm4_9b
name: GLM-4-9B
hf_ids:
  - zai-org/glm-4-9b-chat-hf
hidden: 4096
vocab: 151552
depth: 40
max_context: 131072
weights: bf16
ships_mtp: false
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gqa, layers: all, heads: 32, kv_heads: 2, head_dim: 128, qkv_bias: true}
  - {kind: mlp, layers: all, width: 13696}
  - {kind: head, layers: last}
siblings:
  - {hf_ids: [zai-org/glm-4-9b, THUDM/glm-4-9b], max_context: 8192}
  - {hf_ids: [THUDM/glm-4-9b-chat]}
  - {hf_ids: [bartowski/glm-4-9b-chat-GGUF], quant: Q4_K_M, assumed: [quant]}
sources:
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
