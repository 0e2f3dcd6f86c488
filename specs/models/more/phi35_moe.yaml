spec: model/1
id: phi35_moe
name: Phi-3.5-MoE
hf_ids:
  - microsoft/Phi-3.5-MoE-instruct
hidden: 4096
vocab: 32064
depth: 32
max_context: 131072
weights: bf16
ships_mtp: false
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gqa, layers: all, heads: 32, kv_heads: 8, head_dim: 128, qkv_bias: true, out_bias: true}
  - {kind: moe, layers: all, experts: 16, top_k: 2, width: 6400}
  - {kind: head, layers: last}
siblings:
  - {hf_ids: [bartowski/Phi-3.5-MoE-instruct-GGUF], quant: Q4_K_M, assumed: [quant]}
sources:
  - title: "config.json, as kept in sgl-project/ome"
    url: https://github.com/sgl-project/ome
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
    covers: [siblings]
