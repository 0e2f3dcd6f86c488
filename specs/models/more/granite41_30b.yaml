spec: model/1
id: granite41_30b
name: Granite-4.1-30B
hf_ids:
  - ibm-granite/granite-4.1-30b
hidden: 4096
vocab: 100352
depth: 64
max_context: 131072
weights: bf16
ships_mtp: false
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gqa, layers: all, heads: 32, kv_heads: 8, head_dim: 128}
  - {kind: mlp, layers: all, width: 32768}
  - {kind: head, layers: last, tied: true}
sources:
  - title: "config.json, as kept in BrendanJamesLynskey/llm-architectures-explained"
    url: https://github.com/BrendanJamesLynskey/llm-architectures-explained
