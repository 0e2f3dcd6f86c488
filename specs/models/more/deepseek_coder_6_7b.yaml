spec: model/1
id: deepseek_coder_6_7b
name: DeepSeek-Coder-6.7B
hf_ids:
  - deepseek-ai/deepseek-coder-6.7b-instruct
hidden: 4096
vocab: 32256
depth: 32
max_context: 16384
weights: bf16
ships_mtp: false
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gqa, layers: all, heads: 32, kv_heads: 32, head_dim: 128}
  - {kind: mlp, layers: all, width: 11008}
  - {kind: head, layers: last}
assumed: [max_context]
siblings:
  - {hf_ids: [deepseek-ai/deepseek-coder-6.7b-base]}
sources:
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
