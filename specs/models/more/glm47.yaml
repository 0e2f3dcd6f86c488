spec: model/1
id: glm47
name: GLM-4.7
hf_ids:
  - zai-org/GLM-4.7
hidden: 5120
vocab: 151552
depth: 92
max_context: 202752
weights: bf16
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gqa, layers: all, heads: 96, kv_heads: 8, head_dim: 128, qk_norm: true, qkv_bias: true}
  - {kind: mlp, layers: 0-2, width: 12288}
  - {kind: moe, layers: 3-91, experts: 160, top_k: 8, width: 1536, shared_width: 1536}
  - {kind: head, layers: last}
siblings:
  - {hf_ids: [zai-org/GLM-4.6]}
  - {hf_ids: [zai-org/GLM-4.5], max_context: 131072}
sources:
  - title: "config.json, as kept in BrendanJamesLynskey/llm-architectures-explained"
    url: https://github.com/BrendanJamesLynskey/llm-architectures-explained
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
    covers: [siblings]
