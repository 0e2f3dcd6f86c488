spec: model/1
id: mistral_large2
name: Mistral-Large-2-123B
hf_ids:
  - mistralai/Mistral-Large-Instruct-2411
hidden: 12288
vocab: 32768
depth: 88
max_context: 131072
weights: bf16
ships_mtp: false
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gqa, layers: all, heads: 96, kv_heads: 8, head_dim: 128}
  - {kind: mlp, layers: all, width: 28672}
  - {kind: head, layers: last}
assumed: [max_context]
siblings:
  - {hf_ids: [mistralai/Mistral-Large-Instruct-2407]}
sources:
  - title: "LitGPT 0.5.13, config.py"
    url: https://github.com/Lightning-AI/litgpt
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
