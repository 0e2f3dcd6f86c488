spec: model/1
id: smollm2_1_7b
name: SmolLM2-1.7B
hf_ids:
  - HuggingFaceTB/SmolLM2-1.7B
hidden: 2048
vocab: 49152
depth: 24
max_context: 8192
weights: bf16
ships_mtp: false
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gqa, layers: all, heads: 32, kv_heads: 32, head_dim: 64}
  - {kind: mlp, layers: all, width: 8192}
  - {kind: head, layers: last, tied: true}
siblings:
  - {hf_ids: [HuggingFaceTB/SmolLM2-1.7B-Instruct]}
  - hf_ids: [unsloth/SmolLM2-1.7B-Instruct-GGUF, bartowski/SmolLM2-1.7B-Instruct-GGUF]
    quant: Q4_K_M
    assumed: [quant]
sources:
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
