spec: model/1
id: llama2_13b
name: Llama-2-13B
hf_ids:
  - meta-llama/Llama-2-13b-chat-hf
hidden: 5120
vocab: 32000
depth: 40
max_context: 4096
weights: bf16
ships_mtp: false
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gqa, layers: all, heads: 40, kv_heads: 40, head_dim: 128}
  - {kind: mlp, layers: all, width: 13824}
  - {kind: head, layers: last}
siblings:
  - {hf_ids: [meta-llama/Llama-2-13b-hf]}
sources:
  - title: "LitGPT 0.5.13, config.py"
    url: https://github.com/Lightning-AI/litgpt
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
    covers: [siblings]
