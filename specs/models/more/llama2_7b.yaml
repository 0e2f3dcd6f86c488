spec: model/1
id: llama2_7b
name: Llama-2-7B
hf_ids:
  - meta-llama/Llama-2-7b-hf
hidden: 4096
vocab: 32000
depth: 32
max_context: 4096
weights: bf16
ships_mtp: false
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gqa, layers: all, heads: 32, kv_heads: 32, head_dim: 128}
  - {kind: mlp, layers: all, width: 11008}
  - {kind: head, layers: last}
siblings:
  - {hf_ids: [meta-llama/Llama-2-7b-chat-hf]}
sources:
  - title: "config.json, as bundled with inference-sim"
    url: https://github.com/inference-sim/inference-sim
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
    covers: [siblings]
  - title: "LitGPT 0.5.13, config.py"
    url: https://github.com/Lightning-AI/litgpt
    covers: [siblings]
