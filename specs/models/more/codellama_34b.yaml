spec: model/1
id: codellama_34b
name: CodeLlama-34B
hf_ids:
  - codellama/CodeLlama-34b-Instruct-hf
hidden: 8192
vocab: 32000
depth: 48
max_context: 16384
weights: bf16
ships_mtp: false
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gqa, layers: all, heads: 64, kv_heads: 8, head_dim: 128}
  - {kind: mlp, layers: all, width: 22016}
  - {kind: head, layers: last}
siblings:
  - {hf_ids: [meta-llama/CodeLlama-34b-Instruct-hf]}
sources:
  - title: "config.json, as kept in inference-sim/inference-sim"
    url: https://github.com/inference-sim/inference-sim
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
    covers: [siblings]
