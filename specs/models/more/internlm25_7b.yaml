spec: model/1
id: internlm25_7b
name: InternLM2.5-7B
hf_ids:
  - internlm/internlm2_5-7b-chat
hidden: 4096
vocab: 92544
depth: 32
max_context: 32768
weights: bf16
ships_mtp: false
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gqa, layers: all, heads: 32, kv_heads: 8, head_dim: 128}
  - {kind: mlp, layers: all, width: 14336}
  - {kind: head, layers: last}
siblings:
  - {hf_ids: [internlm/internlm2-7b]}
sources:
  - title: "config.json, as kept in sgl-project/ome"
    url: https://github.com/sgl-project/ome
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
    covers: [siblings]
