spec: model/1
id: codellama_7b
name: CodeLlama-7B
hf_ids:
  - codellama/CodeLlama-7b-Instruct-hf
hidden: 4096
vocab: 32016
depth: 32
max_context: 16384
weights: bf16
ships_mtp: false
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gqa, layers: all, heads: 32, kv_heads: 32, head_dim: 128}
  - {kind: mlp, layers: all, width: 11008}
  - {kind: head, layers: last}
siblings:
  - {hf_ids: [codellama/CodeLlama-7b-hf, meta-llama/CodeLlama-7b-Instruct-hf]}
sources:
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
