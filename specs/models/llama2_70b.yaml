spec: model/1
id: llama2_70b
name: Llama-2-70B
order: 70
hf_ids:
  - meta-llama/Llama-2-70b-hf
hidden: 8192
vocab: 32000
depth: 80
max_context: 4096
weights: bf16
ships_mtp: false
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gqa, layers: all, heads: 64, kv_heads: 8, head_dim: 128}
  - {kind: mlp, layers: all, width: 28672}
  - {kind: head, layers: last}
siblings:
  - {hf_ids: [meta-llama/Llama-2-70b-chat-hf]}
sources:
  - title: "config.json, as bundled with NVIDIA AIConfigurator (88e4b4b)"
    url: https://github.com/ai-dynamo/aiconfigurator
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
    covers: [siblings]
  - title: "LitGPT 0.5.13, config.py"
    url: https://github.com/Lightning-AI/litgpt
    covers: [siblings]
