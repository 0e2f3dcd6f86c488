spec: model/1
id: glm45_air
name: GLM-4.5-Air
hf_ids:
  - zai-org/GLM-4.5-Air
hidden: 4096
vocab: 151552
depth: 46
max_context: 131072
weights: bf16
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gqa, layers: all, heads: 96, kv_heads: 8, head_dim: 128, qkv_bias: true}
  - {kind: mlp, layers: 0, width: 10944}
  - {kind: moe, layers: 1-45, experts: 128, top_k: 8, width: 1408, shared_width: 1408}
  - {kind: head, layers: last}
sources:
  - title: "config.json, as copied in a public test file"
