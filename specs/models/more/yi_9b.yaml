spec: model/1
id: yi_9b
name: Yi-1.5-9B
hf_ids:
  - 01-ai/Yi-1.5-9B-Chat
hidden: 4096
vocab: 64000
depth: 48
max_context: 4096
weights: bf16
ships_mtp: false
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gqa, layers: all, heads: 32, kv_heads: 4, head_dim: 128}
  - {kind: mlp, layers: all, width: 11008}
  - {kind: head, layers: last}
siblings:
  - {hf_ids: [01-ai/Yi-1.5-9B]}
  - {hf_ids: [01-ai/Yi-Coder-9B-Chat], max_context: 131072}
sources:
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
