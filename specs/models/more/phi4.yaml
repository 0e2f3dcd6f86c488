spec: model/1
id: phi4
name: Phi-4
hf_ids:
  - microsoft/phi-4
hidden: 5120
vocab: 100352
depth: 40
max_context: 16384
weights: bf16
ships_mtp: false
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gqa, layers: all, heads: 40, kv_heads: 10, head_dim: 128}
  - {kind: mlp, layers: all, width: 17920}
  - {kind: head, layers: last}
sources:
  - title: "config.json, as kept in llm-architectures-explained"
    url: https://github.com/BrendanJamesLynskey/llm-architectures-explained
